import { FlaskRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { act } from '../../app/act';
import { modifier, scene } from '../../app/heroes';
import { attackPool } from '../../rules/crypt-master/figures/attack-pool';
import { modified, prospectOf, prospectText, taskCheck } from '../../rules/crypt-master/figures/check-odds';
import type { Hero } from '../../rules/crypt-master/model/creature';
import type { Ability } from '../../rules/crypt-master/scene/rulebook';
import { abilitiesOf, heroOf, nameOf, type Scene } from '../../rules/crypt-master/scene/scene';
import { counted, signed } from '../../rules/wording';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { addressOf } from '../controls/topic-link';

const UseSheet = lazy(async () => (await import('./combat-sheets')).UseSheet);

interface Face {
  detail: string;
  pressed?: boolean;
  /** It rolls a check, and so takes the modifier. */
  checks?: boolean;
}

/** How an ability's button looks now; `undefined` for one that needs no tap. */
function faceOf(
  now: Scene,
  id: string,
  key: string,
  { strike, attempts, use, bonus, peaceful }: Ability,
): Face | undefined {
  const { spent, toggled } = heroOf(now, id);
  const check = attempts ? taskCheck(now, id, attempts) : use?.check;
  if (check) return { detail: prospectText(prospectOf(now, id, modified(check, modifier.value))), checks: true };
  if (strike) return { detail: counted(attackPool(now, id, { ability: key }).dice, 'die', 'dice') };
  if (bonus) return { detail: `${signed(bonus.dice)} ${bonus.when}`, pressed: toggled.includes(key) };
  if (peaceful) return { detail: spent.includes(key) ? 'lost' : 'holding', pressed: !spent.includes(key) };
  return use && { detail: spent.includes(key) ? 'used' : 'once a quest' };
}

/** It keeps its place before the first casting, so the abilities beside it never move. */
function LastSpell({ id, hero }: { id: string; hero: Hero }): VNode {
  const [last] = hero.recent;
  if (!last)
    return (
      <a class="button two-line again" href="#/spells">
        Cast a spell
      </a>
    );
  const targets = last.targets.map((target) => (target === id ? 'me' : nameOf(scene.value, target)));
  const on = targets.length === 1 && targets[0] ? ` on ${targets[0]}` : '';
  return (
    <button
      type="button"
      class="two-line again"
      data-topic={`spell/${last.spell}`}
      onClick={() => act({ on: 'creature', actor: id, type: 'cast', spell: last.spell, again: true })}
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
        const face = faceOf(now, id, key, ability);
        const topic = `ability/${key}`;
        if (!face) {
          return (
            ability.text && (
              <a key={key} class="button two-line outline" href={addressOf(topic)}>
                {ability.name} <small>always on</small>
              </a>
            )
          );
        }
        const use = (): unknown => act({ on: 'creature', actor: id, type: 'ability', ability: key });
        return (
          <button key={key} type="button" class="two-line" data-topic={topic} aria-pressed={face.pressed} onClick={use}>
            {ability.name} <small>{face.detail}</small>
          </button>
        );
      })}
      {casts && <LastSpell id={id} hero={hero} />}
      <button
        type="button"
        class="icon outline"
        aria-label="Potions and items"
        onClick={() => present(<UseSheet id={id} />)}
      >
        <FlaskRound size={20} />
      </button>
    </div>
  );
}
