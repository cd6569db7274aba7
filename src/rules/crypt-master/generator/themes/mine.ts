import { choice, setting, type Theme } from '../theme';

export const MINE: Theme = {
  look: 'mine',
  type: 'Humanoid',
  folk: [
    ['Claim Jumper', 'goblin', 'Pick', 'thieving'],
    ['Rivet Slinger', 'kobold', 'Sling'],
    ['Ore Hauler', 'ettin', 'Sledge'],
  ],
  beasts: [
    ['Pit Rat', 'ratlord', 'Teeth', 'quick'],
    ['Sump Toad', 'giant-frog', 'Spit', 'rooted'],
    ['Rock Badger', 'cave-bear', 'Claws', 'armored'],
  ],
  alarm: 'A whistle blows, and boots come clumping down the rails.',
  stories: [
    {
      title: 'The Night Shift',
      rumor: 'Nine miners went down Harrow Pit on Monday. The ore is still coming up, but they are not.',
      offer: 'The owner of the pit sees no problem, so the miners’ families have passed a hat round.',
      goal: 'Bring the nine miners up.',
      boss: ['Gaffer Grist', 'goblin-king', 'Whip'],
      type: 'Humanoid',
      blow: ['The long whip', 'line'],
      stages: [
        '“That is your tea break gone!” Grist climbs down from his chair.',
        'He smashes the hourglass. “Overtime,” he says.',
      ],
      after:
        'The whip lies in the dust. One by one the nine picks stop, and the men look at you as if you might be Monday. Grist’s pay slips are blowing about.',
      lair: setting('The New Seam', 'cave', {
        text: 'Nine grey men swing picks on one long chain. Gaffer Grist sits above them with a whip and an hourglass. “You are late,” he says. “That comes out of your hides.”',
      }),
      escort: '{folk} walking up and down the chain with a stick.',
      sign: 'You can hear nine picks, keeping time with a whip.',
      clue: [
        'Read the chalk marks',
        'There are chalk marks low on one wall.',
        'A miner has written: “Grist stops dead for the dinner whistle. Two short, one long.”',
      ],
      trick: ['Whistle for dinner', 'Two short, one long. Grist is tucking in his napkin before he can stop himself.'],
      endings: [
        choice('Free the miners, and tell the town', 'The town learns who paid Grist.', {
          name: 'Nine come up',
          text: 'Grist’s pay slips are signed by the owner. You read them out at the pithead, and by spring the miners own the mine.',
          remembered: 'The miners of Harrow Pit own it now, and have named a shaft after you.',
        }),
        choice('Free the miners, and bill the owner', 'The owner buys your silence.', {
          name: 'A quiet settlement',
          text: 'Grist’s pay slips are signed by the owner, who buys them from you at a very good price. The nine go home, and are back at work on Monday.',
          remembered: 'The owner of Harrow Pit is hiring again, and speaks well of your discretion.',
        }),
      ],
      lost: 'Next week the ore comes up a little faster.',
    },
    {
      title: 'What the Canary Knew',
      rumor: 'Every canary in Coldwell stopped singing on the same day. Now the cups walk off the shelves at night.',
      offer:
        'Something in the old silver mine is digging, and the town is on top of it. The mayor will pay, if her house is still there.',
      goal: 'Stop the digging before Coldwell falls in.',
      boss: ['Mother Mattock', 'orc-warlord', 'Mattock'],
      type: 'Humanoid',
      blow: ['Rockfall', 'burst'],
      stages: [
        'She turns her back on the pillar, and takes the mattock in both hands.',
        '“I have broken harder things than you for breakfast.” Dust sifts down.',
      ],
      after:
        'Mother Mattock has dug her last. The silver pillar groans under the whole weight of Coldwell, beside a stack of good timber.',
      race: [
        'The cave-in',
        'With a long roar, the galleries fall in behind you, and then around you.',
        'Dug out',
        'Coldwell stands, and digs you out on the third day. Most of what you carried is still down there.',
        'They say in Coldwell that they rescued you, and they are not wrong.',
      ],
      escape: {
        start: [
          'Prop up the roof',
          'The pillar holds, and so does the town. The rest of the mine has had enough, and starts to come down. Two old doors burst open.',
        ],
        greed: ['Cut one slice of silver', 'It is hard work, and the roof does not wait.'],
        wayOut: setting('The Old Adit', 'long', {
          hint: 'Fresh air, and a quarrel.',
          text: 'Daylight shows at the end of a tunnel of bending props. {folk} stuck in the way, each insisting on going first.',
        }),
      },
      lair: setting('The Last Pillar', 'pillars', {
        text: 'The roof is the underside of Coldwell, and one pillar of silver holds it up. Mother Mattock has cut it as thin as an apple core. “One more day,” she says, and spits on her hands.',
      }),
      escort: '{folk} holding her coat.',
      sign: 'Something booms close by, and a roof tile drops at your feet.',
      clue: [
        'Look at the dented helmet',
        'A huge dented helmet lies on the floor.',
        'It is marked MATTOCK, and has been flattened twice. Its owner must dread a falling roof.',
      ],
      trick: ['Shout “Cave-in!”', 'Mother Mattock dives for the floor with her arms over her head.'],
      endings: [
        choice('Prop up the roof', 'The town is safe.', {
          name: 'Coldwell stands',
          text: 'The timbers hold. When you climb out, filthy, a bird is singing in the baker’s window.',
          remembered: 'The canaries of Coldwell are singing again, and one is named after each of you.',
        }),
        choice('Take one slice of silver first', 'Coldwell will never stand straight.', {
          name: 'Coldwell leans',
          text: 'It was only a thin slice. The town is saved, though soup there has never sat level since.',
          remembered: 'Everything in Coldwell rolls to the left, and they know whom to thank.',
        }),
      ],
      lost: 'On Thursday, with very little noise, Coldwell becomes a lake.',
    },
  ],
  entrances: [
    setting('The Pithead', 'plain', {
      text: 'The great wheel turns, with nobody at the crank. [A loaded cart stands at the top of the rails.] At the bottom, {folk} going through a heap of lunch tins.',
      venture: ['Shove the cart', 'STR'],
      success: ['delay', 'Half a ton of ore goes down the rails, and everything in its way jumps.'],
      failure: ['It rolls back over your foot.', 'hurt'],
    }),
    setting('The Lamp Room', 'long', {
      text: 'You step out of the daylight into a smell of oil. Forty lamps hang on numbered hooks. You can just make out that {beasts} licking the floor where a jar has broken.',
      venture: ['Light the lamps'],
      success: ['light', 'Hook by hook, the room turns yellow.'],
    }),
  ],
  halls: [
    setting('The Pump House', 'pool', {
      hint: 'Water seeps under it, and something laps.',
      text: 'The pump has stopped, and the water is over your ankles. Something glints at the bottom of the sump. {beasts} drinking at the edge.',
      venture: ['Dive into the sump', 'CON'],
      success: ['gold', 'You come up blue, holding somebody’s wages.'],
      failure: ['You swallow a good deal of it, and it tastes of lead.', 'poison'],
    }),
    setting('The Weighing Room', 'plain', {
      hint: 'Brass clanks, and voices argue.',
      text: 'Brass scales hang from the roof, each pan as wide as a bed. {folk} weighing a sack, and biting the weights in disbelief.',
      venture: ['Offer the last one a job', 'CHA'],
      success: ['yield', 'It asks about holidays, shakes your hand, and leaves to tell its mother.'],
      failure: ['It has heard about your sort of employer.'],
    }),
    setting('The Pony Stalls', 'long', {
      hint: 'Old straw, liniment and snoring.',
      text: 'The pit ponies have gone, but their names are still over the stalls. {beasts} bedded down in Buttercup’s. The farrier’s shelf is high on the wall.',
      venture: ['Climb to the shelf', 'AGI'],
      success: ['potion', 'The bottle says “For ponies, or at a pinch people”.'],
      failure: ['The shelf comes down, and you are under it.', 'hurt'],
    }),
    setting('The Tool Shop', 'round', {
      hint: 'A grindstone shrieks.',
      text: 'Sparks fly from a grindstone as tall as a door. {folk} putting an edge on a shovel, and would like something to try it on.',
      venture: ['Use the grindstone', 'DEX'],
      success: ['attack', 'Your weapon has not looked so well since it was new.'],
      failure: ['The wheel takes the skin off your knuckles.', 'hurt'],
    }),
    setting('The Powder Store', 'cave', {
      hint: 'Gunpowder, and someone striking matches.',
      text: 'A sign over the kegs says NO FLAMES in four languages. Under it, {folk} trying to light a pipe.',
      venture: ['Scrape out a keg', 'DEX'],
      success: ['ash', 'You fill two twists of paper, holding your breath.'],
      failure: ['A buckle strikes a spark. Your eyebrows will grow back.', 'hurt'],
    }),
  ],
  passages: [
    setting('The Low Gallery', 'long', {
      hint: 'No voices. The roof creaks.',
      text: 'You go bent double between props that tick and creak. One near the far end is much newer than the rest, and has a string tied to it.',
      trap: [
        'The loose prop',
        'The prop kicks out, and the roof sits down on you.',
        'You cut the string, and knock the prop tight.',
      ],
    }),
    setting('The Incline', 'long', {
      hint: 'No voices. A cart wheel squeaks, high up.',
      text: 'Rails run steeply up into the dark. They are polished bright, and there are a great many dents in the wall at the bottom.',
      trap: [
        'The runaway cart',
        'Something clicks underfoot, and a full cart comes down at you.',
        'You throw the points, and a cart thunders into a siding.',
      ],
    }),
  ],
  refuges: [
    setting('The Miners’ Chapel', 'round', {
      hint: 'Candlelight, and peace.',
      text: 'Somebody has carved a saint out of rock salt, and given her a real helmet. The candles at her feet are still burning.',
      rest: 'You sleep in turns, under the eye of the saint.',
    }),
    setting('The Tea Hole', 'cave', {
      hint: 'A kettle is singing to itself.',
      text: 'A bench, a stove and a kettle have been squeezed into a crack in the rock. There is a mug on every nail.',
      rest: 'The tea is strong enough to mend boots.',
    }),
  ],
  vaults: [
    setting('The Hidden Seam', 'cave', {
      text: 'Some miner found this pocket of violet crystal, and told nobody. He had a stool here, just for looking.',
    }),
  ],
  shortRest: 'You doze on a heap of empty sacks.',
  door: 'An iron gate marked DEEP LEVEL has a big keyhole.',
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
