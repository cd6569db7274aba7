import type { Adventure } from '../model';
import { drawn, ending, exit, feature, foe, found, kindOf, loot, room } from './writing';

// What Play now starts. Each room teaches something, in a last line of its text.

/** With the EXP of the foes, it takes four heroes to level 2. */
const FAME = 1100;

const cellar = room('cellar', 'The Cellar', {
  readAloud:
    'The cheese shelves are bare. Two goblins are rolling the last wheel towards a hole in the wall, and a third is ' +
    'supervising. “We’re from the council,” he says.',
  afterFight: 'The council has adjourned. A search may find something, but too much noise brings company.',
  layout: drawn([0, 14], '##.....', '.......', '.#...#.', '.......', '~~.....', '#~@@@@#'),
  search: 4,
  foes: [
    foe('roller-1', 'goblin', [2, 1], { own: { AGI: 4, ATT: 1 } }),
    foe('roller-2', 'goblin', [4, 1], { own: { AGI: 4, ATT: 1 } }),
    foe('foreman', 'goblin', [3, 0], { name: 'The Supervisor', own: { AGI: 4, HP: 2 } }),
  ],
  features: [
    feature('chest', 'cheese-knife', 'The landlady’s cheese knife', {
      at: [6, 0],
      hidden: 'search',
      when: 'calm',
      success: {
        text: 'It is four feet long, and was her grandmother’s in the war.',
        treasure: loot('0', 20, found('broadsword')),
      },
    }),
  ],
});

const cave = room('cave', 'The Ripening Cave', {
  readAloud:
    'Stolen cheeses stand in pillars to the roof, and the smell has a texture. Across a stream of whey, the guards ' +
    'are taking the pegs off their noses in order to shout. Only their fear of the Taster keeps them here.\n\n' +
    'A bow or a spell reaches any foe in sight, and a pillar blocks sight. To cast, tap a spell and then its target.',
  afterFight:
    'The whey runs on, and someone has pinned a notice to a Cheddar.\n\n' +
    'What you learn before a boss can change its fight. A rest brings back hit points and mana.',
  layout: drawn([0, 7], '........', '..#..#..', '........', '~~~..~~~', '.#....#.', '........', '........'),
  foes: [
    foe('nose', 'orc', [4, 1], { name: 'The Taster', job: 'leader', own: { HP: 3, ATT: 2 } }),
    foe('guard-1', 'goblin', [1, 0], { own: { AGI: 4 } }),
    foe('guard-2', 'goblin', [6, 0], { own: { AGI: 4 } }),
    foe('mouser', 'wolf', [3, 0], { name: 'The Mouser', own: { AGI: 4 } }),
  ],
  features: [
    feature('lever', 'memo', 'Read the notice', {
      at: [0, 0],
      when: 'calm',
      stakes: 'It is about their chief.',
      success: {
        text: '“NOBODY is to say MOUSE in front of the Big Cheese. You all saw what happened.” In his fight, tap Try.',
        reveals: ['squeak'],
      },
    }),
    feature('lever', 'picnic', 'Stop for bread and cheese', {
      at: [7, 6],
      when: 'calm',
      stakes: 'Everyone rests.',
      success: { text: 'It is evidence, but there is a great deal of it.', rest: {}, noise: 2 },
    }),
  ],
});

const hall = room('hall', 'The Cheese Board', {
  readAloud:
    'The Board is in session. At the head of the table, in a crown of red wax, sits the widest goblin that you have ever seen. ' +
    '“Any other business?” asks the Big Cheese, and tips a wheel the size of a millstone onto its edge.\n\n' +
    'A boss shows its great blow a turn ahead. Step off the red squares. His hit points come in stages, and one blow can end only one.',
  afterFight:
    'The wax crown rolls away under the table. Two hundred cheeses wait to go home, and in the Treasurer’s hand is a ' +
    'duke’s offer for the champion Blue.',
  layout: drawn([0, 0], '........', '........', '.#....#.', '........', '.#....#.', '........', '........'),
  foes: [
    foe('big-cheese', 'orc', [4, 0], {
      name: 'The Big Cheese',
      boss: true,
      own: { HP: 6, ATT: 2, DEF: 1, AGI: 9 },
      stages: ['“Point of order!” His rind cracks, and he reaches for a bigger wheel.'],
      greatBlow: { name: 'Rolling Wheel', area: 'line', dice: 2 },
    }),
    foe('secretary', 'goblin', [3, 1], { name: 'The Secretary', guard: true, own: { AGI: 4 } }),
    foe('treasurer', 'goblin', [5, 1], { name: 'The Treasurer', guard: true, own: { AGI: 4 } }),
  ],
  features: [
    feature('choice', 'squeak', 'Shout “Mouse!”', {
      hidden: 'reveal',
      when: 'fight',
      stakes: 'He misses a turn, and drops his wheel.',
      success: { text: 'The Big Cheese is on top of his chair, holding up his robes.', delays: ['big-cheese'] },
    }),
    feature('choice', 'return', 'Roll every cheese home', {
      when: 'calm',
      stakes: 'About 300 GP, two potions and the town’s love',
      success: { treasure: loot('2d20+280', FAME, found('healing-potion', 2)), ending: 'feast' },
    }),
    feature('choice', 'sell', 'Sell the best one on the way', {
      when: 'calm',
      stakes: 'About 600 GP, and people will talk',
      success: { treasure: loot('2d20+580', FAME), ending: 'profit' },
    }),
  ],
});

const porter = { kindId: 'goblin', kind: kindOf('goblin'), own: { AGI: 4 } };

/** Play now tells it. As the adventure's own opening, it would push the first lesson off the screen. */
export const FIRST_OPENING =
  'Every cheese in town has vanished, two days before the Cheese Fair. The landlady has heard rolling under her ' +
  'cellar, and you are the only guests who have not paid.';

export const FIRST_DUNGEON: Adventure = {
  name: 'The Big Cheese',
  about: 'a first dungeon, for four new heroes',
  goal: 'Bring back the cheese.',
  rooms: [cellar, cave, hall],
  exits: [
    exit('gap', 'hole', 'cellar', 'cave', { at: [3, 0], hint: 'A mighty smell, and something growling.' }),
    exit('door', 'boardroom', 'cave', 'hall', { at: [4, 0], hint: 'A gavel, and a very deep voice.' }),
  ],
  look: 'mine',
  countdowns: [
    {
      id: 'noise',
      name: 'Noise',
      counts: 'noise',
      from: 4,
      outcome: { text: 'The night shift has come to ask about the noise.', wanderers: [porter, porter] },
    },
  ],
  endings: [
    ending('feast', 'The Fair goes on', {
      text:
        'Two hundred cheeses come up the cellar steps, to cheering. The landlady tears up your bill, and the mayor ' +
        'calls you heroes, from upwind.',
      remembered: 'Since the Fair, nobody will let you pay for cheese.',
    }),
    ending('profit', 'One cheese short', {
      text:
        'The Fair goes on without the champion Blue, which a passing duke was glad to pay for. The landlady counts ' +
        'her shelves twice, and looks at your new purses.',
      remembered: 'The landlady still asks, loudly, whether anyone has seen her Blue.',
    }),
    ending('lost', 'Hard cheese', {
      text: 'The motion is carried, and so are you. The Fair makes do with turnips.',
      remembered: 'Nobody has forgiven the Turnip Fair.',
      lost: true,
    }),
  ],
};
