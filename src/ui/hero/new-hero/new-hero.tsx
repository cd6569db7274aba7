import { signal } from '@preact/signals';
import { isIphoneTab } from '../../../app/browser/install';
import { go, heroIsForTable, pendingJoin } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import { forgetUnfinished } from '../../../app/saving/local-values';
import { ATTRIBUTES, type HeroOrigin, NO_FIGHT, type Paper, RANGES } from '../../../rules/crypt-master/model';
import { newHero, statOf } from '../../../rules/crypt-master/queries';
import { abilitiesOf, callingOf, UNLINKED } from '../../../rules/crypt-master/scene';
import { abilityText } from '../../../rules/crypt-master/wording/card-text';
import { diceOf, rangeOf } from '../../../rules/dice/notation';
import { Button, FigureList } from '../../kit/controls';
import { createForm, Field, Fields, Form, nameField, numberField, useKept } from '../../kit/forms';
import { NAMES, suggestName } from '../../kit/heroes/names';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { heroLook, Nameplate } from '../../kit/look';
import { PlayNow } from '../../kit/rooms/play-now-button';
import { act, book, phone, roster } from '../../phone';

// The parts that New hero and Copy my sheet share. What is typed lives here, and survives leaving the screen and a reload.

export const origin = signal<HeroOrigin>({ class: 'barbarian', race: 'human' });
const suggested = signal(suggestName());

export const basics = createForm(
  { name: nameField, level: numberField('Level', RANGES.level), gold: numberField('Starting gold', RANGES.purse) },
  () => ({ name: suggested.value, level: 1 }),
);

const FORM = 'new';

export const useKeptBasics = (): void =>
  useKept(
    FORM,
    () => ({ name: suggested.value, ...basics.typed.value, ...origin.value, alignment: origin.value.alignment ?? '' }),
    (typed) => {
      basics.typed.value = typed;
      const { class: classId = '', race = '' } = typed;
      const heroClass = book.peek().classes.get(classId);
      const alignment = heroClass?.alignments.find((each) => each === typed.alignment);
      if (heroClass && book.peek().races.has(race)) origin.value = { class: classId, race, alignment };
    },
  );

let creating = false;

export async function create(paper?: Paper): Promise<boolean> {
  const values = basics.read();
  if (!values || creating) return false;
  creating = true;
  const id = newId();
  const [plan, joinsFight] = [{ ...values, ...origin.value }, heroIsForTable.value];
  const done = await act({ on: 'creature', actor: id, type: 'create', plan, paper, joinsFight });
  if (done) {
    switchHero(phone, id);
    go(joinsFight ? 'table' : pendingJoin.value || 'play');
    suggested.value = suggestName();
    basics.typed.value = {};
    forgetUnfinished(phone, FORM);
  }
  creating = false;
  return done;
}

/** What this class and race would be like to play. */
export function Preview({ origin }: { origin: HeroOrigin }): VNode {
  const plan = { ...origin, name: '', level: 1, gold: 0 };
  const hero = newHero(book.value, plan);
  const alone = { ...UNLINKED, book: book.value, fight: NO_FIGHT, creatures: new Map([['', hero]]) };
  const magic = book.value.classes.get(plan.class)?.magic;
  const luckiest = magic?.roll && newHero(book.value, plan, rangeOf(diceOf(magic.roll))[1]).mana;
  const figures = (['HP', 'ATT', 'DEF', ...ATTRIBUTES] as const).map(
    (stat) => [stat, statOf(alone, '', stat)] as const,
  );
  const gear = hero.gear.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  return (
    <>
      <Nameplate look={heroLook(hero)} name={callingOf(book.value, hero)}>
        {gear.join(', ')} · {luckiest ? `Mana ${hero.mana}–${luckiest}` : 'No magic'}
      </Nameplate>
      <FigureList of={figures} />
      {abilitiesOf(book.value, hero).map(([key, ability]) => (
        <p key={key}>
          <b>{ability.name}.</b> {abilityText(book.value, key, ability)}
        </p>
      ))}
    </>
  );
}

export function NewHero(): VNode {
  useKeptBasics();
  const colour = heroLook(origin.value).colour;
  return (
    <Form submit="Create hero" onSubmit={create}>
      {isIphoneTab() && roster.value.length === 0 && (
        <p class="card" data-iphone-tab>
          <b>Install first:</b> tap Share, then Add to Home Screen. Safari erases what a site has stored after a week
          without a visit, so <a href="#/settings">back up</a> as well.
        </p>
      )}
      <div class="row wrap ways-to-start">
        {roster.value.length === 0 && <PlayNow detail="no GM needed" look={{ emblem: 'sign/candle' }} />}
        <Button text="Copy my sheet" class="quiet" to="new/paper" />
        <Button text="I'm the GM" class="quiet" to="table" />
      </div>
      <div class="tiles new-hero">
        <div class="stack tight">
          <div class="row wrap naming" data-names={NAMES.join(' ')}>
            <Field of={basics.inputs.name} />
            <Button text="How to play" class="faint" to="lookup/rule/how-to-play" />
          </div>
          <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        </div>
        <div class="stack tight">
          <section class="card tinted stack tight preview" aria-label="Preview" data-colour={colour}>
            <Preview origin={origin.value} />
          </section>
          <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
          <Fields of={{ level: basics.inputs.level, gold: basics.inputs.gold }} />
          <div class="tiles">
            <Button text="Restore a backup" class="quiet" to="settings" />
            <Button text="Realmz hero, for the other game" class="quiet" to="new/realmz" />
          </div>
        </div>
      </div>
    </Form>
  );
}
