import type { Adventure, Room } from '../model/adventure';
import { area, foe, found } from './writing';

// For levels 4 and 5. Each of the household who is helped gives the party something to use against the Count.

const gate: Room = {
  id: 'gate',
  name: 'The Frozen Gate',
  readAloud:
    'You step out of June into snow. A black coach stands in the gateway of Thorn Hall, under a fringe of icicles ' +
    'as long as spears. The bear that pulled it has been left to find its own dinner.',
  notes: '',
  layout: { at: [9, 14], width: 8, height: 5, water: area(0, 3, 2, 2), start: area(3, 3, 2, 2) },
  foes: [foe('bear', 'cave-bear', [2, 1], { own: { HP: 9 } })],
  features: [
    {
      id: 'icicles',
      name: 'Bring down the icicles',
      kind: 'choice',
      when: 'fight',
      check: { attribute: 'STR' },
      once: true,
      success: { text: 'They fall like the bars of a cage.', delays: ['bear'] },
      failure: { text: 'One comes down, on you.', steps: [{ do: 'damage', amount: '2', undefendable: true }] },
    },
  ],
};

const hall: Room = {
  id: 'hall',
  name: 'The Great Hall',
  readAloud:
    'The midwinter feast is in its sixth month. Lord and Lady Thorn sit at the top table, white as the cloth, too ' +
    'well bred to mention it. The Count’s three cousins have eaten everything but the hosts. They put down their forks.',
  notes: '',
  layout: { at: [8, 8], width: 10, height: 6, rock: area(3, 2, 4, 1) },
  foes: [foe('cousin-1', 'ghoul', [2, 1]), foe('cousin-2', 'ghoul', [3, 3]), foe('cousin-3', 'ghoul', [6, 3])],
  features: [
    {
      id: 'toast',
      name: 'Propose a toast',
      kind: 'choice',
      when: 'fight',
      check: { attribute: 'CHA' },
      once: true,
      success: { text: 'Two of them stop to look for a glass.', delays: ['cousin-1', 'cousin-2'] },
      failure: { text: '“To the next course,” says a cousin, looking at you.' },
    },
    {
      id: 'hosts',
      name: 'Lord and Lady Thorn',
      kind: 'captive',
      at: [5, 0],
      when: 'calm',
      success: {
        text:
          '“One cannot ask a guest to leave,” whispers Lady Thorn. “Only whoever asked him in can do that, and it was ' +
          'little Ada. She is in the nursery, past the gallery. If you need silver, press the bishop’s nose.”',
        reveals: ['panel'],
        treasure: { gold: '0', exp: 80, items: [] },
      },
    },
  ],
};

const kitchen: Room = {
  id: 'kitchen',
  name: 'The Kitchen',
  readAloud:
    'It is warm in here, and the smell makes your eyes water. The cook has nailed garlic over every crack. She sits ' +
    'facing the door, with a rolling pin that she has sharpened to a point.',
  notes: '',
  layout: { at: [2, 9], width: 6, height: 5 },
  foes: [],
  features: [
    {
      id: 'cook',
      name: 'Talk to the cook',
      kind: 'captive',
      at: [1, 2],
      success: {
        text: '“Six months, and not once has he touched my cooking. Take him this soup. It is forty cloves to the pint.”',
        reveals: ['soup'],
        treasure: { gold: '0', exp: 60, items: [found('antitoxin', 2)] },
      },
    },
    {
      id: 'rest',
      name: 'Rest by the oven',
      kind: 'choice',
      when: 'calm',
      success: { text: 'You are given bread and dripping, and told that you are too thin.', rest: {} },
    },
  ],
};

const gallery: Room = {
  id: 'gallery',
  name: 'The Long Gallery',
  readAloud:
    'Every candle has been pinched out. You feel your way past the portraits, and two suits of armour step down ' +
    'from their stands: the Count travels with his own footmen. Ahead, something heavy creaks above the nursery door.',
  notes: '',
  layout: { at: [18, 4], width: 3, height: 10 },
  dark: true,
  search: 2,
  foes: [foe('footman-1', 'wight', [0, 4]), foe('footman-2', 'wight', [2, 3])],
  features: [
    {
      id: 'candles',
      name: 'Light the candles',
      kind: 'lever',
      at: [0, 9],
      success: { text: 'Ten painted Thorns look relieved. One is a bishop, with a shiny nose.', lights: true },
    },
    {
      id: 'rocking-horse',
      name: 'Ada’s booby trap',
      kind: 'trap',
      at: [2, 0],
      hidden: 'search',
      task: { id: 'trap', modifier: 0 },
      guards: 'nursery-door',
      save: { attribute: 'AGI' },
      success: { text: 'You lower a rocking horse to the floor. It is good work, for a child of seven.' },
      failure: { text: 'A rocking horse drops from the top of the door.', steps: [{ do: 'blast', dice: 5 }] },
    },
  ],
};

const chapel: Room = {
  id: 'chapel',
  name: 'The Priest Hole',
  readAloud: 'Behind the bishop is a tiny chapel, with no frost in it. The family has hidden its best things here.',
  notes: '',
  layout: { at: [21, 10], width: 4, height: 4, rock: [...area(3, 0, 1, 1), ...area(3, 3, 1, 1)] },
  foes: [],
  features: [
    {
      id: 'silver',
      name: 'The family silver',
      kind: 'chest',
      at: [3, 1],
      success: {
        text: 'There is a flask of the bishop’s own cordial, and a tray so bright that it would do for a mirror.',
        reveals: ['tray'],
        treasure: { gold: '4d20+100', exp: 80, items: [found('potion-of-restoration')] },
      },
    },
  ],
};

