import { capitalized, counted, listed } from '../../../basics';
import { done, type Rolling, refuse, roll } from '../../../dice/rolling';
import { aside, headline, report, say, sayOf, sayTogether } from '../../../results/telling';
import type { SpellTable, TableRow } from '../../book';
import { AFFLICTED, AILMENTS, type Ailment, type CreatureId, type Effect, isHero } from '../../model';
import { aged, endText, enemiesStanding, hitPointsLeft, isDead, isStilled, rolledEffects } from '../../queries';
import { appPlaysFoes, change, conditionsOn, creatureOf, foeAt, nameOf, type Scene } from '../../scene';
import { hasTheTurn, hindranceOf, holdersOf, thisTurnOf } from '../../turn/state';
import { check } from './checks';
import { lift } from './effects';
import { healthText, requireAlive, setAilment, suffers, wound } from './health';
import { rollMove } from './moving';

export function* rollOnTable({ name, sides, rows }: SpellTable): Rolling<TableRow> {
  const { total } = yield* roll('table', 1, sides, `${name} table`);
  return rows.find((row) => total <= row.upTo) ?? (yield* refuse(`The ${name} table has no row ${total}.`));
}

/** A scene, and a short sentence on how it came about. The rolls behind it are asides. */
type Outcome = [Scene, string];

const harm = (scene: Scene, id: CreatureId, amount: number): Rolling<Scene> =>
  amount > 0 ? wound(scene, id, amount, { by: 'ticker' }) : done(scene);

/** In a turn or an effect that several share, a sentence that does not name its creature begins with this. */
const leadFor = (
  scene: Scene,
  id: CreatureId,
  isShared = holdersOf(scene).length > 1 || !!scene.fight.board,
): string => (isShared && hasTheTurn(scene, id) ? `${nameOf(scene, id)}: ` : '');

function* sufferEffect(scene: Scene, id: CreatureId, effect: Effect): Rolling<Outcome> {
  const condition = effect.condition && scene.book.conditions[effect.condition];
  const name = nameOf(scene, id);
  if (condition?.table) {
    const row = yield* rollOnTable(scene.book.spellTables[condition.table]);
    const { text, damage = 0, missesTurn, attacksOwnSide } = row;
    const affected = change(scene, id, { missesTurn, ...(foeAt(scene, id) && { attacksOwnSide }) });
    const after = yield* harm(affected, id, damage);
    return [after, `${effect.name}: ${name} ${text}${damage ? `, for ${damage} damage` : ''}.`];
  }
  if (!condition?.escape) return [scene, ''];
  const { passed, account } = yield* check(scene, id, condition.escape.check, `against ${effect.name}`);
  yield* aside(`${leadFor(scene, id)}Against ${effect.name}, ${account}.`);
  if (passed)
    return [lift(scene, id, (each) => each.condition === effect.condition), `${leadFor(scene, id)}${endText(effect)}.`];
  const after = condition.escape.missesTurn ? change(scene, id, { missesTurn: true }) : scene;
  return [after, `${effect.name}: ${name} ${condition.escape.otherwise}.`];
}

/** Shake the ailment off, or else take its damage. */
function* sufferAilment(scene: Scene, id: CreatureId, ailment: Ailment): Rolling<Outcome> {
  const { recover, resist, damage } = scene.book.ailments[ailment];
  const lead = leadFor(scene, id);
  const recovery = yield* check(scene, id, recover, `to end the ${ailment}`);
  yield* aside(`${lead}To end the ${ailment}, ${recovery.account}.`);
  if (recovery.passed) return [setAilment(scene, id, ailment, false), `${lead}Cured of ${ailment}.`];
  const resistance = resist && (yield* check(scene, id, resist, `to avoid the ${ailment}’s damage`));
  if (resistance) yield* aside(`${lead}To avoid its damage, ${resistance.account}.`);
  const taken = resistance?.passed ? 0 : damage;
  return [yield* harm(scene, id, taken), `${lead}${capitalized(ailment)} does ${taken || 'no'} damage.`];
}

/**
 * Ages effects, then makes every roll that is due, for as long as more than `floor` hit points are left. Gives what came
 * of the rolls, and then what ended.
 */
