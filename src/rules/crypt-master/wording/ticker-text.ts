import { capitalized, percent, signed } from '../../basics';
import { AFFLICTED, type Ailment, type CreatureId, MOVE_DIE } from '../model';
import { needsText, prospectOf, recoveryOf, rollsDue, statOf } from '../queries';
import { atHand, conditionsOn, creatureOf, gearOf, isVeiled, type Scene } from '../scene';
import { hindranceOf, thisTurnOf } from '../turn/state';

// What is said of a creature's move.

export const moveRollsOf = (scene: Scene, id: CreatureId): number =>
  Math.max(1, ...conditionsOn(scene, id).map(({ moveRolls = 1 }) => moveRolls));

/** `d8+3`, or `d8+3 ×2` for one who rolls twice. */
export function moveDiceText(scene: Scene, id: CreatureId): string {
  const [bonus, rolls] = [statOf(scene, id, 'Move'), moveRollsOf(scene, id)];
  return `d${MOVE_DIE}${bonus ? signed(bonus) : ''}${rolls > 1 ? ` ×${rolls}` : ''}`;
}

/** The same for a result, which must not state a hidden figure. */
export const publicMoveDice = (scene: Scene, id: CreatureId): string =>
  isVeiled(scene, id) ? `d${MOVE_DIE} + Move` : moveDiceText(scene, id);

/** `moves 9`; with real dice, `moves d8+3`. */
export const moveText = (scene: Scene, id: CreatureId): string =>
  hindranceOf(scene, id, 'move') ?? `moves ${thisTurnOf(scene, id).squares ?? moveDiceText(scene, id)}`;

// What the ticker says of an ailment.

/** `Poisoned since turn 2` */
export function sinceText(scene: Scene, id: CreatureId, ailment: Ailment): string {
  const { turn, ailingSince } = creatureOf(scene, id);
  const since = ailingSince?.[ailment];
  const when = since ? ` since turn ${since}` : since === 0 && turn > 0 ? ' before turn 1' : '';
  return capitalized(AFFLICTED[ailment]) + when;
}

/** `a 1 ends it`, and then `, or 1 damage`. */
export function nextRollParts(scene: Scene, id: CreatureId, ailment: Ailment): [roll: string, otherwise: string] {
  if (!rollsDue(scene, id).includes(ailment)) return ['no roll while time stands still', ''];
  const { damage, resist } = scene.book.ailments[ailment];
  return [`${needsText(recoveryOf(scene, id, ailment))} ends it`, `, or ${resist ? 'risk ' : ''}${damage} damage`];
}

export interface Cure {
  item: string;
  /** `Use Herbal Remedy · 50%` */
  label: string;
}

/** What a creature carries against the ailments that it has, the surest first. */
export function curesOf(scene: Scene, id: CreatureId): Cure[] {
  const creature = creatureOf(scene, id);
  const cures = gearOf(creature).flatMap((carried) => {
    const { name, use } = scene.book.items.get(carried.item) ?? {};
    const helps = use?.steps.some((step) => step.do === 'cure' && creature.ailments.includes(step.ailment));
    if (!use || !helps || atHand(carried) === 0) return [];
    const chance = use.check ? prospectOf(scene, id, use.check).chance : 1;
    return [{ item: carried.item, chance, label: `Use ${name} · ${percent(chance)}` }];
  });
  return cures.sort((a, b) => b.chance - a.chance);
}
