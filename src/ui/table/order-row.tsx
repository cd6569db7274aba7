import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { route } from '../../app/routes';
import { attackPool } from '../../rules/crypt-master/figures/attack-pool';
import { hitPointsLeft, isDead, statOf } from '../../rules/crypt-master/figures/stats';
import { AFFLICTED } from '../../rules/crypt-master/model/vocabulary';
import { foeAt, guestAt, nameOf, type Scene } from '../../rules/crypt-master/scene/scene';
import { remainderText } from '../../rules/crypt-master/wording/effect-text';
import { counted } from '../../rules/wording';
import { present } from '../controls/sheet';
import { lookAt } from '../look/creature-look';
import { ConditionMarks, CreaturePips, CreatureToken } from '../look/creature-token';
import { FoeSpells } from './foe-spells';

function stateText(now: Scene, id: string): string[] {
  const creature = now.creatures.get(id);
  if (!creature) return [`AGI ${guestAt(now, id)?.AGI}`, 'on another phone'];
  if (isDead(now, id)) return ['dead'];
  return [
    `HP ${hitPointsLeft(now, id)}/${statOf(now, id, 'HP')}`,

    foeAt(now, id)?.boss ? 'boss' : '',
    ...creature.ailments.map((ailment) => AFFLICTED[ailment]),
    ...creature.effects.map((effect) => `${effect.name} ${remainderText(effect)}`.trim()),
    `DEF ${statOf(now, id, 'DEF')}`,
  ];
}

interface Props {
  id: string;
  tied: ReadonlyMap<string, string>;
  /** It is the one in the panel beside the order. */
  shown: boolean;
}

export function OrderRow({ id, tied, shown }: Props): VNode {
  const now = scene.value;
  const name = nameOf(now, id);
  const foe = foeAt(now, id);
  const current = now.fight.current === id;
  const dead = isDead(now, id);
  const state = [...stateText(now, id), tied.has(foe?.kindId ?? id) && 'tied'].filter(Boolean);
  const address = `#/table/${encodeURIComponent(id)}`;
  // Going from one creature to another leaves no trail, so Back always returns to the order.
  const open = (event: Event): void => {
    if (route.value === 'table') return;
    event.preventDefault();
    location.replace(address);
  };
  return (
    <li
      class={['line', foe ? 'foe' : 'ally', dead && 'dead', shown && 'shown'].filter(Boolean).join(' ')}
      data-colour={lookAt(now, id)?.colour}
      aria-current={current ? 'true' : undefined}
    >
      <CreatureToken id={id} />
      <a class="label" href={address} onClick={open}>
        <b>
          {current && <ChevronRight size={16} strokeWidth={3} />}
          {name}
        </b>{' '}
        <small>
          {foe && <CreaturePips id={id} />} <ConditionMarks id={id} /> {state.join(' · ')}
        </small>
      </a>
      {foe?.kind.magic && (
        <button
          type="button"
          class="outline"
          aria-disabled={dead}
          aria-label={`Cast, ${name}`}
          onClick={() => present(<FoeSpells id={id} foe={foe} />)}
        >
          Cast
        </button>
      )}
      {now.creatures.has(id) && (
        <>
          <button
            type="button"
            class="outline"
            aria-disabled={dead}
            aria-label={`Hurt 1, ${name}`}
            data-counts
            onClick={() => act({ on: 'creature', actor: id, type: 'hurt', amount: 1 })}
          >
            Hurt
          </button>
          <button
            type="button"
            class="two-line"
            aria-disabled={dead}
            onClick={() => act({ on: 'creature', actor: id, type: 'attack' })}
          >
            Attack{' '}
            <small>
              {counted(attackPool(now, id).dice, 'die', 'dice')}
              <span class="unseen">, {name}</span>
            </small>
          </button>
        </>
      )}
    </li>
  );
}
