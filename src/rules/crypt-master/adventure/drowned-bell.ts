import type { Adventure, Room } from '../model/adventure';
import { area, foe, found, keepsake } from './writing';

// An evening's adventure for new heroes. Its test holds each room's odds within a band.

const landing: Room = {
  id: 'landing',
  name: 'The Reed Landing',
  readAloud:
    'The ferryman’s punt grounds on a roof. Ahead, the abbey’s tower leans out of the black water, and three goblins ' +
    'squat by a hole in the slates, quarrelling over a row of small, wet boots.',
  notes: 'The goblins rob the sleepwalkers and lower them through the hole. The last one standing gives up.',
  layout: {
    at: [4, 11],
    width: 7,
    height: 5,
    rock: [...area(0, 0, 1, 1), ...area(6, 4, 1, 1)],
    water: [...area(0, 1, 1, 4), ...area(1, 4, 5, 1)],
    start: area(1, 2, 2, 2),
  },
  foes: [
    foe('goblin-1', 'goblin', [4, 1]),
    foe('goblin-2', 'goblin', [5, 2]),
    foe('snaggle', 'goblin', [6, 1], { name: 'Snaggle' }),
  ],
  features: [
    {
      id: 'surrender',
      name: 'The last goblin gives up',
      kind: 'choice',
      when: 'last-foe',
      success: {
        text: 'It drops its sword. “The Sexton wants ringers. Don’t touch the third rope.”',
        yields: ['goblin-1', 'goblin-2', 'snaggle'],
        reveals: ['rope'],
      },
    },
    {
      id: 'sack',
      name: 'The goblins’ sack',
      kind: 'chest',
      at: [6, 3],
      when: 'calm',
      success: {
        text: 'Under the boots are a few coins and a stoppered flask.',
        treasure: { gold: '2d6', exp: 0, items: [found('healing-potion')] },
      },
    },
  ],
};

const nave: Room = {
  id: 'nave',
  name: 'The Hanging Nave',
  readAloud:
    'You climb down into the rafters. Far below, pews drift in green water. A plank walk crosses to an iron gate, ' +
    'and five ropes hang beside it like handrails. Bare footprints go all the way across, never once stumbling.',
  notes:
    'The third rope lets go a stone angel, which swings at the first to reach the gate. A search finds it, and so ' +
    'does the goblin’s warning.',
  layout: { at: [7, 7], width: 10, height: 4, water: [...area(4, 0, 6, 1), ...area(4, 2, 6, 2)] },
  search: 1,
  foes: [],
  features: [
    {
      id: 'rope',
      name: 'The third rope',
      kind: 'trap',
      at: [6, 1],
      hidden: 'search',
      task: { id: 'trap', modifier: 1 },
      guards: 'gate',
      save: { attribute: 'AGI', modifier: 1 },
      success: { text: 'The rope is tied off. Overhead, a stone angel creaks and stays put.' },
      failure: { text: 'A stone angel swings down the planks, wings first.', steps: [{ do: 'blast', dice: 3 }] },
    },
    {
      id: 'gate-lock',
      name: 'The iron gate',
      kind: 'lock',
      task: { id: 'lock', modifier: 1 },
      success: {
        text: 'The lock opens, and the gate swings without a sound.',
        opens: ['gate'],
        closes: ['gate-force'],
        treasure: { gold: '0', exp: 20, items: [] },
      },
    },
    {
      id: 'gate-force',
      name: 'Force the gate',
      kind: 'choice',
      check: { attribute: 'STR' },
      success: {
        text: 'The hinges scream and give. High in the tower, something stops to listen.',
        opens: ['gate'],
        reveals: ['compline'],
      },
    },
  ],
};

const vestry: Room = {
  id: 'vestry',
  name: 'The Dry Vestry',
  readAloud:
    'After so much water, this room is dry as toast. Robes hang in a row, furred with dust. Two oak chests stand ' +
    'against the wall. On the floor between them lies a goblin’s helmet, very clean.',
  notes:
    'The left chest has no dust on it, and is a Mimic. It bites whoever touches it, but a hero who studies the dust ' +
    'strikes first. Behind the robes, a stair goes straight up to the belfry.',
  layout: { at: [17, 7], width: 5, height: 5 },
  foes: [foe('mimic', 'mimic', [1, 0], { own: { HP: 3 } })],
  features: [
    {
      id: 'left-chest',
      name: 'The left-hand chest',
      kind: 'chest',
      at: [1, 0],
      task: { id: 'lock', modifier: 0 },
      once: true,
      success: { text: 'The lid opens by itself. It has teeth.', reveals: ['mimic'], closes: ['dust'], first: 'foe' },
      failure: { text: 'The keyhole licks your fingers.', reveals: ['mimic'], closes: ['dust'], first: 'foe' },
    },
    {
      id: 'right-chest',
      name: 'The right-hand chest',
      kind: 'chest',
      at: [3, 0],
      task: { id: 'lock', modifier: 0 },
      success: {
        text: 'The lock opens on the abbey’s alms, wrapped in an altar cloth.',
        treasure: { gold: '4d10+20', exp: 0, items: [found('healing-potion'), found('small-helm')] },
      },
      failure: { text: 'A needle darts out of the lock.', steps: [{ do: 'damage', amount: '1', undefendable: true }] },
    },
    {
      id: 'dust',
      name: 'Study the dust',
      kind: 'choice',
      success: {
        text: 'There is none on the left-hand chest, which is breathing.',
        reveals: ['mimic'],
        closes: ['left-chest'],
        first: 'hero',
      },
    },
    {
      id: 'rest',
      name: 'Rest here',
      kind: 'choice',
      when: 'calm',
      success: { text: 'The robes make a dry bed, and for an hour the bell is quiet.', rest: { heal: 2 } },
    },
  ],
};

