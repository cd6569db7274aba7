import type { Adventure } from '../model';
import { alarm, drawn, ending, exit, feature, foe, found, keepsake, kindOf, loot, room } from './writing';

// An evening's adventure for new heroes. Its test holds each room's odds within a band.

const landing = room('landing', 'The Reed Landing', {
  readAloud:
    'The ferryman’s punt grounds on a roof. Ahead, the abbey’s tower leans out of the black water, and three goblins ' +
    'squat by a hole in the slates, quarrelling over a row of small, wet boots.',
  afterFight: 'The punt nudges the slates. By the hole in the roof stands a row of small, wet boots, and a sack.',
  notes: 'The goblins rob the sleepwalkers and lower them through the hole. The last one standing gives up.',
  layout: drawn([4, 11], '#......', '~..#...', '~@@....', '~@@.#..', '~......', '~~~~~~#'),
  foes: [
    foe('goblin-1', 'goblin', [4, 1]),
    foe('goblin-2', 'goblin', [5, 2]),
    foe('snaggle', 'goblin', [6, 1], { name: 'Snaggle' }),
  ],
  features: [
    feature('choice', 'surrender', 'The last goblin gives up', {
      when: 'last-foe',
      stakes: 'It may know something.',
      success: {
        text: 'It drops its sword. “The Sexton wants ringers. Don’t touch the third rope.”',
        yields: ['goblin-1', 'goblin-2', 'snaggle'],
        reveals: ['rope'],
      },
    }),
    feature('chest', 'sack', 'The goblins’ sack', {
      at: [6, 3],
      when: 'calm',
      stakes: 'Something in it clinks.',
      success: {
        text: 'Under the boots are a few coins and a stoppered flask.',
        treasure: loot('2d6', 0, found('healing-potion')),
      },
    }),
  ],
});

const nave = room('nave', 'The Hanging Nave', {
  readAloud:
    'You climb down into the rafters. Far below, pews drift in green water. A plank walk crosses to an iron gate, ' +
    'and five ropes hang beside it like handrails. Bare footprints go all the way across, never once stumbling.',
  notes:
    'The third rope lets go a stone angel, which swings at the first to reach the gate. A search finds it, and so ' +
    'does the goblin’s warning.',
  layout: drawn([7, 7], '....~~~~~~', '..........', '....~~~~~~', '....~~~~~~'),
  search: 1,
  features: [
    feature('trap', 'rope', 'The third rope', {
      at: [6, 1],
      hidden: 'search',
      task: { id: 'trap', modifier: 1 },
      guards: 'gate',
      save: { attribute: 'AGI', modifier: 1 },
      stakes: 'A safe way past.',
      success: { text: 'The rope is tied off. Overhead, a stone angel creaks and stays put.' },
      failure: { text: 'A stone angel swings down the planks, wings first.', steps: [{ do: 'blast', dice: 3 }] },
    }),
    feature('lock', 'gate-lock', 'The iron gate', {
      task: { id: 'lock', modifier: 1 },
      stakes: 'The quiet way through, and EXP.',
      success: {
        text: 'The lock opens, and the gate swings without a sound.',
        opens: ['gate'],
        closes: ['gate-force'],
        treasure: loot('0', 20),
      },
    }),
    feature('choice', 'gate-force', 'Force the gate', {
      check: { attribute: 'STR' },
      stakes: 'Whatever is in the tower will hear.',
      success: {
        text: 'The hinges scream and give. High in the tower, something stops to listen.',
        opens: ['gate'],
        reveals: ['compline'],
        noise: 2,
      },
      failure: { text: 'The gate rattles, and holds.', noise: 1 },
    }),
  ],
});

const vestry = room('vestry', 'The Dry Vestry', {
  readAloud:
    'After so much water, this room is dry as toast. Robes hang in a row, furred with dust. Two oak chests stand ' +
    'against the wall. On the floor between them lies a goblin’s helmet, very clean.',
  notes:
    'The left chest has no dust on it, and is a Mimic. It bites whoever touches it, but a hero who studies the dust ' +
    'strikes first. Behind the robes, a stair goes straight up to the belfry.',
  layout: drawn([17, 7], '.......', '.......', '.....#.', '.#...#.', '.......', '......#'),
  foes: [foe('mimic', 'mimic', [1, 0], { own: { HP: 3 } })],
  features: [
    feature('chest', 'left-chest', 'The left-hand chest', {
      at: [1, 0],
      task: { id: 'lock', modifier: 0 },
      once: true,
      stakes: 'One try.',
      success: { text: 'The lid opens by itself. It has teeth.', reveals: ['mimic'], closes: ['dust'], first: 'foe' },
      failure: { text: 'The keyhole licks your fingers.', reveals: ['mimic'], closes: ['dust'], first: 'foe' },
    }),
    feature('chest', 'right-chest', 'The right-hand chest', {
      at: [3, 0],
      task: { id: 'lock', modifier: 0 },
      stakes: 'A failure hurts.',
      success: {
        text: 'The lock opens on the abbey’s alms, wrapped in an altar cloth.',
        treasure: loot('4d10+20', 0, found('healing-potion'), found('small-helm')),
      },
      failure: { text: 'A needle darts out of the lock.', steps: [{ do: 'damage', amount: '1', undefendable: true }] },
    }),
    feature('choice', 'dust', 'Study the dust', {
      success: {
        text: 'There is none on the left-hand chest, which is breathing.',
        reveals: ['mimic'],
        closes: ['left-chest'],
        first: 'hero',
      },
    }),
    feature('choice', 'rest', 'Rest here', {
      when: 'calm',
      stakes: 'Once: all mana, and 2 hit points each.',
      success: { text: 'The robes make a dry bed, and for an hour the bell is quiet.', rest: { heal: 2 }, noise: 2 },
    }),
  ],
});

