import { isIphoneTab } from '../../../app/browser/install';
import { ATTRIBUTES, type HeroOrigin, NO_FIGHT } from '../../../rules/crypt-master/model';
import { newHero, statOf } from '../../../rules/crypt-master/queries';
import { abilitiesOf, callingOf } from '../../../rules/crypt-master/scene/class-and-gear';
import { UNLINKED } from '../../../rules/crypt-master/scene/scene';
import { abilityText } from '../../../rules/crypt-master/wording/card-text';
import { diceOf, rangeOf } from '../../../rules/dice/notation';
import { Button, FigureList } from '../../kit/controls';
import { Field, Fields, Form } from '../../kit/forms/fields';
import { NAMES } from '../../kit/heroes/names';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { heroLook, Token } from '../../kit/look';
import { PlayNow } from '../../kit/rooms/play-now-button';
import { book, roster } from '../../phone';
import { basics, create, origin, useKeptBasics } from './draft';

/** What this class and race would be like to play. */
export function Preview({ origin }: { origin: HeroOrigin }): VNode {
  const plan = { ...origin, name: '', level: 1, gold: 0 };
  const hero = newHero(book.value, plan);
  const alone = { ...UNLINKED, book: book.value, fight: NO_FIGHT, creatures: new Map([['', hero]]) };
  const magic = book.value.classes.get(plan.class)?.magic;
  const luckiest = magic?.roll && newHero(book.value, plan, rangeOf(diceOf(magic.roll))[1]).mana;
  const figures: [string, number][] = (['HP', 'ATT', 'DEF', ...ATTRIBUTES] as const).map((stat) => [
    stat,
    statOf(alone, '', stat),
  ]);
  const gear = hero.gear.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  return (
    <>
      <div class="row nameplate">
        <Token {...heroLook(hero)} />
        <div>
          <h2>{callingOf(book.value, hero)}</h2>
          <small>
            {gear.join(', ')} · {luckiest ? `Mana ${hero.mana}–${luckiest}` : 'No magic'}
          </small>
        </div>
      </div>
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
      <div class="tiles small">
        {roster.value.length === 0 && <PlayNow detail="no GM" />}
        <Button text="Copy my sheet" class="quiet" to="new/paper" />
        <Button text="Restore a backup" class="quiet" to="settings" />
        <Button text="I'm the GM" class="quiet" to="table" />
      </div>
      <div class="tiles new-hero">
        <div class="stack tight">
          <div class="row wrap naming" data-names={NAMES.join(' ')}>
            <Field of={basics.inputs.name} />
            <Button text="How to play" class="quiet" to="lookup/rule/how-to-play" />
          </div>
          <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        </div>
        <div class="stack tight">
          <section class="card tinted stack tight preview" aria-label="Preview" data-colour={colour}>
            <Preview origin={origin.value} />
          </section>
          <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
          <Fields of={{ level: basics.inputs.level, gold: basics.inputs.gold }} />
          <Button text="Realmz hero, for the other game" class="lesser" to="new/realmz" />
        </div>
      </div>
    </Form>
  );
}
