// Ruling 43: each creature keeps what the latest spell did to it, so that just that can be taken back.

import { clamp, span } from '../../../basics';
import { freshId, type Rolling } from '../../../dice/rolling';
import { say, sayOf } from '../../../results/telling';
import type { CastingRef, Creature, CreatureChanges, CreatureId, Effect, Hero, LastSpell, Trace } from '../../model';
import { AILMENTS, isHero, MOST_EFFECTS } from '../../model';
import { isDead, ownGear, questOf, statOf } from '../../queries';
import { change, creatureOf, gearOf, heroOf, isHeroAt, isVeiled, place, type Scene, splitByMeans } from '../../scene';
import { acquire } from '../changes/belongings';
import { heal, healthText, noteLife, wound } from '../changes/health';
import { giveUp } from './gifts';

export function latestSpell(scene: Scene): LastSpell | undefined {
  let latest: LastSpell | undefined;
  for (const { lastSpell } of scene.creatures.values())
    if (lastSpell && (!latest || lastSpell.order > latest.order)) latest = lastSpell;
  return latest;
}

export function* newCasting(scene: Scene): Rolling<CastingRef> {
  return { id: yield* freshId(), order: (latestSpell(scene)?.order ?? 0) + 1 };
}

const harmTo = ({ damage, overkill = 0 }: Creature): number => damage + overkill;

/** Creatures that are read back from storage share no objects, so being equal is enough. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function changesBetween(before: Creature, after: Creature): CreatureChanges {
  const effectAt = ({ effects }: Creature, key: string): Effect | undefined => effects.find((each) => each.key === key);
  const keys = new Set([...before.effects, ...after.effects].map(({ key }) => key));
  const countIn = (creature: Creature, item: string): number =>
    gearOf(creature).find((each) => each.item === item)?.count ?? 0;
  return {
    turns: Math.max(0, after.turn - before.turn),
    damage: clamp(harmTo(after) - harmTo(before), -9999, 9999),
    ailments: AILMENTS.filter((each) => before.ailments.includes(each) !== after.ailments.includes(each)),
    effects: [...keys].flatMap((key) =>
      isSame(effectAt(before, key), effectAt(after, key)) ? [] : { key, was: effectAt(before, key) },
    ),
    adjustments: isSame(before.adjustments, after.adjustments) ? undefined : before.adjustments,
    crumbled: gearOf(before).flatMap(({ item, count }) => span(1, count - countIn(after, item)).map(() => item)),
  };
}

/** Notes, on every creature that a casting changed between two scenes, what it did. */
export function withLastSpell(before: Scene, after: Scene, casting: CastingRef, name: string): Scene {
  let scene = after;
  after.creatures.forEach((creature, id) => {
    const was = before.creatures.get(id);
    if (!was || was === creature) return;
    const lastSpell = { id: casting.id, order: casting.order, name, ...changesBetween(was, creature) };
    scene = change(scene, id, { lastSpell });
  });
  return scene;
}

/** A casting that has not reached this creature yet is noted too, and will do nothing when it does. */
export function* takeBackSpell(start: Scene, id: CreatureId, casting: string, name: string): Rolling<Scene> {
  const creature = creatureOf(start, id);
  const known = [...start.creatures.values()].find(({ lastSpell }) => lastSpell?.id === casting)?.lastSpell;
  const noted = change(start, id, { lastSpell: { id: casting, order: known?.order ?? 0, name, countered: true } });
  return creature.lastSpell?.id === casting ? yield* takeBack(noted, id, creature.lastSpell) : noted;
}

/** Takes back these changes, and leaves all that has happened since. */
export function* takeBack(start: Scene, id: CreatureId, changes: CreatureChanges): Rolling<Scene> {
  const creature = creatureOf(start, id);
  const { turns = 0, damage = 0, ailments = [], effects = [], crumbled = [] } = changes;
  const { overkill = 0, lastTurn, thisTurn }: Partial<Hero> = creature;
  const absorbed = Math.min(damage, overkill);
  let scene = change(start, id, {
    turn: Math.max(0, creature.turn - turns),
    ailments: AILMENTS.filter((each) => creature.ailments.includes(each) !== ailments.includes(each)),
    effects: [
      ...creature.effects.filter(({ key }) => !effects.some((each) => each.key === key)),
      ...effects.flatMap(({ was }) => was ?? []),
    ].slice(0, MOST_EFFECTS),
    adjustments: changes.adjustments ?? creature.adjustments,
    ...(absorbed > 0 && { overkill: overkill - absorbed || undefined }),
    // If its action was used, the turn has none when it begins again.
    ...(thisTurn && turns > 0 && { thisTurn: { actions: thisTurn.actions - 1 } }),
    ...(lastTurn && turns > 0 && { lastTurn: { ...lastTurn, round: Math.max(0, lastTurn.round - turns) } }),
  });
  for (const item of crumbled)
    scene = yield* acquire(scene, id, { item, name: scene.book.items.get(item)?.name ?? item, count: 1 });
  if (damage > Math.max(0, absorbed)) scene = yield* noteLife(scene, heal(scene, id, damage - absorbed), id);
  else if (damage < 0) scene = yield* wound(scene, id, -damage, { by: 'ticker' });
  if (damage > 0 && isDead(scene, id)) yield* say(`${creature.name} is dead even without it.`);
  else if (damage !== 0 && !isDead(scene, id) && !isVeiled(scene, id))
    yield* say(`${creature.name} is back at ${healthText(scene, id)}.`);
  else if (ailments.length + effects.length > 0) yield* sayOf(creature.name, 'as before it');
  return scene;
}

