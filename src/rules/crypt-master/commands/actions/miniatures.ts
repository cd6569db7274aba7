// With miniatures the app cannot see where a spell stands, so before a foe of its own acts, it asks the table.

import { confirm, type Rolling } from '../../../dice/rolling';
import type { CreatureId, Effect, ZoneKind } from '../../model';
import { nameOf, type Scene } from '../../scene';
import { hindranceOf } from '../../turn/state';
import { enterWall } from './walking';

const zonesOf = ({ creatures }: Scene, kinds: readonly ZoneKind[]): (Effect & { caster: CreatureId })[] =>
  [...creatures].flatMap(([caster, { effects }]) =>
    effects.flatMap((each) => (each.zone && kinds.includes(each.zone) ? { ...each, caster } : [])),
  );

export const hasZones = ({ creatures }: Scene): boolean =>
  [...creatures.values()].some(({ effects }) => effects.some(({ zone }) => zone));

export function* crossWalls(start: Scene, id: CreatureId): Rolling<Scene> {
  let scene = start;
  for (const wall of zonesOf(start, ['wall'])) {
    const question = `Must ${nameOf(scene, id)} cross the ${wall.name}?`;
    if (!hindranceOf(scene, id, 'move') && (yield* confirm(`wall/${id}`, question)))
      scene = yield* enterWall(scene, id, wall);
  }
  return scene;
}

const BARRIERS: Partial<Record<ZoneKind, (foe: string, target: string, name: string) => string>> = {
  sanctuary: (foe, target, name) => `Is ${foe} or ${target} in the ${name}?`,
  'no-magic': (foe, target, name) => `Is ${foe} or ${target} in the area of ${name}?`,
  ice: (foe, target, name) => `Does the ${name} keep ${foe} from ${target}?`,
};

/** The name of the spell that stops this attack, if one does. */
export function* barrierTo(scene: Scene, id: string, target: string, isSpell: boolean): Rolling<string | undefined> {
  const barriers = zonesOf(scene, isSpell ? ['sanctuary', 'ice', 'no-magic'] : ['sanctuary', 'ice']);
  for (const { zone = 'ice', name } of barriers)
    if (yield* confirm(`barrier/${id}`, BARRIERS[zone]?.(nameOf(scene, id), nameOf(scene, target), name) ?? ''))
      return name;
  return undefined;
}
