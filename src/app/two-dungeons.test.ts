// A hurried party plays a dungeon, town and the next dungeon with no GM, on one phone or three. Everyone taps out of turn,
// and phones undo, redo and restart.

import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../rules/crypt-master/adventure/drowned-bell';
import { GOBLIN_POST } from '../rules/crypt-master/adventure/goblin-post';
import { offered } from '../rules/crypt-master/commands/no-gm/no-gm.fixture';
import { dungeonInPlay } from '../rules/crypt-master/dungeon/views';
import { living } from '../rules/crypt-master/queries/stats';
import { carriedBy, lootId } from '../rules/crypt-master/scene/carrying';
import { foeIds, heroOf, isHere, ownHeroIds } from '../rules/crypt-master/scene/scene';
import { sheet } from '../rules/crypt-master/scene.fixture';
import { turnId } from '../rules/crypt-master/turn/state';
import { seededDie } from '../rules/dice/seeded-dice';
import { span, sum } from '../rules/parts';
import { deedsIn } from '../rules/results/event-words';
import { IS_FULL } from '../rules/runs.fixture';
import { linesOf } from '../ui/kit/result/story';
import { act, redo, undo } from './dispatch/act';
import { answerCard } from './live/evening.fixture';
import { leaveTable } from './live/session/session';
import { reconnect, reload, settle, tableOf } from './live/table.fixture';
import { play } from './phone.fixture';
import { readLog } from './saving/log';

const CLASSES = { Hal: 'barbarian', Ann: 'thief', Cy: 'wizard' };
const [GOLD, COINS, COIN] = [600, 5, lootId('Old coin')];
const MOST_TAPS = 3000;

/** A thief that flees takes gear out of the game. */
const withoutThieves = (adventure) => ({
  ...adventure,
  rooms: adventure.rooms.map((room) => ({ ...room, foes: room.foes.filter(({ kind }) => !kind.steals) })),
});

async function newParty(seed, isLinked) {
  const table = await tableOf(isLinked ? { Ann: 'thief', Cy: 'wizard' } : {}, seed);
  if (!isLinked) await leaveTable(table.phones[0].table);
  const die = seededDie(seed);
  const party = Object.assign(table, { die, pick: (all) => all[die(all.length) - 1], fences: [], turns: new Map() });
  for (const [actor, heroClass] of Object.entries(CLASSES)) {
    const phone = keeperOf(party, actor) ?? table.phones[0];
    const plan = { name: actor, class: heroClass, race: 'human', level: 1, gold: 0 };
    if (!keeperOf(party, actor)) await play(phone, { actor, type: 'create', plan });
    await play(phone, { actor, type: 'edit-counter', counter: 'gold', value: GOLD });
    await play(phone, { actor, type: 'edit-stats', own: { HP: 99, ATT: 3 } });
    await play(phone, { actor, type: 'loot', found: { name: 'Old coin' }, count: COINS });
  }
  for (const at of table.phones.keys()) watch(party, at);
  return party;
}

const keeperOf = ({ phones }, id) => phones.find((phone) => isHere(phone.scene.value, id));
const ownHeroes = ({ scene }) => ownHeroIds(scene.value);

/** Gives the phone seeded dice, has it take the first of any choice, and notes in which turn each action is taken. */
function watch(party, at) {
  const phone = party.phones[at];
  phone.dice = party.die;
  effect(() => phone.question.value?.reply({ chosen: [phone.question.value.request.options[0].id] }));
  phone.head.subscribe(
    ({ last }) => last && !party.turns.has(last.id) && party.turns.set(last.id, turnId(phone.scene.peek())),
  );
}

/** Nobody undoes past this. */
async function fenceAll(party) {
  await answerAll(party);
  party.fences = party.phones.map(({ head }) => head.value.undo.at(-1)?.id ?? '');
}

async function answerAll(party) {
  for (let answered = true; answered; ) {
    await settle(party, 500);
    answered = false;
    for (const phone of party.phones) while (await answerCard(phone)) answered = true;
  }
}

async function mishap(party, at) {
  const phone = party.phones[at];
  const kind = party.die(12);
  if (kind <= 2 && phone.head.value.undo.at(-1)?.id > party.fences[at]) await undo(phone);
  if (kind === 2) await settle(party, 200).then(() => redo(phone));
  if (kind !== 3 || party.die(3) > 1) return;
  await reload(party, at);
  watch(party, at);
  for (const each of at === 0 ? span(1, party.phones.length - 1) : [at]) reconnect(party, each);
}

/** Every hero on the phone tries to attack, whoever's turn it is. Otherwise it taps what is offered. */
async function tap(party, phone) {
  const scene = phone.scene.value;
  const [target] = living(scene, foeIds(scene));
  if (target && party.die(2) === 1) return play(phone, { actor: party.pick(ownHeroes(phone)), type: 'attack', target });
  const view = dungeonInPlay(scene);
  const { command } = (!view?.ending && view && offered(scene, view, party.die)) || {};
  if (command && (!command.actor || isHere(scene, command.actor))) await act(phone, command);
}

