import { describe, expect, test } from 'vitest';
import { foes } from '../../../rules/crypt-master/data/foes';
import { newRoom } from '../../../rules/crypt-master/model/adventure';
import { act, redo, undo } from '../../dispatch/act';
import { correct } from '../../undo/corrections';
import { on, reconnect, reload, settle, tableOf, whoHasTheTurn } from '../table.fixture';
import { applyMessage, waitingMessages } from './inbox';

const harm = (amount) => ({ failure: { steps: [{ do: 'damage', amount, undefendable: true }] } });
const hold = (condition) => ({ failure: { steps: [{ do: 'effect', turns: '3', condition }] } });
/** A save is rolled as 2. */
const saving = (modifier, trap) => ({ ...trap, save: { attribute: 'DEX', modifier } });
const LEVER = {
  id: 'lever',
  name: 'A lever',
  kind: 'lever',
  at: [6, 0],
  success: { treasure: { gold: '10', exp: 0, items: [] } },
};

/** One row of squares: Ann on 0, Cy on 2, who blocks her sight, and a zombie on 7. `traps` are by square. */
const corridor = (traps) => ({
  ...newRoom('r', 'A corridor', [{ kindId: 'zombie', kind: foes.zombie, at: [7, 0], own: { HP: 50, DEF: 0 } }]),
  layout: { at: [0, 0], width: 8, height: 1 },
  features: [
    LEVER,
    ...Object.entries(traps).map(([x, trap]) => ({
      id: `t${x}`,
      name: 'A trap',
      kind: 'trap',
      hidden: 'search',
      at: [+x, 0],
      ...trap,
    })),
  ],
});

/** It is Ann's turn. With `isLinked` she has a phone of her own, and otherwise the host plays her. */
async function annsTurn(traps, heroClass, isLinked = true) {
  const table = await tableOf(isLinked ? { Ann: heroClass } : {});
  const [host, ann = host] = table.phones;
  for (const [name, ownClass] of Object.entries({ ...(!isLinked && { Ann: heroClass }), Cy: 'knight' })) {
    const plan = { name, class: ownClass, race: 'human', level: 1, gold: 100 };
    await act(host, { on: 'creature', actor: name, type: 'create', plan });
  }
  await act(ann, {
    on: 'creature',
    actor: 'Ann',
    type: 'edit-stats',
    own: { AGI: 20, Move: 20, HP: 9, Mana: 9, DEX: 5 },
  });
  await act(ann, { on: 'creature', actor: 'Ann', type: 'mana', by: 9 });
  await settle(table);
  await act(host, { on: 'party', type: 'play-adventure', id: 'a', body: { name: 'A', rooms: [corridor(traps)] } });
  for (const [id, x] of [
    ['Cy', 4],
    ['Ann', 5],
    ['Cy', 2],
    ['Ann', 0],
  ])
    await act(host, { on: 'fight', type: 'place', id, at: [x, 0] });
  await act(host, { on: 'fight', type: 'next-turn' });
  await settle(table);
  host.dice = ann.dice = (sides) => (sides === 12 ? 2 : 1);
  const zombie = host.scene.value.fight.seats.find((id) => id.startsWith('zombie'));
  const does = (action) => act(table.phones.at(-1), { on: 'creature', actor: 'Ann', target: zombie, ...action });
  return { table, host, ann, zombie, does };
}

/** Answers every card, on every phone. */
async function playOut(table) {
  for (let round = 0; round < 6; round++) {
    await settle(table);
    for (const phone of table.phones)
      for (const card of waitingMessages(phone.table).slice(0, 1)) await applyMessage(phone.table, card);
  }
  await settle(table);
}

function outcomeAt({ table, zombie }) {
  const [host, ann = host] = table.phones;
  const { damage, mana, gear, gold, spent, recent, effects } = on(ann, 'Ann');
  return {
    at: ann.scene.value.fight.board.at.Ann[0],
    hero: { damage, mana, gear, gold, spent, recent, effects: effects.map(({ condition }) => condition) },
    struck: on(host, zombie).damage > 0 || on(host, zombie).effects.length > 0,
    hasTurn: whoHasTheTurn(host) === 'Ann',
    unsettled: table.phones.flatMap(({ table: { messages } }) => [
      ...messages.value.held,
      ...messages.value.out.filter(({ state }) => state !== 'settled'),
    ]),
  };
}

const [STRIKE, SLEEP] = [{ type: 'attack' }, { type: 'cast', spell: 'sleep' }];

