import type { Adventure } from '../model';
import { alarm, drawn, ending, exit, feature, foe, found, keepsake, loot, room } from './writing';

// For levels 2 and 3. The best ending needs the true letters, which lie off the straight way.

const yard = room('yard', 'The Coach Yard', {
  readAloud:
    'The mail coach stands in the yard of Halfway House, with two wolves in the shafts. An orc is greasing its ' +
    'wheels with butter. On the box sits a goblin in a postman’s cap, who looks at you and reaches for the horn.',
  afterFight: 'The mail coach stands in the yard with empty shafts. Butter drips from its wheels.',
  layout: drawn([2, 11], '.......', '....#..', '@@..#..', '@@.....', '...~~..', '.#.....'),
  foes: [
    foe('wolf-1', 'wolf', [3, 1]),
    foe('wolf-2', 'wolf', [3, 2]),
    foe('groom', 'orc', [5, 3]),
    foe('driver', 'goblin', [5, 1], { name: 'Second Class' }),
  ],
  features: [
    feature('choice', 'brake', 'Kick off the brake', {
      when: 'fight',
      check: { attribute: 'AGI', modifier: 1 },
      once: true,
      stakes: 'One try: all but the orc miss a turn.',
      success: { text: 'The coach rolls off round the yard, wolves and all.', delays: ['wolf-1', 'wolf-2', 'driver'] },
      failure: { text: 'You slip on the butter.' },
    }),
  ],
});

const sorting = room('sorting', 'The Sorting Room', {
  readAloud:
    'Six kettles are on the boil. Two kobolds steam the letters open, a goblin in spectacles writes worse ones, and an orc ' +
    'licks them shut. “How do you spell ‘turnip-faced’?” the goblin is asking. The real letters go through a ' +
    'slot in a black door. One stack of pigeonholes has no letters in it, and hinges.',
  afterFight:
    'The kettles boil dry. The real letters went through a slot in a black door. One stack of pigeonholes has no letters in it, and hinges.',
  layout: drawn([9, 8], '.......', '.......', '...#...', '...#...', '...#...', '.....#.', '.......'),
  search: 1,
  foes: [
    foe('steamer-1', 'kobold', [1, 1]),
    foe('steamer-2', 'kobold', [2, 5]),
    foe('forger', 'goblin', [5, 1], { name: 'The Forger', own: { HP: 3 } }),
    foe('licker', 'orc', [4, 4]),
  ],
  features: [
    feature('choice', 'kettles', 'Tip over the kettles', {
      when: 'fight',
      check: { attribute: 'DEX' },
      once: true,
      stakes: 'One try: the Forger misses a turn. A failure hurts.',
      success: { text: 'The Forger vanishes in steam, wiping his spectacles.', delays: ['forger'] },
      failure: { text: 'The handles are hot.', steps: [{ do: 'damage', amount: '1', undefendable: true }] },
    }),
    feature('chest', 'stamp-drawer', 'The stamp drawer', {
      at: [6, 0],
      hidden: 'search',
      when: 'calm',
      success: {
        text: 'It holds every coin that a grandmother has posted since spring.',
        treasure: loot('4d20+80', 30),
      },
    }),
  ],
});

