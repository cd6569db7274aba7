import { fieldOf, threatenedOn } from '../board/field';
import { type Mover, moverOf, powerReach, strikeReach } from '../board/reach';
import { enemiesOf } from '../forecasts/targets';
import type { CreatureCommand, CreatureId, Ids, Power, Trial } from '../model';
import { hitPointsLeft, leastCost, living, prospectOf, statOf, trialCheck } from '../queries';
import { abilitiesOf, atHand, cached, creatureOf, foeAt, heroIds, heroOf, isHeroAt, type Scene } from '../scene';
import { fightersOf } from '../turn/order';
import { canAct, hindranceOf } from '../turn/state';
import { advance, attackOnBoard, type Closer, distantStand, nearestStand, retreat, strikeFrom } from './footwork';
import { assault, bestSpell, type Intent, type Picker, spellsReady } from './intent';
import { healingOf, repertoireOf } from './useful-spells';

// Who in the party does things, between fights.

/** The living heroes in the party, on whichever phone. */
export const heroesAble = (scene: Scene): CreatureId[] =>
  living(scene, fightersOf(scene)).filter((id) => isHeroAt(scene, id));

/** The highest roll that passes, for one hero. */
function needsOf(scene: Scene, id: CreatureId, trial: Trial): number {
  const check = trialCheck(scene, id, trial);
  return check ? prospectOf(scene, id, check).needs : 0;
}

/** Best first. Equals keep their order. */
export const rankedFor = (scene: Scene, ids: Ids, trial: Trial): CreatureId[] =>
  ids.toSorted((a, b) => needsOf(scene, b, trial) - needsOf(scene, a, trial));

// How simulated heroes behave.

export const HERO_TACTICS =
  'Heroes gang up on a foe with a job or else the weakest, cast, and heal whoever is close to death. On the board they also use their abilities, dodge great blows, and keep the frail behind.';

const weakestOf = (scene: Scene, among: Ids): CreatureId => {
  let [weakest, least] = ['', Infinity];
  for (const id of among) {
    const left = hitPointsLeft(scene, id);
    if (left < least) [weakest, least] = [id, left];
  }
  return weakest;
};

interface Remedy {
  power: Power;
  command: CreatureCommand;
}

/** What a hero could use on an ally: spells first, as mana comes back and a potion does not. */
function remediesOf(scene: Scene, actor: CreatureId): Remedy[] {
  const hero = heroOf(scene, actor);
  const remedies: Remedy[] = [];
  for (const [spell, power] of repertoireOf(scene.book, hero).mending)
    if (leastCost(power.cost) <= hero.mana)
      remedies.push({ power, command: { on: 'creature', actor, type: 'cast', spell } });
  for (const { item } of hero.gear) {
    const power = scene.book.items.get(item)?.use;
    if (power?.target === 'ally')
      remedies.push({ power, command: { on: 'creature', actor, type: 'use', item, share: true } });
  }
  return remedies;
}

const tending = (target: CreatureId, remedy?: Remedy): Intent | undefined =>
  remedy && {
    command: remedy.command,
    target,
    answer: ({ options }) => [options.find(({ id }) => id === target)?.id ?? options[0]?.id ?? ''],
  };

/** Heals the weakest hero who has lost 2 hit points or more, and is down to 2 or to this share of them. */
export function healing(scene: Scene, actor: CreatureId, share: number): Intent | undefined {
  const healers = remediesOf(scene, actor).filter(({ power }) => healingOf(power) > 0);
  if (healers.length === 0) return undefined;
  const needy = living(scene, cached(scene, heroIds)).filter(
    (id) =>
      creatureOf(scene, id).damage >= 2 && hitPointsLeft(scene, id) <= Math.max(2, statOf(scene, id, 'HP') * share),
  );
  if (needy.length === 0) return undefined;
  const target = weakestOf(scene, needy);
  // A deep wound calls for a remedy that mends at least half of it, if there is one.
  const ample = healers.filter(({ power }) => 2 * healingOf(power) >= creatureOf(scene, target).damage);
  return tending(target, ample[0] ?? healers[0]);
}

/** Treats the first ailing hero for whom this one has a cure. */
export function curing(scene: Scene, actor: CreatureId): Intent | undefined {
  for (const id of living(scene, heroIds(scene))) {
    const { ailments } = creatureOf(scene, id);
    const cures = ({ power }: Remedy): boolean =>
      power.steps.some((step) => step.do === 'cure' && ailments.includes(step.ailment));
    const intent = tending(id, remediesOf(scene, actor).find(cures));
    if (intent) return intent;
  }
  return undefined;
}

/** Between fights: what one of these heroes can do for someone ailing or badly hurt. Anyone's spell comes before a potion. */
export function mending(scene: Scene, ids: Ids): Intent | undefined {
  const intents = ids.flatMap((id) => [curing(scene, id), healing(scene, id, 1 / 2)]).filter(Boolean);
  return intents.find((intent) => intent?.command?.type === 'cast') ?? intents[0];
}

