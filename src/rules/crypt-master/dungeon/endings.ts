import type { Adventure, Ending } from '../model/adventure';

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
