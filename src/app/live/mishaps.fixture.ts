// What befalls the phones during an evening, and how they all come back at its end.

import { expect } from 'vitest';
import { nextUp } from '../../rules/crypt-master/turn/order';
import { span } from '../../rules/parts';
import { catchUp } from '../saving/saving';
import { answerCard, callTurn, fence, heroesAt, isAwake, NAMES, storageWorks } from './evening.fixture';
import { isPlayedElsewhere } from './heroes-at-table';
import { moveHere } from './moving';
import { hostTable, leaveTable, removePhone } from './session/session';
import { handOver, join, reconnect, reload, settle } from './table.fixture';

export function rejoin(evening, at) {
  const [gm, phone] = [evening.phones[0], evening.phones[at]];
  if (phone.table.membership.value?.table === gm.table.membership.value.table) reconnect(evening, at);
  else join(evening, at, heroesAt(evening, at));
}

/** A hero goes to the spare phone by a hand-over code, while the old phone lies locked. */
async function moveHero(evening, hero) {
  const [from, to] = [evening.playing[hero], evening.spare];
  if (!isAwake(evening, evening.phones[0]) || !isAwake(evening, evening.phones[to])) return;
  evening.network.freeze(evening.phones[from]);
  await handOver(evening, from, to, hero);
  evening.turnBook.carried.push([hero, evening.phones[to].records.value.get(hero).body.lastTurn?.round]);
  join(evening, to, [hero]);
  for (const _ of span(1, 10)) await settle(evening, 2000);
  expect(evening.phones[to].table.isLive.value).toBe(true);
  if (isPlayedElsewhere(evening.phones[to].table, hero)) await moveHere(evening.phones[to].table, hero);
  for (const _ of span(1, 10)) await settle(evening, 2000);
  Object.assign(evening, { spare: from, playing: { ...evening.playing, [hero]: to } });
  fence(evening, evening.phones[to]);
  evening.happened.add('a hero moved');
}

const MISHAPS = {
  cut: [6, (evening, at) => Object.assign(evening.cables[at] ?? {}, { cut: true })],
  'time passes': [6, (evening) => settle(evening, 13_000)],
  frozen: [8, ({ network, phones, pick }) => network.freeze(pick(phones))],
  woken: [50, ({ network, phones, pick }) => network.thaw(pick(phones))],
  rejoined: [
    40,
    (evening, at) =>
      isAwake(evening, evening.phones[0]) &&
      (evening.cables[at]?.cut || !evening.phones[at].table.isLive.value) &&
      rejoin(evening, at),
  ],
  'a full disk': [1, ({ phones, pick }) => Object.assign(pick(phones).storage, { full: true })],
  'room on the disk': [
    16,
    ({ phones }) => Promise.all(phones.map((phone) => Object.assign(phone.storage, { full: false }) && catchUp(phone))),
  ],
  reloaded: [
    3,
    async (evening) => {
      const at = evening.pick(span(0, evening.phones.length - 1));
      await reload(evening, at);
      for (const each of at === 0 ? span(1, evening.phones.length - 1) : [at]) reconnect(evening, each);
    },
  ],
  left: [3, (evening, at) => storageWorks(evening) && leaveTable(evening.phones[at].table)],
  removed: [
    2,
    (evening, at) => {
      const [gm, phone] = [evening.phones[0], evening.phones[at]];
      return storageWorks(evening) && isAwake(evening, gm) && removePhone(gm.table, phone.table.membership.value?.me);
    },
  ],
  restarted: [
    1,
    async (evening) => {
      const [gm] = evening.phones;
      if (!storageWorks(evening) || !isAwake(evening, gm)) return false;
      await leaveTable(gm.table);
      hostTable(gm.table);
    },
  ],
  moved: [2, (evening) => storageWorks(evening) && moveHero(evening, evening.pick(NAMES))],
  'out of reach when called': [
    3,
    async (evening) => {
      const [gm] = evening.phones;
      const cable = evening.cables[evening.playing[nextUp(gm.scene.value)?.id]];
      if (!cable || !isAwake(evening, gm)) return;
      cable.cut = true;
      await settle(evening, 13_000);
      await callTurn(evening);
    },
  ],
  nothing: [62, () => undefined],
};
const WEIGHTED = Object.entries(MISHAPS).flatMap(([name, [weight]]) => span(1, weight).map(() => name));

export async function misbehave(evening) {
  const [name, at] = [evening.pick(WEIGHTED), evening.pick(span(1, evening.phones.length - 1))];
  if (!isAwake(evening, evening.phones[at]) && ['left', 'rejoined'].includes(name)) return;
  if ((await MISHAPS[name][1](evening, at)) !== false) evening.happened.add(name);
}

/** Everyone wakes, comes back to the table and answers their cards. */
export async function endEvening(evening) {
  Object.assign(evening.network.faults, { drop: 0, repeat: 0, delay: 0 });
  for (const phone of evening.phones) {
    evening.network.thaw(phone);
    phone.storage.full = false;
    await catchUp(phone);
  }
  // A phone that was removed while away is told so at its first try.
  for (const _ of span(1, 2)) {
    for (const at of span(1, evening.phones.length - 1)) rejoin(evening, at);
    await settle(evening, 3000);
  }
  for (let answered = true; answered; await settle(evening, 3000)) {
    answered = false;
    for (const phone of evening.phones) while (await answerCard(phone)) answered = true;
  }
}
