import type { VNode } from 'preact';
import { STATS } from '../../../rules/crypt-master/model/vocabulary';
import { ownStat } from '../../../rules/crypt-master/queries/stats';
import { Switch } from '../../kit/controls/choices';
import { useKeptText } from '../../kit/forms/draft';
import { blame, Field, Fields, Form, readAll } from '../../kit/forms/fields';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { book, refusal } from '../../phone';
import { basics, create, origin } from './draft';
import {
  clearPaper,
  counts,
  figures,
  kit,
  PAPER_FORM,
  paperInputs,
  printedHero,
  restorePaper,
  typedOnPaper,
} from './paper';

/** A refusal moves to the field that it concerns, where it goes as soon as that field is changed. */
function explainRefusal(): void {
  const { field, report } = refusal.value ?? {};
  const [, blamed] = Object.entries(paperInputs).find(([key]) => key === field) ?? [];
  if (!blamed || !report) return;
  blame(blamed, report.lines.join(' '));
  refusal.value = undefined;
}

async function submit(): Promise<void> {
  refusal.value = undefined;
  const values = readAll(paperInputs);
  if (!values) return;
  const { name: _name, level: _level, gold: _gold, ...written } = values;
  if (await create({ ...written, kit: kit.value })) clearPaper();
  else explainRefusal();
}

export function CopySheet(): VNode {
  restorePaper();
  useKeptText(PAPER_FORM, typedOnPaper);
  const printed = printedHero();
  // The book's figures follow the class and race, but never over one that the player has given.
  for (const stat of STATS)
    if (!figures[stat].edited) figures[stat].text.value = String(ownStat(book.value, printed, stat));
  const { HP, Mana, ...others } = figures;
  const { damage, manaLeft, EXP } = counts;
  return (
    <Form submit="Create hero" onSubmit={submit}>
      <Field of={basics.name} />
      <div class="stack tight">
        <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      </div>
      <p class="muted">
        Type the figures as they stand on paper: the race is already in them. ATT and DEF may be written as 1/3, and the
        first number counts. Leave out what armor and amulets change, because gear adds itself.
      </p>
      <Fields of={{ HP, damage, Mana, manaLeft, ...others, level: basics.level, EXP, gold: basics.gold }} />
      <Switch
        on={kit.value}
        onChange={(on) => (kit.value = on)}
        detail={printed.gear.map(({ name }) => name).join(', ')}
      >
        Add the starting gear
      </Switch>
    </Form>
  );
}
