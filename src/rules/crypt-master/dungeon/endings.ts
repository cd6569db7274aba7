import type { Adventure, Ending, Tale } from '../model';
import { isDead } from '../queries';
import { nameOf, type Scene } from '../scene/scene';
import { fightersOf } from '../turn/order';

const WON: Ending = {
  id: 'ending/won',
  name: 'The adventure is over',
  text: 'The party comes home with a tale to tell.',
};
const FALLEN: Ending = {
  id: 'ending/fallen',
  name: 'The party has fallen',
  text: 'Nobody walks out. The Shrine can raise the dead, for a price.',
  lost: true,
};
export const LEFT: Ending = {
  id: 'ending/left',
  name: 'The party turns back',
  text: 'The work is left undone, and the road to town is long.',
  lost: true,
};

/** An adventure's own endings, then plain ones for whatever it does not provide for. */
export const endingsOf = ({ endings = [] }: Adventure): Ending[] => [
  ...endings,
  ...(endings.some(({ lost }) => !lost) ? [] : [WON]),
  ...(endings.some(({ lost }) => lost) ? [] : [FALLEN]),
  LEFT,
];

export function taleOf(scene: Scene, key: string, { name: title, run = {} }: Adventure, ending: Ending): Tale {
  const [{ name, lost, remembered }, { opened = [], gone = [], gold = 0, exp = 0 }] = [ending, run];
  const named = (dead: boolean): string[] =>
    fightersOf(scene).flatMap((id) => (isDead(scene, id) === dead ? nameOf(scene, id) : []));
  const deeds = { rooms: opened.length, foes: gone.length, gold, exp };
  return {
    adventure: key,
    title,
    ending: name,
    lost,
    remembered,
    survivors: named(false),
    dead: named(true),
    ...deeds,
  };
}
