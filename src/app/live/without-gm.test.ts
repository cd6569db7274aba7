import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../../rules/crypt-master/adventure/drowned-bell';
import { perform } from '../../rules/crypt-master/commands/perform';
import { dungeonInPlay } from '../../rules/crypt-master/dungeon/views';
import { foeIds } from '../../rules/crypt-master/scene/scene';
import { nextStep } from '../../rules/crypt-master/turn/next-step';
import { situationOf } from '../../rules/crypt-master/turn/state';
import { attempt } from '../../rules/dice/given-dice.fixture';
import { act, undo } from '../dispatch/act';
import { prefer } from '../saving/local-values';
import { applyFirst, labels, settle, tableOf } from './table.fixture';

/** Three phones with a hero each, on the goblins' turn. The host uses real dice, and nobody is there to roll them. */
async function goblinsTurn() {
  const table = await tableOf({ Ann: 'barbarian', Cy: 'knight' });
  const [host] = table.phones;
  const plan = { name: 'Hal', class: 'wizard', race: 'human', level: 1, gold: 0 };
  await act(host, { on: 'creature', actor: 'Hal', type: 'create', plan });
  await act(host, { on: 'fight', type: 'choose-board', onScreen: false });
  await act(host, { on: 'party', type: 'play-adventure', id: 'bell', body: DROWNED_BELL });
  await act(host, { on: 'fight', type: 'next-turn' });
  await prefer(host, 'tableDice', true);
  await settle(table);
  const together = async (phones, command) => {
    const asked = phones.map((phone) => [phone, { on: 'party', at: situationOf(phone.scene.value), ...command }]);
    for (const [phone, each] of asked) await act(phone, each);
    await settle(table);
  };
  return { table, together };
}

const prompts = ({ phones }) => phones.map(({ scene }) => nextStep(scene.value).kind);

test('two players play the foes together, and it is done once, by the app’s dice, and undone whole', async () => {
  const { table, together } = await goblinsTurn();
  const [host, ann, cy] = table.phones;
  expect(prompts(table)).toEqual(['foes', 'foes', 'foes']);
  const before = host.head.value.undo.length;
  host.dice = () => 1;
  const reach = { 'goblin.1': ['Hal'], 'goblin.2': ['Ann'], 'goblin.3': [] };
  await together([ann, cy], { type: 'play-foes', reach });
  expect(host.head.value.undo.length - before).toBe(1);
  expect([prompts(table), table.phones.map((phone) => labels(phone).length)]).toEqual([
    ['answer', 'answer', 'answer'],
    [0, 1, 0],
  ]);

  await undo(ann);
  await settle(table);
  expect([host.scene.value.fight.turn.deeds, table.phones.flatMap(labels), prompts(table)]).toEqual([
    undefined,
    [],
    ['foes', 'foes', 'foes'],
  ]);
});

test('a blow that waits on a player’s phone holds up every phone, until it is answered', async () => {
  const { table, together } = await goblinsTurn();
  const [host, ann, cy] = table.phones;
  host.dice = () => 1;
  await together([host], { type: 'play-foes', reach: { 'goblin.1': ['Ann'], 'goblin.2': [], 'goblin.3': [] } });
  expect(prompts(table)).toEqual(['answer', 'answer', 'answer']);
  const pass = { on: 'fight', type: 'next-turn' };
  for (const phone of [host, cy]) expect(attempt(perform(phone.scene.value, pass)).reason).toMatch('Ann has 1 blow');
  await applyFirst(ann, 0);
  await act(ann, pass);
  await settle(table);
  expect(prompts(table)).toEqual(['hero', 'hero', 'hero']);
});

test('a hireling for the next quest is seated only once he serves in this one', async () => {
  const { table } = await goblinsTurn();
  const [host, ann] = table.phones;
  const seatedAfter = async (...actions) => {
    for (const action of actions) await act(ann, { on: 'creature', actor: 'Ann', ...action });
    await settle(table);
    return host.scene.value.fight.seats.includes('galen');
  };
  expect(await seatedAfter({ type: 'gold', by: 500 }, { type: 'hire', class: 'galen', id: 'galen' })).toBe(false);
  expect(await seatedAfter({ type: 'serve-now', hireling: 'galen' })).toBe(true);
});

test('the loot is paid once, a door is taken once, and an outcome waits for nobody’s dice', async () => {
  const { table, together } = await goblinsTurn();
  const [host, ann, cy] = table.phones;
  for (const actor of foeIds(host.scene.value)) await act(host, { on: 'creature', actor, type: 'hurt', amount: 1 });
  await settle(table);
  expect(prompts(table)).toEqual(['loot', 'loot', 'loot']);
  await together([ann, cy], { type: 'take-loot' });
  // Three goblins at 10 EXP each.
  expect(['Hal', 'Ann', 'Cy'].map((id) => host.scene.value.creatures.get(id).exp)).toEqual([10, 10, 10]);

  await act(ann, { on: 'creature', actor: 'Ann', type: 'try', feature: 'sack' });
  await settle(table);
  expect(ann.scene.value.creatures.get('Ann').gear.map(({ item }) => item)).toContain('healing-potion');

  // The opening leads both ways, so a second tap that counted would bring the party back.
  await together([ann, cy], { type: 'move-on', exit: 'hole' });
  expect(table.phones.map(({ scene }) => dungeonInPlay(scene.value).here.id)).toEqual(['nave', 'nave', 'nave']);
  expect(table.phones.flatMap(labels)).toEqual([]);
});
