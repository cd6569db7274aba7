import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { route } from '../../../app/browser/routes';
import { briefName } from '../../../rules/crypt-master/queries/brief-name';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { appPlaysFoes, foeAt, guestAt, isEnemy, isHere, nameOf } from '../../../rules/crypt-master/scene/scene';
import { hasTheTurn, holdersOf, thisTurnOf } from '../../../rules/crypt-master/turn/state';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { moveText } from '../../../rules/crypt-master/wording/move-text';
import { healthOf, statesOf } from '../../../rules/crypt-master/wording/row-text';
import { AbilityRow } from '../../kit/creature/ability-row';
import { liveExtras } from '../../kit/live-extras';
import { ConditionEmblems } from '../../kit/look/condition-emblems';
import { lookAt } from '../../kit/look/creature-look';
import { CreatureToken, Pips } from '../../kit/look/creature-token';
import { scene } from '../../phone';
import { Targets, targetsOf } from '../turn/targets';
import { AttackButton, RowButtons } from './row-buttons';

const LONG_NAME = 20;

interface Props {
  id: string;
  tied?: boolean;
  /** This creature's controls are in the panel beside the order. */
  shown: boolean;
  /** With no GM, it has no buttons. */
  plain?: boolean;
}

function Summary({ id, tied, plain, played }: Omit<Props, 'shown'> & { played?: boolean }): VNode {
  const now = scene.value;
  const health = healthOf(now, id);
  const states = [
    ...new Set([...statesOf(now, id), ...(tied ? ['tied'] : []), ...(played ? [moveText(now, id)] : [])]),
  ];
  const unanswered = liveExtras.value?.unanswered(id);
  return (
    <>
      <b>
        {(plain ? briefName : nameOf)(now, id)}
        {played && thisTurnOf(now, id).actions < 1 && <Check size={16} role="img" aria-label="has acted" />}
      </b>{' '}
      <small>
        {health && <Pips {...health} />}{' '}
        {health && (
          <span class="health">
            HP {health.left}/{health.most}
          </span>
        )}{' '}
        {!health && states.length === 0 && guestAt(now, id) && 'on another phone'}
        {health && states.length > 0 && '· '}
        <ConditionEmblems id={id} /> {states.join(' · ')}
      </small>
      {unanswered && <small class="unanswered"> {unanswered}</small>}
    </>
  );
}

/** What the GM has to remember on this one's turn. */
function Specials({ id }: { id: string }): VNode | null {
  const now = scene.value;
  const foe = foeAt(now, id);
  if (!foe) return isHere(now, id) ? <AbilityRow id={id} /> : null;
  const { weapon, magic } = foe.kind;
  const text = [
    weapon && holdersOf(now).length < 2 && `${weapon}.`,
    foeText(foe.kind),
    magic && `${foe.mana} mana left.`,
  ]
    .filter(Boolean)
    .join(' ');
  return text ? <small>{text}</small> : null;
}

export function OrderRow({ id, tied, shown, plain }: Props): VNode {
  const now = scene.value;
  const current = holdersOf(now)[0] === id;
  const run = !plain && !now.host && !now.remote.has(id);
  const opened = run && current && !guestAt(now, id) && holdersOf(now).length < 2;
  // The GM plays this foe now, from its row.
  const played = run && hasTheTurn(now, id) && foeAt(now, id) !== undefined && !appPlaysFoes(now);
  const aims = played && targetsOf(now, id).length > 0;
  const address = `#/table/${encodeURIComponent(id)}`;
  // Going from one creature to another leaves no trail, so Back always returns to the order.
  const open = (event: Event): void => {
    if (route.value === 'table') return;
    event.preventDefault();
    location.replace(address);
  };
  const label = !plain && nameOf(now, id).length > LONG_NAME ? 'label long-name' : 'label';
  const classes = [
    isEnemy(now, id) ? 'foe' : 'ally',
    isDead(now, id) && 'dead',
    hasTheTurn(now, id) && 'acting',
    shown && 'shown',
    opened && 'opened',
  ];
  return (
    <li
      class={['line', ...classes].filter(Boolean).join(' ')}
      data-colour={lookAt(now, id)?.colour}
      aria-current={current ? 'true' : undefined}
    >
      <CreatureToken id={id} />
      {now.host ? (
        <span class={label}>
          <Summary id={id} plain={plain} />
        </span>
      ) : (
        <a class={label} href={address} onClick={open}>
          <Summary id={id} tied={tied} plain={plain} played={played} />
        </a>
      )}
      {run && (
        <div class="row-buttons">
          <RowButtons id={id} aims={aims} />
        </div>
      )}
      {aims && (
        <div class="targets">
          <AttackButton id={id} />
          <Targets id={id} />
        </div>
      )}
      {(opened || (played && holdersOf(now).at(-1) === id)) && <Specials id={id} />}
    </li>
  );
}
