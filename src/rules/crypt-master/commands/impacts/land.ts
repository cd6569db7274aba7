import { capitalized, listed } from '../../../basics';
import { confirm, done, type Rolling } from '../../../dice/rolling';
import { aside, happened, report, say, sayOf } from '../../../results/telling';
import type { CreatureId, Impact, Mark, MarkOf, Power } from '../../model';
import { AFFLICTED, ALIGNMENTS, CHECK_DIE, isFoe, isHero } from '../../model';
import { effectText, isDead, trialCheck } from '../../queries';
import type { Scene } from '../../scene';
import { alignmentOf, change, creatureOf, foeAt, isHeroAt, isWithoutGm, nameOf, subjectOf } from '../../scene';
import { markKind } from '../../traits/marks';
import { check, openCheck } from '../changes/checks';
import { addEffect, lift } from '../changes/effects';
import { setAilment, slay, suffers, takeHealing, wound } from '../changes/health';
import { unchanged } from '../changes/in-vain';
import { beginQuest, endQuest, leaveFight } from '../changes/quest';
import { beginTurn, passTurns } from '../changes/ticker';
import { followWound, takeBlow } from './blows';
import { answerAttempt, keepStolen, sufferTheft, takeRest, tellStory } from './dungeon-marks';
import { answerPlea, raiseIfPaid, takeGift, takeLevel, takeMana } from './gifts';
import { takeBackSpell } from './last-spell';
import { hasLanded, withReceived } from './received';

// What an impact must pass before its marks apply: the target's kind, the GM's verdict, and the target's own check.

function* isJudged(scene: Scene, id: CreatureId, { is, always }: NonNullable<Power['verdict']>): Rolling<boolean> {
  const creature = creatureOf(scene, id);
  if (isFoe(creature) && always !== undefined && always === creature.kind.type) return true;
  if (isHero(creature) && ALIGNMENTS.some((each) => each === is)) return alignmentOf(scene.book, creature) === is;
  const judge = isWithoutGm(scene) ? 'table' : 'GM';
  return yield* confirm(`verdict/${id}`, `Does the ${judge} judge ${creature.name} ${is}?`);
}

function* unmet(why: string): Rolling<false> {
  yield* say(why);
  return false;
}

/** With `open`, the target's check is the headline of the result, and takes the modifier set by hand. */
export function* meetsPreconditions(scene: Scene, id: CreatureId, impact: Impact, open: boolean): Rolling<boolean> {
  const { name, origin, gates = {} } = impact;
  const { only, verdict, resist, check: needed, task } = gates;
  const who = nameOf(scene, id);
  if (only && !only.some((type) => type === foeAt(scene, id)?.kind.type))
    return yield* unmet(`${who} is not ${listed(only, 'or')}, so ${name} has no effect.`);
  if (verdict && !(yield* isJudged(scene, id, verdict)))
    return yield* unmet(`${who} is not ${verdict.is}, and is unharmed.`);
  const rolled = open ? openCheck : check;
  if (needed) {
    const { passed, account } = yield* rolled(scene, id, needed, `for ${name}`);
    if (!passed) return yield* unmet(open ? 'Nothing comes of it.' : `It does nothing for ${who} (${account}).`);
  }
  const escaping = trialCheck(scene, id, { task, check: resist });
  if (!escaping) return true;

  const { passed, face, account } = yield* rolled(scene, id, escaping, gates.asked ? '' : `against ${name}`);
  // A trap goes off only on a critical failure to disarm it.
  if (task && !passed && scene.book.tasks[task.id].fumbled && face !== CHECK_DIE)
    return yield* unmet(open ? 'The trap is still set.' : `${who} leaves the trap still set (${account}).`);
  if (task && passed) yield* say(scene.book.tasks[task.id].passed);
  if (passed && origin !== 'table')
    yield* happened({ type: 'resisted', who: subjectOf(scene, id), check: open ? undefined : account });
  else if (open) return !passed;
  else if (origin === 'table') yield* say(`${who} ${passed ? 'passes' : 'fails'} (${account}).`);
  // What happens next matters more than the roll.
  else yield* aside(`${who} does not resist (${account}).`);
  return !passed;
}

// The one rule that lands an impact, whether it was made on this phone, sent by another or told aloud.

function* takeAilment(scene: Scene, id: CreatureId, mark: MarkOf<'cure' | 'afflict'>, impact: Impact): Rolling<Scene> {
  const [{ ailment }, on] = [mark, mark.do === 'afflict'];
  // That nothing changed is news only if nothing else was meant to.
  if (suffers(scene, id, ailment) === on && impact.marks.length > 1) return scene;
  const state = AFFLICTED[ailment];
  const [changed, unchanged] = on ? [state, `already ${state}`] : [`cured of ${ailment}`, `not ${state}`];
  yield* sayOf(nameOf(scene, id), suffers(scene, id, ailment) === on ? unchanged : changed);
  return setAilment(scene, id, ailment, on);
}

