// The odds that a spell really takes effect, before its target is chosen.

import { percent } from '../../basics';
import { allFoes, isOurs, onOffer } from '../book';
import { type Check, type Creature, type CreatureId, ELSEWHERE, FRESH, isHero, type Spell } from '../model';
import { newHero, prospectOf } from '../queries';
import { creatureOf, isEnemy, isMasked, place, type Scene } from '../scene';
import { stepKind } from '../traits/steps';
import { chanceToLand } from './power-odds';
import { candidatesFor } from './targets';

/** The check by which someone escapes it: its target, whoever crosses it, or the caster of what it would dispel. */
export const saveAgainst = ({ resist, contact, steps }: Spell): Check | undefined =>
  resist ?? contact?.resist ?? steps.map((step) => stepKind(step).save?.(step)).find(Boolean);

interface Targets {
  creatures: Creature[];
  /** Follows `against`. */
  name: string;
}

/** Stand-ins for targets that this phone cannot see: the kind of foe that the hero faces, or else all that are printed. */
function printedTargets(scene: Scene, id: CreatureId, { only }: Spell): Targets {
  const { book } = scene;
  if (isEnemy(scene, id)) {
    const plans = [...book.classes.keys()].map((key) => ({ name: '', class: key, race: 'human', level: 1, gold: 0 }));
    return { creatures: plans.map((plan) => newHero(book, plan)), name: 'new heroes' };
  }
  const caster = creatureOf(scene, id);
  const facing = isHero(caster) ? caster.facing?.kindId : undefined;
  // Our foes count only when one is faced, so a table that does without them sees the book's odds.
  const foes = onOffer(allFoes(book))
    .filter(([kindId]) => !isOurs(kindId) || kindId === facing)
    .filter(([, { type }]) => !only || only.some((each) => each === type))
    .map(([kindId, kind]) => ({ ...FRESH, name: kind.name, level: kind.level, mana: 0, kindId, number: 1, kind }));
  const faced = foes.find(({ kindId }) => kindId === facing);
  return faced ? { creatures: [faced], name: `the ${faced.name}` } : { creatures: foes, name: 'the bestiary’s foes' };
}

function likelyTargets(scene: Scene, id: CreatureId, spell: Spell): Targets {
  const { target, resist, only } = spell;
  const isFriendly = resist && target !== 'foe' && target !== 'foes';
  const ids =
    isFriendly && target === 'self' ? [id] : candidatesFor(scene, id, { target: isFriendly ? 'ally' : 'foe', only });
  const creatures = ids.flatMap((each) => (isMasked(scene, each) ? [] : (scene.creatures.get(each) ?? [])));
  const [first, second] = creatures;
  if (!first) return printedTargets(scene, id, spell);
  return { creatures, name: second ? 'those on the Table' : first.name };
}

export interface Landing {
  /** `63%`, or `63–87%` where the targets differ. */
  odds: string;
  /** Whose figures they rest on, if they depend on the target. */
  against?: string;
}

/** Counts the roll to cast (`cast`), the spell's own dice and the target's save. */
export function landingOf(scene: Scene, id: CreatureId, spell: Spell, cast: number): Landing {
  const { level } = creatureOf(scene, id);
  const save = saveAgainst(spell);
  const targets = save || spell.contest ? likelyTargets(scene, id, spell) : undefined;
  if (!targets?.creatures.length) return { odds: percent(cast * chanceToLand(scene.book, spell, level)) };
  const chances = targets.creatures.map((target) => {
    const saved = save ? prospectOf(place(scene, ELSEWHERE, target), ELSEWHERE, save).chance : 0;
    return cast * chanceToLand(scene.book, spell, level, target.level) * (1 - saved);
  });
  const [least, most] = [percent(Math.min(...chances)), percent(Math.max(...chances))];
  return { odds: least === most ? most : `${least.replace('%', '')}–${most}`, against: targets.name };
}
