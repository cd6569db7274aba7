import { foeAt, nameOf, type Scene } from '../scene/scene';

const MOST_LETTERS = 12;
/** A first word as short as `Sir` or `The` names nobody. */
const FEWEST_LETTERS = 4;

const shortened = (name: string): string => {
  const [first = ''] = name.length > MOST_LETTERS ? name.split(/[\s,]+/) : [name];
  const letters = [...(first.length < FEWEST_LETTERS ? name : first)];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : letters.join('');
};

/** A long name gives only its first word, unless another in the fight would then read the same. */
export function briefName(scene: Scene, id: string): string {
  const name = nameOf(scene, id);
  if (name.length <= MOST_LETTERS) return name;
  const brief = shortened(name);
  return scene.fight.seats.some((other) => other !== id && shortened(nameOf(scene, other)) === brief) ? name : brief;
}

/** For a headline, whose caption has the whole name. A foe's is kept, since its first word may not say what it is. */
export const headlineName = (scene: Scene, id: string): string => (foeAt(scene, id) ? nameOf : briefName)(scene, id);
