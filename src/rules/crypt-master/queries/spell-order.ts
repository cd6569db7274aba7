import type { Listed } from '../book';
import type { CreatureId, Spell, Step } from '../model';
import { heroOf, type Scene } from '../scene';
import { enemiesStanding } from './fight-state';
import { spellsKnown } from './spell-costs';

/** It does more than leave a note or ask the GM. */
const hasRules = (step: Step): boolean =>
  step.do === 'effect' ? Boolean(step.modifiers || step.condition || step.aura || step.zone) : step.do !== 'tell';

const isForFight = ({ target, steps, contact }: Spell): boolean =>
  target === 'foe' || target === 'foes' || contact !== undefined || steps.some(hasRules);

/** Recent spells, then pinned ones, then the rest by level. In a fight, all those for a fight come before any other. */
export function spellsInOrder(scene: Scene, id: CreatureId): [string, Listed<Spell>][] {
  const hero = heroOf(scene, id);
  // A fight on paper shows only in the turns that the hero has counted, or the kind of foe that was named.
  const inFight = enemiesStanding(scene) > 0 || hero.turn > 0 || hero.facing !== undefined;
  const first = [...hero.recent.map(({ spell }) => spell), ...hero.pinned];
  const rank = ([key, spell]: [string, Spell]): number =>
    (first.includes(key) ? first.indexOf(key) : first.length) + (inFight && !isForFight(spell) ? first.length + 1 : 0);
  return spellsKnown(scene.book, hero).sort((a, b) => rank(a) - rank(b));
}