const deadLetters = room('dead-letters', 'The Dead Letter Office', {
  readAloud:
    'It is dark, and you wade in paper to the knees. Three old postmen, who died with their rounds unfinished, are ' +
    'still trying to read the addresses. They turn towards you, holding out something to sign.',
  afterFight: 'The paper settles over three old caps. Two letters with great red seals lie on top of the drift.',
  layout: drawn([2, 5], '#......', '#......', '...##..', '.......', '..#....', '.......'),
  dark: true,
  foes: [
    foe('postman-1', 'skeleton', [1, 1]),
    foe('postman-2', 'skeleton', [1, 3]),
    foe('postman-3', 'skeleton', [3, 0]),
  ],
  features: [
    feature('lever', 'blind', 'Raise the blind', {
      at: [5, 0],
      stakes: 'It ends the dark, which costs each attack a die.',
      success: { text: 'Daylight falls on sixty years of bad handwriting.', lights: true },
    }),
    feature('choice', 'sign', 'Sign for it', {
      when: 'fight',
      check: { attribute: 'INT', modifier: -1 },
      once: true,
      stakes: 'One try: it would end the fight.',
      success: {
        text: 'You find the right line. With a long sigh, they take off their caps and lie down.',
        yields: ['postman-1', 'postman-2', 'postman-3'],
      },
      failure: { text: 'You sign in the wrong box. They are very upset.', noise: 1 },
    }),
    feature('chest', 'true-letters', 'The two sealed letters', {
      at: [0, 4],
      when: 'calm',
      success: {
        text: 'Here is what the two mayors really wrote. Each has asked the other to marry them.',
        treasure: loot('0', 60, keepsake('The mayors’ true letters')),
      },
    }),
  ],
});

const parcels = room('parcels', 'The Parcel Room', {
  readAloud:
    'A chute gapes over the far door, and the floor under it is cracked. Two parcels have not been opened. One is ' +
    'long, and marked FRAGILE. The other is square, and has air holes.',
  layout: drawn([16, 11], '.......', '.......', '.......', '.#...#.', '..#..#.', '......#'),
  search: 1,
  foes: [foe('mimic', 'mimic', [4, 2], { own: { HP: 5, ATT: 4 } })],
  features: [
    feature('trap', 'chute', 'The parcel chute', {
      at: [5, 0],
      hidden: 'search',
      task: { id: 'trap', modifier: 1 },
      guards: 'loft-door',
      save: { attribute: 'AGI' },
      stakes: 'A safe way past.',
      success: { text: 'You wedge the flap shut. Something heavy settles behind it.' },
      failure: { text: 'An anvil arrives, by special delivery.', steps: [{ do: 'blast', dice: 4 }] },
    }),
    feature('chest', 'long-parcel', 'The long parcel', {
      at: [2, 2],
      when: 'calm',
      success: {
        text: 'It is a sword, with a card: “For the war. Love, Mother.”',
        treasure: loot('0', 0, found('longsword')),
      },
    }),
    feature('chest', 'square-parcel', 'The square parcel', {
      at: [4, 2],
      stakes: 'It has air holes.',
      success: { text: 'It unwraps itself.', reveals: ['mimic'], first: 'foe' },
    }),
  ],
});

const loft = room('loft', 'The Pigeon Loft', {
  readAloud:
    'A hundred pigeons shuffle along their perches. Among them, a mailbag hangs from a hook and swears steadily, ' +
    'in a well-educated voice.',
  layout: drawn([18, 6], '....#', '.....', '.....', '.....', '....#'),
  features: [
    feature('captive', 'postmistress', 'Untie the mailbag', {
      at: [3, 1],
      stakes: 'She may know something.',
      success: {
        text:
          'Out climbs Mrs Pell, the postmistress. “The towns will need to see their real letters,” she says, “and ' +
          'those are behind the black door. As for the king, he cannot ignore a counter bell. Take mine, and my flask.”',
        reveals: ['bell'],
        treasure: loot('0', 40, found('healing-potion')),
      },
    }),
    feature('choice', 'rest', 'Rest here', {
      when: 'calm',
      stakes: 'Once: all mana and hit points.',
      success: { text: 'The straw is soft, if you choose it carefully.', rest: {}, noise: 2 },
    }),
  ],
});

