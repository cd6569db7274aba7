// The same action with the same dice, on one phone, on two that are linked, and on two that talk aloud.

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { commandSchema } from '../../../commands';
import { resolve } from '../../../dice/resolve';
import { runs } from '../../../runs.fixture';
import { randomAnswerer } from '../../any-action.fixture';
import { allFoes } from '../../book/all-foes';
import { allSpells } from '../../book/all-spells';
import { isFoe } from '../../model/creature';
import { AILMENTS } from '../../model/vocabulary';
import { useOf } from '../../queries/ability-use';
import { changeFight } from '../../scene/scene';
import { ATTACK, ability, archmage, BOOK, casting, foe, hero, sceneOf, using } from '../../scene.fixture';
import { impactText } from '../../wording/impact-text';
import { perform } from '../perform';

/** A die's face depends only on the seed and on what it is rolled for, so the order of asking does not matter. */
function diceFor(seed, choose) {
  return (request, _, key) => {
    if (request.kind === 'choice') return { chosen: choose(request) };
    const hash = [...key].reduce((sofar, letter) => Math.imul(sofar, 31) + letter.charCodeAt(0), seed);
    return randomAnswerer(Math.imul(hash, 2654435761) >>> 7)({ ...request, kind: 'dice', skippable: false });
  };
}

/** Aims at `to`, takes the first size, and says yes or no by the seed. */
const choices =
  (seed, to, told = []) =>
  (request) => {
    const ids = request.options.map(({ id }) => id);
    if (request.id.startsWith('told/')) return [String(told.shift())];
    return [ids.includes(to) ? to : ids.includes('Yes') ? ids[seed % 2] : ids[0]];
  };

function run(scene, command, seed, to, told) {
  const outcome = resolve(perform(scene, command), diceFor(seed, choices(seed, to, told)), {
    overruled: true,
    seed: 's',
  });
  expect(outcome.reason).toBeUndefined();
  return outcome;
}

const CASTERS = { Clerical: 'cleric', Thaumaturgical: 'wizard', Bard: 'bard' };
const usable = [...BOOK.items].filter(([, item]) => item.use).map(([id]) => id);
const kindOf = (power) => (['ally', 'party'].includes(power?.target) ? 'ally' : 'foe');

/** Each is an actor, an action and whom it is for. */
const ACTIONS = [
  ...[...allSpells(BOOK)].map(([id, spell]) => [id, archmage(CASTERS[spell.school]), casting(id), kindOf(spell)]),
  ...[...allSpells(BOOK)].flatMap(([id, spell]) =>
    kindOf(spell) === 'foe' ? [[`${id} by a foe`, foe('enchanter', { level: 7, mana: 99 }), casting(id), 'ally']] : [],
  ),
  ...usable.map((id) => [
    id,
    hero('thief', { carries: [id] }),
    { ...using(id), share: true },
    kindOf(BOOK.items.get(id).use),
  ]),
  ...[...BOOK.classes].flatMap(([classId, { abilities }]) => [
    [`a ${classId}’s attack`, hero(classId), ATTACK, 'foe'],
    ...abilities.filter((id) => useOf(BOOK.abilities.get(id))).map((id) => [id, hero(classId), ability(id), 'foe']),
  ]),
  ...[...allFoes(BOOK).keys()].map((id) => [`a ${id}’s attack`, foe(id), ATTACK, 'ally']),
].filter(([id]) => !id.includes('-summoning'));

const anyTarget = {
  ally: fc
    .record({
      classId: fc.constantFrom('ranger', 'barbarian', 'assassin', 'cleric', 'wizard'),
      damage: fc.nat(3),
      ailments: fc.subarray([...AILMENTS]),
      alignment: fc.constantFrom('neutral', 'evil'),
      manaSpent: fc.nat(5),
    })
    .map(({ classId, manaSpent, ...fields }) => {
      const ally = hero(classId, { ...fields, carries: ['ward'] });
      return { ...ally, mana: Math.max(0, ally.mana - manaSpent) };
    }),
  foe: fc
    .tuple(fc.constantFrom('skeleton', 'ettin', 'zombie', 'wolf'), fc.boolean())
    .map(([kindId, boss]) =>
      foe(kindId, { boss, adjustments: [{ id: 'edited', label: 'Edited', changes: { HP: 9 } }] }),
    ),
};

const seating = (creatures) => {
  const scene = sceneOf(creatures);
  return changeFight(scene, { seats: ['me', 'it'] });
};

/** Plays on two phones, each with a view of the other's creature, and carries what is sent until nothing is. */
function linked(start, command, seed) {
  const kept = new Map(start.creatures);
  const waiting = [command];
  const sent = [];
  for (const next of waiting) {
    const view = { ...start, creatures: new Map(kept), remote: new Set([next.actor === 'me' ? 'it' : 'me']) };
    const { state, report } = run(view, next, seed, 'it');
    for (const id of view.remote) expect(state.creatures.get(id)).toBe(kept.get(id));
    kept.set(next.actor, state.creatures.get(next.actor));
    const letters = (report.sent ?? []).map((each) => v.parse(commandSchema, JSON.parse(JSON.stringify(each.command))));
    waiting.push(...letters);
    sent.push(...letters);
  }
  return { kept, sent };
}

/** All that play can tell, without the notes of who has heard what. */
const plain = ({ lastSpell, unconfirmedHit, received, ...creature }) => JSON.parse(JSON.stringify(creature));

test.each(ACTIONS)('%s ends the same on one phone and on two', (_, me, action, side) => {
  const property = fc.property(anyTarget[side], fc.nat(), (it, seed) => {
    const start = seating({ me, it });
    const command = { on: 'creature', actor: 'me', ...action };
    const { state } = run(start, command, seed, 'it');
    const { kept, sent } = linked(start, command, seed);
    expect([...kept.values()].map(plain)).toEqual([...state.creatures.values()].map(plain));

    // By hand, the listener has the card's name and the amounts in the sentence, and nothing else.
    const impact = sent[0]?.impact;
    // What a theft takes from a foe on paper is for the GM to say.
    if (!impact || sent.length > 1 || impact.marks.some((mark) => mark.follows || mark.do === 'theft')) return;
    const attacked = impact.origin === 'attack';
    const amounts = impact.marks.flatMap((mark) => mark.damage ?? mark.amount ?? mark.effect?.turns ?? []);
    const sentence = impactText(BOOK, impact);
    for (const amount of amounts) expect(sentence).toContain(String(amount));
    const rolledNone = action.spell?.match(/greater-curse|major-blessing/) && amounts.length === 1;
    const told = action.spell === 'flame-arrows' ? [amounts.length, ...amounts] : rolledNone ? [0] : amounts;
    let alone = sceneOf({ it });
    const say = (heard) => {
      alone = run(alone, { on: 'creature', actor: 'it', ...heard }, seed, 'it', told).state;
    };
    if (attacked && isFoe(me)) say({ type: 'face', kindId: me.kindId });
    say(attacked ? { type: 'defend', skulls: amounts[0] } : { type: 'receive', topic: impact.topic, resisting: true });
    const heard = ({ effects, facing, ...rest }) =>
      plain({ ...rest, effects: effects.map(({ caster, ...effect }) => effect) });
    expect(heard(alone.creatures.get('it'))).toEqual(heard(state.creatures.get('it')));
  });
  fc.assert(property, { seed: 12, numRuns: runs(25) });
});
