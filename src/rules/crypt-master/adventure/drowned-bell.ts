import { foes } from '../data/foes';
import { items } from '../data/items';
import type { Adventure } from '../model/adventure';
import type { Carried, Entrant } from '../model/creature';

// An evening's adventure for new heroes. Its test holds each room's odds within a band.

function foe(kindId: string, details: Partial<Entrant> = {}): Entrant[] {
  const kind = foes[kindId];
  return kind ? [{ kindId, kind, ...details }] : [];
}

const found = (item: string, count = 1): Carried => ({ item, name: items[item]?.name ?? item, count });
const keepsake = (name: string): Carried => ({ item: `loot:${name}`, name, count: 1 });

export const DROWNED_BELL_HOOK =
  'The abbey of Saint Orrin sank into the fen sixty years ago. This week its bell began to ring again, and each night ' +
  'that it rings, someone from the village walks out into the reeds.';

export const DROWNED_BELL: Adventure = {
  name: 'The Drowned Bell',
  rooms: [
    {
      id: 'landing',
      name: 'The Reed Landing',
      readAloud:
        `${DROWNED_BELL_HOOK} Last night it was Wren, the ferryman’s daughter.\n\n` +
        'His punt grounds on a roof. Ahead, the abbey’s tower leans out of the black water, and three goblins squat ' +
        'by a hole in the slates, quarrelling over a row of small, wet boots.',
      notes:
        'The goblins rob the sleepwalkers and lower them through the hole. The last one standing gives up, and tells ' +
        'what it knows: “The Sexton wants ringers. Don’t touch the third rope.”',
      foes: [...foe('goblin'), ...foe('goblin'), ...foe('goblin', { name: 'Snaggle' })],
      obstacles: [],
      treasure: { gold: '2d6', exp: 0, items: [found('healing-potion')] },
    },
    {
      id: 'nave',
      name: 'The Hanging Nave',
      readAloud:
        'You climb down into the rafters. Far below, pews drift in green water. A plank walk crosses to an iron gate, ' +
        'and five ropes hang beside it like handrails. Bare footprints go all the way across, never once stumbling.',
      notes:
        'The third rope lets go a stone angel, which swings along the planks. A hero who searches, or heeds the ' +
        'goblin, may disarm the rope. Otherwise the first to cross must duck the angel.\n\n' +
        'The gate can be picked, or forced by anyone who does not mind the noise.',
      foes: [],
      obstacles: [
        { name: 'Search the ropes', task: { id: 'search', modifier: 1 }, steps: [] },
        { name: 'The third rope', task: { id: 'trap', modifier: 1 }, steps: [{ do: 'blast', dice: 3 }] },
        { name: 'The swinging angel', check: { attribute: 'AGI', modifier: 1 }, steps: [{ do: 'blast', dice: 3 }] },
        { name: 'The iron gate', task: { id: 'lock', modifier: 1 }, steps: [] },
      ],
      treasure: { gold: '0', exp: 20, items: [] },
    },
    {
      id: 'vestry',
      name: 'The Dry Vestry',
      readAloud:
        'After so much water, this room is dry as toast. Robes hang in a row, furred with dust. Two oak chests stand ' +
        'against the wall. On the floor between them lies a goblin’s helmet, very clean.',
      notes:
        'The left chest has no dust on it, and is a Mimic. Reveal it when anyone touches it; a hero who asks about the ' +
        'dust strikes first.\n\nThe right chest is real, with a needle in its lock. Afterwards this is a safe place ' +
        'to rest: everyone regains 2 hit points and all their mana.',
      foes: foe('mimic', { own: { HP: 3 } }),
      obstacles: [
        {
          name: 'The right-hand chest',
          task: { id: 'lock', modifier: 0 },
          steps: [{ do: 'damage', amount: '1', undefendable: true }],
        },
      ],
      treasure: { gold: '4d10+20', exp: 0, items: [found('healing-potion'), found('small-helm')] },
    },
    {
      id: 'loft',
      name: 'The Ringers’ Loft',
      readAloud:
        'Three skeletons in rotted habits haul on the bell ropes, keeping perfect time. Behind them the lost villagers ' +
        'stand in line with their eyes shut, waiting for a turn. As the door creaks, the ropes go slack, and three ' +
        'skulls swing round.',
      notes:
        'Maces and staves do well here, and arrows do badly. The villagers come to no harm, and cannot be woken ' +
        'while the bell has its clapper. Wren is not among them: a ladder goes up, and her shawl is caught on it.',
      foes: [
        ...foe('skeleton', { name: 'Brother Matins' }),
        ...foe('skeleton', { name: 'Brother Lauds' }),
        ...foe('skeleton', { name: 'Brother Vespers' }),
      ],
      obstacles: [],
      treasure: { gold: '3d6', exp: 0, items: [found('fire-ash', 2)] },
    },
    {
      id: 'belfry',
      name: 'The Belfry',
      readAloud:
        'The bell is green with weed, and still humming. Wren sleeps beneath it. Over her stoops a swollen man in a ' +
        'sexton’s coat, with fen water running from his sleeves. “I rang the warning too late,” he says. “This time ' +
        'they will all be in the tower.” He lifts his spade.',
      notes:
        'Sexton Marl slept through the flood, and believes that he is saving the village from it. A hero who tells ' +
        'him kindly that it is over may check CHA: on a success he misses his next turn.\n\n' +
        'When he falls, the clapper drops from the bell, and the sleepers wake, cold and barefoot. The gold is the ' +
        'village’s reward. The Shrine would dearly like the clapper, and someone else has already been asking for it.',
      foes: [
        ...foe('skeleton', { name: 'Sexton Marl', boss: true, own: { HP: 9, ATT: 4 } }),
        ...foe('skeleton', { name: 'The Bell Boy' }),
      ],
      obstacles: [{ name: 'Tell him it is over', check: { attribute: 'CHA' }, steps: [] }],
      treasure: { gold: '6d20+200', exp: 80, items: [keepsake('Saint Orrin’s silver clapper')] },
    },
  ],
};
