import './new-hero.css';
import type { VNode } from 'preact';
import { book, roster } from '../../app/heroes';
import { isIphoneTab } from '../../app/install';
import { newHero } from '../../rules/crypt-master/figures/new-hero';
import { statOf } from '../../rules/crypt-master/figures/stats';
import { NO_FIGHT } from '../../rules/crypt-master/model/creature';
import { ATTRIBUTES } from '../../rules/crypt-master/model/vocabulary';
import { abilitiesOf, callingOf } from '../../rules/crypt-master/scene/scene';
import { diceOf, rangeOf } from '../../rules/dice/notation';
import { Field, Fields, Form } from '../controls/fields';
import { basics, create, OriginRadios, origin } from './draft';

function Preview(): VNode {
  const plan = { ...origin.value, name: '', level: 1, gold: 0 };
  const hero = newHero(book.value, plan);
  const scene = { book: book.value, fight: NO_FIGHT, creatures: new Map([['', hero]]) };
  const magic = book.value.classes.get(plan.class)?.magic;
  const luckiest = magic?.roll && newHero(book.value, plan, rangeOf(diceOf(magic.roll))[1]).mana;
  const figures = [
    ['HP', statOf(scene, '', 'HP')],
    ['Mana', luckiest ? `${hero.mana}–${luckiest}` : 'none'],
    ...(['ATT', 'DEF', ...ATTRIBUTES] as const).map((stat) => [stat, statOf(scene, '', stat)]),
  ];
  const abilities = abilitiesOf(book.value, hero).map(([, { name, text }]) => (text ? name : `${magic?.school} magic`));
  return (
    <section class="card stack tight preview" aria-label="Preview">
      <h2>{callingOf(book.value, hero)}</h2>
      <dl>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <small>
        {abilities.join(' · ')}
        <br />
        {hero.gear.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(', ')}
      </small>
    </section>
  );
}

export const NewHero = (): VNode => (
  <Form submit="Create hero" onSubmit={create}>
    {isIphoneTab() && roster.value.length === 0 && (
      <p class="card">
        <b>Install first:</b> tap Share, then Add to Home Screen. Safari erases what a site has stored after a week
        without a visit, so <a href="#/settings">back up</a> as well.
      </p>
    )}
    <div class="columns new-hero">
      <div class="stack">
        <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      </div>
      <div class="stack">
        <Preview />
        <Field of={basics.name} />
        <Fields of={{ level: basics.level, gold: basics.gold }} />
      </div>
    </div>
    <div class="tiles other-ways">
      <a class="button outline" href="#/new/paper">
        Copy my sheet
      </a>
      <a class="button outline" href="#/settings">
        Restore a backup
      </a>
      <a class="button outline" href="#/new/realmz">
        Realmz hero
      </a>
    </div>
  </Form>
);
