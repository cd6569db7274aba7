import { ourRule, type Page, rule } from './page';

/** What a group needs before its first game, of which the book says little. */
export const atTheTable = (): Page[] => [
  rule('new-group', 'What a new group needs', {
    text: 'One phone, a player or a few, and an hour or two. A GM and miniatures are optional.',
    procedure: [
      'A hero for each player. A Barbarian, Wizard, Thief and Ranger make a good first party.',
      'The board on the screen, or a map in squares with a miniature for each hero and foe. Squared paper and coins will do.',
      'Dice, or this app’s. One phone can hold the whole party, or each player can use their own.',
      'A dungeon. Tap Play now on the Table. Or a GM draws one, or opens The Drowned Bell under Adventures.',
    ],
    more: 'With real dice, you need a d4, d6s, d8s, a d10, a d12 and a d20. Ordinary d6s can stand in for combat dice.',
    aliases: 'new group, first game, setup, set up, materials, miniatures, number of players',
    keywords: 'play players people friends minis figures tokens paper pencil prepare session',
    see: 'rule/how-to-play rule/running-the-game rule/board rule/new-hero term/combat-dice',
  }),
  ourRule('running-the-game', 'How to run the game', {
    text: 'The GM describes the dungeon, plays the foes and decides whatever the rules leave open. The book gives no method, so here is one.',
    procedure: [
      'Say what the heroes see, draw it on the map, and ask what they do.',
      'If something could go wrong, ask for a check. Make a hard one −2, or worse.',
      'When foes appear, add them on the Table. Next turn goes down the order.',
      'On a foe’s turn, move it and attack. The player defends.',
      'End fight shares out the gold and EXP. After the quest, the party goes to town.',
    ],
    aliases: 'running the game, GM guide, being the GM, exploring, between fights, foes act together',
    keywords: 'adventure dungeon tips advice',
    see: 'rule/new-group rule/board rule/checks rule/initiative rule/actions table/foes term/gm',
  }),
  ourRule('board', 'The board', {
    text: 'The game is played on a map of squares, with miniatures or on the screen, by these rulings. Choose which in the Table’s menu.',
    aliases: 'map, grid, squares, line of sight, LOS, cover, door, open a door, diagonal move',
    keywords: 'corridor occupied',
    see: 'rule/movement rule/attacking rule/running-the-game action/lock',
  }),
  ourRule('aiming', 'Aiming a spell', {
    text: 'Only an area spell can hit your friends, or you. You can cast with a foe beside you, and in armor. A spell at a foe needs sight, at any range; one at a friend, only the same room.',
    see: 'rule/casting rule/board',
    secondary: true,
  }),
  ourRule('giving', 'Giving', {
    text: 'You can give a friend a potion, any other item or gold, from Gear. The GM says how long it takes.',
    aliases: 'trade',
    see: 'action/potion',
  }),
  ourRule('no-gm', 'Playing without a GM', {
    text: 'You can play alone, and the app runs the dungeon. It needs no miniatures. Tap Play now on the Table, or choose under Adventures.',
    aliases: 'solo, single player, play now',
    see: 'rule/how-to-play',
  }),
];