/** A rage is kept for a boss, and a reckless blow for the last foe. A weapon is thrown when nothing else reaches. */
function withAbilities(mover: Mover, enemies: Ids, pick: Picker, plain?: Intent): Intent | undefined {
  const { scene, id: actor } = mover;
  const hero = heroOf(scene, actor);
  for (const [ability, { strike, use }] of abilitiesOf(scene.book, hero)) {
    const using = (intent: Intent): Intent => ({
      ...intent,
      command: { on: 'creature', actor, type: 'ability', ability, target: intent.target },
    });
    const throws = !plain && hero.gear.some((each) => each.item === strike?.weapon && atHand(each) > 0);
    const stand = throws && nearestStand(mover, enemies, strikeReach(scene, actor, { ability }));
    if (stand) return using(strikeFrom(mover, stand, pick));
    if (plain?.command?.type !== 'attack') continue;
    const rages =
      use?.target === 'self' && !use.check && !hero.spent.includes(ability) && foeAt(scene, plain.target ?? '')?.boss;
    if (rages) return { ...using({}), goesOn: true };
    if (strike?.dice && enemies.length === 1 && !foeAt(scene, plain.target ?? '')?.boss) return using(plain);
  }
  return plain;
}

/** One blow could kill this hero, and a sturdier one is there to take it. */
function isFrail(scene: Scene, id: CreatureId, enemies: Ids): boolean {
  const left = hitPointsLeft(scene, id);
  return (
    enemies.some((each) => statOf(scene, each, 'ATT') >= left) &&
    cached(scene, heroIds).some((each) => hitPointsLeft(scene, each) > left + 1)
  );
}

/** The hit points, or the attack dice, for which a caster passes over weaker foes. */
const WORTH_A_SPELL = 3;

/** A caster with no damage spell holds the foe that hits hardest. */
function holding(mover: Mover, enemies: Ids, pick: Picker): Intent | undefined {
  const { scene, id } = mover;
  const hero = heroOf(scene, id);
  const spell = repertoireOf(scene.book, hero).holding.find(([, { cost }]) => leastCost(cost) <= hero.mana);
  if (!spell || spellsReady(scene, id).length > 0) return undefined;
  const strong = enemies.filter(
    (each) => statOf(scene, each, 'ATT') >= WORTH_A_SPELL && !hindranceOf(scene, each, 'attack'),
  );
  const stand = strong.length > 0 ? distantStand(mover, strong, powerReach(spell[1], true)) : undefined;
  return stand && strikeFrom(mover, stand, pick, spell);
}

const stayOut: Closer = () => undefined;

/** It attacks from a square that no great blow will fall on or, failing that, from its own, and then steps away. */
function withCare(start: Mover, enemies: Ids, pick: Picker, aid?: Intent): Intent {
  const { scene, field, id, at } = start;
  const [threatened, frail] = [threatenedOn(scene, field), isFrail(scene, id, enemies)];
  const mover = threatened.length > 0 ? { ...start, shuns: (index: number) => threatened.includes(index) } : start;
  if (!canAct(scene, id)) return (frail ? retreat : advance)(mover, enemies);
  const mustMove = frail || threatened.includes(at);
  const least = spellsReady(scene, id).length > 0 ? WORTH_A_SPELL : Infinity;
  const first = enemies.filter((each) => foeAt(scene, each)?.kind.job ?? hitPointsLeft(scene, each) >= least);
  const attack = (from: Mover, close?: Closer): Intent | undefined => {
    const best = first.length > 0 && first.length < enemies.length && attackOnBoard(from, first, pick, close);
    return withAbilities(from, enemies, pick, best || attackOnBoard(from, enemies, pick, close));
  };
  const intent =
    aid ??
    holding(mover, enemies, pick) ??
    attack(mover, frail ? stayOut : undefined) ??
    (mustMove ? attack({ ...start, shuns: (index) => index !== at }) : undefined);
  if (!intent) return (frail ? retreat : advance)(mover, enemies);
  return mustMove && !intent.path ? { ...intent, goesOn: true } : intent;
}

/** The odds and the maker play with care. The benchmark compares a party that goes straight for the nearest foe. */
export type Style = 'careful' | 'charging';

/** What a hero does with a turn in a fight. */
export function heroIntent(scene: Scene, id: CreatureId, style: Style = 'careful'): Intent {
  const enemies = enemiesOf(scene, id);
  if (enemies.length === 0) return {};
  const pick: Picker = (among) => among.find((each) => foeAt(scene, each)?.kind.job) ?? weakestOf(scene, among);
  const [aid, field] = [healing(scene, id, 1 / 3), fieldOf(scene)];
  if (!field) return aid ?? assault(id, pick(enemies), enemies, pick, bestSpell(scene, id, pick(enemies)));
  const mover = moverOf(scene, field, id);
  if (style === 'careful') return withCare(mover, enemies, pick, aid);
  const attack =
    aid ?? withAbilities(mover, enemies, pick, attackOnBoard(mover, enemies, pick, nearestStand, nearestStand));
  return attack ?? advance(mover, enemies);
}
