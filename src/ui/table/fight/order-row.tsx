import { Check } from 'lucide-preact';
import { route } from '../../../app/browser/routes';
import { isLow } from '../../../rules/basics';
import type { Guest } from '../../../rules/crypt-master/model';
import { attackPool, headlineName, isDead, statOf } from '../../../rules/crypt-master/queries';
import { appPlaysFoes, foeAt, guestAt, isEnemy, isHere, isHeroAt, nameOf } from '../../../rules/crypt-master/scene';
import { canAct, hasTheTurn, holdersOf, thisTurnOf } from '../../../rules/crypt-master/turn/state';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { healthOf, statesOf } from '../../../rules/crypt-master/wording/row-text';
import { moveDiceText, moveText } from '../../../rules/crypt-master/wording/ticker-text';
import { Button, present } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { DefendSheet } from '../../kit/creature/combat-sheets';
import { liveExtras } from '../../kit/live-extras';
import { AILMENT_COLOURS, ConditionEmblems, CreatureToken, Emblem, lookAt, Pips } from '../../kit/look';
import { doing, managing, scene } from '../../phone';
import { foesAsking, ReachPicker } from '../turn/reach';
import { Targets, targetsOf } from '../turn/targets';
import { FoeSpells } from './combatant';

const VERBS = {
  Move: 'sign/move',
  Steal: 'sign/gold',
  Cast: 'power/bane',
  Hurt: 'sign/wound',
  Attack: 'item/weapon',
  Defend: 'item/shield',
  Reveal: 'power/utility',
} as const;

interface RowButtonProps {
  id: string;
  verb: keyof typeof VERBS;
  figure?: string | number;
  onClick: () => unknown;
}

/** Reads as `Defend 2, Orc 1`. */
const RowButton = ({ id, verb, figure = '', onClick }: RowButtonProps): VNode => (
  <button
    type="button"
    class="two-line"
    aria-label={`${`${verb} ${figure}`.trim()}, ${nameOf(scene.value, id)}`}
    data-counts={verb === 'Hurt' || undefined}
    onClick={onClick}
  >
    <strong>
      <Emblem of={VERBS[verb]} /> {verb !== 'Hurt' && figure}
    </strong>
    <small>{verb === 'Hurt' ? `${verb} ${figure}` : verb}</small>
  </button>
);

function GuestButtons({ guest: { id, name, HP, down, ailments } }: { guest: Guest }): VNode {
  const toggle = (label: string, mark: 'down' | 'poison', on = false): VNode => {
    const flip = managing({ type: 'mark-guest', id, mark });
    return <Button text={label} aria-label={`${label}, ${name}`} aria-pressed={on} onClick={flip} />;
  };
  return (
    <>
      {HP && <RowButton id={id} verb="Hurt" figure={1} onClick={managing({ type: 'hurt-guest', id, amount: 1 })} />}
      {toggle('Poison', 'poison', ailments?.includes('poison'))}
      {toggle('Down', 'down', down)}
    </>
  );
}

/** A row's most used buttons. A creature that has the turn to itself also gets Move. */
function RowButtons({ id }: { id: string }): VNode | null {
  const now = scene.value;
  const guest = guestAt(now, id);
  if (guest) return <GuestButtons guest={guest} />;
  if (isDead(now, id)) return null;
  const foe = foeAt(now, id);
  if (foe?.lurking) return <RowButton id={id} verb="Reveal" onClick={managing({ type: 'reveal', id })} />;
  const acting = holdersOf(now).join() === id;
  const action = (type: 'move' | 'steal' | 'attack') => doing(id, { type });
  const defend = (): unknown => present(<DefendSheet id={id} />);
  return (
    <>
      {acting && !foe?.kind.immobile && (
        <RowButton id={id} verb="Move" figure={moveDiceText(now, id)} onClick={action('move')} />
      )}
      {hasTheTurn(now, id) && foe?.kind.steals && <RowButton id={id} verb="Steal" onClick={action('steal')} />}
      {foe?.kind.magic && <RowButton id={id} verb="Cast" onClick={() => present(<FoeSpells id={id} foe={foe} />)} />}
      <RowButton id={id} verb="Hurt" figure={1} onClick={doing(id, { type: 'hurt', amount: 1 })} />
      <RowButton id={id} verb="Attack" figure={attackPool(now, id).dice} onClick={action('attack')} />
      <RowButton id={id} verb="Defend" figure={statOf(now, id, 'DEF')} onClick={defend} />
    </>
  );
}

