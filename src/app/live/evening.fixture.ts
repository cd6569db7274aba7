// People at a table who do just what their screens say.

import { seededRandom } from '../../live/network.fixture';
import { foeIds } from '../../rules/crypt-master/scene/scene';
import { span } from '../../rules/parts';
import { actorOf, bearsGift, giverOf, impactIn } from '../../storage/message';
import { act, redo, undo } from '../dispatch/act';
import { play } from '../phone.fixture';
import { applyMessage, sendBack, waitingMessages } from './messages/inbox';
import { canSettleByHand, onTheirWay, settleByHand } from './messages/outbox';
import { addPhone, does, settle, tableOf, turnMoveOf, whoHasTheTurn } from './table.fixture';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
export const WARDS = 3;

export const isAwake = ({ network }, phone) => !network.isFrozen(phone);
export const phoneOf = (evening, hero) => evening.phones[evening.playing[hero]];
export const heroesAt = (evening, at) => NAMES.filter((hero) => evening.playing[hero] === at);
export const storageWorks = ({ phones }) =>
  phones.every((phone) => !phone.storage.full && phone.unsaved.value.length === 0);

/** Nobody undoes what has been said aloud, or what came before it. */
export const fence = (evening, phone) =>
  evening.fences.set(phone.storage.options.indexedDB, phone.head.value.last?.id ?? '');
const mayUndo = ({ fences }, phone) => phone.head.value.undo.at(-1)?.id > fences.get(phone.storage.options.indexedDB);

async function addFoes(gm) {
  for (const _ of span(1, 2)) await play(gm, { type: 'add-foe', kindId: 'ettin' });
  for (const actor of foeIds(gm.scene.value)) await play(gm, { actor, type: 'edit-stats', own: { HP: 999, DEF: 0 } });
}

/** A GM, five players and a spare phone. */
export async function newEvening(seed) {
  const table = await tableOf(Object.fromEntries(NAMES.map((name) => [name, 'barbarian'])), seed);
  const random = seededRandom(seed);
  const pick = (values) => values[Math.floor(random() * values.length)];
  const playing = Object.fromEntries(NAMES.map((name, at) => [name, at + 1]));
  const evening = Object.assign(table, {
    pick,
    playing,
    spare: await addPhone(table),
    fences: new Map(),
    happened: new Set(),
  });
  await addFoes(table.phones[0]);
  for (const actor of NAMES) {
    const phone = phoneOf(evening, actor);
    await play(phone, { actor, type: 'edit-stats', own: { HP: 999, DEF: 0 } });
    await play(phone, { actor, type: 'loot', found: { item: 'ward' }, count: WARDS });
    await act(phone, { on: 'phone', type: 'notes', id: actor, text: 'private' });
  }
  await play(table.phones[0], { type: 'next-turn' });
  await settle(table);
  for (const phone of table.phones) fence(evening, phone);
  return evening;
}

/** Gives whether any card could be answered. A gift that has been passed on cannot be given back yet. */
export async function answerCard(phone, sendsBack = false) {
  for (const card of waitingMessages(phone.table)) {
    if (await (sendsBack && giverOf(card) ? sendBack : applyMessage)(phone.table, card)) return true;
  }
  return false;
}

/** The GM passes the turn and calls it aloud. A player whose phone offers to start the turn does so. */
export async function callTurn(evening) {
  const [gm] = evening.phones;
  const current = (await play(gm, { type: 'next-turn' })) ? whoHasTheTurn(gm) : undefined;
  const phone = phoneOf(evening, current);
  await settle(evening, 1000);
  const move = phone && isAwake(evening, phone) && turnMoveOf(phone, current);
  if (move?.kind !== 'start' || !storageWorks(evening) || whoHasTheTurn(gm) !== current) return;
  await move.run();
  if (!move.due) evening.happened.add('a turn out of reach');
  for (const each of [gm, phone]) fence(evening, each);
}

/** The sender withdraws something that is stuck, and its listener enters what is said. */
async function settleAloud(evening, phone) {
  const message = onTheirWay(phone.table).find((each) => canSettleByHand(phone.table, each) && !each.recalls);
  const actor = message && actorOf(message);
  const listener = phoneOf(evening, actor) ?? evening.phones[0];
  if (!message || !storageWorks(evening) || !isAwake(evening, listener) || !listener.scene.value.creatures.has(actor))
    return;
  if (giverOf(message) && phoneOf(evening, giverOf(message)) !== phone) return;
  const reclaims = Boolean(giverOf(message)) && evening.pick([true, false]);
  if (!(await settleByHand(phone.table, [message], reclaims))) return;
  evening.happened.add(reclaims ? 'a gift taken back' : bearsGift(message) ? 'a gift by hand' : 'told instead');
  if (reclaims) return;
  for (const { do: kind, gold, exp, items = [] } of impactIn(message).marks) {
    if (kind === 'blow' || kind === 'hurt') await play(listener, { actor, type: 'hurt', amount: 1 });
    if (gold) await play(listener, { actor, type: 'gold', by: gold });
    if (exp) await play(listener, { actor, type: 'exp', amount: exp });
    for (const { item } of items) await play(listener, { actor, type: 'loot', found: { item } });
  }
  for (const each of [phone, listener]) fence(evening, each);
}

async function runTheGame(evening, kind) {
  const [gm] = evening.phones;
  if (kind === 'turn') return callTurn(evening);
  if (foeIds(gm.scene.value).length === 0) return addFoes(gm).then(() => fence(evening, gm));
  if (kind === 'gold' && evening.paysLoot) return play(gm, { type: 'end-fight', gold: 101, exp: 33 });
  return play(gm, { type: 'grant', ids: [evening.pick(NAMES)], grant: { type: 'hurt', amount: 1 } });
}

const MOVES = [
  'strike',
  'strike',
  'gold',
  'item',
  'card',
  'card',
  'card',
  'turn',
  'turn',
  'aloud',
  'undo',
  'undo',
  'redo',
];

export async function playOne(evening) {
  const { pick, phones } = evening;
  const actor = pick([...NAMES, '', '']);
  const [phone, kind] = [actor ? phoneOf(evening, actor) : phones[0], pick(MOVES)];
  if (!isAwake(evening, phone)) return;
  if (kind === 'undo') return mayUndo(evening, phone) && undo(phone);
  if (kind === 'redo') return redo(phone);
  if (kind === 'aloud') return settleAloud(evening, phone);
  if (kind === 'card' && (await answerCard(phone, pick([true, false, false])))) return;
  if (!actor) return runTheGame(evening, kind);
  const to = pick(NAMES.filter((name) => name !== actor));
  if (kind === 'gold' || kind === 'item') {
    const gift = kind === 'gold' ? { gold: pick(span(1, 60)) } : { item: 'ward' };
    return phone.scene.value.remote.has(to) && play(phone, { actor, type: 'give', to, gift });
  }
  const move = turnMoveOf(phone, actor);
  if (kind === 'turn') return (move?.kind === 'end' || move?.due) && move.run();
  const foe = pick(foeIds(phone.scene.value));
  return foe && does(phone, { actor, type: 'attack' }, foe, 1);
}
