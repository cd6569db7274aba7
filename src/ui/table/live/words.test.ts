import { expect, test } from 'vitest';
import { undo } from '../../../app/dispatch/act';
import { applyMessage, dismissMessages, waitingMessages } from '../../../app/live/messages/inbox';
import { progressOf } from '../../../app/live/messages/outbox';
import { leaveTable } from '../../../app/live/session/session';
import { does, settle, tableOf } from '../../../app/live/table.fixture';
import { readLog } from '../../../app/saving/log';
import { linesOf } from '../../kit/result/story';
import { cardWords, outcomeOf } from './card-words';

async function scorpionFight() {
  const table = await tableOf({ Ann: 'barbarian' });
  const [gm, ann] = table.phones;
  const play = async (phone, ...rest) => {
    await does(phone, ...rest);
    await settle(table);
  };
  await play(gm, { type: 'add-foe', kindId: 'giant-scorpion' });
  const card = () => waitingMessages(ann.table)[0];
  const words = (hero = 'Ann') => cardWords(ann.scene.value, card(), { hero, modifier: 0, phone: 'GM' });
  const heard = async () => {
    const line = linesOf(await readLog(gm, 20)).findLast(({ entry }) => entry.took);
    return outcomeOf(gm.table.messages.value.out.at(-1), line, 'Ann');
  };
  return { table, gm, ann, play, card, words, heard };
}

test('a blow’s card gives its odds and its poison, and names a hero who is not on screen', async () => {
  const { gm, play, words } = await scorpionFight();
  await play(gm, { actor: 'giant-scorpion.1', type: 'attack' }, 'Ann', 1);
  // One defence die, with a white shield on two faces of six.
  expect(words()).toEqual({
    title: 'Giant Scorpion 1',
    verb: 'Defend against 1',
    detail: '67% to wound · carries poison',
  });
  expect(words('another').title).toBe('Giant Scorpion 1 to Ann');
});

test('the GM hears who passed a check, who undid it and who dismissed it', async () => {
  const { gm, ann, play, card, words, heard } = await scorpionFight();
  const ask = () => play(gm, { type: 'ask', ids: ['Ann'], check: { attribute: 'STR', modifier: -2 } });
  await ask();
  expect(words()).toEqual({ title: 'GM', verb: 'Roll STR − 2', detail: 'Needs 6 or less · 50%' });
  await play(ann, () => applyMessage(ann.table, card()), 6);
  expect(await heard()).toBe('Ann: Success. Rolled 6, needed 6 or less.');
  await ask();
  await play(ann, () => dismissMessages(ann.table, [card()], 'STR − 2 check dismissed'));
  expect(await heard()).toBe('Ann: STR − 2 check dismissed.');
  await play(ann, () => undo(ann));
  expect(await heard()).toBe('Ann undid it.');
});

test('a find’s story is told once to the GM, and the finder sees what it brought', async () => {
  const table = await tableOf({ Ann: 'barbarian' });
  const [, ann] = table.phones;
  const text = 'Under the boots is a flask.';
  const items = [{ item: 'healing-potion', name: 'Healing Potion', count: 1 }];
  const marks = [
    { do: 'story', text },
    { do: 'gift', gold: 3, items },
  ];
  const command = { on: 'creature', actor: 'Ann', type: 'land', impact: { name: 'The sack', origin: 'table', marks } };
  await does(ann, command);
  const entry = ann.head.value.last;
  expect([entry.report.total, entry.report.lines[0]]).toEqual(['3 GP and Healing Potion', text]);
  expect(outcomeOf({ command }, { entry, did: entry.did }, 'Ann')).toBe('Ann: 3 GP and Healing Potion.');
});

test('what was delivered stays delivered when its phone leaves', async () => {
  const { table, gm, ann, play, card } = await scorpionFight();
  await play(gm, { actor: 'giant-scorpion.1', type: 'attack' }, 'Ann', 1);
  await play(ann, () => applyMessage(ann.table, card()), 1);
  leaveTable(ann.table);
  await settle(table, 1000);
  expect([gm.table.members.value.length, progressOf(gm.table, gm.table.messages.value.out.at(-1))]).toEqual([
    1,
    'settled',
  ]);
});
