import { isLow, span, sum } from '../../basics';
import { AILMENTS, type Ailment, CONDITIONS, type Creature, type CreatureId, type Effect } from '../model';
import { change, creatureOf, type Scene } from '../scene';
import { type Prospect, prospectOf } from './check-odds';
import { hitPointsLeft, statOf } from './stats';

export const isOver = (effect: Effect): boolean => effect.turns === 0;

const stopsTime = ({ book }: Scene, { condition }: Effect): boolean =>
  condition !== undefined && book.conditions[condition].stopsTime === true;

export const isStilled = (scene: Scene, id: CreatureId): boolean =>
  creatureOf(scene, id).effects.some((effect) => stopsTime(scene, effect));

/** The first thing that Next turn does: timed effects lose a turn, and those with none left go. Under Time Stop, only that effect does. */
export function aged(scene: Scene, id: CreatureId): Scene {
  const { effects } = creatureOf(scene, id);
  if (effects.length === 0) return scene;
  const stopped = effects.some((effect) => stopsTime(scene, effect) && !isOver(effect));
  return change(scene, id, {
    effects: effects.flatMap((effect) => {
      if (effect.turns === undefined || (stopped && !stopsTime(scene, effect))) return [effect];
      return isOver(effect) ? [] : [{ ...effect, turns: effect.turns - 1 }];
    }),
  });
}

/** The effects that call for a roll on their bearer's turn, in the order that they are rolled. */
export const rolledEffects = (scene: Scene, id: CreatureId): Effect[] =>
  CONDITIONS.flatMap((condition) => {
    const rule = scene.book.conditions[condition];
    const effect = creatureOf(scene, id).effects.find((each) => each.condition === condition);
    return effect && (rule.escape || rule.table) ? [effect] : [];
  });

interface Outcome {
  chance: number;
  damage: number;
  /** A bit for each of AILMENTS that is still there afterwards. */
  ailing: number;
}

const bitOf = (ailment: Ailment): number => 1 << AILMENTS.indexOf(ailment);
const NOTHING: Outcome[] = [{ chance: 1, damage: 0, ailing: 0 }];

function ailmentOutcomes(scene: Scene, id: CreatureId, ailment: Ailment): Outcome[] {
  const { recover, resist, damage } = scene.book.ailments[ailment];
  const recovery = prospectOf(scene, id, recover).chance;
  const resistance = resist ? prospectOf(scene, id, resist).chance : 0;
  return [
    { chance: recovery, damage: 0, ailing: 0 },
    { chance: (1 - recovery) * resistance, damage: 0, ailing: bitOf(ailment) },
    { chance: (1 - recovery) * (1 - resistance), damage, ailing: bitOf(ailment) },
  ];
}

function tableOutcomes(scene: Scene, { condition }: Effect): Outcome[] {
  const tableId = condition && scene.book.conditions[condition].table;
  if (!tableId) return NOTHING;
  const { rows, sides } = scene.book.spellTables[tableId];
  return rows.map(({ upTo, damage = 0 }, row) => ({
    chance: (upTo - (rows[row - 1]?.upTo ?? 0)) / sides,
    damage,
    ailing: 0,
  }));
}

/** Every way that one turn's rolls can fall, for a creature with these ailments. */
function turnOutcomes(scene: Scene, id: CreatureId, ailing: number): Outcome[] {
  if (isStilled(scene, id)) return [{ chance: 1, damage: 0, ailing }];
  const rolls = [
    ...rolledEffects(scene, id).map((effect) => tableOutcomes(scene, effect)),
    ...AILMENTS.filter((ailment) => ailing & bitOf(ailment)).map((ailment) => ailmentOutcomes(scene, id, ailment)),
  ];
  const join = (a: Outcome, b: Outcome): Outcome => ({
    chance: a.chance * b.chance,
    damage: a.damage + b.damage,
    ailing: a.ailing | b.ailing,
  });
  return rolls.reduce((sofar, roll) => sofar.flatMap((a) => roll.map((b) => join(a, b))), NOTHING);
}

/** The chance of death by set of ailments, then by hit points left. */
type Peril = number[][];

/** Works back one turn from `later`. Without it, this turn repeats for ever, and the loop is solved outright. */
function perilBefore(outcomes: readonly Outcome[][], hitPoints: number, later?: Peril): Peril {
  const peril: Peril = [];
  for (const [ailing, all] of outcomes.entries()) {
    const moving = later ? all : all.filter((outcome) => outcome.damage > 0 || outcome.ailing !== ailing);
    const share = sum(moving.map((outcome) => outcome.chance)) || 1;
    const row = [1];
    peril.push(row);
    for (let left = 1; left <= hitPoints; left++) {
      let total = 0;
      for (const outcome of moving)
        total += outcome.chance * ((later ?? peril)[outcome.ailing]?.[left - outcome.damage] ?? 1);
      row.push(total / share);
    }
  }
  return peril;
}

/** The ways that each coming turn can fall, until every timed effect has ended. They change only when an effect ends. */
function comingTurns(start: Scene, id: CreatureId): Outcome[][][] {
  const clocks = ({ effects }: Creature): number => sum(effects.map(({ turns = -1 }) => turns + 1));
  let scene: Scene = { ...start, creatures: new Map([[id, creatureOf(start, id)]]) };
  const turns: Outcome[][][] = [];
  for (;;) {
    const before = creatureOf(scene, id);
    scene = aged(scene, id);
    const now = creatureOf(scene, id);
    const same = now.effects.length === before.effects.length ? turns.at(-1) : undefined;
    if (same && clocks(now) === clocks(before)) return turns;
    turns.push(same ?? span(0, 2 ** AILMENTS.length - 1).map((ailing) => turnOutcomes(scene, id, ailing)));
  }
}

/** The exact chance that Next turn, pressed for ever with no help, kills. Effects expire along the way. */
export function chanceOfDying(scene: Scene, id: CreatureId): number {
  const hitPoints = hitPointsLeft(scene, id);
  let peril: Peril | undefined;
  for (const outcomes of comingTurns(scene, id).reverse()) peril = perilBefore(outcomes, hitPoints, peril);
  return peril?.[sum([...new Set(creatureOf(scene, id).ailments)].map(bitOf))]?.[hitPoints] ?? 0;
}

/** The check that the next turn makes to end an ailment. */
export const recoveryOf = (scene: Scene, id: CreatureId, ailment: Ailment): Prospect =>
  prospectOf(aged(scene, id), id, scene.book.ailments[ailment].recover);

/** Whether the next turn's rolls could be the last. */
export function canDieNextTurn(scene: Scene, id: CreatureId): boolean {
  const ailing = sum(creatureOf(scene, id).ailments.map(bitOf));
  const left = hitPointsLeft(scene, id);
  if (left === 0) return false;
  return turnOutcomes(aged(scene, id), id, ailing).some(({ chance, damage }) => chance > 0 && damage >= left);
}

/** Low on hit points, or likelier than not to die of an ailment. */
export const isInDanger = (scene: Scene, id: CreatureId): boolean =>
  isLow(hitPointsLeft(scene, id), statOf(scene, id, 'HP')) ||
  (creatureOf(scene, id).ailments.length > 0 && chanceOfDying(scene, id) > 0.5);

/** The names of all that the next press of Next turn will roll. */
export function rollsDue(scene: Scene, id: CreatureId): string[] {
  const next = aged(scene, id);
  if (isStilled(next, id)) return [];
  return [...rolledEffects(next, id).map(({ name }) => name), ...creatureOf(next, id).ailments];
}
