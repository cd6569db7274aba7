import { lengthOf, listed, NAME_LENGTH } from '../../basics';
import type { Foe, FoeKind } from '../model';
import { foeAt, nameOf, type Scene } from '../scene';

const MOST_LETTERS = 12;
/** A first word as short as `Sir` or `The` names nobody. */
const FEWEST_LETTERS = 4;

const shortened = (name: string): string => {
  const [first = ''] = name.length > MOST_LETTERS ? name.split(/[\s,]+/) : [name];
  const letters = [...(first.length < FEWEST_LETTERS ? name : first)];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : letters.join('');
};

/** What a foe is, and its number: `Dancing Suit of Armor 2` gives `Suit 2`. */
const nounOf = (name: string): string =>
  name.replace(/(,| of | the | in )\D*?(?= \d+$|$)/, '').replace(/^.*\s(?=\D)/, '');

/** A long name gives only its first word, or a foe's its noun, unless another in the fight would then read the same. */
export function briefName(scene: Scene, id: string): string {
  const name = nameOf(scene, id);
  if (name.length <= MOST_LETTERS) return name;
  const briefOf = (each: string): string =>
    shortened(foeAt(scene, each) ? nounOf(nameOf(scene, each)) : nameOf(scene, each));
  return scene.fight.seats.some((other) => other !== id && briefOf(other) === briefOf(id)) ? name : briefOf(id);
}

/** For a headline, whose caption has the whole name. A foe's is kept. */
export const headlineName = (scene: Scene, id: string): string => (foeAt(scene, id) ? nameOf : briefName)(scene, id);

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
  if (foes.length > MOST_LISTED) return `${kind} ×${foes.length}`;
  return `${kind} ${listed(foes.map(({ number }) => `${number}`))}`;
}
