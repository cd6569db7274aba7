import { choice, setting, type Theme } from '../theme';

export const BARROW: Theme = {
  look: 'tomb',
  type: 'Undead',
  folk: [
    ['Barrow Guard', 'skeleton', 'Bronze axe', 'brittle'],
    ['Bone Archer', 'ranger', 'Yew bow', 'brittle'],
    ['Pallbearer', 'zombie', 'Coffin lid'],
  ],
  beasts: [
    ['Grave Hound', 'hellhound', 'Fangs', 'quick'],
    ['Shroud Spider', 'tomb-spider', 'Spat silk', 'venomous'],
    ['Barrow Bear', 'cave-bear', 'Claws'],
  ],
  alarm: 'You have made enough noise to wake the dead.',
  stories: [
    {
      title: 'The Old King’s Taxes',
      rumor:
        'A tax collector called at Nether Ash last night. He had been dead for six hundred years, and he wanted arrears.',
      offer:
        'He took the seed corn, and left a receipt from the barrow on the hill. The village must sow within the week.',
      goal: 'Get the seed corn back from King Ulric.',
      boss: ['King Ulric', 'lich', 'Sceptre'],
      type: 'Undead',
      blow: ['Grave wind', 'line'],
      stages: [
        '“You have made me lose my place,” says the king, and rises.',
        'His jaw drops off. He goes on shouting without it.',
      ],
      after:
        'The king is a heap of bones among the sacks, with one grain still on his fingertip. The gold crown rolls to your feet.',
      lair: setting('The Throne Under the Hill', 'pillars', {
        text: 'Sacks of corn are stacked to the roof. King Ulric, in a gold crown, is counting it, a grain at a time, with a finger worn to a point. “Eighty thousand and six,” he says. “Kneel. Eighty thousand and seven.”',
      }),
      escort: '{folk} handing him the next grain.',
      sign: 'A dry voice is counting, just beyond the wall.',
      clue: [
        'Read the epitaph',
        'An epitaph is cut into a slab.',
        '“Here lies Ulric, who lost count once, and began his whole reign again.”',
      ],
      trick: ['Call out numbers', '“Twelve! Ninety! Four!” The king clutches his crown, and starts again from one.'],
      endings: [
        choice('Carry the corn home', 'The king sleeps for good.', {
          name: 'Paid in full',
          text: 'You write PAID on the receipt and fold the king’s hands over it. The corn comes up thick that year, and thickest on the hill.',
          remembered: 'Nether Ash has had its best harvest in six hundred years, and saves you a loaf.',
        }),
        choice('Take the crown as well', 'Whatever ailed him goes with the crown.', {
          name: 'The crown changes hands',
          text: 'The village sows, and the crown sells well. Its buyer, you hear, has taken to counting his peas.',
          remembered: 'A merchant who bought a certain crown has begun to tax his own family.',
        }),
      ],
      lost: 'The collector calls again, with some new assistants.',
    },
    {
      title: 'A Groom for Lady Maud',
      rumor: 'Tam the shepherd put a ring on a stone finger, for a joke. The finger closed.',
      offer:
        'Last night a wedding party came out of the long barrow and fetched him. His sweetheart, Bess, has promised you her savings, and given you her opinion of him.',
      goal: 'Stop the wedding, and bring Tam home.',
      boss: ['Lady Maud', 'vampire', 'Cake knife'],
      type: 'Undead',
      blow: ['The bouquet', 'burst'],
      stages: [
        'She kicks off her shoes, and gathers up her train.',
        '“I have waited four hundred years,” she says. “I will NOT be kept waiting.”',
      ],
      after:
        'Lady Maud lies among the dowry, as still as her own statue. The ring has slipped from her finger. Tam is under the altar.',
      race: [
        'The wedding',
        'Far off, a small wet voice says “I do”.',
        'A widower at twenty',
        'Tam comes home with white hair, and legally married. Bess says that she will think about it.',
        'Tam the shepherd still sets a second place at supper, and Bess has married the miller.',
      ],
      lair: setting('The Bridal Chamber', 'round', {
        text: 'Tam stands crying between the altar and a heap of dowry. Lady Maud lifts her veil with the hand that wears his ring. “Bride’s side,” she asks, picking up the cake knife, “or groom’s?”',
      }),
      escort: '{folk} holding up her train.',
      sign: 'Up ahead, a wedding march is being played on bones.',
      clue: [
        'Read the old letter',
        'An old letter lies among dead petals.',
        '“Maud, I am only delayed. Wait for me. Edwin.” It has been folded until it is as soft as cloth.',
      ],
      trick: ['Say that Edwin has come', 'She turns to the door, and puts a hand up to her hair.'],
      endings: [
        choice('Leave her the ring, and go', 'She rests at last.', {
          name: 'Lady Maud sleeps',
          text: 'Her hand closes on it, and she looks almost young. Tam marries Bess in June, with a ring of plaited straw and no jokes.',
          remembered: 'Tam and Bess are expecting, and mean to name it after all of you.',
        }),
        choice('Take the ring and the dowry', 'She will go on looking for it.', {
          name: 'The wedding is off',
          text: 'Tam runs all the way home. The dowry is heavy, and on still nights you can hear someone looking for it.',
          remembered: 'Something in a veil has been asking along the road about a dowry.',
        }),
      ],
      lost: 'The bells ring under the hill until dawn. You are all on the bride’s side.',
    },
  ],
  entrances: [
    setting('The Door in the Hill', 'cave', {
      text: 'The turf has been rolled back like a blanket. Between two leaning stones, {folk} keeping watch on a road that was ploughed up centuries ago.',
      venture: ['Tell the last one to stand down', 'CHA'],
      success: ['yield', 'It salutes, lies down in the grass, and is bones.'],
      failure: ['It waits for the password.'],
    }),
    setting('The Robbers’ Trench', 'long', {
      text: 'Grave robbers dug this way in, and left in a hurry. One of their packs hangs from a root, high up. Below it, {beasts} finishing the slowest robber.',
      venture: ['Climb for the pack', 'AGI'],
      success: ['potion', 'He packed a potion, and never got to drink it.'],
      failure: ['The root pulls out.', 'hurt'],
    }),
  ],
  halls: [
    setting('The Feast Hall', 'long', {
      hint: 'Dishes clink, and it smells of honey.',
      text: 'The table was laid for a funeral, and has never been cleared. {folk} passing an empty dish. One horn of mead is still sealed with wax.',
      venture: ['Drink the mead', 'CON'],
      success: ['attack', 'It goes down like a war song.'],
      failure: ['Six hundred years was too long.', 'poison'],
    }),
    setting('The Boat Grave', 'plain', {
      hint: 'Oars are creaking.',
      text: 'A whole ship lies here, forty miles from the sea. [Its sail is held up by one rotten rope.] {folk} rowing it steadily through the dust.',
      venture: ['Cut the rope', 'DEX'],
      success: ['delay', 'The sail comes down on the crew.'],
      failure: ['The rope parts, and the pulley finds your head.', 'hurt'],
    }),
    setting('The Urn Shelves', 'pillars', {
      hint: 'Pitch dark, with whispers and paws.',
      text: '[It is too dark to see.] The urns whisper on their shelves, round a bronze fire bowl. {beasts} prowling between them.',
      venture: ['Light the fire bowl'],
      success: ['light', 'It burns green, and the urns say “Ahh”.'],
    }),
    setting('The Hall of Shields', 'round', {
      hint: 'Someone is polishing bronze.',
      text: 'Painted shields cover the walls, with a name cut under each. {folk} polishing the bare nail where one is missing.',
      venture: ['Read the names aloud', 'INT'],
      success: ['defence', 'At the last name, someone unseen steps up beside you.'],
      failure: ['You get one wrong, and its shield falls on you.', 'hurt'],
    }),
    setting('The Offering Pool', 'pool', {
      hint: 'Dripping, growling, and a glint of coins.',
      text: 'Roots hang down into a black pool. The bottom is bright with coins, and among them lies a hand. {beasts} crouched on the far bank.',
      venture: ['Snatch some coins', 'AGI'],
      success: ['gold', 'You are quicker than the hand.'],
      failure: ['The hand shakes yours, hard.', 'hurt'],
    }),
  ],
  passages: [
    setting('The Way of Kneeling', 'long', {
      hint: 'Nothing stirs. It smells of oiled bronze.',
      text: 'Carved mourners line the passage, each bowing lower than the last. The final pair, who stand upright, have no heads.',
      trap: [
        'The bronze blade',
        'A blade sweeps out of the wall, at the height of a proud neck.',
        'You jam the slot with a thigh bone.',
      ],
    }),
    setting('The Spiral Floor', 'round', {
      hint: 'Nothing stirs. A hat has been left behind.',
      text: 'A white path winds round and round to the far door. Somebody took the short way across, and only his hat is left.',
      trap: ['The tilting slab', 'The floor tips, and drops you among old spears.', 'You wedge the slab with a stone.'],
    }),
  ],
  refuges: [
    setting('The Nurse’s Tomb', 'plain', {
      hint: 'The door is warm.',
      text: 'A spindle and a row of small clay animals lie on a plain grave. It is the one warm room in the hill.',
      rest: 'You doze. When you wake, somebody has tucked you in.',
    }),
    setting('The Fallen Roof', 'cave', {
      hint: 'Sparrows, and sunlight.',
      text: 'The roof has fallen in here, and let down a shaft of sun. A hawthorn is growing in it, full of sparrows.',
      rest: 'The dead keep away from the daylight. You lie in it for an hour.',
    }),
  ],
  vaults: [
    setting('The Mason’s Room', 'plain', {
      text: 'The man who built the barrow made one room that was not in the plans. He kept a little back from every delivery.',
    }),
  ],
  shortRest: 'You lie down in an empty grave. It is a good fit.',
  door: 'A door of green bronze has a big keyhole.',
  key: [
    'Take the bronze key',
    'A stone dog holds a bronze key in its mouth.',
    'The dog lets go, and wags once. This will open the bronze door.',
  ],
  hint: 'The cobwebs on one wall are blowing outwards.',
  caches: [
    ['An urn that rattles', 'It holds coins, and a few teeth.'],
    ['A purse behind a skull', 'The skull watches you count it.'],
  ],
  chest: 'The grave chest',
};
