// Making a hero, and the lasting changes to one: edits, experience and levels.

import { capitalized, checkRange, clamp, counted, figure, grouped, listed, readName } from '../../../basics';
import { concerning, insist, type Rolling, refuse, rollAmount } from '../../../dice/rolling';
import { happened, headline, report, say, sayTogether } from '../../../results/telling';
import type { HeroClass } from '../../book';
import type { Colour, Creature, CreatureId, HeroOrigin, HeroPlan, Paper, StatChanges } from '../../model';
import { changesIn, RANGES, rangeOfStat, STATS } from '../../model';
import { changesText, hitPointsLeft, isDead, newHero, ownStat, statOf } from '../../queries';
import { aboveGradeText, mayUse, withEquipped } from '../../scene';
import { alignmentOf, callingOf, equippedOn, gainAt, withSuggestedGains } from '../../scene/class-and-gear';
import { change, creatureOf, heroOf, nameOf, place, type Scene, subjectOf } from '../../scene/scene';
import { noteLife } from './health';

/** Keeps damage and mana within new limits. A higher mana limit brings its mana, but more HP does not revive the dead. */
function refit(before: Scene, after: Scene, id: CreatureId): Scene {
  const { damage, mana } = creatureOf(after, id);
  const most = statOf(after, id, 'Mana');
  const gained = Math.max(0, most - statOf(before, id, 'Mana'));
  return change(after, id, {
    damage: Math.min(isDead(before, id) ? Infinity : damage, statOf(after, id, 'HP')),
    mana: clamp(mana + gained, 0, most),
  });
}

/** Why a figure has changed for good. */
type Cause = Omit<Creature['adjustments'][number], 'changes'>;

/** Adds to the lasting changes of one cause. */
export function adjust(scene: Scene, id: CreatureId, cause: Cause, by: StatChanges): Scene {
  const { adjustments } = creatureOf(scene, id);
  const earlier = adjustments.find((each) => each.id === cause.id)?.changes ?? {};
  const changes = changesIn(Object.fromEntries(STATS.map((stat) => [stat, (earlier[stat] ?? 0) + (by[stat] ?? 0)])));
  const others = adjustments.filter((each) => each.id !== cause.id);
  const own = changes.length > 0 ? [{ ...cause, changes: Object.fromEntries(changes) }] : [];
  return refit(scene, change(scene, id, { adjustments: [...others, ...own] }), id);
}

/** A lower HP can leave the damage already taken fatal. */
function* noteIfFatal(before: Scene, after: Scene, id: CreatureId): Rolling<Scene> {
  if (isDead(after, id) && isDead(before, id))
    yield* say(`${nameOf(after, id)} is still dead. The Shrine or Heal can change that.`);
  return yield* noteLife(before, after, id);
}

/** A mercenary's class is hired, never chosen. */
export function* requireOrigin({ book }: Scene, origin: HeroOrigin, kept?: string): Rolling<HeroClass> {
  const heroClass = book.classes.get(origin.class);
  const open = heroClass && (!heroClass.fee || origin.class === kept) && book.races.has(origin.race);
  if (!open) return yield* refuse('Choose a class and a race.');
  if (origin.alignment && !heroClass.alignments.includes(origin.alignment))
    yield* refuse(`The ${heroClass.name} is ${listed(heroClass.alignments, 'or')}, never ${origin.alignment}.`);
  return heroClass;
}

/** Sets the creature's own figures. Gear and effects stay on top, so no bonus is baked in. */
function* setOwn(scene: Scene, id: CreatureId, cause: Cause, own: StatChanges): Rolling<Scene> {
  const by: StatChanges = {};
  for (const stat of STATS) {
    const value = own[stat];
    if (value === undefined) continue;
    yield* concerning(stat, insist(checkRange(stat, value, rangeOfStat(stat))));
    by[stat] = value - ownStat(scene.book, creatureOf(scene, id), stat);
  }
  return yield* noteIfFatal(scene, adjust(scene, id, cause, by), id);
}

/** The wounds and spent mana that a paper sheet shows. */
function* asWritten(scene: Scene, id: CreatureId, { damage = 0, manaLeft }: Paper): Rolling<Scene> {
  const mana = manaLeft ?? statOf(scene, id, 'Mana');
  yield* concerning('damage', insist(checkRange('Damage taken', damage, [0, statOf(scene, id, 'HP')])));
  yield* concerning('manaLeft', insist(checkRange('Mana left', mana, [0, statOf(scene, id, 'Mana')])));
  return yield* noteIfFatal(scene, change(scene, id, { damage, mana }), id);
}

