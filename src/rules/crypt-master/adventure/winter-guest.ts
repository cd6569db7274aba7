import type { Adventure } from '../model';
import { alarm, drawn, ending, exit, feature, foe, found, loot, room } from './writing';

// For levels 4 and 5. Each of the household who is helped gives the party something to use against the Count.

const gate = room('gate', 'The Frozen Gate', {
  readAloud:
    'You step out of June into snow. A black coach stands in the gateway of Thorn Hall, under a fringe of icicles ' +
    'as long as spears. The bear that pulled it has been left to find its own dinner.',
  afterFight: 'The snow begins to cover the bear. Beyond the black coach, the door of Thorn Hall is ajar.',
  layout: drawn([7, 13], '........', '.....##.', '.#...##.', '........', '~~.@@...', '~~.@@..#'),
  foes: [foe('bear', 'cave-bear', [2, 1], { own: { HP: 9 } })],
  features: [
    feature('choice', 'icicles', 'Bring down the icicles', {
      when: 'fight',
      check: { attribute: 'STR' },
      once: true,
      stakes: 'One try: the bear misses a turn. A failure hurts.',
      success: { text: 'They fall like the bars of a cage.', delays: ['bear'] },
      failure: { text: 'One comes down, on you.', steps: [{ do: 'damage', amount: '2', undefendable: true }] },
    }),
  ],
});

const hall = room('hall', 'The Great Hall', {
  readAloud:
    'The midwinter feast is in its sixth month. Lord and Lady Thorn sit at the top table, white as the cloth, too ' +
    'well bred to mention it. The Count’s three cousins have eaten everything but the hosts. They put down their forks.',
  afterFight:
    'The cousins have left the table. Lord and Lady Thorn sit on, white as the cloth, and try to catch your eye.',
  layout: drawn([6, 7], '..........', '..........', '...####...', '..........', '.#......#.', '..........'),
  foes: [foe('cousin-1', 'ghoul', [2, 1]), foe('cousin-2', 'ghoul', [3, 3]), foe('cousin-3', 'ghoul', [6, 3])],
  features: [
    feature('choice', 'toast', 'Propose a toast', {
      when: 'fight',
      check: { attribute: 'CHA' },
      once: true,
      stakes: 'One try: two of them miss a turn.',
      success: { text: 'Two of them stop to look for a glass.', delays: ['cousin-1', 'cousin-2'] },
      failure: { text: '“To the next course,” says a cousin, looking at you.' },
    }),
    feature('captive', 'hosts', 'Lord and Lady Thorn', {
      at: [5, 0],
      when: 'calm',
      success: {
        text:
          '“One cannot ask a guest to leave,” whispers Lady Thorn. “Only whoever asked him in can do that, and it was ' +
          'little Ada. She is in the nursery, past the gallery. If you need silver, press the bishop’s nose.”',
        reveals: ['panel'],
        treasure: loot('0', 80),
      },
    }),
  ],
});

const kitchen = room('kitchen', 'The Kitchen', {
  readAloud:
    'It is warm in here, and the smell makes your eyes water. The cook has nailed garlic over every crack. She sits ' +
    'facing the door, with a rolling pin that she has sharpened to a point.',
  layout: drawn([0, 8], '......', '......', '......', '......', '......'),
  features: [
    feature('captive', 'cook', 'Talk to the cook', {
      at: [1, 2],
      stakes: 'She has held out for six months.',
      success: {
        text: '“Six months, and not once has he touched my cooking. Take him this soup. It is forty cloves to the pint.”',
        reveals: ['soup'],
        treasure: loot('0', 60, found('antitoxin', 2)),
      },
    }),
    feature('choice', 'rest', 'Rest by the oven', {
      when: 'calm',
      stakes: 'Once: all mana and hit points.',
      success: { text: 'You are given bread and dripping, and told that you are too thin.', rest: {}, noise: 2 },
    }),
  ],
});