const LONG_NAME = 20;

interface OrderRowProps {
  id: string;
  tied?: boolean;
  /** This creature's controls are in the panel beside the order. */
  shown: boolean;
  /** With no GM, it has no buttons. */
  plain?: boolean;
}

function Summary({ id, tied, plain, played }: Omit<OrderRowProps, 'shown'> & { played?: boolean }): VNode {
  const now = scene.value;
  const health = healthOf(now, id);
  const casts = plain && isHeroAt(now, id) && !isDead(now, id) && statOf(now, id, 'Mana') > 0;
  const more = [casts && `${now.creatures.get(id)?.mana} mana`, tied && 'tied', played && moveText(now, id)];
  const states = [...new Set([...statesOf(now, id), ...more])].filter(Boolean);
  const ailment = now.creatures.get(id)?.ailments[0];
  const unanswered = liveExtras.value?.unanswered(id);
  return (
    <>
      <b>
        {(plain ? headlineName : nameOf)(now, id)}
        {played && thisTurnOf(now, id).actions < 1 && <Check size={16} role="img" aria-label="has acted" />}
      </b>{' '}
      <small>
        {health && <Pips {...health} />}{' '}
        {health && (
          <span class="health">
            <span class="unseen">HP </span>
            {`${health.left}/${health.most}`}
          </span>
        )}{' '}
        {!health && states.length === 0 && guestAt(now, id) && 'on another phone'}
        <span class={ailment && 'ailing'} data-colour={ailment && AILMENT_COLOURS[ailment]}>
          <ConditionEmblems id={id} /> {states.join(' · ')}
        </span>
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
  const manaLeft = magic && `${foe.mana} mana left.`;
  const text = [weapon && holdersOf(now).length < 2 && `${weapon}.`, foeText(foe.kind), manaLeft]
    .filter(Boolean)
    .join(' ');
  return text ? <small>{text}</small> : null;
}

export function OrderRow({ id, tied, shown, plain }: OrderRowProps): VNode {
  const now = scene.value;
  const current = holdersOf(now)[0] === id;
  const run = !plain && !now.host && !now.remote.has(id);
  const opened = run && current && !guestAt(now, id) && holdersOf(now).length < 2;
  // The GM plays this foe now, from its row.
  const played = run && hasTheTurn(now, id) && foeAt(now, id) !== undefined && !appPlaysFoes(now);
  const aims = played && targetsOf(now, id).length > 0;
  // Of foes who share a turn, only the next to act is lit. The others keep their buttons, so that none moves.
  const isNext =
    !played || id === (holdersOf(now).find((each) => canAct(now, each) && !isDead(now, each)) ?? holdersOf(now).at(-1));
  const asks = hasTheTurn(now, id) && foesAsking(now).includes(id);
  const health = healthOf(now, id);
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
    isDead(now, id) ? 'dead' : health && isLow(health.left, health.most) && 'low',
    hasTheTurn(now, id) && (isNext ? 'acting next' : 'acting'),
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
          <Summary id={id} plain={plain} played={asks} />
        </span>
      ) : (
        <a class={label} href={address} onClick={open}>
          <Summary id={id} tied={tied} plain={plain} played={played || asks} />
        </a>
      )}
      {asks && <ReachPicker id={id} />}
      {run && (
        <div class="row wrap row-buttons">
          <RowButtons id={id} />
        </div>
      )}
      {aims && (
        <div class="targets">
          <Emblem of="item/weapon" />
          <Targets id={id} lit={isNext && canAct(now, id)} />
        </div>
      )}
      {(opened || (played && holdersOf(now).at(-1) === id)) && <Specials id={id} />}
    </li>
  );
}
