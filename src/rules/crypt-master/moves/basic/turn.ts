import { headline, type Rolling, refuse, report, roll, say } from '../../../dice/rolling';
import { capitalized, counted, listed } from '../../../wording';
import { hitPointsLeft, isDead } from '../../figures/stats';
import { aged, isStilled, rolledEffects } from '../../figures/turn-forecast';
import { type CreatureId, type Effect, isHero } from '../../model/creature';
import { AFFLICTED, AILMENTS, type Ailment } from '../../model/vocabulary';
import type { SpellTable, TableRow } from '../../scene/rulebook';
import { change, conditionsOn, creatureOf, nameOf, type Scene } from '../../scene/scene';
import { check } from './checks';
import { lift } from './effects';
import { healthText, requireAlive, setAilment, suffers, wound } from './health';

export function* rollOnTable({ name, sides, rows }: SpellTable): Rolling<TableRow> {
  const { total } = yield* roll('table', 1, sides, `${name} table`);
  return rows.find((row) => total <= row.upTo) ?? (yield* refuse(`The ${name} table has no row ${total}.`));
}

function* sufferEffect(scene: Scene, id: CreatureId, effect: Effect): Rolling<Scene> {
  const condition = effect.condition && scene.book.conditions[effect.condition];
  const name = nameOf(scene, id);
  if (condition?.table) {
    const { text, damage = 0, missesTurn } = yield* rollOnTable(scene.book.spellTables[condition.table]);
    yield* say(`${effect.name}: ${name} ${text}${damage ? `, for ${damage} damage` : ''}.`);
    return yield* wound(missesTurn ? change(scene, id, { missesTurn }) : scene, id, damage);
  }
  if (!condition?.escape) return scene;
  const { passed, account } = yield* check(scene, id, condition.escape.check, `against ${effect.name}`);
  yield* say(`${effect.name}${passed ? ' ends' : `: ${name} ${condition.escape.otherwise}`} (${account}).`);
  if (passed) return lift(scene, id, (each) => each.condition === effect.condition);
  return condition.escape.missesTurn ? change(scene, id, { missesTurn: true }) : scene;
}

/** Shake the ailment off, or else take its damage. */
function* sufferAilment(scene: Scene, id: CreatureId, ailment: Ailment): Rolling<Scene> {
  const { recover, resist, damage } = scene.book.ailments[ailment];
  const recovery = yield* check(scene, id, recover, `to end the ${ailment}`);
  if (recovery.passed) {
    yield* say(`Cured of ${ailment} (${recovery.account}).`);
    return setAilment(scene, id, ailment, false);
  }
  const resistance = resist && (yield* check(scene, id, resist, `to avoid the ${ailment}’s damage`));
  const harm = resistance?.passed ? 0 : damage;
  const accounts = [recovery, resistance].flatMap((rolled) => rolled?.account ?? []).join('; ');
  yield* say(`${capitalized(ailment)}: ${harm || 'no'} damage (${accounts}).`);
  return yield* wound(scene, id, harm);
}

/** Ages effects, then makes every roll that is due, for as long as more than `floor` hit points are left. */
function* tick(start: Scene, id: CreatureId, floor: number): Rolling<Scene> {
  let scene = aged(start, id);
  const left = creatureOf(scene, id).effects.map(({ key }) => key);
  for (const { key, name } of creatureOf(start, id).effects) if (!left.includes(key)) yield* say(`${name} ends.`);
  if (isStilled(scene, id)) return scene;
  for (const effect of rolledEffects(scene, id)) {
    if (hitPointsLeft(scene, id) > floor) scene = yield* sufferEffect(scene, id, effect);
  }
  for (const ailment of AILMENTS) {
    if (hitPointsLeft(scene, id) > floor && suffers(scene, id, ailment))
      scene = yield* sufferAilment(scene, id, ailment);
  }
  return scene;
}

function* summarize(before: Scene, after: Scene, id: CreatureId): Rolling<void> {
  const lost = hitPointsLeft(before, id) - hitPointsLeft(after, id);
  const cured = creatureOf(before, id).ailments.length > creatureOf(after, id).ailments.length;
  if (lost > 0) yield* report({ total: `${lost} damage`, tone: 'bad' });
  else if (cured) yield* report({ total: 'cured', tone: 'good' });
}

/** One creature's turn begins. */
export function* beginTurn(scene: Scene, id: CreatureId): Rolling<Scene> {
  const creature = creatureOf(scene, id);
  const begun = change(scene, id, {
    turn: creature.turn + 1,
    missesTurn: undefined,
    ...(isHero(creature) && { unconfirmedHit: undefined }),
  });
  const after = yield* tick(begun, id, 0);
  yield* summarize(scene, after, id);
  const held = isDead(after, id) ? undefined : conditionsOn(after, id).find(({ bars }) => bars);
  if (held?.bars) yield* say(`${creature.name} is ${held.adjective}, and cannot ${listed(held.bars, 'or')}.`);
  return after;
}

export function* nextTurn(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { turn, ailments } = creatureOf(scene, id);
  yield* report({ what: 'Next turn', headline: `Turn ${turn + 1}`, topic: `rule/${ailments[0] ?? 'turns'}` });
  yield* requireAlive(scene, id);
  return yield* beginTurn(scene, id);
}

/** Keeps a result readable when a tough hero shrugs off a disease for a long time. */
const MOST_TURNS_AT_ONCE = 100;

export const canRollOut = (scene: Scene, id: CreatureId): boolean =>
  creatureOf(scene, id).ailments.length > 0 && hitPointsLeft(scene, id) > 1;

export const ailingText = (scene: Scene, id: CreatureId): string =>
  listed(creatureOf(scene, id).ailments.map((ailment) => AFFLICTED[ailment]));

/** After a fight: rolls turns until the ailments end or 1 hit point is left. */
export function* rollOut(start: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'Roll turns', topic: 'rule/poison' });
  if (!canRollOut(start, id) || isDead(start, id)) yield* refuse('That needs an ailment, and more than 1 hit point.');
  let scene = start;
  let turns = 0;
  for (; canRollOut(scene, id) && turns < MOST_TURNS_AT_ONCE; turns++)
    scene = change(yield* tick(scene, id, 1), id, { missesTurn: undefined });
  const still = ailingText(scene, id);
  yield* headline(`${still ? `Still ${still}` : 'Cured'} after ${counted(turns, 'turn')}`, still ? 'bad' : 'good');
  yield* report({ total: `${healthText(scene, id)} left` });
  return scene;
}

/** One ailment's rolls for a turn, from its card in Lookup. No effect ages. */
export function* rollAilment(scene: Scene, id: CreatureId, ailment: Ailment): Rolling<Scene> {
  yield* report({ what: `Roll for ${ailment}`, topic: `rule/${ailment}` });
  yield* requireAlive(scene, id);
  if (!suffers(scene, id, ailment)) yield* refuse(`${nameOf(scene, id)} is not ${AFFLICTED[ailment]}.`);
  const after = yield* sufferAilment(scene, id, ailment);
  yield* headline(suffers(after, id, ailment) ? 'Failed' : 'Success');
  yield* summarize(scene, after, id);
  return after;
}