const office = room('office', 'The Postmaster’s Office', {
  readAloud:
    'The Goblin King sits behind the counter, pricing swords for both armies. An orc is stamping things for him, ' +
    'and a goblin carries the ink. He lets you wait a while. Then he puts up a sign that says POSITION CLOSED, ' +
    'and climbs over it.',
  afterFight: 'The crown rolls off the counter, and the sign still says POSITION CLOSED. The armies meet in an hour.',
  layout: drawn([10, 2], '........', '...#....', '...#..#.', '........', '...#..#.', '#.......'),
  foes: [
    foe('king', 'goblin-king', [1, 2], {
      name: 'King Frank',
      boss: true,
      own: { HP: 9, ATT: 5 },
      stages: [
        '“That will be extra,” says the king, and takes off his sleeve garters.',
        'He tears up your receipt with his teeth.',
      ],
      greatBlow: { name: 'Special delivery', area: 'burst', dice: 4 },
    }),
    foe('stamper', 'orc', [2, 2], { guard: true }),
    foe('clerk', 'goblin', [2, 3], { guard: true }),
  ],
  features: [
    feature('choice', 'bell', 'Ring the counter bell', {
      hidden: 'reveal',
      when: 'fight',
      stakes: 'Once: he misses a turn, and his great blow.',
      success: { text: '“Be with you in a moment,” says the king, and hates himself.', delays: ['king'] },
    }),
    feature('choice', 'deliver', 'Deliver the true letters', {
      when: 'calm',
      needs: ['true-letters'],
      stakes: 'The mayors learn what they really wrote. More gold and EXP.',
      success: { treasure: loot('6d20+600', 450), ending: 'wedding' },
    }),
    feature('choice', 'show-crown', 'Ride out, and show them his crown', {
      when: 'calm',
      stakes: 'It stops the war, and mends nothing.',
      success: { treasure: loot('6d20+400', 300), ending: 'truce' },
    }),
  ],
});

export const GOBLIN_POST: Adventure = {
  name: 'The Goblin Post',
  about: 'for about four heroes of level 2 or 3',
  readAloud:
    'Upper and Lower Wend were friends until the letters turned nasty. Now each mayor has called the other a ' +
    'turnip, and their armies meet at dawn. All the post between them goes through Halfway House, where lately ' +
    'the postman has been very short, and green.',
  goal: 'Find out who is writing the letters, and stop the war.',
  rooms: [yard, sorting, deadLetters, parcels, loft, office],
  exits: [
    exit('door', 'front-door', 'yard', 'sorting', {
      at: [6, 2],
      hint: 'Kettles are whistling, and four voices argue about spelling.',
    }),
    exit('door', 'black-door', 'sorting', 'dead-letters', {
      at: [0, 1],
      hint: 'Pitch dark. Dry feet shuffle through paper.',
    }),
    exit('gap', 'hatch', 'sorting', 'parcels', { at: [6, 4], hint: 'Brown paper and string. Something snuffles.' }),
    exit('door', 'loft-door', 'parcels', 'loft', { at: [4, 0], hint: 'Cooing, and well-bred swearing.' }),
    exit('door', 'office-door', 'loft', 'office', { at: [0, 1], hint: 'A rubber stamp, and a very satisfied voice.' }),
    exit('door', 'pigeonholes', 'sorting', 'office', {
      secret: true,
      at: [2, 0],
      hint: 'A rubber stamp, and a very satisfied voice.',
    }),
  ],
  look: 'hall',
  countdowns: [alarm('Noise', 6, 'king', 'The second post has arrived.', 'orc', 'goblin', 'wolf')],
  endings: [
    ending('wedding', 'Yours sincerely', {
      text:
        'You ride between the armies at dawn, blowing the horn. Each mayor reads, goes pink, and reads again. The ' +
        'rations are eaten at the wedding, and both towns pay you.',
      remembered: 'The two Wends are one town now, and cannot agree on its name.',
    }),
    ending('truce', 'A stiff handshake', {
      text:
        'The armies look at the crown, and go home. There is no war, but “turnip” is hard to forget. The mayors ' +
        'never write again, and neither ever learns what the other had really said.',
      remembered: 'The two mayors sit at opposite ends of every market.',
    }),
    ending('war', 'Return to sender', {
      text: 'The war lasts until both towns run out of money. Your families are told by post, rudely.',
      lost: true,
      remembered: 'Nobody in either Wend will open a letter.',
    }),
  ],
};