// What an impact did to a creature, and taking just that back after its player has gone on playing.

/** `before` and `after` hold the creatures that the impact changed. An ailment that has changed again since is left be. */
export function traceOf(before: Scene, after: Scene, now: Scene, id: CreatureId): Trace {
  const [was, became, is] = [creatureOf(before, id), creatureOf(after, id), creatureOf(now, id)];
  const changes = changesBetween(was, became);
  const levelled = became.level > was.level;
  return {
    ...changes,
    ailments: changes.ailments?.filter((each) => became.ailments.includes(each) === is.ailments.includes(each)),
    adjustments: levelled ? undefined : changes.adjustments,
    mana: became.mana - was.mana,
    levelled,
    quest: isHero(was) && isHero(became) && !isSame(was.quest, became.quest) ? questOf(was) : undefined,
    readied: isHero(was) && isHero(became) ? was.spent.filter((each) => !became.spent.includes(each)) : [],
    dismissed: [...before.creatures].flatMap(([each, hero]) =>
      isHero(hero) && !after.creatures.has(each) ? { id: each, hero } : [],
    ),
  };
}

/** The latest level goes, with its gains. */
function* loseLevel(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { name, level, adjustments } = creatureOf(scene, id);
  if (level === 1) return scene;
  yield* say(`${name} is level ${level - 1} again.`);
  const kept = adjustments.filter((each) => each.id !== `level/${level}`);
  return change(scene, id, { level: level - 1, adjustments: kept });
}

/** A hireling comes back with as much of what it handed over as its employer still has. */
function* rehire(start: Scene, employer: CreatureId, id: CreatureId, hireling: Hero): Rolling<Scene> {
  if (start.creatures.has(id)) return start;
  const handed = { do: 'gift', gold: hireling.gold, items: ownGear(start.book, hireling) } as const;
  const [had, lacking] = splitByMeans(heroOf(start, employer), [handed]);
  let scene = place(start, id, hireling);
  for (const gift of had) scene = yield* giveUp(scene, employer, gift);
  for (const gift of lacking) scene = yield* giveUp(scene, id, gift);
  yield* say(`${hireling.name} is back with the party.`);
  return scene;
}

export function* takeBackTrace(start: Scene, id: CreatureId, trace: Trace): Rolling<Scene> {
  const { mana: gained = 0, levelled, readied = [], dismissed = [], quest } = trace;
  let scene = yield* takeBack(levelled ? yield* loseLevel(start, id) : start, id, trace);
  const { name, damage, mana: before } = creatureOf(scene, id);
  const most = statOf(scene, id, 'Mana');
  const mana = clamp(before - gained, 0, most);
  if (mana !== before) yield* say(`${name} has ${mana} of ${most} mana.`);
  scene = change(scene, id, { mana, damage: Math.min(damage, statOf(scene, id, 'HP')) });
  if (levelled && !isDead(start, id) && !trace.damage) scene = yield* noteLife(start, scene, id);
  if (!isHeroAt(scene, id)) return scene;
  for (const hireling of dismissed) scene = yield* rehire(scene, id, hireling.id, hireling.hero);
  return change(scene, id, { spent: [...new Set([...heroOf(scene, id).spent, ...readied])], ...(quest && { quest }) });
}

/** Takes back what an action did to a hero, but for the time that it took. What has not changed since is put back exactly. */
export function* refund(scene: Scene, id: CreatureId, before: Hero, after: Hero): Rolling<Scene> {
  const now = heroOf(scene, id);
  const fields = (Object.keys({ ...before, ...after }) as (keyof Hero)[]).filter(
    (key) =>
      key !== 'thisTurn' && key !== 'actedInFight' && !isSame(before[key], after[key]) && isSame(after[key], now[key]),
  );
  const traced = yield* takeBackTrace(scene, id, traceOf(place(scene, id, before), place(scene, id, after), scene, id));
  return change(traced, id, Object.fromEntries(fields.map((key) => [key, before[key]])));
}