function* tick(start: Scene, id: CreatureId, floor: number): Rolling<[Scene, string[]]> {
  let scene = aged(start, id);
  if (scene === start && creatureOf(scene, id).ailments.length === 0) return [scene, []];
  const left = creatureOf(scene, id).effects.map(({ key }) => key);
  const over = creatureOf(start, id).effects.filter(({ key }) => !left.includes(key));
  const ended = over.map((each) => `${leadFor(start, id, each.origin === 'custom' || undefined)}${endText(each)}.`);
  if (isStilled(scene, id)) return [scene, ended];
  const rolls = [
    ...rolledEffects(scene, id).map((effect) => () => sufferEffect(scene, id, effect)),
    ...AILMENTS.filter((each) => suffers(scene, id, each)).map((ailment) => () => sufferAilment(scene, id, ailment)),
  ];
  const news: string[] = [];
  for (const rolling of rolls) {
    if (hitPointsLeft(scene, id) <= floor) break;
    const [after, sentence] = yield* rolling();
    scene = after;
    news.push(sentence);
  }
  return [scene, [...news, ...ended]];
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
  const isDelayed = isHero(creature) ? undefined : creature.delayed;
  const turn = creature.turn + (isDelayed ? 0 : 1);
  const thisTurn = { actions: Math.min(0, thisTurnOf(scene, id).actions) + 1 };
  const begun = isHero(creature)
    ? { turn, thisTurn, missesTurn: undefined, unconfirmedHit: undefined }
    : { turn, thisTurn, missesTurn: isDelayed, delayed: undefined, attacksOwnSide: undefined };
  const [after, news] = yield* tick(change(scene, id, begun), id, 0);
  yield* summarize(scene, after, id);
  const held = isDead(after, id) ? undefined : conditionsOn(after, id).find(({ bars }) => bars);
  const barred = held?.bars ? `${creature.name} is ${held.adjective}, and cannot ${listed(held.bars, 'or')}.` : '';
  const delayed = isDelayed ? `${creature.name} misses this turn.` : '';
  const busy = thisTurn.actions < 1 ? `${creature.name} is still busy with an earlier action.` : '';
  // Where the foes' turns play through, what holds one back is told among their deeds.
  const isToldLater = !isHero(creature) && scene.fight.board && appPlaysFoes(scene);
  yield* sayTogether(isToldLater ? news : [delayed, barred, ...news, busy]);
  // On the board, the move is rolled as the turn begins.
  const moves = scene.fight.board && isHero(creature) && enemiesStanding(after) > 0 && !hindranceOf(after, id, 'move');
  return moves ? (yield* rollMove(after, id, true))[0] : after;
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
  for (; canRollOut(scene, id) && turns < MOST_TURNS_AT_ONCE; turns++) {
    const [after, news] = yield* tick(scene, id, 1);
    yield* aside(news.join(' '));
    scene = change(after, id, { missesTurn: undefined });
  }
  yield* say(`It cost ${counted(hitPointsLeft(start, id) - hitPointsLeft(scene, id), 'hit point')}.`);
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
  const [after, sentence] = yield* sufferAilment(scene, id, ailment);
  yield* say(sentence);
  yield* headline(suffers(after, id, ailment) ? 'Failed' : 'Success');
  yield* summarize(scene, after, id);
  return after;
}

/** Whether a turn's passing would change anything for this creature. */
export function feelsTime(scene: Scene, id: CreatureId): boolean {
  const { effects, ailments } = creatureOf(scene, id);
  return !isDead(scene, id) && (ailments.length > 0 || effects.some(({ turns }) => turns !== undefined));
}

/** Ruling 55: turns that pass between fights. */
export function* passTurns(start: Scene, id: CreatureId, turns: number): Rolling<Scene> {
  let scene = start;
  const news: string[] = [];
  for (let turn = 0; turn < turns && feelsTime(scene, id); turn++) {
    const [after, sentences] = yield* tick(scene, id, 0);
    scene = change(after, id, { missesTurn: undefined });
    news.push(...sentences.filter(Boolean));
  }
  if (news.length > 0) yield* sayOf(nameOf(scene, id), news.join(' ').slice(0, -1));
  return scene;
}