describe('one phone and two agree', () => {
  test.each([
    ['a trap that only hurts', { 3: harm('2') }, STRIKE, { at: 6, struck: true }],
    ['a trap that kills', { 3: harm('99') }, STRIKE, { at: 3, struck: false }],
    ['a trap that holds', { 3: hold('webbed') }, STRIKE, { at: 3, struck: false }],
    ['a save that is passed', { 3: saving(9, hold('webbed')) }, STRIKE, { at: 6, struck: true }],
    ['a save that is failed', { 3: saving(-9, hold('webbed')) }, STRIKE, { at: 3, struck: false }],
    [
      'a trap that hurts, and then one that holds',
      { 1: harm('2'), 4: hold('webbed') },
      STRIKE,
      { at: 4, struck: false },
    ],
    ['a web on the last square', { 6: hold('webbed') }, STRIKE, { at: 6, struck: true }],
    ['sleep on the last square', { 6: hold('asleep') }, STRIKE, { at: 6, struck: false }],
    ['a spell, past a trap', { 1: harm('2') }, SLEEP, { at: 3, struck: true, hero: { mana: 6 } }],
    ['a spell that is never cast', { 1: hold('webbed') }, SLEEP, { at: 1, struck: false, hero: { mana: 9 } }],
    ['a lever that is reached', { 3: harm('2') }, { type: 'try', feature: 'lever' }, { at: 5, hero: { gold: 105 } }],
    ['a lever that is not', { 3: hold('webbed') }, { type: 'try', feature: 'lever' }, { at: 3, hero: { gold: 100 } }],
  ])('%s', async (_, traps, action, expected) => {
    const outcomes = [];
    for (const isLinked of [false, true]) {
      const game = await annsTurn(traps, action === SLEEP ? 'cleric' : 'barbarian', isLinked);
      expect(await game.does(action)).toBe(true);
      await playOut(game.table);
      outcomes.push(outcomeAt(game));
    }
    expect(outcomes[0]).toMatchObject({ ...expected, unsettled: [] });
    expect(outcomes[1]).toEqual(outcomes[0]);
  });
});

const WEB = { 1: saving(-9, hold('webbed')) };
const STOPPED = { at: 1, struck: false, hero: { mana: 9, effects: ['webbed'] }, unsettled: [] };

test('a spell cast after a move, with the host out of reach, is taken back once, across reloads', async () => {
  const game = await annsTurn(WEB, 'cleric');
  const { table, does } = game;
  table.cables[1].close();
  await does({ type: 'walk', to: [5, 0] });
  await does(SLEEP);
  expect(outcomeAt(game)).toMatchObject({ at: 5, hero: { mana: 6 } });
  for (const at of [1, 0, 1]) {
    await reload(table, at);
    reconnect(table, 1);
    await settle(table);
  }
  expect(waitingMessages(table.phones[1].table)).toHaveLength(1);
  await playOut(table);
  expect(outcomeAt(game)).toMatchObject(STOPPED);
});

test('a strike from a square that was taken meanwhile does not land', async () => {
  const game = await annsTurn({}, 'barbarian');
  await game.does(STRIKE);
  await act(game.host, { on: 'fight', type: 'place', id: 'Cy', at: [6, 0] });
  await playOut(game.table);
  expect(outcomeAt(game)).toMatchObject({ at: 5, struck: false, unsettled: [] });
});

test('Undo and Redo of being stopped neither land the spell nor give its mana back twice', async () => {
  const game = await annsTurn(WEB, 'cleric');
  const { table, ann, does } = game;
  await act(ann, { on: 'creature', actor: 'Ann', type: 'mana', by: -3 });
  await does(SLEEP);
  await playOut(table);
  for (const again of [() => redo(ann), () => playOut(table)]) {
    await undo(ann);
    await settle(table);
    expect(outcomeAt(game)).toMatchObject({ struck: false, hero: { mana: 3 } });
    await again();
    await playOut(table);
    expect(outcomeAt(game)).toMatchObject({ ...STOPPED, hero: { mana: 6 } });
  }
});

test.each([true, false])(
  'Undo of a halted move takes back all of it (the halt has arrived: %s)',
  async (hasArrived) => {
    const game = await annsTurn(WEB, 'cleric');
    const before = outcomeAt(game);
    await game.does(SLEEP);
    if (hasArrived) await settle(game.table);
    else game.table.network.run();
    await undo(game.ann);
    await playOut(game.table);
    expect(outcomeAt(game)).toEqual(before);
  },
);

test('a die that is corrected while the trap waits lands the strike once', async () => {
  const game = await annsTurn({ 3: saving(9, hold('webbed')) }, 'barbarian');
  const { table, host, ann, zombie } = game;
  await game.does(STRIKE);
  await settle(table);
  const stop = ann.question.subscribe((question) => question?.reply({ faces: [6] }));
  expect(await correct(ann, ann.result.value.report.rolls[0].key, 0)).toBe(true);
  stop();
  await playOut(table);
  expect([outcomeAt(game), on(host, zombie).damage]).toMatchObject([{ at: 6, unsettled: [] }, 2]);
});

test('a spell does not land if the host undoes the move that led to it', async () => {
  const game = await annsTurn(WEB, 'cleric');
  await game.does(SLEEP);
  await settle(game.table);
  await undo(game.host);
  await settle(game.table);
  expect(outcomeAt(game)).toMatchObject({ at: 0, struck: false, hero: { mana: 9 } });
  await playOut(game.table);
  expect(outcomeAt(game)).toMatchObject(STOPPED);
});
