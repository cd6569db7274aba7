import { ArrowLeftRight, Minus, Plus } from 'lucide-preact';
import { clamp, counted, figure, type Range, signed } from '../../rules/basics';
import { rollsToHit } from '../../rules/realmz/combat';
import { attacksThisRound, hitChance, turningLevel, weaponOf } from '../../rules/realmz/figures';
import { ADJUSTMENT, FOE_ARMOR } from '../../rules/realmz/hero';
import { ActionButton, Button, IconButton, PlayControls, present } from '../kit/controls';
import { AmountSheet } from '../kit/forms';
import { Result } from '../kit/result/result';
import { WideButton } from '../kit/turn/turn-button';
import { actAs, realmzModifier } from '../phone';
import { Saves, SpecialActions, TurningSheet } from './checks';
import type { HeroProps } from './figure-tiles';
import { WeaponSheet } from './gear';
import { Stamina, Standing, Victory } from './standing';

interface Props {
  label: string;
  value: number;
  onSet: (value: number) => unknown;
  onStep: (by: number) => unknown;
  /** The same distance either side of 0. */
  range: Range;
  step: number;
  write: (value: number) => string;
}

/** A number that the next roll depends on: stepped, or tapped to enter any value. */
function Dial({ label, value, onSet, onStep, range, step, write }: Props): VNode {
  const name = label.toLowerCase();
  const pad = (
    <AmountSheet
      title={label}
      range={range}
      uses={[
        ['Set', onSet],
        ['Set below zero', (amount) => onSet(0 - Math.abs(amount))],
      ]}
    />
  );
  const look = value ? 'two-line set' : 'two-line';
  return (
    <div class="dial">
      <IconButton icon={Minus} size={18} label={`Lower ${name}`} data-counts onClick={() => onStep(-step)} />
      <button type="button" class={look} aria-live="polite" aria-atomic="true" onClick={() => present(pad)}>
        <small>{label} </small>
        <b>{value ? write(value) : 0}</b>
      </button>
      <IconButton icon={Plus} size={18} label={`Raise ${name}`} data-counts onClick={() => onStep(step)} />
    </div>
  );
}

function setModifier(value: number): void {
  realmzModifier.value = clamp(value, ...ADJUSTMENT);
}

function CombatRow(props: HeroProps): VNode {
  const { id, hero } = props;
  const { needs } = hitChance(hero, hero.foeArmor ?? 0, realmzModifier.value);
  return (
    <div class="row wrap combat-row">
      <div class="attack">
        <ActionButton
          emblem="item/weapon"
          name={`Attack ${rollsToHit(hero)}`}
          detail={`${needs}% · ${weaponOf(hero)?.name ?? 'Bare hands'}`}
          topic="realmz/to-hit"
          onClick={() => actAs(id, { type: 'attack' })}
        />
        <IconButton icon={ArrowLeftRight} size={18} label="Switch weapon" opens={<WeaponSheet {...props} />} />
      </div>
      <Dial
        label="Foe’s armor"
        value={hero.foeArmor ?? 0}
        onSet={(amount) => actAs(id, { type: 'set-foe-armor', amount })}
        onStep={(amount) => actAs(id, { type: 'step-foe-armor', amount })}
        range={FOE_ARMOR}
        step={1}
        write={figure}
      />
    </div>
  );
}

export function Play(props: HeroProps): VNode {
  const { id, hero } = props;
  const next = { ...hero, round: hero.round + 1 };
  return (
    <div class="stack tight play realmz-play">
      <div class="stack tight play-state">
        <div class="vitals">
          <Stamina {...props} />
          <Standing {...props} />
        </div>
        <Result hero={id} />
      </div>
      <PlayControls>
        <div class="fortune row">
          <Victory {...props} />
        </div>
        <div class="check-row row wrap">
          <SpecialActions {...props} />
          <Dial
            label="Modifier"
            value={realmzModifier.value}
            onSet={setModifier}
            onStep={(by) => setModifier(realmzModifier.value + by)}
            range={ADJUSTMENT}
            step={5}
            write={signed}
          />
        </div>
        <Saves {...props} />
        <CombatRow {...props} />
        <div class="row wrap combat-row">
          {turningLevel(hero) > 0 && (
            <ActionButton
              emblem="school/Clerical"
              name="Turn undead"
              detail="and demons"
              topic="realmz/turning"
              onClick={() => present(<TurningSheet {...props} />)}
            />
          )}
          <Button
            text="New battle"
            detail="back to round 1"
            class="quiet"
            onClick={() => actAs(id, { type: 'new-battle' })}
          />
        </div>
      </PlayControls>
      <WideButton
        name="Next round"
        details={[
          `Round ${hero.round} has ${counted(attacksThisRound(hero), 'attack')}`,
          `the next has ${attacksThisRound(next)}`,
        ]}
        lit
        topic="realmz/attacks"
        onClick={() => actAs(id, { type: 'next-round' })}
      />
    </div>
  );
}
