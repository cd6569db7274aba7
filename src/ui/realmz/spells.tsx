import { accepted, counted, explain, grouped, readName, span, totalOf } from '../../rules/basics';
import { obstacleTo } from '../../rules/realmz/actions';
import { CASTING, costOfSpell } from '../../rules/realmz/data/castes';
import { RULINGS } from '../../rules/realmz/data/rulings';
import { pointsLeft, selectionParts } from '../../rules/realmz/figures';
import { SPELL_LEVEL } from '../../rules/realmz/hero';
import { Block, Button, dismiss, Label, Radios, Sheet } from '../kit/controls';
import { Field, Form, field, useDialogForm } from '../kit/forms';
import { Emblem } from '../kit/look';
import { Ruling } from '../kit/rulings/rulings';
import { actAs } from '../phone';
import { EditableTile, type HeroProps } from './figure-tiles';

const priceOf = (level: number): string => counted(costOfSpell(level), 'point');

export function PointsTile(props: HeroProps): VNode {
  const parts = selectionParts(props.hero);
  const points = grouped(totalOf(parts));
  return (
    <EditableTile {...props} name="Selection points" value={points} working={explain(parts)} edits={['pointsBonus']} />
  );
}

function LearnSheet({ id, hero }: HeroProps): VNode {
  const fields = { name: field('Spell name', readName), level: field('Spell level', (text) => accepted(Number(text))) };
  const [form, forget] = useDialogForm('Learn a spell', fields, { level: 1 });
  const { name, level } = form.inputs;
  const learn = (): void => {
    const values = form.read();
    if (!values) return;
    // Checked before the sheet closes, so that a refusal does not lose the typed name.
    name.problem = obstacleTo(hero, values.name, values.level) ?? '';
    if (name.problem) return;
    forget();
    dismiss();
    actAs(id, { type: 'learn', ...values });
  };
  const levels = span(...SPELL_LEVEL).map((each) => ({ id: `${each}`, label: `Level ${each}`, detail: priceOf(each) }));
  const setLevel = (each: string): unknown => (level.text = each);
  const submit = <Button text={`Learn for ${priceOf(form.value.level)}`} class="primary" onClick={learn} />;
  return (
    <Sheet title="Learn a spell" topic="realmz/spell-points" closeLabel="Cancel" actions={submit} onCancel={forget}>
      <Form onSubmit={learn}>
        <Field of={name} hint={`Selection points left: ${grouped(pointsLeft(hero))}`} />
        <Radios legend="Spell level" width={4.25} choices={levels} value={level.text} onChange={setLevel} />
      </Form>
    </Sheet>
  );
}

export function Spells(props: HeroProps): VNode {
  const { id, hero } = props;
  const left = pointsLeft(hero);
  const total = totalOf(selectionParts(hero));
  const from = CASTING[hero.caste]?.from;
  return (
    <>
      <p class="kit">
        <b>{grouped(left)}</b> of {grouped(total)} selection points left
      </p>
      <Button text="Learn a spell" class="primary" opens={<LearnSheet {...props} />} />
      {(!from || hero.level < from) && (
        <p class="muted">
          The {hero.caste} caste earns no selection points{from && ` before level ${from}`}.
        </p>
      )}
      <Block title="Known spells" topic="realmz/spell-points">
        <ul class="columns">
          {hero.spells
            .toSorted((a, b) => a.level - b.level)
            .map(({ name, level }) => (
              <li key={name} class="line">
                <Label name={name} detail={`Level ${level} · ${priceOf(level)}`} />
                <Button text="Forget" about={name} class="verb" onClick={() => actAs(id, { type: 'forget', name })} />
              </li>
            ))}
        </ul>
        {hero.spells.length === 0 && (
          <p class="stack notice-card muted">
            <Emblem of="power/bane" />
            None yet.
          </p>
        )}
        {left < 0 && <p class="problem">These spells cost {counted(-left, 'point')} more than the hero now has.</p>}
        <Ruling>{RULINGS.spells}</Ruling>
      </Block>
    </>
  );
}