const loft = room('loft', 'The Ringers’ Loft', {
  readAloud:
    'No light comes in here. Skeletons in rotted habits haul on the bell ropes, keeping perfect time. Behind ' +
    'them the lost villagers stand in line with their eyes shut, waiting for a turn. As the door creaks, the ropes ' +
    'go slack, and the skulls swing round.',
  afterFight:
    'The ropes hang still over heaps of bone and sackcloth. The villagers wait in line, with their eyes shut.',
  notes:
    'Maces and staves do well here, and arrows do badly. The villagers come to no harm, and cannot be woken while ' +
    'the bell has its clapper. If the gate was forced, Brother Compline has come to see why.',
  layout: drawn([15, 1], '.......', '.......', '....#..', '.#.....', '....#..', '.......'),
  dark: true,
  foes: [
    foe('matins', 'skeleton', [2, 2], { name: 'Brother Matins' }),
    foe('lauds', 'skeleton', [3, 1], { name: 'Brother Lauds' }),
    foe('vespers', 'skeleton', [5, 1], { name: 'Brother Vespers' }),
    foe('compline', 'skeleton', [0, 4], { name: 'Brother Compline', lurking: true }),
  ],
  features: [
    feature('lever', 'shutters', 'Throw open the shutters', {
      at: [6, 3],
      stakes: 'It ends the dark, which costs each attack a die.',
      success: { text: 'Moonlight falls across the ropes.', lights: true },
    }),
    feature('captive', 'sleepers', 'The sleepers', {
      at: [4, 0],
      when: 'calm',
      success: { text: 'You lead them clear of the ropes. Wren is not here, but her shawl is caught on the ladder.' },
    }),
    feature('chest', 'candle-box', 'The candle box', {
      at: [6, 0],
      hidden: 'search',
      success: {
        text: 'It holds the ringers’ wages, and two twists of warm grey powder.',
        treasure: loot('3d6', 0, found('fire-ash', 2)),
      },
    }),
  ],
});

const belfry = room('belfry', 'The Belfry', {
  readAloud:
    'The bell is green with weed, and still humming. Wren sleeps beneath it. Over her stoops a swollen man in a ' +
    'sexton’s coat, with fen water running from his sleeves. “I rang the warning too late,” he says. “This time ' +
    'they will all be in the tower.” He lifts his spade.',
  afterFight: 'The Sexton’s coat lies in a pool of fen water. Wren sleeps on, under the humming bell.',
  notes: 'Sexton Marl slept through the flood, and believes that he is saving the village from it.',
  layout: drawn([7, 0], '#......#', '........', '....#...', '.~~.....', '.~~.#...', '........', '#......#'),
  foes: [
    foe('marl', 'skeleton', [2, 1], {
      name: 'Sexton Marl',
      kind: { ...kindOf('skeleton'), picture: 'lich' },
      boss: true,
      own: { HP: 8, ATT: 3 },
      stages: ['His coat falls open, and the fen pours out of it. “Not again,” he says. “Not one of them.”'],
      greatBlow: { name: 'The great bell', area: 'line', dice: 3 },
    }),
    foe('bell-boy', 'skeleton', [3, 1], { name: 'The Bell Boy', guard: true }),
  ],
  features: [
    feature('choice', 'kind-word', 'Tell him it is over', {
      when: 'fight',
      check: { attribute: 'CHA' },
      once: true,
      stakes: 'One try: he misses a turn, and his great blow.',
      success: { text: 'He lowers the spade, and looks out at the water.', delays: ['marl'] },
      failure: { text: '“That is what they said last time.”' },
    }),
    feature('captive', 'wren', 'Wake Wren', {
      at: [1, 1],
      when: 'calm',
      stakes: 'It silences the bell, and the village will pay.',
      success: { treasure: loot('6d20+400', 1300, keepsake('Saint Orrin’s silver clapper')), ending: 'silence' },
    }),
  ],
});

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
    exit('gap', 'hole', 'landing', 'nave', { at: [5, 0], hint: 'Water slaps on wood, far below.' }),
    exit('door', 'gate', 'nave', 'vestry', { locked: true, at: [9, 1], hint: 'Dry air, and old cloth.' }),
    exit('door', 'creaking-door', 'vestry', 'loft', { at: [2, 0], hint: 'Pitch dark. Ropes are creaking in time.' }),
    exit('gap', 'ladder', 'loft', 'belfry', { at: [0, 1], hint: 'Something large is humming, and dripping.' }),
    exit('stairs', 'back-stair', 'vestry', 'belfry', {
      secret: true,
      at: [4, 4],
      arrives: [0, 5],
      hint: 'It climbs straight to the humming of the bell.',
    }),
  ],
  look: 'shore',
  countdowns: [
    alarm('Noise', 6, 'marl', 'Something has heard you, and climbs out of the water.', 'skeleton', 'giant-frog'),
  ],
  endings: [
    ending('silence', 'The bell is silent', {
      text:
        'The clapper drops from the bell. Wren wakes, and so do all the sleepers, cold and barefoot. The ferryman ' +
        'makes three trips before dawn, and the village turns out its purses.',
      remembered: 'Wren poles the ferry now, and will not take your fare.',
    }),
    ending('ringers', 'The Sexton has his ringers', {
      text: 'The ferryman waits until dawn, and poles home alone. That night the bell rings louder than ever.',
      lost: true,
      remembered: 'Half of the fen village is walking in its sleep.',
    }),
  ],
};