async function playDungeon(party, id, adventure) {
  await act(party.phones[0], { on: 'party', type: 'play-adventure', id, body: withoutThieves(adventure) });
  await fenceAll(party);
  const atStart = Object.keys(CLASSES).map((hero) => sheet(keeperOf(party, hero).scene.value, hero));
  for (let taps = 0; !dungeonInPlay(party.phones[0].scene.value).ending; taps++) {
    expect(taps).toBeLessThan(MOST_TAPS);
    const at = party.die(party.phones.length) - 1;
    if (!(await answerCard(party.phones[at]))) await tap(party, party.phones[at]);
    await mishap(party, at);
    await settle(party, 200);
  }
  await fenceAll(party);
  return atStart;
}

/** Gives what it cost, by the rulebook's prices. */
async function visitTown(party) {
  const errands = [
    [{ actor: 'Hal', type: 'hire', class: 'galen', id: 'Galen' }, 500],
    [{ actor: 'Hal', type: 'give', to: 'Galen', gift: { gold: 40 } }, 0],
    [{ actor: 'Hal', type: 'give', to: 'Galen', gift: { item: COIN } }, 0],
    [{ actor: 'Galen', type: 'edit-stats', own: { HP: 99 } }, 0],
    [{ actor: 'Ann', type: 'buy', item: 'small-helm' }, 150],
    [{ actor: 'Ann', type: 'sell', item: 'small-helm' }, -75],
    [{ actor: 'Cy', type: 'give', to: 'Ann', gift: { item: COIN, count: 2 } }, 0],
    [{ actor: 'Cy', type: 'mana', by: -keeperOf(party, 'Cy').scene.value.creatures.get('Cy').mana || 1 }, 0],
  ];
  // The tactics may already have used it on a boss.
  if (!keeperOf(party, 'Hal').scene.value.creatures.get('Hal').spent.includes('battle-rage'))
    errands.push([{ actor: 'Hal', type: 'ability', ability: 'battle-rage' }, 0]);
  for (const [errand] of errands) {
    const phone = keeperOf(party, errand.actor);
    expect(await play(phone, errand), errand.type).toBe(true);
    if (errand.type !== 'give') await undo(phone).then(() => redo(phone));
    await answerAll(party);
  }
  return sum(errands.map(([, cost]) => cost));
}

/** Each attack or spell that still stands, as its creature and its turn. */
async function deedsOf(party, phone) {
  const own = (await readLog(phone, Infinity)).filter(({ id }) => id.split('-').length === 2);
  return linesOf(own)
    .filter(({ struck }) => !struck)
    .flatMap(({ entry, events }) =>
      deedsIn(events).map(
        ({ who, type }) =>
          `${type === 'great-blow' ? 'The great blow of ' : ''}${who.id} in ${party.turns.get(entry.id)}`,
      ),
    )
    .filter((deed) => !deed.endsWith('/'));
}

const TABLES = [
  ['on one phone', 1, false, true],
  ['on three phones, with miniatures', 2, true, false],
  ['on three phones', 2, true, true],
];

test.each(TABLES.slice(0, IS_FULL ? undefined : 1))(
  '%s, nobody acts twice, and gold and gear are neither made nor lost',
  async (_, seed, isLinked, onScreen) => {
    const party = await newParty(Number(process.env.SEED ?? seed), isLinked);
    await act(party.phones[0], { on: 'fight', type: 'choose-board', onScreen });
    await playDungeon(party, 'first', DROWNED_BELL);
    const spent = await visitTown(party);
    const [hal, , cy] = await playDungeon(party, 'second', GOBLIN_POST);
    expect([hal.spent, hal.effects, cy.mana]).toEqual([[], [], cy.Mana]);

    const deeds = (await Promise.all(party.phones.map((phone) => deedsOf(party, phone)))).flat();
    expect(deeds.length).toBeGreaterThan(30);
    expect(deeds.filter((deed, at) => deeds.indexOf(deed) < at)).toEqual([]);

    const heroes = party.phones.flatMap((phone) => ownHeroes(phone).map((id) => heroOf(phone.scene.value, id)));
    expect(heroes.map(({ name }) => name).toSorted()).toEqual(['Ann', 'Cy', 'Hal']);
    const runs = [...party.phones[0].scene.value.adventures.values()].map(({ run }) => run);
    const total = (all, field) => sum(all.map((each) => each[field]));
    expect([total(heroes, 'gold'), total(heroes, 'exp')]).toEqual([
      3 * GOLD + total(runs, 'gold') - spent,
      total(runs, 'exp'),
    ]);
    expect(sum(heroes.map((each) => carriedBy(each, COIN)?.count ?? 0))).toBe(3 * COINS);
  },
);
