import { DEAD, DEAD_LORDS, MAGES, type Theme } from '../theme';

export const THEATRE: Theme = {
  folk: DEAD,
  beasts: ['wolf', 'skullbat', 'tomb-spider', 'cave-bear', 'wyvern'],
  stories: [
    {
      title: 'The Last Encore',
      rumor:
        'The Swan Theatre burned down thirty years ago. On Saturday it opened again, and the audience has not come out.',
      offer:
        'You can hear them from the street, still clapping, very slowly. Their children have brought you a jar of pennies.',
      goal: 'End the show, and let the audience go home.',
      boss: 'Madame Viola',
      kinds: DEAD_LORDS,
      lair: [
        'The Stage',
        'pillars',
        'Three hundred people clap with bandaged hands. Madame Viola, in a gown of ash, is drawing breath for the same song again. She sees you, and her smile drops. “Latecomers,” she says.',
      ],
      escort: '{folk} coming down the aisle to show you out.',
      sign: 'Close by, a high note ends, and tired hands begin to clap.',
      clue: [
        'Read the old review',
        'An old review is pasted to the wall.',
        '“Madame Viola cannot see a flower thrown without stopping to curtsy.” A paper rose is pinned to it.',
      ],
      trick: ['Throw the paper rose', 'She sinks in a long, long curtsy.'],
      endings: [
        [
          'Give her a last round of applause',
          'Curtain',
          'It is the first that anyone has meant. She fades with her arms full of flowers, and three hundred people go home to bed.',
        ],
        [
          'Open the doors, and take the takings',
          'A full house',
          'The audience stumbles out, too tired to ask for its money back. You catch yourselves humming that song for years.',
        ],
      ],
      lost: 'The show is held over. You have very good seats.',
    },
    {
      title: 'No Strings',
      rumor: 'There is a new puppet at the old playhouse. It looks just like the missing cobbler, and it blinks.',
      offer:
        'Since then the midwife has gone too, and both the constables. Tonight’s poster promises a cast of hundreds.',
      goal: 'Find the puppeteer, and cut his puppets loose.',
      boss: 'Mister Tangle',
      kinds: MAGES,
      lair: [
        'The Puppet Loft',
        'round',
        'The missing townsfolk dangle from the beams, two feet tall and varnished. Their eyes follow you. Mister Tangle has a string on every finger. “Heroes!” he says. “I have no heroes. Hold still.”',
      ],
      escort: '{folk} jerked upright by his little finger.',
      sign: 'Somewhere overhead, small wooden feet are dancing.',
      clue: [
        'Listen to the broken puppet',
        'A broken puppet beckons from a corner.',
        '“His strings,” it clacks. “Run round him, and they cross.”',
      ],
      trick: ['Run a ring round him', 'The strings cross, and Mister Tangle slaps his own face.'],
      endings: [
        [
          'Free them, and burn his string',
          'Life size',
          'The puppets drop, and are full size before they land. The cobbler mends your boots for life, though his knees still click.',
        ],
        [
          'Free them, and sell his string',
          'A going concern',
          'The townsfolk walk stiffly home. A travelling showman pays well for the spare string, and asks no questions at all.',
        ],
      ],
      lost: 'The new play has heroes in it. Everyone says how lifelike they are.',
    },
  ],
  entrances: [
    [
      'The Foyer',
      'pillars',
      'The red carpet squelches. A chandelier hangs by one chain, which is hooked to the wall beside you. Under it, {folk} waiting to tear your tickets, or anything else.',
      [
        'Unhook the chandelier',
        'delay',
        'It comes down with a crash that it has waited all its life to make.',
        'STR',
        'The chain takes the skin off your hands.',
        'hurt',
      ],
    ],
    [
      'The Stage Door',
      'long',
      'The alley is ankle-deep in old posters. {beasts} rooting through a heap of dead bouquets, where some admirer has left a small box.',
      [
        'Undo the ribbon',
        'gold',
        'Earrings, and a poem. The earrings are good.',
        'DEX',
        'It was from a rival, and has a pin in it.',
        'poison',
      ],
    ],
  ],
  halls: [
    [
      'The Wardrobe',
      'long',
      'Kings, nuns and bears hang in rows, and their sleeves brush your face. {folk} trying on wigs. Some of the armour looks real.',
      [
        'Pick out the real armour',
        'defence',
        'One breastplate rings true. The straps should last a fight or so.',
        'INT',
        'It is all painted card.',
      ],
    ],
    [
      'The Orchestra Pit',
      'pool',
      'Rain has filled the pit, and a cello drifts by. {folk} tuning up, on instruments with no strings.',
      [
        'Conduct the last one to a close',
        'yield',
        'It holds the final note, bows, and comes apart.',
        'CHA',
        'It has never watched the conductor.',
      ],
    ],
    [
      'Under the Stage',
      'pillars',
      'It is pitch dark among the ropes and wheels. Your hand finds a lever marked DAWN. {beasts} awake in here, left over from some animal act.',
      ['Pull the lever', 'light', 'A tin sun rises, with forty candles in it.'],
    ],
    [
      'The Paint Room',
      'plain',
      'You are in a forest, then a palace, then at sea: all canvas. {beasts} tearing a way through the sunset, towards a tub marked DRAGON’S BREATH.',
      [
        'Scoop from the tub',
        'ash',
        'You wrap up two pinches of stage fire.',
        'DEX',
        'It goes off, to great effect.',
        'hurt',
      ],
    ],
    [
      'The Rehearsal Room',
      'round',
      'Chalk footprints on the floor mark out a famous duel. {folk} practising the death scene.',
      [
        'Follow the footprints',
        'attack',
        'Step, turn, lunge. It would really work.',
        'AGI',
        'Step, turn, wall.',
        'hurt',
      ],
    ],
  ],
  passages: [
    [
      'The Wings',
      'long',
      'Sandbags hang high over the passage. By the far door, someone has chalked a cross on the boards, and the words STAND HERE.',
      'The sandbag',
      'A rope whirs, and a sandbag arrives on cue.',
      'You lower the sandbag gently onto its cross.',
    ],
    [
      'The Demon’s Entrance',
      'plain',
      'The floor sounds hollow, and smells of sulphur. In the ceiling by the far door is a dent the shape of a head.',
      'The spring trapdoor',
      'The floor fires you upwards in a puff of red smoke.',
      'You bolt the trapdoor shut.',
    ],
  ],
  refuges: [
    [
      'The Green Room',
      'plain',
      'One lamp has been left burning for luck, beside a sagging sofa. No ghost will come into its light.',
      'You put your feet up until your next call.',
    ],
    [
      'The Royal Box',
      'round',
      'The curtains are drawn, and the chairs are velvet. A hamper still waits for a king who never came.',
      'The cheese has only improved.',
    ],
  ],
  vaults: [
    [
      'The Manager’s Office',
      'plain',
      'The manager always told the actors that there was no money. It seems that he walled up the room where he kept it.',
    ],
  ],
  shortRest: 'You take an interval, on a heap of old curtains.',
  door: 'A door with a gold star is locked.',
  key: [
    'Unhook the key',
    'A key with a gold tassel hangs from a mask’s nose.',
    'The mask sneezes. This will open the door with the star.',
  ],
  hint: 'One wall ripples when you breathe on it.',
  caches: [
    ['A purse inside a prop skull', 'Alas, poor owner.'],
    ['A stuffed glove', 'There is a roll of coins in every finger.'],
  ],
  chest: 'The touring trunk',
};
