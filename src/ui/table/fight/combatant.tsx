import { ArrowDown, ArrowLeft, ArrowUp } from 'lucide-preact';
import { switchHero } from '../../../app/hero-in-hand';
import { capitalized, listed, signed } from '../../../rules/basics';
import { AFFLICTED, AILMENTS, type Foe, type Guest, type Spell, STATS } from '../../../rules/crypt-master/model';
import { isDead, prospectOf, prospectText, spellsKnown } from '../../../rules/crypt-master/queries';
import { foeAt, guestAt, isHere, isHeroAt, nameOf } from '../../../rules/crypt-master/scene';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { ActionButton, Button, present, Sheet, TopicLink } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { Attributes, CheckRow, CombatRow } from '../../kit/creature/combat-row';
import { EffectRow } from '../../kit/creature/effect-row';
import { Vitals } from '../../kit/creature/gauges';
import { SpellRow } from '../../kit/creature/spell-row';
import { RenameSheet, StatTile } from '../../kit/creature/stat-tile';
import { CreatureToken, lookAt, Pips } from '../../kit/look';
import { Rulings } from '../../kit/rulings/rulings';
import { book, doing, managing, modifier, phone, scene } from '../../phone';
import { GuestSheet } from './add-ally';
import { GrantSheet } from './grant-sheet';
import { LinkedSheet, Reminders } from './linked-sheet';

/** The GM's notes on a player who is not linked. */
function GuestControls({ guest }: { guest: Guest }): VNode {
  const { id, HP, damage = 0, down, ailments = [] } = guest;
  const figures = `AGI ${guest.AGI} · Move ${signed(guest.Move)} · DEX ${guest.DEX} · ${HP ? `HP ${HP}` : 'no hit points noted'}`;
  const health = (type: 'hurt-guest' | 'heal-guest', label: string): VNode => (
    <Button text={label} data-counts onClick={managing({ type, id, amount: 1 })} />
  );
  return (
    <>
      {HP && (
        <div class="row">
          {health('hurt-guest', 'Hurt 1')}
          <span class="grow modifier">
            <Pips left={HP - damage} most={HP} /> HP {HP - damage}/{HP}
          </span>
          {health('heal-guest', 'Heal 1')}
        </div>
      )}
      <div class="tiles" style={{ '--tile': '5.5rem' }}>
        {(['down', ...AILMENTS] as const).map((mark) => (
          <Button
            key={mark}
            text={capitalized(mark === 'down' ? mark : AFFLICTED[mark])}
            class="quiet"
            aria-pressed={mark === 'down' ? down === true : ailments.includes(mark)}
            onClick={managing({ type: 'mark-guest', id, mark })}
          />
        ))}
      </div>
      <Button text="Edit" detail={figures} opens={<GuestSheet guest={guest} />} />
    </>
  );
}

const isHostile = ({ target }: Spell): number => Number(target === 'foe' || target === 'foes');

/** A foe casts in a fight, so the spells that it can aim at the heroes come first. */
export const FoeSpells = ({ id, foe }: { id: string; foe: Foe }): VNode => (
  <Sheet title={`${foe.name} casts, with ${foe.mana} mana`}>
    <ul class="stack tight">
      {spellsKnown(book.value, foe)
        .sort(([, a], [, b]) => isHostile(b) - isHostile(a))
        .map(([key, spell]) => (
          <SpellRow key={key} caster={id} id={key} spell={spell} />
        ))}
    </ul>
  </Sheet>
);

const FoeSpecials = ({ id, foe }: { id: string; foe: Foe }): VNode => (
  <div class="tiles">
    {foe.kind.magic && (
      <ActionButton
        emblem="power/bane"
        colour="sky"
        name="Cast a spell"
        detail={`${foe.mana} mana`}
        onClick={() => present(<FoeSpells id={id} foe={foe} />)}
      />
    )}
    {foe.kind.steals && (
      <ActionButton
        emblem="sign/gold"
        name="Steal"
        detail={prospectText(prospectOf(scene.value, id, { attribute: 'DEX', modifier: modifier.value }))}
        onClick={doing(id, { type: 'steal' })}
      />
    )}
  </div>
);

