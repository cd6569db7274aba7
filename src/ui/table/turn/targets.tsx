// The one row of targets, for a hero's attack and for the GM's foes.

import { counted, percent } from '../../../rules/basics';
import { enemiesOf } from '../../../rules/crypt-master/forecasts/targets';
import { ELSEWHERE } from '../../../rules/crypt-master/model';
import { attackPool, attackThreat, briefName, isDead, peaceOf, threatText } from '../../../rules/crypt-master/queries';
import { foeAt, isEnemy, nameOf, type Scene } from '../../../rules/crypt-master/scene';
import { combatants } from '../../../rules/crypt-master/turn/order';
import { hindranceOf } from '../../../rules/crypt-master/turn/state';
import { Button } from '../../kit/controls';
import { Emblem, lookAt, STRANGER } from '../../kit/look';
import { doing, scene } from '../../phone';

/** The dead of the other side keep their places, so that a kill moves no button. */
export function targetsOf(now: Scene, id: string): string[] {
  const others = combatants(now).filter((each) => isEnemy(now, each) !== isEnemy(now, id));
  return [...new Set([...others, ...enemiesOf(now, id)])];
}

/** What the button shows under the target's name, and the same in full. */
function prospects(now: Scene, id: string, target: string): [brief: string, whole: string] {
  const creature = now.creatures.get(target);
  if (isDead(now, target)) return creature ? ['dead', 'dead'] : ['down', 'down'];
  const dice = counted(attackPool(now, id).dice, 'die', 'dice');
  if (!creature) return [dice, dice];
  const threat = attackThreat(now, id, {}, target);
  const aura = peaceOf(now.book, creature)?.[1].name;
  return [aura ? aura : percent(threat.wound), [aura, threatText(threat)].filter(Boolean).join(' · ')];
}

/** A tap attacks. With nobody of the other side on this phone, the attack is on someone elsewhere. */
export function Targets({ id, lit }: { id: string; lit?: boolean }): VNode[] {
  const now = scene.value;
  const targets = targetsOf(now, id);
  return (targets.length > 0 ? targets : [ELSEWHERE]).map((target) => {
    const [name, [detail, whole]] = [nameOf(now, target), prospects(now, id, target)];
    const brief = briefName(now, target) || 'Attack';
    const look = lookAt(now, target) ?? STRANGER;
    const disabled = isDead(now, target) || hindranceOf(now, id, 'attack') !== undefined;
    return (
      <Button
        key={target}
        text={foeAt(now, id) ? <span data-name={brief} /> : brief}
        detail={[<Emblem key="emblem" of={look.emblem} />, ` ${detail}`]}
        class={lit && !disabled && attackPool(now, id, {}, target).dice > 0 ? 'ready' : 'quiet'}
        data-colour={look.colour}
        aria-label={`${nameOf(now, id)} attacks${name && ` ${name}`}, ${whole}`}
        aria-disabled={disabled}
        onClick={doing(id, { type: 'attack', target })}
      />
    );
  });
}