const gallery = room('gallery', 'The Long Gallery', {
  readAloud:
    'Every candle has been pinched out. You feel your way past the portraits, and two suits of armour step down ' +
    'from their stands: the Count travels with his own footmen. Ahead, something heavy creaks above the nursery door.',
  afterFight: 'Armour lies all along the carpet, under the portraits. Something heavy creaks above the nursery door.',
  layout: drawn([16, 3], '......', '......', '..#...', '....#.', '.#....', '......', '...#..', '.#....', '......'),
  dark: true,
  search: 2,
  foes: [foe('footman-1', 'wight', [0, 4]), foe('footman-2', 'wight', [3, 3])],
  features: [
    feature('lever', 'candles', 'Light the candles', {
      at: [2, 8],
      stakes: 'It ends the dark, which costs each attack a die.',
      success: { text: 'Ten painted Thorns look relieved. One is a bishop, with a shiny nose.', lights: true },
    }),
    feature('trap', 'rocking-horse', 'Ada’s booby trap', {
      at: [5, 0],
      hidden: 'search',
      task: { id: 'trap', modifier: 0 },
      guards: 'nursery-door',
      save: { attribute: 'AGI' },
      stakes: 'A safe way past.',
      success: { text: 'You lower a rocking horse to the floor. It is good work, for a child of seven.' },
      failure: { text: 'A rocking horse drops from the top of the door.', steps: [{ do: 'blast', dice: 5 }] },
    }),
  ],
});

const chapel = room('chapel', 'The Priest Hole', {
  readAloud: 'Behind the bishop is a tiny chapel, with no frost in it. The family has hidden its best things here.',
  layout: drawn([22, 9], '...#', '....', '....', '...#'),
  features: [
    feature('chest', 'silver', 'The family silver', {
      at: [3, 1],
      success: {
        text: 'There is a flask of the bishop’s own cordial, and a tray so bright that it would do for a mirror.',
        reveals: ['tray'],
        treasure: loot('4d20+100', 80, found('potion-of-restoration')),
      },
    }),
  ],
});

const nursery = room('nursery', 'The Nursery', {
  readAloud:
    'A fort of pillows fills one corner, and a small girl with a saucepan on her head looks over it. “He said that ' +
    'he was cold,” she says. “I only said that he could come in for a minute.”',
  layout: drawn([22, 3], '....', '....', '....', '....', '....'),
  features: [
    feature('captive', 'ada', 'Tell Ada that it is not her fault', {
      at: [3, 0],
      success: {
        text: 'She thinks about it, and hands you the key of the best bedroom. “I locked him in. He comes out as fog.”',
        opens: ['bedroom-door'],
        treasure: loot('0', 80),
      },
    }),
    feature('choice', 'practise', 'Help Ada to practise being rude', {
      needs: ['ada'],
      check: { attribute: 'CHA', modifier: 2 },
      once: true,
      stakes: 'One try. She asked him in, so she could send him away.',
      success: {
        text: 'By the tenth try she has left out “please”. She will be right behind you.',
        reveals: ['go-home'],
      },
      failure: { text: 'She has been too well brought up. You will have to do it the hard way.' },
    }),
    feature('choice', 'fort', 'Rest in the fort', {
      when: 'calm',
      stakes: 'Once: all mana, and 4 hit points each.',
      success: { text: 'Ada takes the first watch.', rest: { heal: 4 }, noise: 2 },
    }),
  ],
});

