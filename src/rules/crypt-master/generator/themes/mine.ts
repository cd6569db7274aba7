import { RAIDERS, type Theme, VERMIN } from '../theme';

export const MINE: Theme = {
  folk: RAIDERS,
  beasts: VERMIN,
  stories: [
    {
      title: 'The Night Shift',
      rumor: 'Nine miners went down Harrow Pit on Monday. The ore is still coming up, but they are not.',
      offer: 'The owner of the pit sees no problem, so the miners’ families have passed a hat round.',
      goal: 'Bring the nine miners up.',
      boss: 'Gaffer Grist',
      kinds: ['orc', 'goblin-king', 'troll', 'minotaur'],
      lair: [
        'The New Seam',
        'cave',
        'Nine grey men swing picks on one long chain. Gaffer Grist sits above them with a whip and an hourglass. “You are late,” he says. “That comes out of your hides.”',
      ],
      escort: '{folk} walking up and down the chain with a stick.',
      sign: 'You can hear nine picks, keeping time with a whip.',
      clue: [
        'Read the chalk marks',
        'There are chalk marks low on one wall.',
        'A miner has written: “Grist stops dead for the dinner whistle. Two short, one long.”',
      ],
      trick: ['Whistle for dinner', 'Two short, one long. Grist is tucking in his napkin before he can stop himself.'],
      endings: [
        [
          'Free the miners, and tell the town',
          'Nine come up',
          'Grist’s pay slips are signed by the owner. You read them out at the pithead, and by spring the miners own the mine.',
        ],
        [
          'Free the miners, and bill the owner',
          'A quiet settlement',
          'Grist’s pay slips are signed by the owner, who buys them from you at a very good price. The nine go home, and are back at work on Monday.',
        ],
      ],
      lost: 'Next week the ore comes up a little faster.',
    },
    {
      title: 'What the Canary Knew',
      rumor: 'Every canary in Coldwell stopped singing on the same day. Now the cups walk off the shelves at night.',
      offer:
        'Something in the old silver mine is digging, and the town is on top of it. The mayor will pay, if her house is still there.',
      goal: 'Stop the digging before Coldwell falls in.',
      boss: 'Mother Mattock',
      kinds: ['orc', 'ettin', 'orc-warlord'],
      lair: [
        'The Last Pillar',
        'pillars',
        'The roof is the underside of Coldwell, and one pillar of silver holds it up. Mother Mattock has cut it as thin as an apple core. “One more day,” she says, and spits on her hands.',
      ],
      escort: '{folk} holding her coat.',
      sign: 'Something booms close by, and a roof tile drops at your feet.',
      clue: [
        'Look at the dented helmet',
        'A huge dented helmet lies on the floor.',
        'It is marked MATTOCK, and has been flattened twice. Its owner must dread a falling roof.',
      ],
      trick: ['Shout “Cave-in!”', 'Mother Mattock dives for the floor with her arms over her head.'],
      endings: [
        [
          'Prop up the roof',
          'Coldwell stands',
          'You wedge in every timber that you can find. When you climb out, filthy, a bird is singing in the baker’s window.',
        ],
        [
          'Take one slice of silver first',
          'Coldwell leans',
          'It is only a thin slice, and you prop the rest. The town is saved, though soup there has never sat level since.',
        ],
      ],
      lost: 'On Thursday, with very little noise, Coldwell becomes a lake.',
    },
  ],
  entrances: [
    [
      'The Pithead',
      'plain',
      'The great wheel turns, with nobody at the crank. A loaded cart stands at the top of the rails. At the bottom, {folk} going through a heap of lunch tins.',
      [
        'Shove the cart',
        'delay',
        'Half a ton of ore goes down the rails, and everything in its way jumps.',
        'STR',
        'It rolls back over your foot.',
        'hurt',
      ],
    ],
    [
      'The Lamp Room',
      'long',
      'You step out of the daylight into a smell of oil. Forty lamps hang on numbered hooks, all cold. You can just make out that {beasts} licking the floor where a jar has broken.',
      ['Light the lamps', 'light', 'Hook by hook, the room turns yellow.'],
    ],
  ],
  halls: [
    [
      'The Pump House',
      'pool',
      'The pump has stopped, and the water is over your ankles. Something glints at the bottom of the sump. {beasts} drinking at the edge.',
      [
        'Dive into the sump',
        'gold',
        'You come up blue, holding somebody’s wages.',
        'CON',
        'You swallow a good deal of it, and it tastes of lead.',
        'poison',
      ],
    ],
    [
      'The Weighing Room',
      'plain',
      'Brass scales hang from the roof, each pan as wide as a bed. {folk} weighing a sack, and biting the weights in disbelief.',
      [
        'Offer the last one a job',
        'yield',
        'It asks about holidays, shakes your hand, and leaves to tell its mother.',
        'CHA',
        'It has heard about your sort of employer.',
      ],
    ],
    [
      'The Pony Stalls',
      'long',
      'The pit ponies have gone, but their names are still over the stalls. {beasts} bedded down in Buttercup’s. The farrier’s shelf is high on the wall.',
      [
        'Climb to the shelf',
        'potion',
        'The bottle says “For ponies, or at a pinch people”.',
        'AGI',
        'The shelf comes down, and you are under it.',
        'hurt',
      ],
    ],
    [
      'The Tool Shop',
      'round',
      'Sparks fly from a grindstone as tall as a door. {folk} putting an edge on a shovel, and would like something to try it on.',
      [
        'Use the grindstone',
        'attack',
        'Your weapon has not looked so well since it was new.',
        'DEX',
        'The wheel takes the skin off your knuckles.',
        'hurt',
      ],
    ],
    [
      'The Powder Store',
      'cave',
      'A sign says NO FLAMES in four languages. Under it, among the kegs, {folk} trying to light a pipe.',
      [
        'Scrape out a keg',
        'ash',
        'You fill two twists of paper, holding your breath.',
        'DEX',
        'A buckle strikes a spark. Your eyebrows will grow back.',
        'hurt',
      ],
    ],
  ],
  passages: [
    [
      'The Low Gallery',
      'long',
      'You go bent double between props that tick and creak. One near the far end is much newer than the rest, and has a string tied to it.',
      'The loose prop',
      'The prop kicks out, and the roof sits down on you.',
      'You cut the string, and knock the prop tight.',
    ],
    [
      'The Incline',
      'long',
      'Rails run steeply up into the dark. They are polished bright, and there are a great many dents in the wall at the bottom.',
      'The runaway cart',
      'Something clicks underfoot, and a full cart comes down at you.',
      'You throw the points, and a cart thunders into a siding.',
    ],
  ],
  refuges: [
    [
      'The Miners’ Chapel',
      'round',
      'Somebody has carved a saint out of rock salt, and given her a real helmet. The candles at her feet are still burning.',
      'Nothing in the mine will come near the saint. You sleep in turns.',
    ],
    [
      'The Tea Hole',
      'cave',
      'A bench, a stove and a kettle have been squeezed into a crack in the rock. There is a mug on every nail.',
      'The tea is strong enough to mend boots.',
    ],
  ],
  vaults: [
    [
      'The Hidden Seam',
      'cave',
      'Some miner found this pocket of violet crystal, and told nobody. He had a stool here, just for looking.',
    ],
  ],
  shortRest: 'You doze on a heap of empty sacks.',
  door: 'An iron gate marked DEEP LEVEL is locked.',
  key: [
    'Take the big key',
    'A big key hangs from a pick, stuck in the wall.',
    'Its tag says DEEP LEVEL. This will open the iron gate.',
  ],
  hint: 'Bootprints lead up to a blank wall, and do not come back.',
  caches: [
    ['A lunch tin under a rock', 'It holds a week’s pay, and a very old pie.'],
    ['A boot stuffed with coins', 'It is a left boot, but the money is all right.'],
  ],
  chest: 'The pay chest',
};
