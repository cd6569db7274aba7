// Each number with its working, and the editor that a tap on it opens.

import { explain, figure, signed, totalOf } from '../../rules/basics';
import { isInferred, raceFigure } from '../../rules/realmz/data/races';
import { RULINGS } from '../../rules/realmz/data/rulings';
import { armorParts, checkChance, damageParts, termsOf, toHitParts } from '../../rules/realmz/figures';
import { ADJUSTMENT, CHANCE, type Figure, RANGES, type RealmzHero } from '../../rules/realmz/hero';
import { type Check, isSave, LABELS } from '../../rules/realmz/vocabulary';
import { FigureTile, present } from '../kit/controls';
import { FormSheet, fieldsFor, numberField } from '../kit/forms';
import { Ruling } from '../kit/rulings/rulings';
import { actAs } from '../phone';

/** What every part of a Realmz screen is given. */
export interface HeroProps {
  id: string;
  hero: RealmzHero;
}

interface RowProps extends HeroProps {
  name: string;
  value: string | number;
  working?: string;
  /** The stored figures that the editor offers. */
  edits: Figure[];
  ruling?: string;
}

export function EditableTile({ id, hero, name, value, working, edits, ruling }: RowProps): VNode {
  const editor = (
    <FormSheet
      title={`Edit ${name}`}
      submit="Save"
      fields={fieldsFor(edits, (key) => numberField(LABELS[key], RANGES[key]))}
      start={hero}
      onSubmit={(figures) => actAs(id, { type: 'edit', figures })}
    >
      {working && <p class="muted">{working}</p>}
      {ruling && <Ruling>{ruling}</Ruling>}
    </FormSheet>
  );
  return <FigureTile name={name} value={value} working={working} onEdit={() => present(editor)} />;
}

export function ArmorTile(props: HeroProps): VNode {
  const parts = armorParts(props.hero);
  const rating = figure(totalOf(parts));
  return <EditableTile {...props} name="Armor rating" value={rating} working={explain(parts)} edits={['armorBonus']} />;
}

export function CombatTiles(props: HeroProps): VNode {
  const toHit = toHitParts(props.hero);
  const damage = damageParts(props.hero);
  return (
    <>
      <EditableTile
        {...props}
        name="To hit"
        value={`${signed(totalOf(toHit))}%`}
        working={`${explain(toHit)}, on a base of ${props.hero.hitBase}`}
        edits={['hitBonus', 'hitBase', 'hitFloor']}
        ruling={RULINGS.toHit}
      />
      <EditableTile
        {...props}
        name="Damage"
        value={signed(totalOf(damage))}
        working={explain(damage)}
        edits={['damageBonus']}
        ruling={RULINGS.damage}
      />
      <ArmorTile {...props} />
    </>
  );
}

export const CheckSheet = ({ id, hero, check }: HeroProps & { check: Check }): VNode => (
  <FormSheet
    title={`Chance of ${check}${isSave(check) ? ' save' : ''}`}
    topic={isSave(check) ? 'realmz/saves' : 'realmz/special-actions'}
    submit="Save"
    fields={{ base: numberField('Base chance', CHANCE), racial: numberField('Race adjustment', ADJUSTMENT) }}
    start={termsOf(hero, check)}
    onSubmit={(values) => actAs(id, { type: 'edit-check', check, ...values })}
  >
    <p>
      The table gives the {hero.race} {signed(raceFigure(hero.race, check))}%.
    </p>
    <Ruling>{isSave(check) ? RULINGS.saves : RULINGS.actions}</Ruling>
    {isInferred(hero.race, check) && <Ruling>{RULINGS.races}</Ruling>}
  </FormSheet>
);

export function CheckTile({ check, ...props }: HeroProps & { check: Check }): VNode {
  const { needs, working } = checkChance(props.hero, check);
  return (
    <FigureTile
      name={check}
      value={`${needs}%`}
      working={working + (isInferred(props.hero.race, check) ? ' (inferred)' : '')}
      onEdit={() => present(<CheckSheet {...props} check={check} />)}
    />
  );
}