/** With `paper`, the figures are those of a hero who already exists: they stand as written, and no mana is rolled. */
export function* createHero(scene: Scene, id: CreatureId, plan: HeroPlan, paper?: Paper): Rolling<Scene> {
  if (scene.creatures.has(id)) yield* refuse('That hero already exists.');
  const name = yield* insist(readName(plan.name));
  yield* report({ who: name, what: 'Create hero', topic: `class/${plan.class}` });
  yield* insist(checkRange('Level', plan.level, RANGES.level));
  yield* insist(checkRange('Starting gold', plan.gold, RANGES.purse));
  const exp = yield* insist(checkRange('EXP', paper?.EXP ?? 0, RANGES.purse));
  const { magic } = yield* requireOrigin(scene, plan);
  const hint = `The larger of this and ${magic?.mana} counts`;
  const rolled = magic?.roll && !paper ? (yield* rollAmount('mana', magic.roll, 'Starting mana', { hint })).total : 0;
  const bare = paper && !paper.kit;
  const printed = { ...newHero(scene.book, { ...plan, name }, rolled), exp, ...(bare && { gear: [] }) };
  const { house, thresholds } = scene.book;
  const hasGains = house.suggestedLevels && !paper && plan.level > 1;
  const hero = hasGains
    ? { ...withSuggestedGains(printed), exp: thresholds.slice(0, plan.level - 1).at(-1) ?? 0 }
    : printed;
  const whole = yield* setOwn(place(scene, id, hero), id, { id: 'paper', label: 'Paper sheet' }, paper ?? {});
  const after = paper ? yield* asWritten(whole, id, paper) : whole;
  yield* isDead(after, id) ? headline('Copied') : headline('Ready to play', 'good');
  const { mana } = creatureOf(after, id);
  const life = counted(hitPointsLeft(after, id), 'hit point');
  const figures = `${callingOf(scene.book, hero)}: ${life}${mana ? `, ${mana} mana` : ''}.`;
  yield* sayTogether([figures, bare ? 'Add what you carry under Gear.' : '']);
  if (hasGains) yield* say(`The suggested gains to level ${plan.level} are counted in.`);
  if (rolled) yield* say(`Mana is the larger of the roll, ${rolled}, and the class’s ${magic?.mana}.`);
  return after;
}

export function* editStats(scene: Scene, id: CreatureId, own: StatChanges): Rolling<Scene> {
  const edited = STATS.filter((stat) => own[stat] !== undefined);
  yield* report({ what: `Edit ${edited.join(', ')}`, topic: 'rule/attributes' });
  const after = yield* setOwn(scene, id, { id: 'edited', label: 'Edited' }, own);
  yield* headline(edited.map((stat) => `${stat} ${figure(statOf(after, id, stat))}`).join(', '));
  return after;
}

export const COUNTERS = {
  level: { label: 'Level', range: RANGES.level },
  exp: { label: 'EXP', range: RANGES.purse },
  gold: { label: 'Gold', range: RANGES.purse },
  turn: { label: 'Turn', range: RANGES.pool },
} as const;
export type Counter = keyof typeof COUNTERS;

export function* editCounter(scene: Scene, id: CreatureId, counter: Counter, value: number): Rolling<Scene> {
  const { label, range } = COUNTERS[counter];
  yield* report({ what: `Edit ${label}`, headline: `${label} ${grouped(value)}` });
  heroOf(scene, id);
  return change(scene, id, { [counter]: yield* insist(checkRange(label, value, range)) });
}

/** Corrects a class or race chosen by mistake. Gear, gold and lasting changes stay. */
export function* editOrigin(scene: Scene, id: CreatureId, origin: HeroOrigin): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const heroClass = yield* requireOrigin(scene, origin, hero.class);
  const startingMana = heroClass.magic?.mana ?? 0;
  const anew = origin.class !== hero.class && { startingMana, toggled: [], spent: [], recent: [] };
  const alignment = heroClass.alignments.find((each) => each === (origin.alignment ?? hero.alignment));
  let after = change(scene, id, { ...origin, ...anew, alignment });
  for (const [itemId, item] of anew ? equippedOn(scene.book, hero) : []) {
    if (mayUse(scene.book, heroOf(after, id), item)) continue;
    yield* say(`${aboveGradeText(scene.book, heroOf(after, id), item)} It is put away.`);
    after = place(after, id, withEquipped(scene.book, heroOf(after, id), itemId, false));
  }
  yield* report({ what: 'Edit class and race', headline: callingOf(scene.book, heroOf(after, id)) });
  yield* say(`${hero.name} is ${alignmentOf(scene.book, heroOf(after, id))}.`);
  return yield* noteIfFatal(scene, refit(scene, after, id), id);
}

export function* recolour(scene: Scene, id: CreatureId, colour: Colour): Rolling<Scene> {
  yield* report({ what: 'Change colour', headline: capitalized(colour) });
  return change(scene, id, { colour });
}

export function* bench(scene: Scene, id: CreatureId, benched: boolean): Rolling<Scene> {
  const what = benched ? 'Sitting out' : 'On the quest';
  yield* report({ what, headline: what });
  return change(scene, id, { benched });
}

export function* gainLevel(scene: Scene, id: CreatureId, gains: StatChanges): Rolling<Scene> {
  const creature = creatureOf(scene, id);
  const level = yield* insist(checkRange('Level', creature.level + 1, RANGES.level));
  const reached = `Level ${level}`;
  yield* report({ what: 'Level up', headline: reached, tone: 'good', moment: 'level', topic: 'rule/experience' });
  yield* happened({ type: 'levelled', who: subjectOf(scene, id) });
  const own = changesIn(gains).map(([stat, by]) => [stat, ownStat(scene.book, creature, stat) + by]);
  return yield* setOwn(change(scene, id, { level }), id, gainAt(level), Object.fromEntries(own));
}

export function* levelUp(scene: Scene, id: CreatureId, gains: StatChanges): Rolling<Scene> {
  const after = yield* gainLevel(scene, id, gains);
  if (changesIn(gains).length > 0) yield* say(`${capitalized(changesText(gains))}.`);
  return after;
}
