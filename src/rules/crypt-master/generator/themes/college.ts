import { MAGES, type Theme } from '../theme';

export const COLLEGE: Theme = {
  folk: ['kobold', 'goblin', 'orc', 'ettin', 'troll', 'stone-golem'],
  beasts: ['wolf', 'giant-frog', 'skullbat', 'dune-lizard', 'tomb-spider', 'cave-bear', 'wyvern'],
  stories: [
    {
      title: 'Always Tuesday',
      rumor: 'It has been Tuesday in Little Marling for five weeks. They are getting very tired of market day.',
      offer:
        'The clock on the old wizards’ college is stuck, and someone in there is holding it. The town will pay by the day, on Wednesday.',
      goal: 'Start the college clock.',
      boss: 'Doctor Quill',
      kinds: MAGES,
      lair: [
        'Inside the Clock',
        'round',
        'Brass wheels strain against a crowbar. Doctor Quill writes at a desk among them, knee-deep in crumpled paper. “My book is due on Wednesday,” he says, “and it is nearly started. Get out.”',
      ],
      escort: '{folk} sharpening his pencils.',
      sign: 'Behind the wall, a huge clock ticks and never tocks.',
      clue: [
        'Uncrumple a page',
        'A crumpled page has rolled in here.',
        'It says “Chapter Won”, and nothing else. The writer has marked it “Perfect at last”.',
      ],
      trick: ['Point out the spelling', 'Doctor Quill snatches up page one, and gives a low moan.'],
      endings: [
        [
          'Pull out the crowbar',
          'Wednesday',
          'The clock strikes eight hundred times. It rains on Wednesday, and the whole town stands out in it, cheering.',
        ],
        [
          'Earn a few more days’ pay first',
          'Wednesday, eventually',
          'You are paid by the day, after all. When you do start the clock, the town thanks you a little coldly.',
        ],
      ],
      lost: 'It is Tuesday. The town is looking for some heroes.',
    },
    {
      title: 'Overdue',
      rumor: 'Words are going missing in Inkham. The baker has lost “bread”, and has to point.',
      offer:
        'The town once borrowed a dictionary from the ruined college, and never took it back. The Librarian has begun to collect the fine.',
      goal: 'Get Inkham’s words back from the Librarian.',
      boss: 'The Librarian',
      kinds: MAGES,
      lair: [
        'The Reading Room',
        'pillars',
        'Thousands of jars line the shelves, each with a word buzzing inside. The Librarian is pressing the lid onto “help”. He looks at you over his spectacles, and raises one finger to his lips.',
      ],
      escort: '{folk} coming at you on tiptoe.',
      sign: 'From the next room, a voice says “Shh”.',
      clue: [
        'Read the library rules',
        'The library rules are pinned up here.',
        '“The Librarian will drop everything to save a book from a folded corner.”',
      ],
      trick: ['Fold down a page', 'He shrieks, and runs to smooth it flat.'],
      endings: [
        [
          'Open all the jars',
          'Inkham has its say',
          'The words go home like starlings. Nobody in town stops talking for three days, and the first thing that they say is “thank you”.',
        ],
        [
          'Keep the long words to sell',
          'Plain speaking',
          'Lawyers pay well for the long ones. Inkham gets back all the short words, and finds that they will do.',
        ],
      ],
      lost: 'The town would put up a stone to you, but it has lost your names.',
    },
  ],
  entrances: [
    [
      'The Porter’s Lodge',
      'plain',
      'The college gate opens before you knock. Inside, behind a desk with the porter’s hat on it, {folk} waiting to see your pass.',
      [
        'Claim to be the inspectors',
        'delay',
        'There is a panic, and some tidying.',
        'CHA',
        'The inspectors came last week. Those are their boots.',
      ],
    ],
    [
      'The Quadrangle',
      'pool',
      'The fountain runs upwards, and a sign says KEEP OFF THE GRASS. {beasts} on the grass.',
      [
        'Drink from the fountain',
        'defence',
        'You feel so light that blows may well miss you.',
        'AGI',
        'It carries you up ten feet, and loses interest.',
        'hurt',
      ],
    ],
  ],
  halls: [
    [
      'The Potions Room',
      'long',
      'Something has eaten through the benches, and the labels off the bottles. {folk} mixing the blue with the green to see what happens.',
      [
        'Pick a bottle by its smell',
        'potion',
        'Cloves and warm bread: this is the healing one.',
        'INT',
        'One sniff, and your tongue turns black.',
        'poison',
      ],
    ],
    [
      'The Star Room',
      'round',
      'Iron planets swing through the dark, just above your head. A chain hangs from the unlit sun. {beasts} following the moon round and round.',
      ['Pull the chain', 'light', 'The sun comes up, squeaking.'],
    ],
    [
      'The Lecture Hall',
      'pillars',
      'A piece of chalk is still giving a lecture on the weak points of monsters. In the back row, {folk} looking more and more offended.',
      [
        'Take notes',
        'attack',
        'So that is where to hit them.',
        'INT',
        'You nod off, and the chalk is thrown at you.',
        'hurt',
      ],
    ],
    [
      'The Glasshouse',
      'plain',
      'The plants turn to look at you. Healing herbs grow just behind a tulip with teeth. {beasts} lying in the warm, by the pipes.',
      [
        'Reach past the tulip',
        'remedy',
        'You get a good bunch, and keep all your fingers.',
        'DEX',
        'The tulip has been hoping for this.',
        'hurt',
      ],
    ],
    [
      'The Examination Hall',
      'long',
      'Desks stand in rows, and the sand in the hourglass never falls. {folk} stuck on question one, and glad of any interruption.',
      [
        'Tell the last one the answer',
        'yield',
        'It writes that down, hands in its paper, and runs out into the summer.',
        'INT',
        'It has tried that one.',
      ],
    ],
  ],
  passages: [
    [
      'The Portrait Gallery',
      'long',
      'Dead professors frown from both walls. The last one holds a painted wand, and the carpet in front of him is scorched.',
      'The last portrait',
      '“No running!” says the portrait, and lets fly.',
      'You turn the professor to the wall.',
    ],
    [
      'The Upside-Down Room',
      'plain',
      'All is in order here, except near the far door. There the footprints stop, and carry on across the ceiling.',
      'The chalk circle',
      'You fall to the ceiling, and then you fall back.',
      'You rub out the circle with your sleeve.',
    ],
  ],
  refuges: [
    [
      'The Common Room',
      'round',
      'Deep armchairs face a fire that has burned the same log for a century. A toasting fork offers you a crumpet.',
      'No one has ever stayed awake in these chairs.',
    ],
    [
      'The Sick Bay',
      'plain',
      'Six white beds stand in a row. An empty apron glides up, feels your forehead, and turns down a sheet.',
      'The medicine is foul, and the pillows are wonderful.',
    ],
  ],
  vaults: [
    [
      'The Confiscated Things',
      'plain',
      'Here is everything that was ever taken from a student. Most of it is catapults, and some of it is still ticking.',
    ],
  ],
  shortRest: 'You open a textbook, and are asleep at once.',
  door: 'A door marked STAFF ONLY is locked.',
  key: [
    'Catch the winged key',
    'A key with moth’s wings is asleep on the wall.',
    'It wakes, and flutters in your fist. This will open the staff door.',
  ],
  hint: 'One stretch of wall is only painted on the air.',
  caches: [
    ['A hollow book', 'It is called “The Joys of Poverty”, and is full of gold.'],
    ['A sock under a floorboard', 'Some student’s beer money is in the toe.'],
  ],
  chest: 'The bursar’s trunk',
};
