import { ATTRIBUTES, type HeroOrigin, NO_FIGHT } from '../../../rules/crypt-master/model';
import { newHero, statOf } from '../../../rules/crypt-master/queries';
import { abilitiesOf, callingOf } from '../../../rules/crypt-master/scene/class-and-gear';
import { UNLINKED } from '../../../rules/crypt-master/scene/scene';
import { abilityText } from '../../../rules/crypt-master/wording/card-text';
import { diceOf, rangeOf } from '../../../rules/dice/notation';
import { FigureList } from '../../kit/controls';
import { heroLook, Token } from '../../kit/look';
import { book } from '../../phone';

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
