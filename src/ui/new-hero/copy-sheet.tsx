import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { book } from '../../app/heroes';
import { newHero } from '../../rules/crypt-master/figures/new-hero';
import { ownStat } from '../../rules/crypt-master/figures/stats';
import { RANGES, rangeOfStat, STATS } from '../../rules/crypt-master/model/vocabulary';
import { Switch } from '../controls/choices';
import { Field, Fields, Form, inputsFor, numberInput, optionalInput, readAll } from '../controls/fields';
import { AlignmentRadios } from './alignment-radios';
import { basics, create, OriginRadios, origin } from './draft';

const blankPaper = () => ({
  figures: inputsFor(STATS, (stat) => numberInput(stat, 0, rangeOfStat(stat))),
  damage: numberInput('Damage taken', 0, RANGES.pool),
  manaLeft: optionalInput('Mana left (blank: all)', undefined, RANGES.pool),
  EXP: numberInput('EXP', 0, RANGES.purse),
  kit: signal(false),
});

let paper = blankPaper();

export function CopySheet(): VNode {
  const { figures, kit, ...rest } = paper;
  const printed = newHero(book.value, { ...origin.value, name: '', level: 1, gold: 0 });
  // The book's figures follow the class and race, but never over one that the player has given.
  for (const stat of STATS)
    if (!figures[stat].edited) figures[stat].text.value = String(ownStat(book.value, printed, stat));

  const submit = async (): Promise<void> => {
    const written = readAll({ ...figures, ...rest });
    if (written && (await create({ ...written, kit: kit.value }))) paper = blankPaper();
  };
  const { HP, Mana, ...others } = figures;
  const { damage, manaLeft, EXP } = rest;
  return (
    <Form submit="Create hero" onSubmit={submit}>
      <Field of={basics.name} />
      <div class="stack tight">
        <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      </div>
      <p class="muted">
        Type the figures as they stand on paper: the race is already in them. For ATT and DEF, take the number left of
        the slash. Leave out what armor and amulets change, because gear adds itself.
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
