import { choice, setting, type Theme } from '../theme';

export const COLLEGE: Theme = {
  look: 'hall',
  type: 'Humanoid',
  folk: [
    ['Prefect', 'elder-mage-artai', 'Ruler'],
    ['Apprentice', 'enchanter', 'Sparks'],
    ['Clay Porter', 'stone-golem', 'Fists', 'armored'],
  ],
  beasts: [
    ['Flying Book', 'book', 'Sharp corners', 'flying'],
    ['Ink Newt', 'dune-lizard', 'Ink'],
    ['Failed Experiment', 'acid-slime', 'Most of itself'],
  ],
  alarm: 'A handbell rings. “Who is out of bounds?”',
  stories: [
    {
      title: 'Always Tuesday',
      rumor: 'It has been Tuesday in Little Marling for five weeks. They are getting very tired of market day.',
      offer:
        'The clock on the old wizards’ college is stuck, and someone in there is holding it. The town will pay by the day, on Wednesday.',
      goal: 'Start the college clock.',
      boss: ['Doctor Quill', 'galen', 'Thrown inkwell'],
      type: 'Humanoid',
      shoots: true,
      blow: ['The pendulum', 'line'],
      stages: [
        '“I was just about to have an idea!” He gets up from the desk.',
        'He tears up chapter one, and looks ten years younger and much more dangerous.',
      ],
      after:
        'Doctor Quill lies on his papers, still for the first time in five weeks. The brass wheels strain against the crowbar.',
      lair: setting('Inside the Clock', 'round', {
        text: 'Brass wheels strain against a crowbar. Doctor Quill writes at a desk among them, knee-deep in crumpled paper. “My book is due on Wednesday,” he says, “and it is nearly started. Get out.”',
      }),
      escort: '{folk} sharpening his pencils.',
      sign: 'Behind the wall, a huge clock ticks and never tocks.',
      clue: [
        'Uncrumple a page',
        'A crumpled page has rolled in here.',
        'It says “Chapter Won”, and nothing else. The writer has marked it “Perfect at last”.',
      ],
      trick: ['Point out the spelling', 'Doctor Quill snatches up page one, and gives a low moan.'],
      endings: [
        choice('Pull out the crowbar', 'The town gets its Wednesday.', {
          name: 'Wednesday',
          text: 'The clock strikes eight hundred times. It rains on Wednesday, and the whole town stands out in it, cheering.',
          remembered: 'Little Marling has made Wednesday a holiday, and you are in the pageant.',
        }),
        choice('Earn a few more days’ pay first', 'They can count days too.', {
          name: 'Wednesday, eventually',
          text: 'You are paid by the day, after all. When you do start the clock, the town thanks you a little coldly.',
          remembered: 'Little Marling now pays its heroes by the job.',
        }),
      ],
      lost: 'It is Tuesday. The town is looking for some heroes.',
    },
    {
      title: 'Overdue',
      rumor: 'Words are going missing in Inkham. The baker has lost “bread”, and has to point.',
      offer:
        'The town once borrowed a dictionary from the ruined college, and never took it back. The Librarian has begun to collect the fine.',
      goal: 'Get Inkham’s words back from the Librarian.',
      boss: ['The Librarian', 'spirit-of-necron', 'Date stamp'],
      type: 'Undead',
      blow: ['A dreadful hush', 'around'],
      stages: ['He takes off his spectacles, and folds them.', '“QUIET!” he screams, and every jar rings.'],
      after: 'The Librarian has been stamped WITHDRAWN. All round you the words are knocking on their lids.',
      lair: setting('The Reading Room', 'pillars', {
        text: 'Thousands of jars line the shelves, each with a word buzzing inside. The Librarian is pressing the lid onto “help”. He looks at you over his spectacles, and raises one finger to his lips.',
      }),
      escort: '{folk} coming at you on tiptoe.',
      sign: 'From the next room, a voice says “Shh”.',
      clue: [
        'Read the library rules',
        'The library rules are pinned up here.',
        '“The Librarian will drop everything to save a book from a folded corner.”',
      ],
      trick: ['Fold down a page', 'He shrieks, and runs to smooth it flat.'],
      endings: [
        choice('Open all the jars', 'Every word goes home.', {
          name: 'Inkham has its say',
          text: 'The words go home like starlings. Nobody in town stops talking for three days, and the first thing that they say is “thank you”.',
          remembered: 'A letter of thanks has come from Inkham. It is forty pages long.',
        }),
        choice('Keep the long words to sell', 'Inkham keeps only the short ones.', {
          name: 'Plain speaking',
          text: 'Lawyers pay well for the long ones. Inkham gets back all the short words, and finds that they will do.',
          remembered: 'A note from Inkham says: “We know what you did.”',
        }),
      ],
      lost: 'The town would put up a stone to you, but it has lost your names.',
    },
  ],
  entrances: [
    setting('The Porter’s Lodge', 'plain', {
      text: 'The college gate opens before you knock. Inside, behind a desk with the porter’s hat on it, {folk} waiting to see your pass.',
      venture: ['Claim to be the inspectors', 'CHA'],
      success: ['delay', 'There is a panic, and some tidying.'],
      failure: ['The inspectors came last week. Those are their boots.'],
    }),
    setting('The Quadrangle', 'pool', {
      text: 'The fountain runs upwards, and a sign says KEEP OFF THE GRASS. {beasts} on the grass.',
      venture: ['Drink from the fountain', 'AGI'],
      success: ['defence', 'You feel so light that blows may well miss you.'],
      failure: ['It carries you up ten feet, and loses interest.', 'hurt'],
    }),
  ],
  halls: [
    setting('The Potions Room', 'long', {
      hint: 'Bubbling, giggling, and a smell of cloves.',
      text: 'Something has eaten through the benches, and the labels off the bottles. {folk} mixing the blue with the green to see what happens.',
      venture: ['Pick a bottle by its smell', 'INT'],
      success: ['potion', 'Cloves and warm bread: this is the healing one.'],
      failure: ['One sniff, and your tongue turns black.', 'poison'],
    }),
    setting('The Star Room', 'round', {
      hint: 'Pitch dark, with clockwork and flapping.',
      text: 'Iron planets swing just above your head, and a chain hangs from the sun. [It is unlit.] {beasts} following the moon round and round.',
      venture: ['Pull the chain'],
      success: ['light', 'The sun comes up, squeaking.'],
    }),
    setting('The Lecture Hall', 'pillars', {
      hint: 'Chalk squeaks, and a class mutters.',
      text: 'A piece of chalk is still giving a lecture on the weak points of monsters. In the back row, {folk} looking more and more offended.',
      venture: ['Take notes', 'INT'],
      success: ['attack', 'So that is where to hit them.'],
      failure: ['You nod off, and the chalk is thrown at you.', 'hurt'],
    }),
    setting('The Glasshouse', 'plain', {
      hint: 'Warm air, herbs, and something breathing.',
      text: 'The plants turn to look at you. Healing herbs grow just behind a tulip with teeth. {beasts} lying in the warm, by the pipes.',
      venture: ['Reach past the tulip', 'DEX'],
      success: ['remedy', 'You get a good bunch, and keep all your fingers.'],
      failure: ['The tulip has been hoping for this.', 'hurt'],
    }),
    setting('The Examination Hall', 'long', {
      hint: 'Pens scratch, and someone sobs.',
      text: 'Desks stand in rows, and the sand in the hourglass never falls. {folk} stuck on question one, and glad of any interruption.',
      venture: ['Tell the last one the answer', 'INT'],
      success: ['yield', 'It writes that down, hands in its paper, and runs out into the summer.'],
      failure: ['It has tried that one.'],
    }),
  ],
  passages: [
    setting('The Portrait Gallery', 'long', {
      hint: 'No footsteps. It smells of burnt carpet.',
      text: 'Dead professors frown from both walls. The last one holds a painted wand, and the carpet in front of him is scorched.',
      trap: [
        'The last portrait',
        '“No running!” says the portrait, and lets fly.',
        'You turn the professor to the wall.',
      ],
    }),
    setting('The Upside-Down Room', 'plain', {
      hint: 'No footsteps. Dust is falling upwards.',
      text: 'All is in order here, except near the far door. There the footprints stop, and carry on across the ceiling.',
      trap: [
        'The chalk circle',
        'You fall to the ceiling, and then you fall back.',
        'You rub out the circle with your sleeve.',
      ],
    }),
  ],
  refuges: [
    setting('The Common Room', 'round', {
      hint: 'Toast.',
      text: 'Deep armchairs face a fire that has burned the same log for a century. A toasting fork offers you a crumpet.',
      rest: 'No one has ever stayed awake in these chairs.',
    }),
    setting('The Sick Bay', 'plain', {
      hint: 'Clean sheets, and quiet.',
      text: 'Six white beds stand in a row. An empty apron glides up, feels your forehead, and turns down a sheet.',
      rest: 'The medicine is foul, and the pillows are wonderful.',
    }),
  ],
  vaults: [
    setting('The Confiscated Things', 'plain', {
      text: 'Here is everything that was ever taken from a student. Most of it is catapults, and some of it is still ticking.',
    }),
  ],
  shortRest: 'You open a textbook, and are asleep at once.',
  door: 'A door marked STAFF ONLY has a big keyhole.',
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
