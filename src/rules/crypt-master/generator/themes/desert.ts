import { choice, setting, type Theme } from '../theme';

export const DESERT: Theme = {
  look: 'sand',
  type: 'Undead',
  folk: [
    ['Palace Mummy', 'mummy', 'Sickle'],
    ['Dust Archer', 'ranger', 'Horn bow', 'brittle'],
    ['Litter Bearer', 'earth-elemental', 'Pole', 'armored'],
  ],
  beasts: [
    ['Jackal', 'wolf', 'Teeth', 'quick'],
    ['Spitting Cobra', 'cobra', 'Spit', 'venomous'],
    ['Tomb Scorpion', 'giant-scorpion', 'Pincers', 'armored'],
  ],
  alarm: 'A gong sounds, and the sand by the door sits up.',
  stories: [
    {
      title: 'The Queen Who Was Thirsty',
      rumor:
        'The wells on the Salt Road are drying up, one a day, in order. You can hear something sucking at the bottom.',
      offer:
        'The wind has uncovered a palace where the line of wells begins. Two hundred people are camped at the last one.',
      goal: 'Give the Salt Road its water back.',
      boss: ['Queen Ashtet', 'lich', 'Golden flail'],
      type: 'Undead',
      blow: ['The great thirst', 'line'],
      stages: [
        'She sets down the cup, and comes for a drink of you.',
        'Her wrappings crack. Inside there is only hot wind.',
      ],
      after:
        'The queen is a line of salt on the tiles. All the water in the desert is still pouring into her golden cup.',
      race: [
        'The flood',
        'The water closes over the lintels, and takes you with it.',
        'Up a well',
        'You come up the third well on the Salt Road, half drowned and with empty pockets. The camp is delighted with the water.',
        'They still tell on the Salt Road of the day that heroes came up in the bucket.',
      ],
      escape: {
        start: [
          'Tip the cup over',
          'A desert’s worth of water turns round, and starts to fill the palace. It bursts two doors on the way.',
        ],
        greed: ['Dive for the cup', 'It takes you three tries, and the water is at your chin.'],
        wayOut: setting('The Roof Stair', 'pillars', {
          hint: 'Hot wind, and marching feet.',
          text: 'A stair climbs to a square of white sky, with the water one step behind you. {folk} drawn up on it, to see that nobody leaves before the queen.',
        }),
      },
      lair: setting('The Great Cistern', 'pool', {
        text: 'All the water in the desert is pouring into one golden cup. Queen Ashtet drinks, and it runs straight out between her ribs. “More,” she whispers, and notices how much of you is water.',
      }),
      escort: '{folk} fanning her.',
      sign: 'The floor trembles with long, steady swallowing.',
      clue: [
        'Study the wall painting',
        'A painting shows through the dust on one wall.',
        'A queen stands with her face turned up, under one small cloud. It rained once in her life.',
      ],
      trick: ['Drum your fingers like rain', 'She stops, and holds out a hand, and looks up.'],
      endings: [
        choice('Break the cup', 'Every well fills.', {
          name: 'The wells fill',
          text: 'The water goes back the way it came. At the last well, a child who was lowered to scrape the mud is hauled up soaked and laughing.',
          remembered: 'The Salt Road is green in places, and they have named a well after you.',
        }),
        choice('Empty the cup, and keep it', 'The wells will fill only halfway.', {
          name: 'A golden cup',
          text: 'The wells fill, though only halfway. The cup fetches a fine price, from a man who asks if he might have a glass of water.',
          remembered: 'A rich man who bought a golden cup has drunk his own fishpond.',
        }),
      ],
      lost: 'The last well fails on Friday. The road is left off the new maps.',
    },
    {
      title: 'The Fortieth Camel',
      rumor: 'A camel walked into Zerrin alone, with a note in its bridle. There were forty when they set out.',
      offer: 'The note says: “Sheltering in a buried palace. Something has laid eggs in the doorway. Hurry. Samira.”',
      goal: 'Bring out Samira’s caravan before the eggs hatch.',
      boss: ['The Brood Mother', 'giant-scorpion', 'Stinger'],
      type: 'Animal',
      blow: ['Tail sweep', 'around'],
      stages: [
        'Her shell splits, and she steps out of it, larger.',
        'She stands over her nest, and raises her tail to the roof.',
      ],
      after: 'The Brood Mother lies curled round her nest. Samira is already loading the camels.',
      race: [
        'The hatching',
        'From deep in the palace comes a noise like a thousand breakfasts.',
        'Twelve camels',
        'The nest is empty shells. Samira held the saddles with a frying pan, but it is a short caravan that walks into Zerrin.',
        'Travellers to Zerrin now shake out their boots, their beds and their camels.',
      ],
      lair: setting('The Nest', 'cave', {
        text: 'Samira waves from behind a wall of saddles and thirty-nine camels. Between you lies a nest that is never still. Then the sand under it stands up, and is the Brood Mother.',
      }),
      escort: '{beasts} following her about for the scraps.',
      sign: 'Not far off, a great many camels are complaining.',
      clue: [
        'Read Samira’s second note',
        'A second note is tied to a camel bell.',
        '“She is nearly blind, and goes for the sound of camel bells. I have left you one.”',
      ],
      trick: ['Throw the camel bell', 'It clanks into a corner, and she is on it at once.'],
      endings: [
        choice('Smash the eggs, and lead them out', 'Nothing will hatch.', {
          name: 'Forty camels',
          text: 'The caravan walks into Zerrin with its bells ringing. The fortieth camel, who did all the work, spits at everyone.',
          remembered: 'Samira’s caravans carry you free, though one camel still spits.',
        }),
        choice('Lead them out, and sell the eggs', 'They will hatch somewhere.', {
          name: 'A fragile cargo',
          text: 'Samira is safe, and a prince buys every egg for his garden. You make a point of leaving before the warm weather.',
          remembered: 'A prince has moved out of his palace, and will not say what is in the garden.',
        }),
      ],
      lost: 'The eggs hatch. The camel waits at the gate of Zerrin for a long time.',
    },
  ],
  entrances: [
    setting('The Stone Mouth', 'round', {
      text: 'Only the head of the statue shows above the dunes, and you walk in over its tongue. [Sand trickles from a cracked tooth overhead.] {beasts} lying in the shade.',
      venture: ['Knock out the tooth', 'STR'],
      success: ['delay', 'A whole dune pours into the shade.'],
      failure: ['It drops on your shoulder.', 'hurt'],
    }),
    setting('The Buried Gate', 'pillars', {
      text: 'You slide down a dune into a porch of blue tiles. {folk} sweeping out the desert, with very little left of the broom.',
      venture: ['Praise the last one’s sweeping', 'CHA'],
      success: ['yield', 'Nobody has ever said so. It crumbles happily, into a neat pile.'],
      failure: ['It looks at what you have trodden in.'],
    }),
  ],
  halls: [
    setting('The Dry Baths', 'plain', {
      hint: 'Rose ointment, and a dry splashing.',
      text: 'Tiled fish swim round an empty pool, and jars of ointment stand along the edge. {folk} bathing in sand.',
      venture: ['Try the ointment', 'INT'],
      success: ['heal', 'It smells of roses, and closes your cuts.'],
      failure: ['That one was for embalming.', 'poison'],
    }),
    setting('The Hall of Mirrors', 'long', {
      hint: 'Pitch dark, and hissing.',
      text: 'A copper mirror stands on a pivot. [One needle of sun falls through the dark, and just misses it.] {beasts} in here somewhere, and in every mirror.',
      venture: ['Turn the mirror'],
      success: ['light', 'The light leaps from wall to wall, until it is noon.'],
    }),
    setting('The Glass Orchard', 'pillars', {
      hint: 'Chimes, paws, and a red glitter.',
      text: 'Someone who missed trees has had them made from glass, with garnets for cherries. {beasts} picking a way between the trunks, which chime.',
      venture: ['Pick the cherries', 'DEX'],
      success: ['gold', 'They come away without a sound.'],
      failure: ['The whole bough shatters over you.', 'hurt'],
    }),
    setting('The Game Room', 'plain', {
      hint: 'Someone sighs, and moves a heavy piece.',
      text: 'The floor is a board, with pieces as high as your waist. {folk} still thinking about the next move.',
      venture: ['Find the winning move', 'INT'],
      success: ['attack', 'The pieces bow. You begin to see three moves ahead.'],
      failure: ['You are taken by an elephant.', 'hurt'],
    }),
    setting('The Spice Store', 'round', {
      hint: 'Pepper, and shuffling feet.',
      text: 'Your eyes run as you come in. One sack of pepper is so hot that it smokes. {folk} sealing up jars.',
      venture: ['Bag some pepper', 'CON'],
      success: ['ash', 'It would burn a hole in anything. You take two twists.'],
      failure: ['You sneeze into it.', 'hurt'],
    }),
  ],
  passages: [
    setting('The Avenue of Cats', 'long', {
      hint: 'Nothing stirs. A dart is stuck in the door.',
      text: 'Stone cats sit in two rows, with their mouths shut. The pair by the far door are yawning.',
      trap: ['The yawning cats', 'Both cats cough up a dart.', 'You stuff a rag into each mouth.'],
    }),
    setting('The Smooth Floor', 'round', {
      hint: 'Nothing stirs. Even the beetles turn back.',
      text: 'Little tracks of beetles cross the sand in all directions. Not one goes near the far doorway.',
      trap: [
        'The sinking sand',
        'The sand swallows you to the neck, and squeezes.',
        'You mark a firm way round the edge.',
      ],
    }),
  ],
  refuges: [
    setting('The Wind Tower', 'round', {
      hint: 'A cool draught.',
      text: 'Cool air falls down a tall shaft, onto cushions that have kept their colours. Far above is a coin of blue sky.',
      rest: 'You empty your boots, and sleep through the heat.',
    }),
    setting('The Gardener’s Cell', 'cave', {
      hint: 'It smells of figs.',
      text: 'A drop of water gathers on the roof, and falls. Under it, against all sense, stands a fig tree.',
      rest: 'There are just enough figs to go round.',
    }),
  ],
  vaults: [
    setting('The Vizier’s Closet', 'plain', {
      text: 'The vizier had a spyhole into every room of the palace. Beside each is a list of what he was paid to forget.',
    }),
  ],
  shortRest: 'You scoop out beds in the cool sand.',
  door: 'A cedar door with a golden sun has a big keyhole.',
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