const nursery: Room = {
  id: 'nursery',
  name: 'The Nursery',
  readAloud:
    'A fort of pillows fills one corner, and a small girl with a saucepan on her head looks over it. “He said that ' +
    'he was cold,” she says. “I only said that he could come in for a minute.”',
  notes: '',
  layout: { at: [21, 4], width: 5, height: 5 },
  foes: [],
  features: [
    {
      id: 'ada',
      name: 'Tell Ada that it is not her fault',
      kind: 'captive',
      at: [4, 0],
      success: {
        text: 'She thinks about it, and hands you the key of the best bedroom. “I locked him in. He comes out as fog.”',
        opens: ['bedroom-door'],
        treasure: { gold: '0', exp: 80, items: [] },
      },
    },
    {
      id: 'practise',
      name: 'Help Ada to practise being rude',
      kind: 'choice',
      needs: ['ada'],
      check: { attribute: 'CHA', modifier: 2 },
      once: true,
      success: {
        text: 'By the tenth try she has left out “please”. She will be right behind you.',
        reveals: ['go-home'],
      },
      failure: { text: 'She has been too well brought up. You will have to do it the hard way.' },
    },
    {
      id: 'fort',
      name: 'Rest in the fort',
      kind: 'choice',
      when: 'calm',
      success: { text: 'Ada takes the first watch.', rest: { heal: 4 } },
    },
  ],
};

const bedroom: Room = {
  id: 'bedroom',
  name: 'The Best Bedroom',
  readAloud:
    'Snow is falling from the ceiling. Count Orlo lies on the bed in Lord Thorn’s dressing gown, while his valet ' +
    'files his teeth and two bats warm his slippers. “Room service,” he says. “At last. Which of you is the red?”',
  notes: '',
  layout: { at: [10, 2], width: 8, height: 6, rock: [...area(0, 0, 1, 1), ...area(0, 5, 1, 1)] },
  foes: [
    foe('count', 'vampire', [1, 2], { name: 'Count Orlo', boss: true, own: { HP: 14, ATT: 6 } }),
    foe('valet', 'wight', [2, 3], { name: 'The Valet' }),
    foe('bat-1', 'skullbat', [3, 0]),
    foe('bat-2', 'skullbat', [4, 5]),
  ],
  features: [
    {
      id: 'soup',
      name: 'Serve the soup',
      kind: 'choice',
      hidden: 'reveal',
      when: 'fight',
      success: { text: 'Most of it goes over the Count, who has to sit down.', delays: ['count'] },
    },
    {
      id: 'tray',
      name: 'Hold up the silver tray',
      kind: 'choice',
      hidden: 'reveal',
      when: 'fight',
      success: { text: 'He sees an empty dressing gown. It always upsets him.', delays: ['count'] },
    },
    {
      id: 'go-home',
      name: 'Let Ada speak',
      kind: 'choice',
      hidden: 'reveal',
      when: 'last-foe',
      needs: ['valet', 'bat-1', 'bat-2'],
      success: {
        text: '“Your minute is up,” says Ada. “Go HOME.” The Count leaves backwards, through the shutters.',
        yields: ['count'],
        treasure: { gold: '10d20+1400', exp: 1000, items: [] },
        ending: 'uninvited',
      },
    },
    {
      id: 'shutters',
      name: 'Throw open the shutters',
      kind: 'lever',
      at: [4, 0],
      when: 'calm',
      success: { treasure: { gold: '10d20+1100', exp: 900, items: [] }, ending: 'thaw' },
    },
  ],
};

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
    { id: 'porch', from: 'gate', to: 'hall', kind: 'door', at: [3, 0] },
    { id: 'kitchen-door', from: 'hall', to: 'kitchen', kind: 'door', at: [0, 3] },
    { id: 'arch', from: 'hall', to: 'gallery', kind: 'gap', at: [9, 4] },
    { id: 'panel', from: 'gallery', to: 'chapel', kind: 'door', secret: true, at: [2, 7] },
    { id: 'nursery-door', from: 'gallery', to: 'nursery', kind: 'door', at: [2, 1] },
    { id: 'bedroom-door', from: 'gallery', to: 'bedroom', kind: 'door', locked: true, at: [0, 1] },
  ],
  endings: [
    {
      id: 'thaw',
      name: 'The thaw',
      text:
        'Six months of sunshine come in at once, and the cook sweeps up what is left of the Count. By evening the ' +
        'roses are out. Lady Thorn pays you, and does not ask you to stay.',
    },
    {
      id: 'uninvited',
      name: 'Not at home',
      text:
        'It is noon outside, and he does not get as far as his coach. The snow slides off the roof with a sigh. Ada ' +
        'is allowed to keep the saucepan, and is never made to be polite to a visitor again.',
    },
    {
      id: 'staying',
      name: 'Staying for dinner',
      text: 'The Count declares you the best that he has had all year. In August, the snow reaches the village.',
      lost: true,
    },
  ],
};
