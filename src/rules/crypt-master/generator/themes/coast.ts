import { choice, setting, type Theme } from '../theme';

export const COAST: Theme = {
  look: 'shore',
  type: 'Humanoid',
  folk: [
    ['Wrecker', 'thief', 'Cutlass', 'thieving'],
    ['Harpooner', 'ranger', 'Harpoon'],
    ['Bosun', 'orc', 'Anchor'],
  ],
  beasts: [
    ['Bilge Rat', 'ratlord', 'Teeth', 'quick'],
    ['Spitting Eel', 'drake', 'Brine', 'rooted'],
    ['King Crab', 'crab', 'Pincers', 'armored'],
  ],
  alarm: '“All hands!” shouts someone, and some of them come.',
  stories: [
    {
      title: 'The False Light',
      rumor: 'There are two lighthouses at Gull Head these days, and the town built only one of them.',
      offer:
        'Three ships have steered for the wrong one. The herring fleet is due home tonight, with half the town aboard.',
      goal: 'Put out the wreckers’ lantern before the fleet comes in.',
      boss: ['Captain Sprat', 'hedda', 'Boarding axe'],
      type: 'Humanoid',
      blow: ['The lantern’s glare', 'line'],
      stages: [
        'Her top hat falls off. “That,” she says, “was my favourite.”',
        'The second hat goes. She pulls the last one down over her ears, and charges.',
      ],
      after: 'Three hats lie on the plunder, and nobody is under them. The great lantern is still shining out to sea.',
      race: [
        'The fleet',
        'Far out in the dark, a long splintering begins.',
        'Half a fleet',
        'You put out the lantern, and spend the night hauling fishermen from the surf. Most of them are breathing.',
        'Gull Head is building eleven new boats, and does not sing at the work.',
      ],
      lair: setting('The Lantern Cave', 'round', {
        text: 'On a heap of plunder, a lantern as big as a cow shines out to sea. Its beam lies over the reef like a road home. Captain Sprat wears three captains’ hats, one on top of another. “Room for more,” she says.',
      }),
      escort: '{folk} trimming the wick.',
      sign: 'A fierce light leaks through the rock, with a smell of whale oil.',
      clue: [
        'Read the crew’s rules',
        'The crew’s rules are nailed to a post.',
        'Rule one: “Nobody laughs at the hats.” Rules two to nine say the same.',
      ],
      trick: ['Laugh at the hats', 'The captain goes purple, and for a moment can do nothing but straighten them.'],
      endings: [
        choice('Tip the lantern into the sea', 'No boat is lost, and the loot sinks too.', {
          name: 'The fleet comes home',
          text: 'It hisses all the way down. One by one the sails swing away from the rocks. You will never pay for a herring again.',
          remembered: 'A barrel of herring has come for you from Gull Head. It is the third.',
        }),
        choice('Shutter the lantern, and load up the loot', 'The town will not see its goods again.', {
          name: 'Salvage',
          text: 'The fleet scrapes in by the true light. While the town is down at the quay, you leave by the cliff path, clinking.',
          remembered: 'Gull Head is asking who sold its church candlesticks in the next town.',
        }),
      ],
      lost: 'In the morning the beach is silver with herring, and nobody comes to gather them.',
    },
    {
      title: 'The Admiral Wants a Crew',
      rumor: 'Men at Saltby are waking up with a wet shilling in their hand. The next night, they are gone.',
      offer:
        'A drowned admiral is fitting out a ship in the sea caves, and pays the smugglers there by the head. He sails on the morning tide.',
      goal: 'Get the pressed men off the Admiral’s ship.',
      boss: ['Admiral Brine', 'dread-knight', 'Sabre'],
      type: 'Undead',
      blow: ['Broadside', 'burst'],
      stages: [
        '“Beat to quarters!” The Admiral draws a sabre hung with weed.',
        'The crab abandons him. He nails his own coat to the mast.',
      ],
      after:
        'The Admiral lies in the shallows, saluting. The men of Saltby strain at their ropes, and the ship’s silver shines through her planks.',
      race: [
        'The tide',
        'The water turns, and somewhere an anchor chain starts to rattle.',
        'A long swim',
        'The ship slips out with no Admiral, and sinks in the bay. You get most of the rowers to the beach.',
        'On still nights Saltby hears oars under the bay, and counts them.',
      ],
      lair: setting('The Sunken Dock', 'pool', {
        text: 'A black ship lies at the dock, with silver showing through its holes. The men of Saltby are tied to its oars. Admiral Brine comes down the plank, and a small crab looks out of his eye. “Volunteers!” he says.',
      }),
      escort: '{folk} piping him ashore.',
      sign: 'Somewhere close, a ship’s bell rings as if under water.',
      clue: [
        'Read the wet logbook',
        'A wet logbook has washed up here.',
        'The last entry is: “Lookout reports rocks ahead. Have had him flogged.”',
      ],
      trick: ['Shout “Rocks ahead!”', 'This time he listens, and grabs for a wheel that is not there.'],
      endings: [
        choice('Free the men, and let the ship sail', 'He is buried as a sailor.', {
          name: 'The last voyage',
          text: 'You lay the Admiral on his deck and cut the cable. The ship goes out with the tide, and down with its flag flying. Saltby has its men back.',
          remembered: 'Nobody in Saltby will let you pay for a drink, or hand you a shilling.',
        }),
        choice('Free the men, and strip the ship', 'The silver is a drowned man’s.', {
          name: 'Prize money',
          text: 'The men of Saltby help you to carry the Admiral’s silver home. It spends well enough, but it never quite dries.',
          remembered: 'There is a run of damp silver in the markets, and the moneychangers have all caught colds.',
        }),
      ],
      lost: 'The ship sails at dawn with a full crew, straight down.',
    },
  ],
  entrances: [
    setting('The Shingle Cove', 'pool', {
      text: 'The tide has just uncovered the cave. [A fishing net hangs across its roof to dry.] Underneath, {folk} painting a new name on a stolen boat.',
      venture: ['Pull down the net', 'STR'],
      success: ['delay', 'It is the best catch that net has ever made.'],
      failure: ['A lead weight comes down instead.', 'hurt'],
    }),
    setting('The Wreck', 'long', {
      text: 'The way in is through a ship, rammed into the cliff like a cork. The surgeon’s cupboard has survived. {beasts} living in the hold.',
      venture: ['Force the cupboard', 'STR'],
      success: ['potion', 'Behind the saws is one bottle that might really help.'],
      failure: ['The door bursts, and the saws fall out.', 'hurt'],
    }),
  ],
  halls: [
    setting('The Brandy Store', 'pillars', {
      hint: 'Fumes, and bad singing.',
      text: 'Barrels rise on every side, and the air alone would make you sing. {folk} testing one for the fifth time.',
      venture: ['Buy the last one a drink', 'CHA'],
      success: ['yield', 'It says that you are its best friend, and slides down the wall.'],
      failure: ['It has had enough, and it is a mean drunk.'],
    }),
    setting('The Oyster Beds', 'pool', {
      hint: 'Splashing, and a gleam of pearl.',
      text: 'Oysters the size of saddles gape in the shallows, and one shows a pearl. {beasts} wading among them, very carefully.',
      venture: ['Snatch the pearl', 'DEX'],
      success: ['gold', 'The shell slams on nothing.'],
      failure: ['The shell slams on you.', 'hurt'],
    }),
    setting('The Figureheads', 'round', {
      hint: 'Knives thud into wood.',
      text: 'Twenty wooden women, sawn from twenty ships, stand staring at the sea. Their cheeks are wet. {folk} throwing knives at the tallest.',
      venture: ['Promise to avenge them', 'CHA'],
      success: ['defence', 'Twenty heads nod, creaking. Your skin feels as hard as oak.'],
      failure: ['They have heard sailors’ promises before.'],
    }),
    setting('The Blowhole', 'cave', {
      hint: 'Pitch dark, with waves and scuttling.',
      text: '[It is black in here.] Every wave booms like a drum. [A thread of daylight shows where weed has choked a hole in the roof.] {beasts} somewhere very near.',
      venture: ['Drag the weed away'],
      success: ['light', 'Daylight falls in, with a good deal of sea.'],
    }),
    setting('The Galley', 'plain', {
      hint: 'It smells of stew, and sounds like a brawl.',
      text: 'A stew is bubbling in an upturned ship’s bell. Now and then a tentacle tries to climb out, and {folk} beating it back with a ladle.',
      venture: ['Try the stew', 'CON'],
      success: ['heal', 'It fights all the way down, and does you a world of good.'],
      failure: ['It was not done.', 'poison'],
    }),
  ],
  passages: [
    setting('The Gun Deck', 'long', {
      hint: 'No voices. A whiff of slow match.',
      text: 'A rusty cannon points down the passage. It must be only for show, though someone has been keeping its fuse dry.',
      trap: [
        'The tripwire',
        'The cannon goes off. It was loaded with cutlery.',
        'You cut the wire, and spit on the fuse.',
      ],
    }),
    setting('The Plank Walk', 'pool', {
      hint: 'No voices. There is fresh sawdust.',
      text: 'Planks cross a gully where the sea sucks in and out. All are green with slime, except for one at the far end.',
      trap: [
        'The sawn plank',
        'The plank snaps, and a wave scrubs you along the barnacles.',
        'You lay an oar across the bad plank.',
      ],
    }),
  ],
  refuges: [
    setting('The Sail Loft', 'plain', {
      hint: 'Hammocks creak, quite empty.',
      text: 'Hammocks hang above the reach of the tide. A parrot looks you over, and decides to say nothing.',
      rest: 'The hammocks sway, and the parrot keeps watch.',
    }),
    setting('The Seals’ Ledge', 'cave', {
      hint: 'Sweet water, and something fat asleep.',
      text: 'A spring of sweet water runs over warm sand. Three fat seals shift along to make room.',
      rest: 'You wash off the salt, and sleep against a seal.',
    }),
  ],
  vaults: [
    setting('The Mate’s Share', 'cave', {
      text: 'Somebody has been cheating the rest of the crew for years. He has even painted an X on the floor, so as not to forget.',
    }),
  ],
  shortRest: 'You bed down on dry seaweed, above the tide line.',
  door: 'A cabin door has been set into the rock, with a big keyhole.',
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
