// Seven phones play through a bad network, reloads, full disks and Undo. `npm run test:table` plays 10,000 actions.

import { expect, test } from 'vitest';
import { seededRandom } from '../../live/network.fixture';
import { carriedBy } from '../../rules/crypt-master/scene/carrying';
import { span, sum } from '../../rules/parts';
import { giverOf } from '../../storage/messages';
import { act, redo, undo } from '../commands/act';
import { readLog } from '../saving/log';
import { catchUp } from '../saving/saving';
import { applyMessage, dismissMessages, sendBack, waitingMessages } from './inbox';
import { isSettledThere, messagesOn, unsettled } from './messages';
import { invitation, joinTable } from './session';
import { does, linkablePhone, reconnect, reload, settle, tableOf } from './table.fixture';

const ACTIONS = import.meta.env.MODE === 'long' ? 10_000 : 400;
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const FOES = [1, 2, 3, 4].map((number) => `ettin.${number}`);
const WARDS = 3;
const STING = [{ do: 'damage', amount: '1', undefendable: true }];

/** The entries of a phone's own actions that stand: not undone, or done again since. */
async function standing(phone) {
  const steps = new Map();
  for (const entry of (await readLog(phone, Infinity)).reverse().filter(({ table }) => table)) {
    if (entry.undoes) steps.delete(entry.undoes);
    else steps.set(entry.redoes ?? entry.id, entry);
  }
  return [...steps.values()];
}

async function setUp(seed) {
  const table = await tableOf(Object.fromEntries(NAMES.map((name) => [name, 'barbarian'])), seed);
  const sturdy = (phone, actor) => act(phone, { on: 'creature', actor, type: 'edit-stats', own: { HP: 999, DEF: 0 } });
  for (const actor of FOES) {
    await act(table.phones[0], { on: 'fight', type: 'add-foe', kindId: 'ettin' });
    await sturdy(table.phones[0], actor);
  }
  for (const [at, actor] of NAMES.entries()) {
    const phone = table.phones[at + 1];
    await sturdy(phone, actor);
    for (let ward = 0; ward < WARDS; ward++)
      await act(phone, { on: 'creature', actor, type: 'loot', found: { item: 'ward' } });
    await act(phone, { on: 'phone', type: 'notes', id: actor, text: 'private' });
  }
  await settle(table);
  for (const phone of table.phones) await phone.table.others.save();
  return table;
}

async function settleCard(phone, pick) {
  const [card] = waitingMessages(phone.table);
  if (giverOf(card) && pick([true, false, false])) return sendBack(phone.table, card);
  // A gift that has been passed on cannot be given back.
  return (await applyMessage(phone.table, card)) || dismissMessages(phone.table, [card], 'Dismiss');
}

async function playOne(table, setUpSteps, pick) {
  const at = pick(span(0, NAMES.length));
  const phone = table.phones[at];
  const actor = NAMES[at - 1];
  const other = pick(NAMES.filter((name) => name !== actor));
  const deed = (fields, ...answers) => does(phone, { actor, ...fields }, ...answers);
  const kind = pick(['strike', 'strike', 'gold', 'item', 'card', 'card', 'card', 'card', 'undo', 'undo', 'redo']);
  if (kind === 'undo') return setUpSteps.includes(phone.head.value.undo.at(-1)?.id) || undo(phone);
  if (kind === 'redo') return redo(phone);
  if (waitingMessages(phone.table).length > 5)
    while (waitingMessages(phone.table).length > 2) await settleCard(phone, pick);
  if (kind === 'card' && waitingMessages(phone.table).length > 0) return settleCard(phone, pick);
  if (at === 0) return act(phone, { on: 'fight', type: 'ask', ids: [other], name: 'A sting', steps: STING });
  if (kind === 'gold') return deed({ type: 'give', to: other, gift: { gold: pick(span(1, 60)) } });
  if (kind === 'item') return deed({ type: 'give', to: other, gift: { item: 'ward' } });
  return deed({ type: 'attack' }, pick(FOES), 1);
}

