import type { ChoiceRequest } from '../../dice/requests';
import { castingRoll, spellsKnown } from '../figures/known-spells';
import { leastCost } from '../figures/spell-costs';
import { hitPointsLeft } from '../figures/stats';
import { averageDamage, chanceToLand } from '../kinds/power-odds';
import { stepKind } from '../kinds/steps';
import type { Action } from '../model/commands';
import type { Spell } from '../model/content';
import type { Creature, CreatureId } from '../model/creature';
import { isFoe } from '../model/creature';
import type { Book } from '../scene/rulebook';
import type { Scene } from '../scene/scene';
import { creatureOf, isEnemy } from '../scene/scene';
import type { Die } from './seeded-dice';

// How everyone behaves in a simulated fight.

export const TACTICS =
  'Everyone attacks with the weapon in hand, and a caster uses its best affordable damage spell. Heroes gang up on the ' +
  'weakest foe, and foes strike heroes at random. Everyone is in sight and in reach, an area spell catches one, and nobody heals or flees.';

/** A creature's damage spells, best first: by average damage, times the chance that it is cast and lands. */
export function damageSpells(book: Book, creature: Creature): [string, Spell][] {
  return spellsKnown(book, creature)
    .map(([id, spell]) => {
      const cast = castingRoll(book, creature.level, spell.level)?.chance ?? 0;
      const hostile = spell.target === 'foe' || spell.target === 'foes';
      const worth = hostile ? (averageDamage(spell) ?? 0) * cast * chanceToLand(book, spell, creature.level) : 0;
      return { id, spell, worth };
    })
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .map(({ id, spell }) => [id, spell]);
}

/** No GM is there to give a verdict, so a spell that needs one is kept for those that it always harms. */
function harms({ only, verdict }: Spell, target: Creature): boolean {
  const type = isFoe(target) ? target.kind.type : undefined;
  return (!only || only.some((each) => each === type)) && (!verdict || (type !== undefined && verdict.always === type));
}

export interface Intent {
  /** The first of these that the rules allow is done. */
  actions: Action[];
  answer: (request: ChoiceRequest) => string[];
}

/** What one creature means to do with its turn. `enemies` are the living ones, of whom there is at least one. */
export function intentOf(
  scene: Scene,
  id: CreatureId,
  enemies: readonly CreatureId[],
  spells: readonly [string, Spell][],
  die: Die,
): Intent {
  const pick = (among: readonly string[]): string | undefined =>
    isEnemy(scene, id)
      ? among[die(among.length) - 1]
      : among.reduce((a, b) => (hitPointsLeft(scene, b) < hitPointsLeft(scene, a) ? b : a));
  const target = pick(enemies) ?? '';
  const { mana } = creatureOf(scene, id);
  const [spellId, spell] =
    spells.find(([, each]) => leastCost(each.cost) <= mana && harms(each, creatureOf(scene, target))) ?? [];
  const shared = spell?.steps.some((step) => stepKind(step).spread === 'shots');
  return {
    actions: spellId ? [{ type: 'cast', spell: spellId }, { type: 'attack' }] : [{ type: 'attack' }],
    answer({ options, most }): string[] {
      const ids = options.map((option) => option.id);
      const open = ids.filter((each) => enemies.includes(each));
      if (shared && most > 1) return open.slice(0, most);
      // What is not a choice of enemy takes its first answer: the smallest size of a spell, or Yes to a ward.
      return [(open.includes(target) ? target : open.length > 0 ? pick(open) : ids[0]) ?? ''];
    },
  };
}
