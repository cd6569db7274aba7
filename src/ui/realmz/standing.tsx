// The top of Play: stamina, the combat figures and progress toward the next level.

import { figure, grouped, signed, totalOf } from '../../rules/basics';
import { armorParts, damageParts, nextLevelCost, staminaLeft, toHitParts } from '../../rules/realmz/figures';
import { AMOUNT, AWARD } from '../../rules/realmz/vocabulary';
import { present, Sheet } from '../kit/controls';
import { AmountSheet, Gauge } from '../kit/forms';
import { Emblem } from '../kit/look';
import { actAs } from '../phone';
import { CombatTiles, type HeroProps } from './figure-tiles';

export function Stamina({ id, hero }: HeroProps): VNode {
  const left = staminaLeft(hero);
  return (
    <Gauge
      kind="life"
      label="Stamina"
      value={left}
      most={hero.stamina}
      note={left === 0 ? '· down' : ''}
      steps={[
        ['Hurt', (amount) => actAs(id, { type: 'hurt', amount })],
        ['Heal', (amount) => actAs(id, { type: 'heal', amount })],
      ]}
      range={AMOUNT}
    />
  );
}

export const AwardSheet = ({ id }: HeroProps): VNode => (
  <AmountSheet
    title="Award Victory Points"
    topic="realmz/victory-points"
    range={AWARD}
    uses={[['Award', (amount) => actAs(id, { type: 'award', amount })]]}
  />
);

export function Standing(props: HeroProps): VNode {
  const { hero } = props;
  const working = (
    <Sheet title="Combat figures" topic="realmz/to-hit">
      <div class="figures">
        <CombatTiles {...props} />
      </div>
    </Sheet>
  );
  return (
    <button type="button" class="kit wrap" onClick={() => present(working)}>
      <span>
        To hit <b>{signed(totalOf(toHitParts(hero)))}%</b>
      </span>{' '}
      <span>
        Damage <b>{signed(totalOf(damageParts(hero)))}</b>
      </span>{' '}
      <span>
        Armor rating <b>{figure(totalOf(armorParts(hero)))}</b>
      </span>
    </button>
  );
}

export function Victory(props: HeroProps): VNode {
  const [{ hero }, cost] = [props, nextLevelCost(props.hero)];
  return (
    <button type="button" class="experience" onClick={() => present(<AwardSheet {...props} />)}>
      <Emblem of="sign/level" />
      <span>
        <span class="unseen">Award </span>Victory Points {grouped(hero.victory)}{' '}
        {cost ? `of ${grouped(cost)} for level ${hero.level + 1}` : 'at the highest level'}
      </span>
      <span class="bar" style={{ '--full': cost ? hero.victory / cost : 1 }} />
    </button>
  );
}