const bedroom = room('bedroom', 'The Best Bedroom', {
  readAloud:
    'Snow is falling from the ceiling. Count Orlo lies on the bed in Lord Thorn’s dressing gown, while his valet ' +
    'files his teeth and two bats warm his slippers. “Room service,” he says. “At last. Which of you is the red?”',
  afterFight: 'The snow has stopped. A dressing gown lies on the floor, and behind the shutters it is June.',
  layout: drawn([8, 1], '#.......', '.....#..', '........', '........', '...#..#.', '#.......'),
  foes: [
    foe('count', 'vampire', [1, 2], {
      name: 'Count Orlo',
      boss: true,
      own: { HP: 14, ATT: 6 },
      stages: [
        '“I shall complain to the management.” He gets out of bed.',
        'The dressing gown slips, and there is only fog in it, with teeth.',
      ],
      greatBlow: { name: 'A draught', area: 'line', dice: 6 },
    }),
    foe('valet', 'wight', [2, 2], { name: 'The Valet', guard: true }),
    foe('bat-1', 'skullbat', [3, 0]),
    foe('bat-2', 'skullbat', [4, 5]),
  ],
  features: [
    feature('choice', 'soup', 'Serve the soup', {
      hidden: 'reveal',
      when: 'fight',
      stakes: 'Once: he misses a turn, and his great blow.',
      success: { text: 'Most of it goes over the Count, who has to sit down.', delays: ['count'] },
    }),
    feature('choice', 'tray', 'Hold up the silver tray', {
      hidden: 'reveal',
      when: 'fight',
      stakes: 'Once: he misses a turn, and his great blow.',
      success: { text: 'He sees an empty dressing gown. It always upsets him.', delays: ['count'] },
    }),
    feature('choice', 'go-home', 'Let Ada speak', {
      hidden: 'reveal',
      when: 'last-foe',
      needs: ['valet', 'bat-1', 'bat-2'],
      stakes: 'Ada ends it herself. More gold and EXP.',
      success: {
        text: '“Your minute is up,” says Ada. “Go HOME.” The Count leaves backwards, through the shutters.',
        yields: ['count'],
        treasure: loot('10d20+1400', 1000),
        ending: 'uninvited',
      },
    }),
    feature('lever', 'shutters', 'Throw open the shutters', {
      at: [4, 0],
      when: 'calm',
      stakes: 'The sun ends it, and the Thorns will pay.',
      success: { treasure: loot('10d20+1100', 900), ending: 'thaw' },
    }),
  ],
});

export const WINTER_GUEST: Adventure = {
  name: 'The Winter Guest',
  about: 'for about four heroes of level 4 or 5',
  readAloud:
    'A stranger knocked at Thorn Hall on midwinter night, and was asked in. It is now June, and still snowing ' +
    'there. The snow comes a field nearer to the village every week. Yesterday a paper dart flew over the wall, ' +
    'with HELP on it in crayon.',
  goal: 'Get the guest out of Thorn Hall.',
  rooms: [gate, hall, kitchen, gallery, chapel, nursery, bedroom],
  exits: [
    exit('door', 'porch', 'gate', 'hall', {
      at: [3, 0],
      hint: 'Three sets of cutlery, and nobody is chewing politely.',
    }),
    exit('door', 'kitchen-door', 'hall', 'kitchen', { at: [0, 3], hint: 'Warmth, and a great deal of garlic.' }),
    exit('gap', 'arch', 'hall', 'gallery', { at: [9, 4], hint: 'Pitch dark. Metal ticks as it cools.' }),
    exit('door', 'panel', 'gallery', 'chapel', { secret: true, at: [5, 7], hint: 'Still air, and old incense.' }),
    exit('door', 'nursery-door', 'gallery', 'nursery', { at: [5, 1], hint: 'KEEP OUT, in crayon.' }),
    exit('door', 'bedroom-door', 'gallery', 'bedroom', {
      locked: true,
      at: [0, 1],
      hint: 'Snow is blowing under it, and someone is ringing for service.',
    }),
  ],
  look: 'hall',
  countdowns: [alarm('Noise', 7, 'count', 'The Count has sent down to ask about the noise.', 'ghoul', 'skullbat')],
  endings: [
    ending('thaw', 'The thaw', {
      text:
        'Six months of sunshine come in at once, and the cook sweeps up what is left of the Count. By evening the ' +
        'roses are out. Lady Thorn pays you, and does not ask you to stay.',
      remembered: 'The roses at Thorn Hall are the best in the county.',
    }),
    ending('uninvited', 'Not at home', {
      text:
        'It is noon outside, and he does not get as far as his coach. The snow slides off the roof with a sigh. Ada ' +
        'is allowed to keep the saucepan, and is never made to be polite to a visitor again.',
      remembered: 'Ada Thorn has told a bishop to go home.',
    }),
    ending('staying', 'Staying for dinner', {
      text: 'The Count declares you the best that he has had all year. In August, the snow reaches the village.',
      lost: true,
      remembered: 'It has snowed in the village since August.',
    }),
  ],
};
