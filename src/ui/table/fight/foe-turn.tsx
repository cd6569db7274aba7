import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { enemiesOf } from '../../../rules/crypt-master/kinds/targets';
import type { Acting } from '../../../rules/crypt-master/model/creature';
import { ELSEWHERE } from '../../../rules/crypt-master/model/vocabulary';
import { attackPool } from '../../../rules/crypt-master/queries/attack-pool';
import { attackThreat, threatText } from '../../../rules/crypt-master/queries/combat-odds';
import { peaceOf } from '../../../rules/crypt-master/queries/peace';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { foeAt, isEnemy, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { combatants, turnId } from '../../../rules/crypt-master/turn/order';
import { actingFoes, turnHolderName } from '../../../rules/crypt-master/turn/state';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { hindranceOf, moveText } from '../../../rules/crypt-master/wording/move-text';
import { counted, percent } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { lookAt } from '../../kit/look/creature-look';
import { act, scene } from '../../phone';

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

const MOST_LETTERS = 12;
/** A first word as short as `Sir` or `The` names nobody. */
const FEWEST_LETTERS = 4;

const shortened = (name: string): string => {
  const [first = ''] = name.length > MOST_LETTERS ? name.split(/[\s,]+/) : [name];
  const letters = [...(first.length < FEWEST_LETTERS ? name : first)];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : letters.join('');
};

/** A long name gives only its first word, unless another in the fight would then read the same. */
function briefName(now: Scene, id: string): string {
  const brief = shortened(nameOf(now, id));
  const isShared = combatants(now).some((other) => other !== id && shortened(nameOf(now, other)) === brief);
  return isShared ? nameOf(now, id) : brief;
}

function AttackButton({ id, target }: { id: string; target: string }): VNode {
  const now = scene.value;
  const name = nameOf(now, target);
  const [brief, whole] = prospects(now, id, target);
  return (
    <button
      type="button"
      class="two-line"
      data-colour={name ? lookAt(now, target)?.colour : undefined}
      aria-label={`${nameOf(now, id)} attacks${name && ` ${name}`}, ${whole}`}
      aria-disabled={isDead(now, target) || hindranceOf(now, id, 'attack') !== undefined}
      onClick={() => act({ on: 'creature', actor: id, type: 'attack', target })}
    >
      <span>{briefName(now, target) || 'Attack'}</span> <small>{brief}</small>
    </button>
  );
}

function FoeLine({ acting, shared }: { acting: Acting; shared: boolean }): VNode {
  const now = scene.value;
  const { id, attacked } = acting;
  const name = nameOf(now, id);
  return (
    <div class={attacked ? 'foe-line attacked' : 'foe-line'}>
      <p>
        <b>{briefName(now, id)}</b>{' '}
        <span>
          {moveText(now, acting)} {attacked && <Check size={14} role="img" aria-label="has attacked" />}
        </span>
      </p>
      <div class="foe-targets">
        {targetsOf(now, id).map((target) => (
          <AttackButton key={target} id={id} target={target} />
        ))}
        {shared && foeAt(now, id)?.kind.steals && (
          <Button
            text="Steal"
            class="outline"
            aria-label={`Steal, ${name}`}
            onClick={() => act({ on: 'creature', actor: id, type: 'steal' })}
          />
        )}
      </div>
    </div>
  );
}

/** The foes whose turn it is, each with its move and a button for every target. A lone foe's row has its other actions. */
export function FoeTurn(): VNode | null {
  const now = scene.value;
  const acting = now.host ? [] : actingFoes(now);
  if (acting.every(({ id }) => isDead(now, id))) return null;
  const shared = acting.length > 1;
  const kind = foeAt(now, acting[0]?.id ?? '')?.kind;
  const specials = shared && kind && foeText(kind);
  return (
    <section key={turnId(now)} class="foe-turn" aria-label={`Turn of ${turnHolderName(now)}`}>
      {specials && <p class="specials">{specials}</p>}
      {acting.map((each) => (
        <FoeLine key={each.id} acting={each} shared={shared} />
      ))}
    </section>
  );
}
