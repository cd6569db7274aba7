import { lengthOf, listed, NAME_LENGTH } from '../../basics';
import type { Foe, FoeKind } from '../model';
import { foeAt, nameOf, type Scene } from '../scene/scene';

/** The name that the GM has given a foe, if any. */
export const givenName = ({ name, kind, number }: Foe): string | undefined =>
  name === `${kind.name} ${number}` ? undefined : name;

/** A foe's kind, under the foe's given name if it has one, for the lists that name kinds. */
export function kindAsCalled(foe: Foe): FoeKind {
  const name = givenName(foe);
  return name && lengthOf(name) <= NAME_LENGTH ? { ...foe.kind, name } : foe.kind;
}

const MOST_LISTED = 4;

/** `Brom`, `Wolf 1, 2 and 3`, `Grum and Ettin 2` or `Wolf ×7`, for one combatant or several foes of a kind. */
export function groupName(scene: Scene, ids: readonly string[]): string {
  const foes = ids.flatMap((id) => foeAt(scene, id) ?? []);
  const kind = foes[0]?.kind.name;
  if (foes.length < 2 || foes.some(givenName)) {
    const names = ids.map((id) => nameOf(scene, id));
    return names.length > MOST_LISTED ? `${names[0]} and ${names.length - 1} more` : listed(names);
  }
  return foes.length > MOST_LISTED
    ? `${kind} ×${foes.length}`
    : `${kind} ${listed(foes.map(({ number }) => `${number}`))}`;
}