function FoeEdits({ id, foe }: { id: string; foe: Foe }): VNode {
  const figures = (
    <Sheet title={foe.name}>
      <div class="figures stats">
        {STATS.map((stat) => (
          <StatTile key={stat} id={id} stat={stat} />
        ))}
      </div>
    </Sheet>
  );
  return (
    <div class="tiles small">
      <Button text="Boss" class="faint" aria-pressed={foe.boss === true} onClick={managing({ type: 'boss', id })} />
      <Button text="Edit figures" class="faint" opens={figures} />
      <Button text="Rename" class="faint" opens={<RenameSheet foe id={id} name={foe.name} />} />
    </div>
  );
}

function CreatureControls({ id }: { id: string }): VNode {
  const foe = foeAt(scene.value, id);
  return (
    <>
      <Vitals id={id} />
      <EffectRow id={id} />
      <CombatRow id={id} />
      {foe ? <FoeSpecials id={id} foe={foe} /> : <AbilityRow id={id} />}
      <CheckRow id={id} />
      <Attributes id={id} />
      {foe && (
        <small>
          {foeText(foe.kind)} Worth {foe.kind.exp} EXP and {foe.kind.gold} GP.
          {foe.stolen && ` It has stolen: ${listed(foe.stolen.map(({ name }) => name))}.`}
        </small>
      )}
      {foe && <FoeEdits id={id} foe={foe} />}
      {foe && <Rulings topic={`foe/${foe.kindId}`} />}
    </>
  );
}

export function Combatant({ id }: { id: string }): VNode {
  const now = scene.value;
  const name = nameOf(now, id);
  const foe = foeAt(now, id);
  const guest = guestAt(now, id);
  // A hero's Spells and Gear are on their own tabs, so touching its panel makes it the current hero.
  const follow = (): unknown => !foe && isHere(now, id) && switchHero(phone, id);
  const canLeave = foe && !foe.lurking && !foe.summoned && !isDead(now, id);
  const leave = (type: 'flee' | 'yield') => managing({ type, id });
  const shift = (by: 1 | -1) => managing({ type: 'shift', id, by });
  return (
    <section
      class="combatant stack tight"
      aria-label={name}
      data-colour={lookAt(now, id)?.colour}
      onFocusIn={follow}
      onClickCapture={follow}
    >
      <div class="row wrap">
        <a class="button icon to-order" href="#/table" aria-label="Back to the order">
          <ArrowLeft />
        </a>
        <CreatureToken id={id} />
        <h2 class="grow">{name}</h2>
        {foe && <TopicLink topic={`foe/${foe.kindId}`} name={foe.kind.name} />}
        {!foe && <Button text="Grant" about={`to ${name}`} class="quiet" opens={<GrantSheet to={id} />} />}
      </div>
      {guest && <GuestControls guest={guest} />}
      {isHere(now, id) && <CreatureControls id={id} />}
      {now.remote.has(id) ? <LinkedSheet id={id} /> : isHeroAt(now, id) && <Reminders id={id} />}
      <div class="tiles" style={{ '--tile': '6.5rem' }}>
        {foe?.lurking ? (
          <Button text="Reveal" class="lit" onClick={managing({ type: 'reveal', id })} />
        ) : (
          <>
            <Button icon={ArrowUp} text="Earlier" class="quiet" data-counts onClick={shift(-1)} />
            <Button icon={ArrowDown} text="Later" class="quiet" data-counts onClick={shift(1)} />
          </>
        )}
        {canLeave && <Button text="Flee" aria-label={`Flee, ${name}`} class="quiet" onClick={leave('flee')} />}
        {canLeave && <Button text="Yield" aria-label={`Yield, ${name}`} class="quiet" onClick={leave('yield')} />}
        <Button text="Remove" about={name} class="quiet" onClick={managing({ type: 'remove', id })} />
      </div>
    </section>
  );
}
