import { FlaskRound } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Hero } from '../../../rules/crypt-master/model/creature';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { abilitiesOf } from '../../../rules/crypt-master/scene/class-and-gear';
import { heroOf, nameOf } from '../../../rules/crypt-master/scene/scene';
import { abilityFace } from '../../../rules/crypt-master/wording/ability-face';
import { doing, modifier, scene } from '../../phone';
import { Button } from '../controls/button';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';

const UseSheet = lazy(async () => (await import('./combat-sheets')).UseSheet);

/** It keeps its place before the first casting, so the abilities beside it never move. */
function LastSpell({ id, hero }: { id: string; hero: Hero }): VNode {
  const [last] = hero.recent;
  if (!last)
    return (
      <a class="button two-line again" href="#/spells">
        Cast a spell
      </a>
    );
  const targets = last.targets.map((target) =>
    target === id ? 'me' : !isDead(scene.value, target) && nameOf(scene.value, target),
  );
  const on = targets.length === 1 && targets[0] ? ` on ${targets[0]}` : '';
  return (
    <button
      type="button"
      class="two-line again"
      data-topic={`spell/${last.spell}`}
      onClick={doing(id, { type: 'cast', spell: last.spell, again: true })}
    >
      <span>
        <span class="unseen">Cast </span>
        {last.name}
      </span>{' '}
      <small>again{on}</small>
    </button>
  );
}

export function AbilityRow({ id }: { id: string }): VNode {
  const now = scene.value;
  const hero = heroOf(now, id);
  const casts = now.book.classes.get(hero.class)?.magic !== undefined;
  return (
    <div class="ability-row scroller">
      {abilitiesOf(now.book, hero).map(([key, ability]) => {
        const face = abilityFace(now, id, key, modifier.value);
        const topic = `ability/${key}`;
        if (!face) return null;
        const use = doing(id, { type: 'ability', ability: key });
        return (
          <Button
            text={ability.name}
            detail={face.detail}
            key={key}
            data-topic={topic}
            aria-pressed={face.pressed}
            onClick={use}
          />
        );
      })}
      {casts && <LastSpell id={id} hero={hero} />}
      <Button
        icon={FlaskRound}
        text="Potions"
        about="and items"
        class="chip captioned"
        onClick={() => present(<UseSheet id={id} />)}
      />
    </div>
  );
}
