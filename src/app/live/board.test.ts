import { expect, test } from 'vitest';
import { foes } from '../../rules/crypt-master/data/foes';
import { newRoom } from '../../rules/crypt-master/model/adventure';
import { turnButtonOf } from '../../rules/crypt-master/turn/button';
import { goesOnAlone } from '../../rules/crypt-master/turn/next-step';
import { act, undo } from '../dispatch/act';
import { newPhone } from '../phone.fixture';
import { correct } from '../undo/corrections';
import { applyMessage, waitingMessages } from './messages/inbox';
import { on, settle, tableOf, whoHasTheTurn } from './table.fixture';

const [PIT, MIMIC] = [
  [4, 3],
  [5, 4],
];
const ROOM = {
  ...newRoom('r', 'The arena', [
    { kindId: 'zombie', kind: foes.zombie, at: [3, 0], own: { HP: 50, DEF: 0 } },
    { kindId: 'mimic', kind: foes.mimic, at: MIMIC },
  ]),
  layout: {
    at: [0, 0],
    width: 6,
    height: 5,
    start: [
      [0, 0],
      [0, 4],
    ],
  },
  features: [
    {
      id: 'pit',
      name: 'A pit',
      kind: 'trap',
      hidden: 'search',
      at: PIT,
      failure: { steps: [{ do: 'damage', amount: '2', undefendable: true }] },
    },
  ],
};

/** It is the turn of Ann, who has a long move. */
async function annsTurn() {
  const table = await tableOf({ Ann: 'barbarian', Cy: 'knight' });
  const [host, ann] = table.phones;
  await act(ann, { on: 'creature', actor: 'Ann', type: 'edit-stats', own: { AGI: 20, Move: 20 } });
  await settle(table);
  await act(host, { on: 'party', type: 'play-adventure', id: 'a', body: { name: 'Arena', rooms: [ROOM] } });
  await act(host, { on: 'fight', type: 'next-turn' });
  await settle(table);
  const places = () => table.phones.map(({ scene }) => scene.value.fight.board.at.Ann);
  return { table, host, ann, places, zombie: host.scene.value.fight.seats.find((id) => id.startsWith('zombie')) };
}

test('no player is sent the square of a hidden trap or foe, and the trap springs at a linked hero', async () => {
  const { table, ann } = await annsTurn();
  const seen = JSON.stringify([ann.scene.value.fight, [...ann.scene.value.creatures]]);
  for (const square of [PIT, MIMIC]) expect(seen).not.toContain(JSON.stringify(square));
  await act(ann, { on: 'creature', actor: 'Ann', type: 'walk', to: PIT });
  await settle(table);
  for (const card of waitingMessages(ann.table)) await applyMessage(ann.table, card);
  expect(on(ann, 'Ann').damage).toBe(2);
});

test('a corrected die of a walk and a strike keeps the walk, and the turn passes once', async () => {
  const { table, host, ann, places, zombie } = await annsTurn();
  ann.dice = () => 1;
  await act(ann, { on: 'creature', actor: 'Ann', type: 'attack', target: zombie });
  await settle(table);
  const [there, next] = [places(), whoHasTheTurn(host)];
  expect([on(host, zombie).damage, next === 'Ann']).toEqual([3, false]);
  const stop = ann.question.subscribe((question) => question?.reply({ faces: [6] }));
  expect(await correct(ann, ann.result.value.report.rolls[0].key, 0)).toBe(true);
  stop();
  for (const _ of [1, 2, 3]) {
    await settle(table);
    for (const card of waitingMessages(host.table).slice(0, 1)) await applyMessage(host.table, card);
  }
  await settle(table);
  expect([places(), on(host, zombie).damage, whoHasTheTurn(host)]).toEqual([there, 2, next]);
});

test('Undo of a walk and a strike takes back both, and gives the turn back', async () => {
  const { table, host, ann, places, zombie } = await annsTurn();
  const before = places();
  ann.dice = () => 1;
  await act(ann, { on: 'creature', actor: 'Ann', type: 'attack', target: zombie });
  await settle(table);
  await undo(ann);
  await settle(table);
  expect([places(), on(host, zombie).damage, whoHasTheTurn(host), waitingMessages(host.table)]).toEqual([
    before,
    0,
    'Ann',
    [],
  ]);
});

test('foes with nobody to fight do not play on by themselves', async () => {
  const gm = await newPhone();
  await act(gm, { on: 'party', type: 'hand-foes' });
  for (const command of [
    { type: 'choose-board', onScreen: true },
    { type: 'add-foe', kindId: 'orc' },
    { type: 'next-turn' },
  ])
    expect(await act(gm, { on: 'fight', ...command })).toBe(true);
  expect(goesOnAlone(gm.scene.value)).toBe(false);
});

test('a hidden trap that kills puts a linked hero who walked over it back on its square', async () => {
  const { table, host, ann, places } = await annsTurn();
  await act(ann, { on: 'creature', actor: 'Ann', type: 'edit-stats', own: { HP: 2 } });
  await act(host, { on: 'fight', type: 'place', id: 'Ann', at: [3, 3] });
  await settle(table);
  await act(ann, { on: 'creature', actor: 'Ann', type: 'walk', to: [5, 3] });
  await settle(table);
  expect(places()).toEqual([PIT, PIT, PIT]);
  for (const card of waitingMessages(ann.table)) await applyMessage(ann.table, card);
  await settle(table);
  expect(places()).toEqual([PIT, PIT, PIT]);
});

test('a GM’s button offers only to skip a linked hero who has yet to act', async () => {
  const { host } = await annsTurn();
  const { adventures, ...scene } = host.scene.value;
  const withGm = { ...scene, fight: { ...scene.fight, dungeon: undefined, foesByApp: undefined } };
  expect(turnButtonOf(withGm)).toMatchObject({ name: 'Skip Ann', lit: false });
});
