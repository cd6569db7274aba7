import { expect, test } from 'vitest';
import { questOf } from '../../rules/crypt-master/queries/quests';
import { undo } from '../dispatch/act';
import { applyMessage, waitingMessages } from './messages/inbox';
import { does, settle, tableOf } from './table.fixture';

/** A Bard who is hurt, diseased, low on mana and blessed, and has used Pacify. */
async function wornOut() {
  const table = await tableOf({ Ann: 'bard' });
  const [gm, ann] = table.phones;
  const play = async (phone, ...rest) => {
    expect(await does(phone, ...rest)).toBe(true);
    await settle(table);
  };
  const own = (action, ...answers) => play(ann, { actor: 'Ann', ...action }, ...answers);
  await own({ type: 'hurt', amount: 2 });
  await own({ type: 'mana', by: -2 });
  await own({ type: 'ailment', ailment: 'disease' });
  await own({ type: 'ability', ability: 'pacify' });
  await own({ type: 'add-effect', effect: { name: 'Cheered', modifiers: { STR: 1 }, turns: 5 } });
  return {
    own,
    hero: (id = 'Ann') => {
      const { received: _, ...hero } = ann.scene.value.creatures.get(id) ?? {};
      return JSON.parse(JSON.stringify(hero));
    },
    grant: (grant, ids = ['Ann']) => play(gm, { type: 'grant', ids, grant }),
    async takeBack() {
      // The Table's own record of a hireling who comes or goes is an action too.
      while (!gm.head.value.undo.at(-1).label.includes('Grant')) await undo(gm);
      await play(gm, () => undo(gm));
      for (const card of waitingMessages(ann.table)) await play(ann, () => applyMessage(ann.table, card));
    },
  };
}

test('every grant lands by itself, and Undo takes back just that, whether or not the player has acted since', async () => {
  const { own, hero, grant, takeBack } = await wornOut();
  for (const each of [
    { type: 'heal', amount: 1 },
    { type: 'hurt', amount: 1 },
    { type: 'restore', amount: 1 },
    { type: 'drain', amount: 1 },
    { type: 'gold', amount: 30 },
    { type: 'exp', amount: 30 },
    { type: 'item', item: { item: 'ward', name: 'Ward', count: 2 } },
    { type: 'afflict', ailment: 'poison' },
    { type: 'cure', ailment: 'disease' },
    ...['rest', 'shrine', 'level', 'new-quest'].map((type) => ({ type })),
  ]) {
    for (const acts of [false, true]) {
      const before = hero();
      await grant(each);
      expect(hero(), each.type).not.toEqual(before);
      if (acts) await own({ type: 'gold', by: 1 });
      await takeBack();
      const withQuest = (it) => ({
        ...it,
        quest: questOf(it),
        ailingSince: it.ailments.map((each) => it.ailingSince[each]),
      });
      expect(withQuest(hero()), each.type).toEqual(withQuest({ ...before, gold: before.gold + Number(acts) }));
    }
  }
}, 30_000);

test('what the player has changed since stays changed', async () => {
  const { own, hero, grant, takeBack } = await wornOut();
  await grant({ type: 'level' });
  await own({ type: 'edit-stats', own: { STR: 9 } });
  await own({ type: 'end-effect', key: hero().effects[0].key });
  await takeBack();
  expect(hero()).toMatchObject({ level: 1, effects: [], adjustments: [{ id: 'edited' }] });
  await grant({ type: 'afflict', ailment: 'poison' });
  await own({ type: 'ailment', ailment: 'poison' });
  await takeBack();
  expect(hero().ailments).toEqual(['disease']);
});

test('a hireling who left with a new quest comes back with it, and no gold is made', async () => {
  const { own, hero, grant, takeBack } = await wornOut();
  await own({ type: 'gold', by: 450 });
  await own({ type: 'hire', class: 'galen', id: 'Galen' });
  await own({ actor: 'Galen', type: 'gold', by: 80 });
  await own({ type: 'serve-now', hireling: 'Galen' });
  await grant({ type: 'new-quest' }, ['Ann', 'Galen']);
  expect([hero().gold, hero('Galen')]).toEqual([130, {}]);
  await own({ type: 'gold', by: -100 });
  await takeBack();
  expect([hero().gold, hero('Galen').gold, hero().spent]).toEqual([0, 30, ['pacify']]);
});
