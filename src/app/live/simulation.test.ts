// Seven phones play through a bad network, sleep, reloads, full disks, Undo, leaving, removal, new tables and heroes
// who change phones. `npm run test:table` plays far longer.

import { expect, test } from 'vitest';
import { giftsIn } from '../../rules/crypt-master/model/impact';
import { carriedBy } from '../../rules/crypt-master/scene/carrying';
import { foeIds } from '../../rules/crypt-master/scene/scene';
import { sum } from '../../rules/parts';
import { IS_FULL } from '../../rules/runs.fixture';
import { bearsGift, impactIn } from '../../storage/message';
import { readLog } from '../saving/log';
import { NAMES, newEvening, phoneOf, playOne, WARDS } from './evening.fixture';
import { waitingMessages } from './messages/inbox';
import { onTheirWay } from './messages/outbox';
import { endEvening, misbehave } from './mishaps.fixture';
import { invitation, joinTable } from './session/session';
import { linkablePhone, settle } from './table.fixture';
import { newTurnBook, turnsDue, watchTurns } from './turn-book.fixture';

const ACTIONS = import.meta.env.MODE === 'long' ? 3000 : 200;
const MUST_HAPPEN = ['frozen', 'left', 'removed', 'restarted', 'a hero moved', 'a turn out of reach', 'told instead'];
const SEED = Number(process.env.SEED ?? 13);

/** The entries of a phone's own actions that stand: not undone, or done again since. */
async function standing(phone) {
  const actions = new Map();
  for (const entry of (await readLog(phone, Infinity)).reverse().filter(({ id }) => id.split('-').length === 2)) {
    if (entry.undoes) actions.delete(entry.undoes);
    else actions.set(entry.redoes ?? entry.id, entry);
  }
  return [...actions.values()];
}

async function playEvening(seed, paysLoot) {
  const evening = Object.assign(await newEvening(seed), { paysLoot, turnBook: newTurnBook() });
  const [gm] = evening.phones;
  const stranger = await linkablePhone();
  joinTable(stranger.table, { ...invitation(gm.table), invite: '0'.repeat(32) }, []);
  evening.network.connect(gm, stranger);
  Object.assign(evening.network.faults, { drop: 0.1, repeat: 0.1, delay: 600 });
  watchTurns(evening);
  const untried = () => MUST_HAPPEN.filter((each) => !evening.happened.has(each));
  for (let action = 0; action < ACTIONS || (untried().length > 0 && action < 10 * ACTIONS); action++) {
    // The network stands still while the action is awaited, so a tap that waited for it would never end.
    await playOne(evening);
    await misbehave(evening);
    watchTurns(evening);
    await settle(evening, 250);
    if (action % 50 > 0) continue;
    const published = JSON.stringify([...evening.phones[0].table.sections.value.values()].map((each) => [...each]));
    expect([published.includes('private'), published.length < 400_000]).toEqual([false, true]);
  }
  expect(untried()).toEqual([]);
  await endEvening(evening);
  expect([
    stranger.table.membership.value,
    [...stranger.table.sections.value.values()].filter((each) => each.size),
  ]).toEqual([undefined, []]);
  expect(evening.phones.flatMap((phone) => onTheirWay(phone.table))).toEqual([]);

  const heroes = NAMES.map((name) => phoneOf(evening, name).records.value.get(name).body);
  const entries = await Promise.all(evening.phones.map(standing));
  // Loot that was undone after it had been spent is still owed, and says so on a card.
  const cards = evening.phones.flatMap((phone) => waitingMessages(phone.table));
  const owed = cards
    .filter((card) => card.recalls && (card.withdrawn || !impactIn(card).by))
    .flatMap((card) => giftsIn(impactIn(card)));
  const payouts = entries[0].filter(
    ({ did, report }) => did === 'end-fight' && !report.lines.join().includes('Split'),
  ).length;
  const total = (field) => sum(heroes.map((hero) => hero[field])) - sum(owed.map((gift) => gift[field] ?? 0));
  expect([total('gold'), total('exp')]).toEqual([100 * NAMES.length + 101 * payouts, 33 * payouts]);
  const wards = sum(heroes.map((hero) => carriedBy(hero, 'ward')?.count ?? 0));
  expect(wards - owed.flatMap(({ items = [] }) => items).length).toBe(WARDS * NAMES.length);
  expect(cards.filter((card) => !card.recalls || !bearsGift(card))).toEqual([]);
  for (const phone of evening.phones)
    expect(NAMES.map((name) => phone.scene.value.creatures.get(name).gold)).toEqual(heroes.map(({ gold }) => gold));
  return { evening, heroes, entries, payouts };
}

test('in one long fight, each blow lands once and each hero runs each turn once', { timeout: 0 }, async () => {
  const { evening, heroes, entries } = await playEvening(SEED, false);
  const [gms, ...players] = entries;
  const count = (list, command) => list.filter(({ did }) => did === command).length;
  // What is undone too late for the other phone's Undo list is left to its player, who is told.
  const byHand = (list, name) =>
    list.filter(({ report }) => report.headline.endsWith(name) && report.lines.join().includes('right by hand')).length;
  const scene = evening.phones[0].scene.value;
  expect(sum(foeIds(scene).map((id) => scene.creatures.get(id).damage))).toBe(
    count(players.flat(), 'attack') + byHand(gms, 'Attack'),
  );
  // A card that was left on a hero's old phone is only said aloud, unless its sender still had it for the new one.
  const landed = players.flat().flatMap(({ did, took }) => (did === 'land' ? took : []));
  const left = players.flat().filter(({ report }) => report.headline === 'Its hero has moved');
  const told = left.filter(({ report, took }) => report.lines.join().includes('damage') && !landed.includes(took[0]));
  expect(count(gms, 'grant')).toBeGreaterThan(0);
  expect(sum(heroes.map(({ damage }) => damage))).toBe(
    count(gms, 'grant') - told.length + byHand(players.flat(), 'Damage'),
  );
  expect(heroes.map(({ turn }) => turn)).toEqual(NAMES.map((name) => turnsDue(evening, entries, name)));
});

test.runIf(IS_FULL || process.env.SEED)(
  'through many fights, gold, EXP and items are neither made nor lost',
  { timeout: 0 },
  async () => {
    const { payouts } = await playEvening(SEED + 1, true);
    if (!process.env.SEED) expect(payouts).toBeGreaterThan(0);
  },
);