function* takeEffect(scene: Scene, id: CreatureId, mark: MarkOf<'effect'>, { by }: Impact): Rolling<Scene> {
  const { effect, countsTurnInHand, unborne } = mark;
  const phrase = effectText(scene.book, effect, effect.turns);
  yield* unborne ? say(`${capitalized(phrase)}.`) : sayOf(nameOf(scene, id), phrase);
  const turns = effect.turns && effect.turns - Number(countsTurnInHand === true && id === by);
  const after = yield* addEffect(scene, id, { ...effect, turns });
  if (!effect.figures) return after;
  // New figures never kill.
  return change(after, id, { damage: Math.min(creatureOf(after, id).damage, effect.figures.HP - 1), mana: 0 });
}

function* strikeDown(scene: Scene, id: CreatureId, { sparesBoss }: MarkOf<'slay'>, { name }: Impact): Rolling<Scene> {
  if (!sparesBoss || !foeAt(scene, id)?.boss) return yield* slay(scene, id, name);
  return yield* unchanged(scene, `${nameOf(scene, id)} is a boss, and lives.`);
}

function* takeTurn(scene: Scene, id: CreatureId, { turn }: MarkOf<'turn'>): Rolling<Scene> {
  if (!isHeroAt(scene, id)) return yield* beginTurn(scene, id);
  yield* report({ focus: id });
  return yield* beginTurn(turn ? change(scene, id, { lastTurn: turn }) : scene, id);
}

type Rule<Shape> = (scene: Scene, id: CreatureId, mark: Shape, impact: Impact) => Rolling<Scene>;

const RULES: { [Do in Mark['do']]: Rule<MarkOf<Do>> } = {
  blow: takeBlow,
  wounded: followWound,
  heal: (scene, id, { amount }) => takeHealing(scene, id, amount),
  cure: takeAilment,
  afflict: takeAilment,
  slay: strikeDown,
  effect: takeEffect,
  lift: (scene, id, mark) => done(lift(scene, id, ({ key }) => key === mark.key)),
  counter: (scene, id, { casting }, { name }) => takeBackSpell(scene, id, casting, name),
  gift: (scene, id, gift, { by }) => takeGift(scene, id, gift, by),
  plea: answerPlea,
  raise: raiseIfPaid,
  turn: takeTurn,
  attempt: answerAttempt,
  story: tellStory,
  rest: takeRest,
  hurt: (scene, id, { amount }) => wound(scene, id, amount, { by: 'hand' }),
  mana: takeMana,
  level: takeLevel,
  'new-quest': (scene, id, { quest }) => beginQuest(scene, id, quest),
  'quest-over': (scene, id) => endQuest(scene, id),
  time: (scene, id, { turns }) => passTurns(scene, id, turns),
  theft: (scene, id, _, impact) => sufferTheft(scene, id, impact),
  stolen: (scene, id, mark, impact) => done(keepStolen(scene, id, mark, impact)),
  'fight-over': (scene, id) => (isHeroAt(scene, id) ? leaveFight(scene, id) : done(scene)),
};

/** With `open`, landing it is the whole action, so the target's check is the headline. */
export function* land(scene: Scene, id: CreatureId, impact: Impact, open = false): Rolling<Scene> {
  const { lastSpell, name } = creatureOf(scene, id);
  if (lastSpell?.countered && lastSpell.id === impact.casting?.id)
    return yield* unchanged(scene, `${impact.name} was cancelled, and does nothing.`);
  if (hasLanded(scene, id, impact)) return yield* unchanged(scene, `${name} has already had that, so nothing changes.`);
  const wasDead = isDead(scene, id);
  const isWasted = wasDead && !impact.marks.some((mark) => markKind(mark).reachesDead);
  let landed = isWasted ? scene : withReceived(scene, id, impact.id);
  if (!wasDead && impact.gates && !(yield* meetsPreconditions(scene, id, impact, open))) return landed;
  for (const mark of impact.marks) {
    // A dead creature that the table lets act still gets its own effects.
    const passesOver = !markKind(mark).reachesDead && !(mark.do === 'effect' && impact.by === id);
    if (!passesOver || !isDead(landed, id)) landed = yield* (RULES[mark.do] as Rule<Mark>)(landed, id, mark, impact);
    else if (wasDead && open) yield* sayOf(name, 'dead, so nothing happens');
  }
  return landed;
}