const loft: Room = {
  id: 'loft',
  name: 'The Ringers’ Loft',
  readAloud:
    'No light comes in here. Three skeletons in rotted habits haul on the bell ropes, keeping perfect time. Behind ' +
    'them the lost villagers stand in line with their eyes shut, waiting for a turn. As the door creaks, the ropes ' +
    'go slack, and three skulls swing round.',
  notes:
    'Maces and staves do well here, and arrows do badly. The villagers come to no harm, and cannot be woken while ' +
    'the bell has its clapper. If the gate was forced, Brother Compline has come to see why.',
  layout: { at: [15, 2], width: 7, height: 5 },
  dark: true,
  foes: [
    foe('matins', 'skeleton', [2, 2], { name: 'Brother Matins' }),
    foe('lauds', 'skeleton', [3, 1], { name: 'Brother Lauds' }),
    foe('vespers', 'skeleton', [5, 1], { name: 'Brother Vespers' }),
    foe('compline', 'skeleton', [1, 3], { name: 'Brother Compline', lurking: true }),
  ],
  features: [
    {
      id: 'shutters',
      name: 'Throw open the shutters',
      kind: 'lever',
      at: [6, 3],
      success: { text: 'Moonlight falls across the ropes.', lights: true },
    },
    {
      id: 'sleepers',
      name: 'The sleepers',
      kind: 'captive',
      at: [4, 0],
      when: 'calm',
      success: { text: 'You lead them clear of the ropes. Wren is not here, but her shawl is caught on the ladder.' },
    },
    {
      id: 'candle-box',
      name: 'The candle box',
      kind: 'chest',
      at: [6, 0],
      hidden: 'search',
      success: {
        text: 'It holds the ringers’ wages, and two twists of warm grey powder.',
        treasure: { gold: '3d6', exp: 0, items: [found('fire-ash', 2)] },
      },
    },
  ],
};

const belfry: Room = {
  id: 'belfry',
  name: 'The Belfry',
  readAloud:
    'The bell is green with weed, and still humming. Wren sleeps beneath it. Over her stoops a swollen man in a ' +
    'sexton’s coat, with fen water running from his sleeves. “I rang the warning too late,” he says. “This time ' +
    'they will all be in the tower.” He lifts his spade.',
  notes: 'Sexton Marl slept through the flood, and believes that he is saving the village from it.',
  layout: {
    at: [9, 0],
    width: 6,
    height: 6,
    rock: [...area(0, 0, 1, 1), ...area(5, 0, 1, 1), ...area(0, 5, 1, 1), ...area(5, 5, 1, 1)],
  },
  foes: [
    foe('marl', 'skeleton', [2, 3], { name: 'Sexton Marl', boss: true, own: { HP: 9, ATT: 4 } }),
    foe('bell-boy', 'skeleton', [3, 1], { name: 'The Bell Boy' }),
  ],
  features: [
    {
      id: 'kind-word',
      name: 'Tell him it is over',
      kind: 'choice',
      when: 'fight',
      check: { attribute: 'CHA' },
      once: true,
      success: { text: 'He lowers the spade, and looks out at the water.', delays: ['marl'] },
      failure: { text: '“That is what they said last time.”' },
    },
    {
      id: 'wren',
      name: 'Wake Wren',
      kind: 'captive',
      at: [2, 2],
      when: 'calm',
      success: {
        treasure: { gold: '6d20+200', exp: 80, items: [keepsake('Saint Orrin’s silver clapper')] },
        ending: 'silence',
      },
    },
  ],
};

export const DROWNED_BELL: Adventure = {
  name: 'The Drowned Bell',
  about: 'for three to five new heroes',
  readAloud:
    'The abbey of Saint Orrin sank into the fen sixty years ago. This week its bell began to ring again, and each ' +
    'night that it rings, someone from the village walks out into the reeds. Last night it was Wren, the ferryman’s ' +
    'daughter.',
  goal: 'Silence the bell, and bring Wren home.',
  notes: 'The Shrine would dearly like the bell’s clapper, and someone else has already been asking for it.',
  rooms: [landing, nave, vestry, loft, belfry],
  exits: [
    { id: 'hole', from: 'landing', to: 'nave', kind: 'gap', at: [5, 0] },
    { id: 'gate', from: 'nave', to: 'vestry', kind: 'door', locked: true, at: [9, 1] },
    { id: 'creaking-door', from: 'vestry', to: 'loft', kind: 'door', at: [2, 0] },
    { id: 'ladder', from: 'loft', to: 'belfry', kind: 'gap', at: [0, 1] },
    { id: 'back-stair', from: 'vestry', to: 'belfry', kind: 'stairs', secret: true, at: [4, 4], arrives: [0, 4] },
  ],
  endings: [
    {
      id: 'silence',
      name: 'The bell is silent',
      text:
        'The clapper drops from the bell. Wren wakes, and so do all the sleepers, cold and barefoot. The ferryman ' +
        'makes three trips before dawn, and the village turns out its purses.',
    },
    {
      id: 'ringers',
      name: 'The Sexton has his ringers',
      text: 'The ferryman waits until dawn, and poles home alone. That night the bell rings louder than ever.',
      lost: true,
    },
  ],
};