async function misbehave(table, pick) {
  const at = pick(span(1, NAMES.length));
  const any = pick(span(0, NAMES.length));
  const fault = pick(span(1, 100));
  if (fault <= 2) table.cables[at].cut = true;
  else if (fault <= 12 && table.cables[at].cut) reconnect(table, at);
  else if (fault === 13) table.phones[any].storage.full = true;
  else if (fault <= 30) {
    table.phones[any].storage.full = false;
    await catchUp(table.phones[any]);
  } else if (fault === 31) {
    await reload(table, any);
    for (const each of any === 0 ? span(1, NAMES.length) : [any]) reconnect(table, each);
  }
}

async function mend(table) {
  Object.assign(table.network.faults, { drop: 0, repeat: 0, delay: 0 });
  for (const [at, phone] of table.phones.entries()) {
    phone.storage.full = false;
    await catchUp(phone);
    if (at > 0) reconnect(table, at);
  }
  do {
    for (const phone of table.phones) {
      for (let [card] = waitingMessages(phone.table); card; [card] = waitingMessages(phone.table))
        if (!(await applyMessage(phone.table, card))) await dismissMessages(phone.table, [card], 'Dismiss');
    }
    await settle(table, 3000);
  } while (table.phones.some((phone) => unsettled(phone.table).length > 0));
}

test(`${ACTIONS} actions on seven phones keep the table’s promises`, { timeout: 60_000 + 100 * ACTIONS }, async () => {
  const seed = Number(process.env.SEED ?? 13);
  const table = await setUp(seed);
  const random = seededRandom(seed);
  const pick = (values) => values[Math.floor(random() * values.length)];
  const setUpSteps = table.phones.map((phone) => phone.head.value.undo.at(-1).id);
  const stranger = await linkablePhone();
  joinTable(stranger.table, { ...invitation(table.phones[0].table), invite: '0'.repeat(32) }, []);
  table.network.connect(table.phones[0], stranger);
  Object.assign(table.network.faults, { drop: 0.1, repeat: 0.1, delay: 600 });

  let largest = 0;
  for (let action = 0; action < ACTIONS; action++) {
    // The network stands still while the action is awaited, so a tap that waited for it would never end.
    await playOne(table, setUpSteps, pick);
    await misbehave(table, pick);
    await settle(table, 250);
    if (action % 50 > 0) continue;
    const published = JSON.stringify([...table.phones[0].table.sections.value.values()].map((each) => [...each]));
    expect(published).not.toContain('private');
    largest = Math.max(largest, published.length);
  }
  await mend(table);

  const [gm, ...players] = table.phones;
  const heroes = players.map((phone, at) => phone.records.value.get(NAMES[at]).body);
  const count = async (phones, isOne) => (await Promise.all(phones.map(standing))).flat().filter(isOne).length;
  // What is undone too late for the other phone's Undo list is left to its player, who is told.
  const owed = async (senders, command, keepers) =>
    (await count(senders, ({ did }) => did === command)) +
    (await count(keepers, ({ report }) => report.what.endsWith('right by hand')));
  expect(sum(FOES.map((id) => gm.scene.value.creatures.get(id).damage))).toBe(await owed(players, 'attack', [gm]));
  expect(sum(heroes.map(({ damage }) => damage))).toBe(await owed([gm], 'ask', players));
  expect(sum(heroes.map(({ gold }) => gold))).toBe(100 * NAMES.length);
  expect(sum(heroes.map((hero) => carriedBy(hero, 'ward')?.count ?? 0))).toBe(WARDS * NAMES.length);
  expect(table.phones.map((phone) => phone.records.value.size)).toEqual(table.phones.map(() => 1));
  for (const phone of table.phones) {
    expect(NAMES.map((name) => phone.scene.value.creatures.get(name).damage)).toEqual(
      heroes.map(({ damage }) => damage),
    );
    expect(messagesOn(phone).out.filter((message) => !isSettledThere(phone.table, message))).toEqual([]);
  }
  expect([
    stranger.table.membership.value,
    [...stranger.table.sections.value.values()].filter((each) => each.size),
  ]).toEqual([undefined, []]);
  expect(largest).toBeLessThan(400_000);
});
