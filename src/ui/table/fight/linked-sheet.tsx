import { capitalized, figure, grouped, signed } from '../../../rules/basics';
import type { Ability } from '../../../rules/crypt-master/data/abilities';
import { AFFLICTED, STATS, type Stat } from '../../../rules/crypt-master/model';
import { hitPointsLeft, influenceText, isDead, lastingText, statOf } from '../../../rules/crypt-master/queries';
import { abilitiesOf, alignmentOf, callingOf, equippedOn, heroOf, type Scene } from '../../../rules/crypt-master/scene';
import { abilityText, itemText } from '../../../rules/crypt-master/wording/card-text';
import { FigureList } from '../../kit/controls';
import { scene } from '../../phone';

/** Nothing in the app applies these for a hero, so the GM has to. */
const isForTheGm = ({ name: _, text, peaceful, ...rules }: Ability): boolean =>
  peaceful === true || (text !== '' && Object.keys(rules).length === 0);

function abilityLines(now: Scene, id: string, wanted: (ability: Ability) => boolean): VNode[] {
  const hero = heroOf(now, id);
  return abilitiesOf(now.book, hero)
    .filter(([, ability]) => wanted(ability))
    .map(([key, ability]) => (
      <li key={key}>
        <b>{ability.name}</b>
        {hero.spent.includes(key) && ` (${ability.peaceful ? 'lost for this fight' : 'used'})`}.{' '}
        {abilityText(now.book, key, ability)}
      </li>
    ));
}

const Lines = ({ title, children }: { title: string; children: VNode[] }): VNode | null =>
  children.length === 0 ? null : (
    <section class="card sheet-lines">
      <h3>{title}</h3>
      <ul aria-label={title}>{children}</ul>
    </section>
  );

export const Reminders = ({ id }: { id: string }): VNode => (
  <Lines title="To remember">{abilityLines(scene.value, id, isForTheGm)}</Lines>
);

function Figures({ id }: { id: string }): VNode {
  const now = scene.value;
  const left: Partial<Record<Stat, number>> = { HP: hitPointsLeft(now, id), Mana: heroOf(now, id).mana };
  const text = (stat: Stat): string =>
    `${stat in left ? `${left[stat]}/` : ''}${(stat === 'Move' ? signed : figure)(statOf(now, id, stat))}`;
  return <FigureList look="card linked-figures" of={STATS.map((stat) => [stat, text(stat)])} />;
}

/** A hero who is played on a linked phone, as far as that phone shows it: its pack and its notes stay there. */
export function LinkedSheet({ id }: { id: string }): VNode {
  const now = scene.value;
  const { book } = now;
  const hero = heroOf(now, id);
  const states = [
    ...(isDead(now, id) ? ['Dead.'] : []),
    ...hero.ailments.map((ailment) => `${capitalized(AFFLICTED[ailment])}.`),
    ...hero.effects.map(
      (effect) => `${effect.name}: ${influenceText(book, effect)} ${lastingText(effect.turns, effect.moves)}`,
    ),
  ];
  return (
    <>
      <p class="muted">
        {callingOf(book, hero)} · level {hero.level} · {alignmentOf(book, hero)} · {grouped(hero.gold)} GP ·{' '}
        {grouped(hero.exp)} EXP
      </p>
      <Reminders id={id} />
      <Figures id={id} />
      <Lines title="Effects">
        {states.map((state) => (
          <li key={state}>{state}</li>
        ))}
      </Lines>
      <Lines title="Abilities">{abilityLines(now, id, (ability) => !isForTheGm(ability))}</Lines>
      <Lines title="In use">
        {equippedOn(book, hero).map(([key, item]) => (
          <li key={key}>
            <b>{item.name}</b>. {itemText(book, item)}
          </li>
        ))}
      </Lines>
      <small>Played on a linked phone, which keeps the pack and the notes. Grant changes the sheet from here.</small>
    </>
  );
}
