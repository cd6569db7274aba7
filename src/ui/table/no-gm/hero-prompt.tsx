import type { VNode } from 'preact';
import { attackThreat, threatText } from '../../../rules/crypt-master/queries/combat-odds';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { isEnemy, isHere, nameOf } from '../../../rules/crypt-master/scene/scene';
import { turnOrder } from '../../../rules/crypt-master/turn/order';
import { hindranceOf, moveDiceText } from '../../../rules/crypt-master/wording/move-text';
import { percent } from '../../../rules/wording';
import { AbilityRow } from '../../kit/creature/ability-row';
import { liveExtras } from '../../kit/live-extras';
import { lookAt } from '../../kit/look/creature-look';
import { hasActed } from '../../kit/turn/orders';
import { act, scene } from '../../phone';

function Target({ id, target, lit }: { id: string; target: string; lit: boolean }): VNode {
  const now = scene.value;
  const [name, dead] = [nameOf(now, target), isDead(now, target)];
  const threat = dead ? undefined : attackThreat(now, id, {}, target);
  return (
    <button
      type="button"
      class={lit && threat?.wound ? 'lit two-line' : 'outline two-line'}
      aria-label={`${nameOf(now, id)} attacks ${name}, ${threat ? threatText(threat) : 'dead'}`}
      aria-disabled={dead}
      onClick={() => act({ on: 'creature', actor: id, type: 'attack', target })}
    >
      <span>{name}</span> <small>{threat ? percent(threat.wound) : 'dead'}</small>
    </button>
  );
}

/** The turn of a hero on this phone. The dead keep their places, so that a kill moves no button. */
export function HeroPrompt({ id }: { id: string }): VNode {
  const now = scene.value;
  const name = nameOf(now, id);
  if (!isHere(now, id)) return <p class="foe-turn instruction">It is {name}’s turn.</p>;
  const hindrance = hindranceOf(now, id, 'attack');
  const lit =
    !hindrance &&
    !hasActed() &&
    !liveExtras.value?.hasCard() &&
    liveExtras.value?.turnButton(id)?.name !== 'Start my turn';
  return (
    <section class="foe-turn hero-prompt" aria-label={`Turn of ${name}`} data-colour={lookAt(now, id)?.colour}>
      <p class="instruction">
        <b>{name}:</b> {hindrance ?? 'move, and attack or act.'}
      </p>
      <div class="foe-targets">
        <button type="button" class="outline two-line" onClick={() => act({ on: 'creature', actor: id, type: 'move' })}>
          Move <small>{moveDiceText(now, id)}</small>
        </button>
        {turnOrder(now).map(
          (target) => isEnemy(now, target) && <Target key={target} id={id} target={target} lit={lit} />,
        )}
      </div>
      <AbilityRow id={id} />
    </section>
  );
}
