import { choice, setting, type Theme } from '../theme';

export const THEATRE: Theme = {
  look: 'stage',
  type: 'Undead',
  folk: [
    ['Usher', 'spirit-of-kanzu', 'Lantern pole', 'flying'],
    ['Knife Thrower', 'assassin', 'Knives'],
    ['Stagehand', 'troll', 'Mallet'],
  ],
  beasts: [
    ['Performing Dog', 'hellhound', 'Teeth', 'quick'],
    ['Heckling Crow', 'crow', 'Old fruit', 'flying'],
    ['Dancing Bear', 'cave-bear', 'Claws'],
  ],
  alarm: '“Quiet in the wings!” The door opens on the management.',
  stories: [
    {
      title: 'The Last Encore',
      rumor:
        'The Swan Theatre burned down thirty years ago. On Saturday it opened again, and the audience has not come out.',
      offer:
        'You can hear them from the street, still clapping, very slowly. Their children have brought you a jar of pennies.',
      goal: 'End the show, and let the audience go home.',
      boss: ['Madame Viola', 'vampire', 'Fan'],
      type: 'Undead',
      blow: ['Top C', 'line'],
      stages: [
        '“Act two,” she says, and comes down to the footlights.',
        'Her gown catches light again. She has always loved this part.',
      ],
      after:
        'Madame Viola lies in the footlights with one arm out, waiting. Three hundred people have stopped clapping, and do not know what to do with their hands.',
      race: [
        'The fire',
        'The roof remembers how it went the first time, and goes that way again.',
        'Singed',
        'You drag the last of the stalls into the street, with your hair alight and your packs left behind.',
        'The people who sat through the Swan’s last night wear wigs now, and so, they say, do you.',
      ],
      escape: {
        start: [
          'Bring down the curtain',
          'She fades, smiling. The show is over, and so the theatre goes back to burning. The audience breaks down two doors.',
        ],
        greed: ['Go back for the takings', 'The cash box is hot, and under a great many seats.'],
        wayOut: setting('The Fire Exit', 'plain', {
          hint: 'Night air, and jingling keys.',
          text: 'The street is just beyond a door marked PUSH, with the whole audience at your backs. {folk} holding it shut, as nobody may leave during the performance.',
        }),
      },
      lair: setting('The Stage', 'pillars', {
        text: 'Three hundred people clap with bandaged hands. Madame Viola, in a gown of ash, is drawing breath for the same song again. She sees you, and her smile drops. “Latecomers,” she says.',
      }),
      escort: '{folk} coming down the aisle to show you out.',
      sign: 'Close by, a high note ends, and tired hands begin to clap.',
      clue: [
        'Read the old review',
        'An old review is pasted to the wall.',
        '“Madame Viola cannot see a flower thrown without stopping to curtsy.” A paper rose is pinned to it.',
      ],
      trick: ['Throw the paper rose', 'She sinks in a long, long curtsy.'],
      endings: [
        choice('Give her a last round of applause', 'Everyone goes home.', {
          name: 'Curtain',
          text: 'The last applause is the first that anyone has meant. By morning the Swan is ash and roses, and three hundred people are home in bed.',
          remembered: 'Three hundred people in town cannot clap yet, so they nod at you.',
        }),
        choice('Open the doors, and take the takings', 'You keep the audience’s money.', {
          name: 'A full house',
          text: 'The audience stumbles out, too tired to ask for its money back yet. You catch yourselves humming that song for years.',
          remembered: 'Three hundred people would like a word with you about a refund.',
        }),
      ],
      lost: 'The show is held over. You have very good seats.',
    },
    {
      title: 'No Strings',
      rumor: 'There is a new puppet at the old playhouse. It looks just like the missing cobbler, and it blinks.',
      offer:
        'Since then the midwife has gone too, and both the constables. Tonight’s poster promises a cast of hundreds.',
      goal: 'Find the puppeteer, and cut his puppets loose.',
      boss: ['Mister Tangle', 'puppet', 'Flicked wire'],
      type: 'Humanoid',
      shoots: true,
      blow: ['Cat’s cradle', 'burst'],
      stages: [
        'He lets the townsfolk drop, to have all ten fingers for you.',
        'His face slips. It was on a string as well.',
      ],
      after:
        'Mister Tangle hangs in his own strings, turning slowly. The little townsfolk look at you, and then at the scissors.',
      lair: setting('The Puppet Loft', 'round', {
        text: 'The missing townsfolk dangle from the beams, two feet tall and varnished. Their eyes follow you. Mister Tangle has a string on every finger. “Heroes!” he says. “I have no heroes. Hold still.”',
      }),
      escort: '{folk} jerked upright by his little finger.',
      sign: 'Somewhere overhead, small wooden feet are dancing.',
      clue: [
        'Listen to the broken puppet',
        'A broken puppet beckons from a corner.',
        '“His strings,” it clacks. “Run round him, and they cross.”',
      ],
      trick: ['Run a ring round him', 'The strings cross, and Mister Tangle slaps his own face.'],
      endings: [
        choice('Free them, and burn his string', 'Nobody will use it again.', {
          name: 'Life size',
          text: 'The puppets drop, and are full size before they land. The cobbler mends your boots for life, though his knees still click.',
          remembered: 'The cobbler’s knees still click, and he still will not take your money.',
        }),
        choice('Free them, and sell his string', 'Somebody will use it again.', {
          name: 'A going concern',
          text: 'The townsfolk walk stiffly home. A travelling showman pays well for the spare string, and asks no questions at all.',
          remembered: 'A travelling show has some very lifelike new puppets, and a village is short of a baker.',
        }),
      ],
      lost: 'The new play has heroes in it. Everyone says how lifelike they are.',
    },
  ],
  entrances: [
    setting('The Foyer', 'pillars', {
      text: 'The red carpet squelches. [A chandelier hangs by one chain, which is hooked to the wall beside you.] Under it, {folk} waiting to tear your tickets, or anything else.',
      venture: ['Unhook the chandelier', 'STR'],
      success: ['delay', 'It comes down with a crash that it has waited all its life to make.'],
      failure: ['The chain takes the skin off your hands.', 'hurt'],
    }),
    setting('The Stage Door', 'long', {
      text: 'The alley is ankle-deep in old posters. Some admirer has left a small box. {beasts} rooting through the dead bouquets.',
      venture: ['Undo the ribbon', 'DEX'],
      success: ['gold', 'Earrings, and a poem. The earrings are good.'],
      failure: ['It was from a rival, and has a pin in it.', 'poison'],
    }),
  ],
  halls: [
    setting('The Wardrobe', 'long', {
      hint: 'Mothballs, muttering, and a clank of armour.',
      text: 'Kings, nuns and bears hang in rows, and their sleeves brush your face. {folk} trying on wigs. Some of the armour looks real.',
      venture: ['Pick out the real armour', 'INT'],
      success: ['defence', 'One breastplate rings true. The straps should last a fight or so.'],
      failure: ['It is all painted card.'],
    }),
    setting('The Orchestra Pit', 'pool', {
      hint: 'Tuning up, under water.',
      text: 'Rain has filled the pit, and a cello drifts by. {folk} tuning up, on instruments with no strings.',
      venture: ['Conduct the last one to a close', 'CHA'],
      success: ['yield', 'It holds the final note, bows, and comes apart.'],
      failure: ['It has never watched the conductor.'],
    }),
    setting('Under the Stage', 'pillars', {
      hint: 'Pitch dark, and it smells like a circus.',
      text: '[It is pitch dark.] Among the ropes and wheels is a lever marked DAWN. {beasts} awake in here, left over from some animal act.',
      venture: ['Pull the lever'],
      success: ['light', 'A tin sun rises, with forty candles in it.'],
    }),
    setting('The Paint Room', 'plain', {
      hint: 'Canvas rips, and there is a whiff of sulphur.',
      text: 'You are in a forest, then a palace, then at sea: all canvas. One tub is marked DRAGON’S BREATH. {beasts} tearing a way through the sunset.',
      venture: ['Scoop from the tub', 'DEX'],
      success: ['ash', 'You wrap up two pinches of stage fire.'],
      failure: ['It goes off, to great effect.', 'hurt'],
    }),
    setting('The Rehearsal Room', 'round', {
      hint: 'Swords clash, and someone dies at length.',
      text: 'Chalk footprints on the floor mark out a famous duel. {folk} practising the death scene.',
      venture: ['Follow the footprints', 'AGI'],
      success: ['attack', 'Step, turn, lunge. It would really work.'],
      failure: ['Step, turn, wall.', 'hurt'],
    }),
  ],
  passages: [
    setting('The Wings', 'long', {
      hint: 'No voices. A rope creaks under a weight.',
      text: 'Sandbags hang high over the passage. By the far door, someone has chalked a cross on the boards, and the words STAND HERE.',
      trap: [
        'The sandbag',
        'A rope whirs, and a sandbag arrives on cue.',
        'You lower the sandbag gently onto its cross.',
      ],
    }),
    setting('The Demon’s Entrance', 'plain', {
      hint: 'No voices. A great spring ticks.',
      text: 'The floor sounds hollow, and smells of sulphur. In the ceiling by the far door is a dent the shape of a head.',
      trap: [
        'The spring trapdoor',
        'The floor fires you upwards in a puff of red smoke.',
        'You bolt the trapdoor shut.',
      ],
    }),
  ],
  refuges: [
    setting('The Green Room', 'plain', {
      hint: 'One steady lamp, and no sound.',
      text: 'One lamp has been left burning for luck, beside a sagging sofa. No ghost will come into its light.',
      rest: 'You put your feet up until your next call.',
    }),
    setting('The Royal Box', 'round', {
      hint: 'Velvet, and ripe cheese.',
      text: 'The curtains are drawn, and the chairs are velvet. A hamper still waits for a king who never came.',
      rest: 'The cheese has only improved.',
    }),
  ],
  vaults: [
    setting('The Manager’s Office', 'plain', {
      text: 'The manager always told the actors that there was no money. It seems that he walled up the room where he kept it.',
    }),
  ],
  shortRest: 'You take an interval, on a heap of old curtains.',
  door: 'A door with a gold star has a big keyhole.',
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
