// What the ticker says of an ailment.

import { capitalized, percent } from '../../wording';
import type { CreatureId } from '../model/creature';
import { AFFLICTED, type Ailment } from '../model/vocabulary';
import { needsText, prospectOf } from '../queries/check-odds';
import { recoveryOf, rollsDue } from '../queries/ticker-odds';
import { atHand, gearOf } from '../scene/class-and-gear';
import { creatureOf, type Scene } from '../scene/scene';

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
