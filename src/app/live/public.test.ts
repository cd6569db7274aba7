import { expect, test } from 'vitest';
import { foes } from '../../rules/crypt-master/data/foes';
import { newRoom } from '../../rules/crypt-master/model/adventure';
import { act, undo } from '../dispatch/act';
import { does, settle, tableOf } from './table.fixture';

async function vestry() {
  const table = await tableOf({ Ann: 'knight' });
  const [gm, ann] = table.phones;
  const play = async (...commands) => {
    for (const command of commands)
      expect(await act(gm, { on: command.actor ? 'creature' : 'fight', ...command }), command.type).toBe(true);
    await settle(table);
  };
  const entrant = (kindId, marks = {}) => ({ kindId, kind: foes[kindId], ...marks });
  const inside = [entrant('mimic'), entrant('orc', { lurking: true }), entrant('orc', { own: { HP: 731 } })];
  const treasure = { gold: '0', exp: 0, items: [{ item: 'loot:Ruby', name: 'Ruby', count: 1 }] };
  const rooms = [{ ...newRoom('vestry', 'The Vestry', inside), treasure }];
  await act(gm, { on: 'phone', type: 'adventure', id: 'bell', body: { name: 'Bell', rooms } });
  await play({ type: 'open-room', room: { adventure: 'bell', id: 'vestry' } });
  const news = () => ann.table.sections.value.get(gm.table.membership.value.me).get('news');
  return {
    gm,
    play,
    heard: () => news().map(({ report }) => report.what),
    words: () => JSON.stringify(news().map(({ report }) => report)),
    received: () => JSON.stringify([...ann.table.sections.value.values()].map((each) => [...each])),
  };
}

test('players hear of a room and a reveal, and nothing of treasure or a foe that is hidden', async () => {
  const { gm, play, heard, received } = await vestry();
  await play(
    { type: 'next-turn' },
    { type: 'add-foe', kindId: 'mimic' },
    { type: 'boss', id: 'mimic.1' },
    { type: 'hurt', actor: 'mimic.1', amount: 1 },
    { type: 'remove', id: 'mimic.2' },
  );
  await undo(gm);
  await play();
  expect(heard()).toContain('Open The Vestry');
  expect(received()).toContain('Orc 1');
  expect(received()).not.toMatch(/mimic|orc.2|ruby/i);
  await play({ type: 'reveal', id: 'mimic.1' });
  expect(heard().at(-1)).toBe('Reveal Mimic 1');
  await play({ type: 'end-fight' });
  expect(received()).not.toMatch(/mimic.2|orc.2/i);
});

test('no result gives away a veiled foe’s figures', async () => {
  const { play, heard, words } = await vestry();
  const deeds = [
    { type: 'edit-stats', own: { HP: 732 } },
    { type: 'hurt', amount: 1 },
    { type: 'heal', amount: 9 },
    { type: 'defend', skulls: 1 },
    { type: 'ailment', ailment: 'poison' },
    { type: 'roll-out' },
  ];
  await play({ type: 'veil' }, ...deeds.map((deed) => ({ ...deed, actor: 'orc.1' })));
  expect(heard()).toContain('Hurt 1');
  expect(words()).not.toMatch(/7[0-3]\d/);
});

test('nor does a veiled foe’s roll to resist a hero on the GM’s phone', async () => {
  const { gm, play, words } = await vestry();
  const plan = { name: 'Hal', class: 'wizard', race: 'human', level: 1, gold: 0 };
  await play({ type: 'veil' }, { actor: 'Hal', type: 'create', plan, joinsFight: true });
  expect(await does(gm, { actor: 'Hal', type: 'cast', spell: 'fear' }, 'orc.1', 1, 1, 1)).toBe(true);
  await play();
  expect(words()).toMatch('"resisted"');
  expect(words()).not.toMatch('needed');
});
