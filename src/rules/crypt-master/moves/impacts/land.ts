import type { Rolling } from '../../../dice/rolling';
import { report, say, sayOf } from '../../../dice/rolling';
import { capitalized } from '../../../wording';
import { isDead } from '../../figures/stats';
import type { CreatureId } from '../../model/creature';
import type { Impact, Mark, MarkOf } from '../../model/impact';
import type { Ailment } from '../../model/vocabulary';
import { AFFLICTED } from '../../model/vocabulary';
import type { Scene } from '../../scene/scene';
import { creatureOf, foeAt, isHeroAt, isVeiled, nameOf } from '../../scene/scene';
import { effectText } from '../../wording/effect-text';
import { addEffect, lift } from '../basic/effects';
import { heal, healthText, setAilment, slay, suffers } from '../basic/health';
import { leaveFight } from '../basic/leave-fight';
import { beginTurn } from '../basic/turn';
import { followWound, takeBlow } from './blows';
import { answerPlea, raiseIfPaid, takeGift } from './gifts';
import { takeBackSpell } from './last-spell';
import { meetsPreconditions } from './preconditions';

// The one rule that lands an impact, whether it was made on this phone, sent by another or told aloud.

/** What really got through. A figure is unset when no mark dealt in it. */
export interface Landed {
  scene: Scene;
  dealt?: number;
  healed?: number;
}

export const joined = (a: Landed, b: Landed): Landed => ({
  scene: b.scene,
  dealt: b.dealt === undefined ? a.dealt : (a.dealt ?? 0) + b.dealt,
  healed: b.healed === undefined ? a.healed : (a.healed ?? 0) + b.healed,
});

function* takeHealing(start: Scene, id: CreatureId, amount = Infinity): Rolling<Landed> {
  const healed = Math.min(amount, creatureOf(start, id).damage);
  const scene = heal(start, id, healed);
  if (healed === 0) yield* say(`${nameOf(scene, id)} is unhurt.`);
  else if (!isVeiled(scene, id)) yield* say(`${nameOf(scene, id)} has ${healthText(scene, id)}.`);
  return { scene, healed };
}

function* changeAilment(scene: Scene, id: CreatureId, ailment: Ailment, on: boolean): Rolling<Scene> {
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
  return yield* addEffect(scene, id, { ...effect, turns });
}

function* strikeDown(scene: Scene, id: CreatureId, { sparesBoss }: MarkOf<'slay'>): Rolling<Scene> {
  if (!sparesBoss || !foeAt(scene, id)?.boss) return yield* slay(scene, id);
  yield* say(`${nameOf(scene, id)} is a boss, and lives.`);
  return scene;
}

function* takeMark(scene: Scene, id: CreatureId, mark: Mark, impact: Impact): Rolling<Landed> {
  switch (mark.do) {
    case 'blow': {
      const [after, dealt] = yield* takeBlow(scene, id, mark, impact);
      return { scene: after, dealt };
    }
    case 'wounded':
      return { scene: yield* followWound(scene, id, mark) };
    case 'heal':
      return yield* takeHealing(scene, id, mark.amount);
    case 'cure':
    case 'afflict':
      return { scene: yield* changeAilment(scene, id, mark.ailment, mark.do === 'afflict') };
    case 'slay':
      return { scene: yield* strikeDown(scene, id, mark) };
    case 'effect':
      return { scene: yield* takeEffect(scene, id, mark, impact) };
    case 'lift':
      return { scene: lift(scene, id, ({ key }) => key === mark.key) };
    case 'counter':
      return { scene: yield* takeBackSpell(scene, id, mark.casting, impact.name) };
    case 'gift':
      return { scene: yield* takeGift(scene, id, mark) };
    case 'plea':
      return { scene: yield* answerPlea(scene, id, mark.gold, impact) };
    case 'raise':
      return { scene: yield* raiseIfPaid(scene, id) };
    case 'turn':
      if (isHeroAt(scene, id)) yield* report({ focus: id });
      return { scene: yield* beginTurn(scene, id) };
    case 'fight-over':
      return { scene: isHeroAt(scene, id) ? yield* leaveFight(scene, id) : scene };
  }
}

const REACHES_THE_DEAD: Record<Mark['do'], boolean> = {
  blow: false,
  heal: false,
  cure: false,
  afflict: false,
  slay: false,
  effect: false,
  turn: false,
  wounded: true,
  lift: true,
  counter: true,
  gift: true,
  plea: true,
  raise: true,
  'fight-over': true,
};

/** With `open`, landing it is the whole action, so the target's check is the headline. */
export function* land(scene: Scene, id: CreatureId, impact: Impact, open = false): Rolling<Landed> {
  const { lastSpell, name } = creatureOf(scene, id);
  if (lastSpell?.countered && lastSpell.id === impact.casting?.id) {
    yield* say(`${impact.name} was cancelled, and does nothing.`);
    return { scene };
  }
  let landed: Landed = { scene };
  const wasDead = isDead(scene, id);
  if (!wasDead && !(yield* meetsPreconditions(scene, id, impact, open))) return landed;
  for (const mark of impact.marks) {
    // One who acts while dead, by the table's leave, still bears its own effects.
    const passesOver = !REACHES_THE_DEAD[mark.do] && !(mark.do === 'effect' && impact.by === id);
    if (!passesOver || !isDead(landed.scene, id))
      landed = joined(landed, yield* takeMark(landed.scene, id, mark, impact));
    else if (wasDead && open) yield* sayOf(name, 'dead, so nothing happens');
  }
  return landed;
}
