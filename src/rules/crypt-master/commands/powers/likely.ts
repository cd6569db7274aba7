// Which of the many things that can be told aloud are likely to reach a creature now.

import { allSpells } from '../../book';
import type { CreatureId } from '../../model';
import { knows } from '../../queries';
import { creatureOf, isEnemy, type Scene } from '../../scene';
import { combatants } from '../../turn/order';
import { futility } from './aim';
import type { Receivable } from './use-power';

const MOST_LIKELY = 6;

/** Above 0 is likely, and higher is likelier. */
function likelihood(scene: Scene, id: CreatureId, { topic, power, friendly, origin }: Receivable): number {
  const creature = creatureOf(scene, id);
  const whyNots = power.steps.map((step) => futility(creature, step));
  if (whyNots.some(Boolean)) return 0;
  const spellId = topic.slice(`${origin}/`.length);
  const spell = origin === 'spell' ? allSpells(scene.book).get(spellId) : undefined;
  const mends = Number(whyNots.includes(''));
  if (!spell) return mends;
  const casters = combatants(scene).flatMap((other) => {
    const caster = scene.creatures.get(other);
    return caster && other !== id && (isEnemy(scene, other) === isEnemy(scene, id)) === friendly ? caster : [];
  });
  const known = casters.some((caster) => knows(scene.book, caster, spellId, spell) && spell.level <= caster.level + 1);
  const renewed = creature.effects.some((effect) => effect.topic === topic);
  // A foe on the GM's phone is mostly told of the heroes' attacks, and a hero of its allies' help.
  const usual = friendly !== isEnemy(scene, id) && spell.level <= creature.level + mends;
  return 4 * Number(renewed) + 2 * Number(known) + Number(usual) * (1 + 2 * mends);
}

export const likelyNow = (scene: Scene, id: CreatureId, all: readonly Receivable[]): Receivable[] =>
  all
    .map((each) => ({ each, rank: likelihood(scene, id, each) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MOST_LIKELY)
    .map(({ each }) => each);
