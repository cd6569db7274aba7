import { CHIEFS, DEAD_LORDS, RAIDERS, type Theme } from '../theme';

export const COAST: Theme = {
  folk: RAIDERS,
  beasts: ['wolf', 'giant-frog', 'dune-lizard', 'giant-scorpion', 'tomb-spider', 'wyvern'],
  stories: [
    {
      title: 'The False Light',
      rumor: 'There are two lighthouses at Gull Head these days, and the town built only one of them.',
      offer:
        'Three ships have steered for the wrong one. The herring fleet is due home tonight, with half the town aboard.',
      goal: 'Put out the wreckers’ lantern before the fleet comes in.',
      boss: 'Captain Sprat',
      kinds: CHIEFS,
      lair: [
        'The Lantern Cave',
        'round',
        'On a heap of plunder, a lantern as big as a cow shines out to sea. Far off, small sails are turning towards it. Captain Sprat wears three captains’ hats, one on top of another. “Room for more,” she says.',
      ],
      escort: '{folk} trimming the wick.',
      sign: 'A fierce light leaks through the rock, with a smell of whale oil.',
      clue: [
        'Read the crew’s rules',
        'The crew’s rules are nailed to a post.',
        'Rule one: “Nobody laughs at the hats.” Rules two to nine say the same.',
      ],
      trick: ['Laugh at the hats', 'The captain goes purple, and for a moment can do nothing but straighten them.'],
      endings: [
        [
          'Tip the lantern into the sea',
          'The fleet comes home',
          'It hisses all the way down. One by one the sails swing away from the rocks. You will never pay for a herring again.',
        ],
        [
          'Shutter the lantern, and load up the loot',
          'Salvage',
          'The fleet scrapes in by the true light. While the town is down at the quay, you leave by the cliff path, clinking.',
        ],
      ],
      lost: 'In the morning the beach is silver with herring, and nobody comes to gather them.',
    },
    {
      title: 'The Admiral Wants a Crew',
      rumor: 'Men at Saltby are waking up with a wet shilling in their hand. The next night, they are gone.',
      offer:
        'A drowned admiral is fitting out a ship in the sea caves, and pays the smugglers there by the head. He sails on the morning tide.',
      goal: 'Get the pressed men off the Admiral’s ship.',
      boss: 'Admiral Brine',
      kinds: DEAD_LORDS,
      lair: [
        'The Sunken Dock',
        'pool',
        'A black ship rides at anchor, with silver showing through its holes. The men of Saltby are tied to its oars. Admiral Brine comes down the plank, and a small crab looks out of his eye. “Volunteers!” he says.',
      ],
      escort: '{folk} piping him ashore.',
      sign: 'Somewhere close, a ship’s bell rings as if under water.',
      clue: [
        'Read the wet logbook',
        'A wet logbook has washed up here.',
        'The last entry is: “Lookout reports rocks ahead. Have had him flogged.”',
      ],
      trick: ['Shout “Rocks ahead!”', 'This time he listens, and grabs for a wheel that is not there.'],
      endings: [
        [
          'Free the men, and let the ship sail',
          'The last voyage',
          'You lay the Admiral on his deck and cut the cable. The ship goes out with the tide, and down with its flag flying. Saltby has its men back.',
        ],
        [
          'Free the men, and strip the ship',
          'Prize money',
          'The men of Saltby help you to carry the Admiral’s silver home. It spends well enough, but it never quite dries.',
        ],
      ],
      lost: 'The ship sails at dawn with a full crew, straight down.',
    },
  ],
  entrances: [
    [
      'The Shingle Cove',
      'pool',
      'The tide has just uncovered the cave. A fishing net hangs across its roof to dry. Underneath, {folk} painting a new name on a stolen boat.',
      [
        'Pull down the net',
        'delay',
        'It is the best catch that net has ever made.',
        'STR',
        'A lead weight comes down instead.',
        'hurt',
      ],
    ],
    [
      'The Wreck',
      'long',
      'The way in is through a ship, rammed into the cliff like a cork. {beasts} living in the hold, beside the surgeon’s cupboard.',
      [
        'Force the cupboard',
        'potion',
        'Behind the saws is one bottle that might really help.',
        'STR',
        'The door bursts, and the saws fall out.',
        'hurt',
      ],
    ],
  ],
  halls: [
    [
      'The Brandy Store',
      'pillars',
      'Barrels rise on every side, and the air alone would make you sing. {folk} testing one for the fifth time.',
      [
        'Buy the last one a drink',
        'yield',
        'It says that you are its best friend, and slides down the wall.',
        'CHA',
        'It has had enough, and it is a mean drunk.',
      ],
    ],
    [
      'The Oyster Beds',
      'pool',
      'Oysters the size of saddles gape in the shallows, and one shows a pearl. {beasts} wading among them, very carefully.',
      ['Snatch the pearl', 'gold', 'The shell slams on nothing.', 'DEX', 'The shell slams on you.', 'hurt'],
    ],
    [
      'The Figureheads',
      'round',
      'Twenty wooden women, sawn from twenty ships, stand staring at the sea. Their cheeks are wet. {folk} throwing knives at the tallest.',
      [
        'Promise to avenge them',
        'defence',
        'Twenty heads nod, creaking. Your skin feels as hard as oak.',
        'CHA',
        'They have heard sailors’ promises before.',
      ],
    ],
    [
      'The Blowhole',
      'cave',
      'It is black in here, and every wave booms like a drum. A thread of daylight shows where weed has choked a hole in the roof. {beasts} somewhere very near.',
      ['Drag the weed away', 'light', 'Daylight falls in, with a good deal of sea.'],
    ],
    [
      'The Galley',
      'plain',
      'A stew is bubbling in an upturned ship’s bell. Now and then a tentacle tries to climb out, and {folk} beating it back with a ladle.',
      [
        'Try the stew',
        'heal',
        'It fights all the way down, and does you a world of good.',
        'CON',
        'It was not done.',
        'poison',
      ],
    ],
  ],
  passages: [
    [
      'The Gun Deck',
      'long',
      'A rusty cannon points down the passage. It must be only for show, though someone has been keeping its fuse dry.',
      'The tripwire',
      'The cannon goes off. It was loaded with cutlery.',
      'You cut the wire, and spit on the fuse.',
    ],
    [
      'The Plank Walk',
      'pool',
      'Planks cross a gully where the sea sucks in and out. All are green with slime, except for one at the far end.',
      'The sawn plank',
      'The plank snaps, and a wave scrubs you along the barnacles.',
      'You lay an oar across the bad plank.',
    ],
  ],
  refuges: [
    [
      'The Sail Loft',
      'plain',
      'Hammocks hang above the reach of the tide. A parrot looks you over, and decides to say nothing.',
      'The hammocks sway, and the parrot keeps watch.',
    ],
    [
      'The Seals’ Ledge',
      'cave',
      'A spring of sweet water runs over warm sand. Three fat seals shift along to make room.',
      'You wash off the salt, and sleep against a seal.',
    ],
  ],
  vaults: [
    [
      'The Mate’s Share',
      'cave',
      'Somebody has been cheating the rest of the crew for years. He has even painted an X on the floor, so as not to forget.',
    ],
  ],
  shortRest: 'You bed down on dry seaweed, above the tide line.',
  door: 'A cabin door has been set into the rock, and is locked.',
  key: [
    'Fish out the key',
    'A key tied to a cork bobs in a bucket.',
    'It smells of bait. This will open the cabin door.',
  ],
  hint: 'A mooring rope runs straight into a solid wall.',
  caches: [
    ['A hollow wooden leg', 'Its owner was saving up for a better one.'],
    ['A lobster pot full of coins', 'The lobster gives them up after a struggle.'],
  ],
  chest: 'The sea chest',
};
