import { DEAD, DEAD_LORDS, type Theme } from '../theme';

export const DESERT: Theme = {
  folk: DEAD,
  beasts: ['wolf', 'dune-lizard', 'giant-scorpion', 'tomb-spider', 'wyvern'],
  stories: [
    {
      title: 'The Queen Who Was Thirsty',
      rumor:
        'The wells on the Salt Road are drying up, one a day, in order. You can hear something sucking at the bottom.',
      offer:
        'The wind has uncovered a palace where the line of wells begins. Two hundred people are camped at the last one.',
      goal: 'Give the Salt Road its water back.',
      boss: 'Queen Ashtet',
      kinds: DEAD_LORDS,
      lair: [
        'The Great Cistern',
        'pool',
        'All the water in the desert is pouring into one golden cup. Queen Ashtet drinks, and it runs straight out between her ribs. “More,” she whispers, and notices how much of you is water.',
      ],
      escort: '{folk} fanning her.',
      sign: 'The floor trembles with long, steady swallowing.',
      clue: [
        'Study the wall painting',
        'A painting shows through the dust on one wall.',
        'A queen stands with her face turned up, under one small cloud. It rained once in her life.',
      ],
      trick: ['Drum your fingers like rain', 'She stops, and holds out a hand, and looks up.'],
      endings: [
        [
          'Break the cup',
          'The wells fill',
          'The water goes back the way it came. At the last well, a child who was lowered to scrape the mud is hauled up soaked and laughing.',
        ],
        [
          'Empty the cup, and keep it',
          'A golden cup',
          'The wells fill, though only halfway. The cup fetches a fine price, from a man who asks if he might have a glass of water.',
        ],
      ],
      lost: 'The last well fails on Friday. The road is left off the new maps.',
    },
    {
      title: 'The Fortieth Camel',
      rumor: 'A camel walked into Zerrin alone, with a note in its bridle. There were forty when they set out.',
      offer: 'The note says: “Sheltering in a buried palace. Something has laid eggs in the doorway. Hurry. Samira.”',
      goal: 'Bring out Samira’s caravan before the eggs hatch.',
      boss: 'The Brood Mother',
      kinds: ['giant-scorpion', 'tomb-spider', 'wyvern', 'crypt-dragon'],
      lair: [
        'The Nest',
        'cave',
        'Samira waves from behind a wall of saddles and thirty-nine camels. Between you lies a drift of eggs, and some are rocking. Then the sand under them stands up, and is the Brood Mother.',
      ],
      escort: '{beasts} following her about for the scraps.',
      sign: 'Not far off, a great many camels are complaining.',
      clue: [
        'Read Samira’s second note',
        'A second note is tied to a camel bell.',
        '“She is nearly blind, and goes for the sound of camel bells. I have left you one.”',
      ],
      trick: ['Throw the camel bell', 'It clanks into a corner, and she is on it at once.'],
      endings: [
        [
          'Smash the eggs, and lead them out',
          'Forty camels',
          'The caravan walks into Zerrin with its bells ringing. The fortieth camel, who did all the work, spits at everyone.',
        ],
        [
          'Lead them out, and sell the eggs',
          'A fragile cargo',
          'Samira is safe, and a prince buys every egg for his garden. You make a point of leaving before the warm weather.',
        ],
      ],
      lost: 'The eggs hatch. The camel waits at the gate of Zerrin for a long time.',
    },
  ],
  entrances: [
    [
      'The Stone Mouth',
      'round',
      'Only the head of the statue shows above the dunes, and you walk in over its tongue. Sand trickles from a cracked tooth overhead. {beasts} lying in the shade.',
      [
        'Knock out the tooth',
        'delay',
        'A whole dune pours into the shade.',
        'STR',
        'It drops on your shoulder.',
        'hurt',
      ],
    ],
    [
      'The Buried Gate',
      'pillars',
      'You slide down a dune into a porch of blue tiles. {folk} sweeping out the desert, with very little left of the broom.',
      [
        'Praise the last one’s sweeping',
        'yield',
        'Nobody has ever said so. It crumbles happily, into a neat pile.',
        'CHA',
        'It looks at what you have trodden in.',
      ],
    ],
  ],
  halls: [
    [
      'The Dry Baths',
      'plain',
      'Tiled fish swim round an empty pool, and jars of ointment stand along the edge. {folk} bathing in sand.',
      [
        'Try the ointment',
        'heal',
        'It smells of roses, and closes your cuts.',
        'INT',
        'That one was for embalming.',
        'poison',
      ],
    ],
    [
      'The Hall of Mirrors',
      'long',
      'One needle of sun falls through the dark, just missing a copper mirror. {beasts} in here somewhere, and in every mirror.',
      ['Turn the mirror', 'light', 'The light leaps from wall to wall, until it is noon.'],
    ],
    [
      'The Glass Orchard',
      'pillars',
      'Someone who missed trees has had them made from glass, with garnets for cherries. {beasts} picking a way between the trunks, which chime.',
      [
        'Pick the cherries',
        'gold',
        'They come away without a sound.',
        'DEX',
        'The whole bough shatters over you.',
        'hurt',
      ],
    ],
    [
      'The Game Room',
      'plain',
      'The floor is a board, with pieces as high as your waist. {folk} still thinking about the next move.',
      [
        'Find the winning move',
        'attack',
        'The pieces bow. You begin to see three moves ahead.',
        'INT',
        'You are taken by an elephant.',
        'hurt',
      ],
    ],
    [
      'The Spice Store',
      'round',
      'Your eyes run as you come in. {folk} sealing up jars, beside a sack of pepper so hot that it smokes.',
      [
        'Bag some pepper',
        'ash',
        'It would burn a hole in anything. You take two twists.',
        'CON',
        'You sneeze into it.',
        'hurt',
      ],
    ],
  ],
  passages: [
    [
      'The Avenue of Cats',
      'long',
      'Stone cats sit in two rows, with their mouths shut. The pair by the far door are yawning.',
      'The yawning cats',
      'Both cats cough up a dart.',
      'You stuff a rag into each mouth.',
    ],
    [
      'The Smooth Floor',
      'round',
      'Little tracks of beetles cross the sand in all directions. Not one goes near the far doorway.',
      'The sinking sand',
      'The sand swallows you to the neck, and squeezes.',
      'You mark a firm way round the edge.',
    ],
  ],
  refuges: [
    [
      'The Wind Tower',
      'round',
      'Cool air falls down a tall shaft, onto cushions that have kept their colours. Far above is a coin of blue sky.',
      'You empty your boots, and sleep through the heat.',
    ],
    [
      'The Gardener’s Cell',
      'cave',
      'A drop of water gathers on the roof, and falls. Under it, against all sense, stands a fig tree.',
      'There are just enough figs to go round.',
    ],
  ],
  vaults: [
    [
      'The Vizier’s Closet',
      'plain',
      'The vizier had a spyhole into every room of the palace. Beside each is a list of what he was paid to forget.',
    ],
  ],
  shortRest: 'You scoop out beds in the cool sand.',
  door: 'A cedar door with a golden sun is locked.',
  key: [
    'Take the sun key',
    'A key shaped like the sun hangs round a stone cat’s neck.',
    'It is almost too hot to hold. This will open the cedar door.',
  ],
  hint: 'Sand is draining away under one of the walls.',
  caches: [
    ['A loose blue tile', 'Behind it, a servant was saving up to run away.'],
    ['A jar with a false bottom', 'Under the dried dates is a layer of gold.'],
  ],
  chest: 'The ivory casket',
};
