import { signal } from '@preact/signals';
import { forgetUnfinished } from '../../../app/saving/local-values';
import { type Hero, RANGES, rangeOfStat, STATS, type Stat } from '../../../rules/crypt-master/model';
import { newHero, ownStat, readPaperFigure } from '../../../rules/crypt-master/queries';
import { Switch } from '../../kit/controls';
import { blame, createForm, Field, Fields, Form, fieldsFor, optionalNumber, useKept } from '../../kit/forms';
import { type Editor, field, numberField } from '../../kit/forms/editor';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { book, phone, refusal } from '../../phone';
import { basics, create, origin, useKeptBasics } from './new-hero';

// What is typed in Copy my sheet. It outlives the screen and a reload.

const PAPER_FORM = 'new/paper';

const printedHero = (): Hero => newHero(book.value, { ...origin.value, name: '', level: 1, gold: 0 });

const figureField = (stat: Stat): Editor<number> =>
  field(stat, (text) => readPaperFigure(book.value, printedHero(), stat, text), { range: rangeOfStat(stat) });

/** Until one is typed over, the figures are the book's for the class and race. */
export const paper = createForm(
  {
    ...fieldsFor(STATS, figureField),
    damage: numberField('Damage taken', RANGES.pool),
    manaLeft: optionalNumber('Mana left (blank: all)', RANGES.pool),
    EXP: numberField('EXP', RANGES.purse),
  },
  () => Object.fromEntries(STATS.map((stat) => [stat, ownStat(book.value, printedHero(), stat)])),
);

export const kit = signal(false);

const useKeptPaper = (): void =>
  useKept(
    PAPER_FORM,
    () => ({ ...paper.typed.value, kit: String(kit.value) }),
    (typed) => {
      paper.typed.value = typed;
      kit.value = typed.kit === 'true';
    },
  );

function clearPaper(): void {
  paper.typed.value = {};
  kit.value = false;
  forgetUnfinished(phone, PAPER_FORM);
}

/** Shows a refusal beside the field that it concerns, until that field is changed. */
function explainRefusal(): void {
  const { field, report } = refusal.value ?? {};
  const blamed = Object.values({ ...basics.inputs, ...paper.inputs }).find(({ path }) => path === field);
  if (!blamed || !report) return;
  blame(blamed, report.lines.join(' '));
  refusal.value = undefined;
}

async function submit(): Promise<void> {
  refusal.value = undefined;
  const [basicValues, written] = [basics.read(), paper.read()];
  if (!basicValues || !written) return;
  if (await create({ ...written, kit: kit.value })) clearPaper();
  else explainRefusal();
}

export function CopySheet(): VNode {
  useKeptBasics();
  useKeptPaper();
  const { name, level, gold } = basics.inputs;
  const { HP, Mana, damage, manaLeft, EXP, ...others } = paper.inputs;
  return (
    <Form submit="Create hero" onSubmit={submit}>
      <Field of={name} />
      <div class="stack tight">
        <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      </div>
      <small>
        Type the figures as they stand on paper: the race is already in them. ATT and DEF may be written as 1/3, and the
        first number counts. Leave out what armor and amulets change, because gear adds itself.
      </small>
      <Fields of={{ HP, damage, Mana, manaLeft, ...others, level, EXP, gold }} />
      <Switch
        text="Add the starting gear"
        on={kit.value}
        onChange={(on) => (kit.value = on)}
        detail={printedHero()
          .gear.map((item) => item.name)
          .join(', ')}
      />
    </Form>
  );
}
