import { effect } from '@preact/signals';
import { newNetwork, seededRandom } from '../../live/network.fixture';
import { turnButtonOf } from '../../rules/crypt-master/turn/button';
import { nextStep } from '../../rules/crypt-master/turn/next-step';
import { holdersOf } from '../../rules/crypt-master/turn/state';
import { restore } from '../backups/restores';
import { act } from '../dispatch/act';
import { codeFrom, newPhone } from '../phone.fixture';
import { prefer } from '../saving/local-values';
import { enqueue } from '../saving/saving';
import { createLiveTable } from './create-table';
import { applyMessage, waitingMessages } from './messages/inbox';
import { attach, hostTable, invitation, joinTable, resumeTable, suspendTable } from './session/session';

/** A phone with its live table, in the shape that the network connects. */
export async function linkablePhone(another = undefined) {
  const phone = await newPhone(another);
  const random = seededRandom(1);
  phone.dice = (sides) => 1 + Math.floor(random() * sides);
  const table = createLiveTable(phone);
  return Object.assign(phone, { table, attach: (to) => attach(table, to) });
}

export async function atRest({ table }) {
  while (table.jobs.size > 0) await Promise.all(table.jobs);
}

/** Lets time pass and every phone finish what it does by itself. */
export async function settle(table, milliseconds = 0) {
  table.network.run(milliseconds);
  for (let sent = -1; sent !== table.sent(); ) {
    sent = table.sent();
    for (const phone of table.phones) {
      await atRest(phone);
      await enqueue(phone, async () => undefined);
    }
    table.network.run();
  }
}

/** A GM, and a phone for each of `heroes`, which maps a name (also its id) to a class. Each has 100 gold. */
export async function tableOf(heroes, seed = 1) {
  const network = newNetwork(seed);
  const gm = await linkablePhone();
  hostTable(gm.table);
  const table = {
    network,
    phones: [gm],
    cables: [],
    sent: () => table.cables.reduce((all, cable) => all + cable.sent, 0),
  };
  for (const [name, heroClass] of Object.entries(heroes)) {
    const phone = await linkablePhone();
    const plan = { name, class: heroClass, race: 'human', level: 1, gold: 100 };
    await act(phone, { on: 'creature', actor: name, type: 'create', plan });
    joinTable(phone.table, invitation(gm.table), [name]);
    table.cables[table.phones.push(phone) - 1] = network.connect(gm, phone);
  }
  for (const phone of table.phones) network.clocks.add(phone);
  await settle(table);
  return table;
}

/** The phone's page is closed and opened again: whatever it had not saved is gone. It is not connected yet. */
export async function reload(table, at) {
  const old = table.phones[at];
  await atRest(old);
  await enqueue(old, async () => undefined);
  await old.table.others.save();
  old.storage.full = true;
  suspendTable(old.table);
  table.network.clocks.delete(old);
  const phone = await linkablePhone(old);
  await resumeTable(phone.table);
  table.phones[at] = phone;
  table.network.clocks.add(phone);
  return phone;
}

/** Joins the GM's present table. */
export function join(table, at, heroes) {
  joinTable(table.phones[at].table, invitation(table.phones[0].table), heroes);
  reconnect(table, at);
}

export function reconnect(table, at) {
  table.cables[at]?.close();
  table.cables[at] = table.network.connect(table.phones[0], table.phones[at]);
}

/** Acts with real dice, and answers each question from a list: a string is a choice, and a number a die or a count. */
export async function does(phone, action, ...answers) {
  await prefer(phone, 'tableDice', true);
  const stop = effect(() => {
    const { request, reply } = phone.question.value ?? {};
    if (!request) return;
    const answer = answers.shift();
    if (answer === undefined) reply('cancel');
    else if (typeof answer === 'string') reply({ chosen: answer.split(',') });
    else if (Array.isArray(answer)) reply({ faces: answer });
    else reply(request.kind === 'dice' && request.count === 1 ? { faces: [answer] } : { total: answer });
  });
  const done = await (typeof action === 'function'
    ? action()
    : act(phone, { on: action.actor ? 'creature' : 'fight', ...action }));
  stop();
  return done;
}

/** Gives the phone at `to` the hero as it now is at `from`. */
export async function handOver(table, from, to, id) {
  await restore(table.phones[to], await codeFrom(table.phones[from], id), 'code', new Map([[id, 'theirs']]));
}

export async function addPhone(table) {
  const phone = await linkablePhone();
  table.network.clocks.add(phone);
  return table.phones.push(phone) - 1;
}

export const on = (phone, id) => phone.scene.value.creatures.get(id);
export const labels = (phone) => waitingMessages(phone.table).map(({ words }) => words);
export const applyFirst = (phone, ...answers) =>
  does(phone, () => applyMessage(phone.table, waitingMessages(phone.table)[0]), ...answers);

/** A table with one foe. `play` acts, and lets every phone answer. */
export async function fightWith(kindId, heroes = { Ann: 'assassin', Cy: 'cleric' }) {
  const table = await tableOf(heroes);
  await act(table.phones[0], { on: 'fight', type: 'add-foe', kindId });
  await settle(table);
  const play = async (phone, ...rest) => {
    const done = await does(phone, ...rest);
    await settle(table);
    return done;
  };
  const [gm, ann, cy] = table.phones;
  return { table, play, gm, ann, cy };
}

/** What a hero's turn button does, if it starts or ends that hero's turn. */
export function turnMoveOf(phone, hero) {
  const step = phone.scene.value.creatures.has(hero) ? nextStep(phone.scene.value, hero) : {};
  const { name, command } = (step.kind && turnButtonOf(phone.scene.value, hero)) || {};
  const run = () => act(phone, command);
  return step.kind === 'start' ? { ...step, run } : name === 'End my turn' ? { kind: 'end', run } : undefined;
}

export const whoHasTheTurn = (phone) => holdersOf(phone.scene.value)[0];
