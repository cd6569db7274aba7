// The one row of targets: for a hero's attack, for the GM's foes, and for whom the app's foes can reach.

import type { ComponentChildren, VNode } from 'preact';
import { enemiesOf } from '../../../rules/crypt-master/forecasts/targets';
import { ELSEWHERE } from '../../../rules/crypt-master/model/vocabulary';
import { attackPool } from '../../../rules/crypt-master/queries/attack-pool';
import { briefName } from '../../../rules/crypt-master/queries/brief-name';
import { attackThreat, threatText } from '../../../rules/crypt-master/queries/combat-odds';
import { peaceOf } from '../../../rules/crypt-master/queries/peace';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { isEnemy, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { quarryOf } from '../../../rules/crypt-master/tactics/foes';
import { combatants } from '../../../rules/crypt-master/turn/order';
import { hindranceOf } from '../../../rules/crypt-master/turn/state';
import { counted, percent } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { lookAt } from '../../kit/look/creature-look';
import { CreatureToken } from '../../kit/look/creature-token';
import { doing, scene } from '../../phone';

/** The dead of the other side keep their places, so that a kill moves no button. */
function targetsOf(now: Scene, id: string): string[] {
  const others = combatants(now).filter((each) => isEnemy(now, each) !== isEnemy(now, id));
  const all = [...new Set([...others, ...enemiesOf(now, id)])];
  return all.length > 0 ? all : [ELSEWHERE];
}

/** What the button shows under the target's name, and the same in full. */
function prospects(now: Scene, id: string, target: string): [brief: string, whole: string] {
  const creature = now.creatures.get(target);
  if (isDead(now, target)) return creature ? ['dead', 'dead'] : ['down', 'down'];
  const dice = counted(attackPool(now, id).dice, 'die', 'dice');
  if (!creature) return [dice, dice];
  const threat = attackThreat(now, id, {}, target);
  const aura = peaceOf(now.book, creature)?.[1].name;
  return [aura ?? percent(threat.wound), [aura, threatText(threat)].filter(Boolean).join(' · ')];
}

export interface Target {
  text: string;
  detail?: string;
  /** The button's whole name, where its text is shortened. */
  label?: string;
  /** Its token's colour tints the button. */
  id?: string;
  pressed?: boolean;
  lit?: boolean;
  disabled?: boolean;
  onPick: () => unknown;
}

export const Targets = ({
  label,
  of,
  children,
}: {
  label?: string;
  of: Target[];
  children?: ComponentChildren;
}): VNode => (
  <fieldset class="targets" aria-label={label}>
    {of.map(({ text, detail, label, id, pressed, lit, disabled, onPick }) => (
      <Button
        key={id ?? text}
        text={
          id && pressed !== undefined ? (
            <>
              <CreatureToken id={id} />
              <small>{text}</small>
            </>
          ) : (
            text
          )
        }
        detail={detail ?? ''}
        class={lit ? 'lit' : 'quiet'}
        data-colour={id && pressed === undefined ? lookAt(scene.value, id)?.colour : undefined}
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={disabled}
        onClick={onPick}
      />
    ))}
    {children}
  </fieldset>
);

/** A tap attacks. */
export const attackTargets = (now: Scene, id: string, lit = false): Target[] =>
  targetsOf(now, id).map((target) => {
    const [name, [detail, whole]] = [nameOf(now, target), prospects(now, id, target)];
    const disabled = isDead(now, target) || hindranceOf(now, id, 'attack') !== undefined;
    return {
      id: target,
      text: briefName(now, target) || 'Attack',
      detail,
      label: `${nameOf(now, id)} attacks${name && ` ${name}`}, ${whole}`,
      disabled,
      lit: lit && !disabled && attackPool(now, id, {}, target).dice > 0,
      onPick: doing(id, { type: 'attack', target }),
    };
  });

/** A tap says whom a foe can reach: anyone, as at first, or one hero, or nobody. */
export function reachTargets(
  now: Scene,
  id: string,
  chosen: string[] | undefined,
  choose: (ids?: string[]) => void,
): Target[] {
  const quarry = quarryOf(now, id);
  const option = (text: string, ids?: string[]): Target => ({
    id: ids?.[0],
    text,
    label: nameOf(now, ids?.[0] ?? '') || undefined,
    pressed: ids?.join() === chosen?.join(),
    onPick: () => choose(ids),
  });
  const each = quarry.length > 1 ? quarry.map((hero) => option(briefName(now, hero), [hero])) : [];
  return [option(quarry.length > 1 ? 'Any' : briefName(now, quarry.join())), ...each, option('None', [])];
}
