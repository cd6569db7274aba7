import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { averageDamage } from '../../../rules/crypt-master/forecasts/power-odds';
import type { Hero, Spell } from '../../../rules/crypt-master/model';
import { castingRoll, leastCost, spellsInOrder } from '../../../rules/crypt-master/queries';
import { heroOf } from '../../../rules/crypt-master/scene';
import { Button } from '../../kit/controls';
import { Mana } from '../../kit/creature/gauges';
import { SpellRow } from '../../kit/creature/spell-row';
import { Emblem } from '../../kit/look';
import { scene } from '../../phone';

type Test = (hero: Hero, id: string, spell: Spell) => boolean;

const inReach: Test = (hero, _, spell) => castingRoll(scene.value.book, hero.level, spell.level) !== undefined;

const FILTERS = {
  'Can cast': inReach,
  Pinned: (hero, id) => hero.pinned.includes(id),
  Affordable: (hero, id, spell) => inReach(hero, id, spell) && leastCost(spell.cost) <= hero.mana,
  Damage: (hero, id, spell) => inReach(hero, id, spell) && averageDamage(spell) !== undefined,
  Allies: (hero, id, spell) => inReach(hero, id, spell) && (spell.target === 'ally' || spell.target === 'party'),
  All: () => true,
} satisfies Record<string, Test>;
type Filter = keyof typeof FILTERS;

/** The filter that each hero last chose. */
const filters = signal<Record<string, Filter>>({});

export function Spells({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const filter = filters.value[id] ?? 'Can cast';
  // The order is settled on arrival and at a change of filter, so a cast or a pin never moves a row under the thumb.
  const settled = useMemo(
    () => ({ spells: spellsInOrder(scene.value, id), pinned: hero.pinned }),
    [filter, book, hero.level, hero.class],
  );
  const rows = settled.spells.filter(([key, spell]) =>
    FILTERS[filter]({ ...hero, pinned: settled.pinned }, key, spell),
  );
  if (settled.spells.length === 0) {
    return (
      <div class="card stack notice-card">
        <Emblem of="power/bane" />
        <p>{hero.name} casts no spells. When someone casts one on you, use Add effect on Play.</p>
        <Button text="Read the spell lists" class="quiet" to="lookup/browse/spells" />
      </div>
    );
  }
  return (
    <>
      <div class="top-bar stack tight">
        <div class="vitals">
          <Mana id={id} />
        </div>
        <div class="scroller">
          {(Object.keys(FILTERS) as Filter[]).map((name) => (
            <Button
              key={name}
              text={name === 'All' ? `All ${settled.spells.length}` : name}
              class="chip"
              aria-pressed={filter === name}
              onClick={() => (filters.value = { ...filters.value, [id]: name })}
            />
          ))}
        </div>
      </div>
      <ul class="columns">
        {rows.map(([key, spell]) => (
          <SpellRow key={key} caster={id} id={key} spell={spell} />
        ))}
      </ul>
      {rows.length === 0 && (
        <p class="muted">{filter === 'Pinned' ? 'Open a spell to pin it here.' : 'No spell fits this filter.'}</p>
      )}
    </>
  );
}
