// Where the book is silent or contradicts itself, these settle it. One ruling may have several notes.
import type { HouseSwitch } from '../model';

export interface RulingNote {
  ruling: number;
  /** The Lookup entries and cards that it shows on. */
  about: readonly string[];
  text: string;
  /** A house rule: the switch, and the text that replaces `text` while it is on. */
  house?: { key: HouseSwitch; text: string };
}

type Wording = Pick<RulingNote, 'text' | 'house'>;
type Note = string | Wording;

/** A note that a house rule changes. */
const house = (key: HouseSwitch, { off, on }: Record<'off' | 'on', string>): Wording => ({
  text: off,
  house: { key, text: on },
});

interface Ruling {
  number: number;
  title: string;
  notes: RulingNote[];
}

/** The notes are keyed by the ids of what they are about, parted by spaces. */
function ruling(number: number, title: string, written: Record<string, Note | Note[]>): Ruling {
  const wording = (note: Note): Wording => (typeof note === 'string' ? { text: note } : note);
  const notes = Object.entries(written).flatMap(([about, all]) =>
    [all].flat().map((note) => ({ ruling: number, about: about.split(' '), ...wording(note) })),
  );
  return { number, title, notes };
}

export const RULINGS: readonly Ruling[] = [
  ruling(1, 'Modifiers and criticals', {
    'rule/checks':
      'A modifier shifts the target, not the die. Whatever the target, a 1 passes and a 12 does not, and the GM describes the critical.',
    'rule/checks rule/attributes':
      'Attributes have no floor or ceiling. A modifier that you set lasts for one check, and never affects combat dice or Next turn.',
  }),
  ruling(2, 'The faces of a combat die', {
    'rule/dice rule/defending': house('foesBlockOnBlack', {
      off: 'A combat die has three skulls, two white shields and a black one. Heroes and foes alike block with white.',
      on: 'A combat die has three skulls, two white shields and a black one. Heroes block with white, and foes only with black.',
    }),
  }),
  ruling(3, 'What “all attributes” covers', {
    'rule/attributes spell/minor-bless spell/lesser-curse spell/greater-curse spell/major-blessing item/amulet':
      'The attributes are STR, CON, DEX, INT, AGI and CHA. Hit points and mana are untouched.',
  }),
  ruling(4, 'Rounding and lower limits', {
    'rule/movement rule/attacking rule/defending':
      'Add every modifier first; dice and squares then stop at 0. A hero’s own Move is 0.',
    'rule/defending spell/web spell/haunting-melody spell/time-stop':
      'DEF is halved last, rounded down, and only once.',
    'spell/sleep': 'A sleeper still defends in full.',
  }),
  ruling(5, 'Limits of damage and mana', {
    'rule/death':
      'Damage runs from 0 to HP, where the hero dies. No spell or potion undoes that: only the Shrine, Undo, or an edit such as the Heal button.',
    'rule/casting town/armory': 'Without enough mana or gold, the action does not happen.',
  }),
  ruling(6, 'Who goes first', {
    'rule/initiative': 'Compare current AGI, then Move, then DEX, then roll off. Foes of a kind act by number.',
  }),
  ruling(7, 'Locks, traps and searches', {
    'action/search action/lock action/trap rule/actions':
      'The table of actions sets these checks. A search never takes less than a turn. With a GM, the app leaves keeping time to you.',
    'item/tool-kit ability/lockpick':
      'A Thief picks locks on DEX and disarms on DEX − 1. A Tool Kit disarms on DEX, and is not used up.',
  }),
  ruling(8, 'Words that mean the same', { 'rule/turns': 'A round is a turn. A scenario or a game is a quest.' }),
  ruling(9, 'What Next turn and End fight do', {
    'rule/turns rule/poison rule/disease':
      'Press Next turn as your own turn starts, in a fight or not. Effects age, then come Charm, Confuse and Tremor, then poison, then disease. Death stops it.',
    'rule/turns':
      'End fight resets the turn count, toggles and Peace Aura, ends Battle Rage and picks up thrown weapons. A foe’s clock moves as its own turn starts.',
    'rule/effects spell/light spell/great-light spell/wall-of-fire spell/time-stop spell/sanctuary':
      'An effect on no creature runs on its caster’s turns.',
  }),
  ruling(10, 'When an effect ends', {
    'rule/effects spell/minor-bless':
      'An effect works at once and through that many more of its bearer’s turns. It goes as the following one starts.',
    'spell/protection':
      'On yourself it ends as your next turn starts. On an ally it lasts through theirs, so it is up when the foes strike.',
    'spell/greater-curse spell/major-blessing': 'A part that rolls 0 turns does nothing.',
  }),
  ruling(11, 'Stacking, and what stops a hero', {
    'rule/effects rule/poison rule/disease':
      'Repeating an effect restarts its clock; different ones add together. Poison and disease can be had together, but neither twice.',
    'rule/effects spell/silence-magic spell/haunting-melody':
      'The silenced cannot cast. The dead, sleeping or paralyzed cannot attack, move or cast. The table may overrule.',
    'spell/sleep': 'A sleeper cannot attack, move or cast, and a wound wakes it only if the GM says.',
  }),
  ruling(12, 'Rolling poison and disease', {
    'rule/poison': 'Each turn’s check either ends the poison or costs a hit point.',
    'rule/disease': 'For 33 of the 40 starting heroes, nothing but a 1 ends a disease.',
  }),
  ruling(13, 'Catching an ailment', {
    'rule/poison rule/disease foe/giant-frog foe/giant-scorpion foe/zombie':
      'Check against a foe’s poison or disease only when its attack does damage.',
    'spell/poison': 'The target gets no check.',
  }),
  ruling(14, 'Remedies', {
    'item/herbal-remedy': house('remedyAlwaysCures', {
      off: 'It needs the check that the Guild lists.',
      on: 'It cures with no check.',
    }),
    'item/herbal-remedy item/antitoxin': 'It is gone whether or not it works.',
  }),
  ruling(15, 'Starting mana', {
    'race/elf ability/wizard-magic ability/cleric-magic ability/bard-magic ability/paladin-magic ability/mage-warrior-magic':
      'Mana is rolled once, keeping the printed figure if that is higher. An Elf caster then adds 2.',
  }),
  ruling(16, 'Printed ATT and DEF', {
    'class/paladin class/mage-warrior': 'Own DEF is 1, though the book prints 0/1 with no armor.',
    'class/ranger': 'The printed ATT is for the dagger; with the Shortbow it is 2.',
    'rule/attacking':
      'You hold one weapon, starting with the first listed. Empty-handed, roll your own ATT. The figures for foes and Galen already count their gear.',
  }),
  ruling(17, 'Bonus attack dice', {
    'ability/all-out-attack':
      'The lost defence lasts from this attack until your next turn starts, which is when foes strike.',
    'ability/battle-rage': 'It covers this turn and the next, and adds to All Out Attack.',
    'ability/natural-instincts ability/holy-cause ability/loyalty-to-country':
      'A class’s extra dice go on any attack, even a bare-handed one, and never on spells. Natural Instincts switches off after one.',
  }),
  ruling(18, 'The Assassin’s rolls', {
    'ability/poison ability/assassinate':
      'Roll only after damage gets through: for a foe kept elsewhere, tap It wounded. Poison is a d6 and needs a blade.',
  }),
  ruling(19, 'Throwing the Shinraken', {
    'ability/shinraken item/shinraken': 'It rolls a single die, plus effects, and no shop will buy it.',
  }),
  ruling(20, 'The Knight’s privileges', {
    'ability/champion-of-the-king town/armory town/mage-guild': house('guildDiscount', {
      off: 'The Knight’s discount is good in the Armory alone, to the nearest gold piece.',
      on: 'The Knight’s discount is good in the Armory and the Mage Guild, to the nearest gold piece.',
    }),
    'ability/loyalty-to-country foe/ettin': 'Ettins are orcs.',
  }),
  ruling(21, 'The Ranger’s and Cleric’s gifts', {
    'ability/poison-resistant': 'It helps every CON check against poison: catching it, ending it and remedies.',
    'ability/peace-aura': 'It comes back for the next fight.',
  }),
  ruling(22, 'Gaining a level', {
    'rule/experience': house('ownLevelTable', {
      off: 'Raise a level by hand when the GM says, with whatever gains the GM gives.',
      on: 'The app tells you when you reach one of the table’s own EXP thresholds. Raise the level by hand, with the GM’s gains.',
    }),
  }),
  ruling(23, 'Gold, mana and the Shrine', {
    'rule/casting rule/turns':
      'A new quest fills mana, ends spells and readies once-a-quest abilities. Wounds and ailments carry over.',
    'town/shrine': 'The raised come back with full hit points and mana, and no ailments.',
    'town/armory': 'Starting gold is whatever the GM gives: none by default.',
  }),
  ruling(24, 'The casting roll', {
    'rule/casting': [
      'Pay first, even for a spell that then fails. A 1 is no better than any other success.',
      house('twoLevelsAddFive', {
        off: 'A spell two levels above you adds 6, as the chart has it.',
        on: 'A spell two levels above you adds 5, as the book’s example has it.',
      }),
    ],
  }),
  ruling(25, 'Which spells a caster knows', {
    'rule/casting ability/wizard-magic ability/mage-warrior-magic town/mage-guild':
      'Elemental means Thaumaturgical, and a caster knows the whole school. If your Guild must teach spells, pin those that you have learned.',
  }),
  ruling(26, 'The level of Sleep and songs', {
    'spell/sleep': 'It is printed at two levels, and counts as level 1.',
    'ability/bard-magic spell/battle-hymn spell/rousing-march spell/feverish-beat':
      'Songs are level 1 and need the casting roll. The Bard is part of the party.',
  }),
  ruling(27, 'Other names for spells', {
    'spell/courageous-ballad spell/minor-summoning':
      'The book’s Bless is Minor Bless, and its Greater Bless is Major Blessing.',
    'rule/casting': 'Force Shield and the White-hot Flaming Fireball belong to a story, and cannot be cast.',
  }),
  ruling(28, 'The greater blessing and curse', {
    'spell/major-blessing': house('blessingLowers', {
      off: 'ATT and DEF go up, though the book says down.',
      on: 'ATT and DEF go down, exactly as printed.',
    }),
    'spell/major-blessing spell/greater-curse': 'The two parts keep separate clocks.',
  }),
  ruling(29, 'Defending against spells', {
    'rule/defending spell/righteous-anger spell/fireball spell/ice-sphere spell/wall-of-fire':
      'The book’s “undependable” means that there is no defence. Other spell damage can be defended.',
  }),
  ruling(30, 'Bolts, spheres and arrows', {
    'spell/mana-bolt': 'Roll the d20, then the d8 to aim, then the damage.',
    'spell/fireball spell/ice-sphere': 'Roll once: the same dice give the damage and what comes off it.',
    'spell/flame-arrows': 'Each arrow rolls for its own number of combat dice.',
  }),
  ruling(31, 'Undead and evil', {
    'spell/turn-undead': 'An undead’s level is its class in the bestiary.',
    'spell/smite-unholy': 'All undead are evil. The GM judges anyone else.',
  }),
  ruling(32, 'Costs that vary', {
    'spell/apportation spell/vanish': 'Only whole 50 pounds count.',
    'spell/wall-of-fire spell/wall-of-ice': 'The base cost is paid once, not for each square.',
    'spell/flame-wind': 'Its shapes and costs are Poison Wind’s.',
    'spell/scry spell/minor-summoning': 'You need the full cost in hand, even if it then costs less.',
  }),
  ruling(33, 'Dice for spell tables', {
    'spell/confuse spell/major-summoning': 'Confuse’s table takes a d4, and Major Summoning’s a d10.',
  }),
  ruling(34, 'Desoul’s price', {
    'spell/desoul':
      'A target that misses its check is killed. The caster checks after every casting, even one that does not work.',
  }),
  ruling(35, 'Lingering spells', {
    'spell/tremor': 'It knocks foes off their feet.',
    'spell/wall-of-sleep': 'The CON check is the only one: there is no INT check as well.',
    'spell/charm spell/mass-charm': 'The victim checks on each of its own turns.',
    'rule/effects spell/fear spell/vanish spell/bridge spell/wall-of-ice spell/slime':
      'With no printed duration, a spell lasts until you end it.',
    'spell/dispel': 'Each spell’s own caster makes the check.',
    'spell/feverish-beat item/elixir-of-speed':
      'Both of Feverish Beat’s rolls take every modifier, and each spends a charge of elixir.',
  }),
  ruling(36, 'Shared names', {
    'spell/mage-sight spell/pickpocket spell/poison ability/mage-sight ability/pickpocket ability/poison':
      'A spell and a class ability share this name, and have nothing else in common.',
  }),
  ruling(37, 'Wearing gear', {
    'rule/equipment item/shield':
      'Wear one body armor, one helm and one shield. A shield is idle while you hold a two-handed weapon.',
    'rule/equipment item/amulet': 'A second amulet of the same kind adds nothing.',
    'rule/equipment': 'Anyone may buy and carry gear above their grade. Using it takes the GM’s leave.',
  }),
  ruling(38, 'Selling', {
    'town/armory town/mage-guild': 'Shops pay half the list price, rounded down. Odd-looking prices stand.',
    'item/halberd': 'It really does reach diagonals only, never the square in front.',
  }),
  ruling(39, 'Elixirs, wards and thrown daggers', {
    'item/elixir-of-speed': 'It counts movement rolls, however many turns they take.',
    'item/ward': 'You choose which attack it stops.',
    'item/dagger': 'Throwing it is a ranged attack.',
    'item/fire-ash': 'One use.',
  }),
  ruling(40, 'Galen and the Enchanter', {
    'class/galen':
      'He knows just his five spells, adds 3 to cast Dark Vision, has Move 0, and goes when the quest ends.',
    'foe/enchanter': 'It casts as level 2, from spell levels 1 to 3.',
  }),
  ruling(41, 'Foes with special notes', {
    'foe/skeleton': 'Its notes change the dice of whoever attacks it. The Mace, Staff and Morningstar are blunt.',
    'foe/kobold': 'It steals by checking its own DEX.',
    'foe/mimic': 'It never moves, and is of no creature type.',
  }),
  ruling(42, 'When it would do nothing', {
    'rule/healing spell/lesser-heal spell/greater-heal item/healing-potion':
      'Healing someone unhurt is refused and costs nothing, unless you overrule. The result counts only the hit points that came back.',
    'spell/detox item/herbal-remedy item/antitoxin':
      'With no ailment to cure, it is refused and costs nothing, unless you overrule.',
    'ability/pacify spell/turn-undead':
      'If the fight holds no creature that it works on, it is refused and costs nothing, unless you overrule.',
  }),
  ruling(43, 'What a Dispel Scroll undoes', {
    'item/dispel-scroll':
      'Everything that the last spell did is reversed, and only that. Its caster gets no mana back. If the spell is on a phone that is not linked, tell its player.',
  }),
  ruling(44, 'Walls, bridges and vanished things', {
    'rule/effects spell/wall-of-fire spell/wall-of-ice spell/wall-of-sleep spell/bridge spell/vanish':
      'Each wall, bridge or vanished object keeps its own time, so a second never replaces the first. Only an effect on a creature is renewed.',
  }),
  ruling(45, 'Who an area catches', {
    'spell/explosion spell/poison-wind spell/flame-wind spell/web':
      'Friends who stand in the area are caught too, and so is the caster.',
    'spell/web spell/wall-of-fire spell/wall-of-sleep':
      'Each square that you pay for holds one creature at most, unless you overrule.',
  }),
  ruling(46, 'Missed turns and stopped time', {
    'rule/turns rule/conditions': 'A missed turn allows no move, attack or spell, unless you overrule.',
    'spell/time-stop':
      'Time stands still for those it holds: no turn, no countdown of effects, and no roll for poison or disease.',
  }),
  ruling(47, 'Alignment, minimums and search times', {
    'rule/alignment spell/smite-unholy':
      'Choose among your class’s alignments; a new hero has the first one listed. An evil hero can be hurt by Smite Unholy.',
    'rule/equipment':
      'The book speaks of scrolls that need enough INT and weapons that need enough DEX, but gives no figures. Homebrew gear can have them.',
    'action/search': 'Drop any fraction from the time that it takes.',
  }),
  ruling(48, 'Summoned allies', {
    'spell/minor-summoning spell/major-summoning missing/summoned-creatures':
      'A creature from the bestiary enters the fight beside whoever called it, and leaves no loot. The others have our suggested figures, which the GM can edit.',
  }),
  ruling(49, 'A hireling’s one quest', {
    'class/galen class/hedda':
      'A hireling serves in the next quest or, if you say so, this one, and leaves when it ends.',
  }),
  ruling(50, 'When a Ward is used', {
    'item/ward': 'It is never used from the pack. It is offered when an attack that it can stop arrives.',
  }),
  ruling(51, 'Moving and seeing on the board', {
    'rule/board': [
      'Move along rows and columns, never diagonally. You may pass through a friend but not a foe, and must stop on an empty square. Opening an unlocked door is free.',
      'You see along a straight line from the centre of your square to the centre of another. A wall, a closed door or any creature blocks it, so you cannot shoot through a friend.',
    ],
  }),
  ruling(52, 'Darkness', {
    'item/lamp spell/light spell/great-light spell/dark-vision':
      'In a dark room with no light, a hero attacks with one die fewer and searches at −2. A lamp or a light spell serves the whole party, and Dark Vision only its caster.',
  }),
  ruling(53, 'Theft', {
    'foe/kobold ability/pickpocket':
      'A Kobold takes one item at random that is not worn or in hand, which comes back if it is slain or yields. A hero takes what a foe has stolen or else its gold, unless the GM says otherwise.',
  }),
  ruling(54, 'Foes that flee or yield', {
    'rule/experience': 'A foe that flees or yields leaves the order, and gives its EXP but no gold.',
  }),
  ruling(55, 'Turns taken together', {
    'rule/running-the-game': [
      'Foes of one kind that follow each other in the order may act together. Each still counts down its own effects.',
      'Outside a fight there are no rounds. A turn passes for the whole party at once, and a search, a lock or a trap takes its printed time.',
    ],
  }),
  ruling(56, 'What is ours, and not in the book', {
    'rule/experience table/suggested-levels': house('suggestedLevels', {
      off: 'Our suggested EXP thresholds and gains, which are not in the book, go unused.',
      on: 'Levels come at our suggested EXP, unless the table has typed its own, and bring our suggested gains. Neither is in the book.',
    }),
    'missing/foe-classes missing/summoned-creatures class/hedda rule/stand-in':
      'Whatever says “Not in the book” was added by this app, and a table can do without it.',
  }),
  ruling(57, 'Rock, water and chasms', {
    'rule/board': [
      'Rock stops moves and sight, and a chasm stops moves. Water takes two squares of a move. Whatever flies ignores water and chasms, and the dead are in nobody’s way.',
      'A line of sight may graze a corner, but cannot squeeze between two corners of rock.',
    ],
  }),
  ruling(58, 'The three kinds of reach', {
    'rule/attacking':
      'Adjacent is the four squares at your sides, Diagonal the four at your corners, and Ranged everything beyond those eight. All need sight. A foe with no listed weapon has Adjacent.',
  }),
  ruling(59, 'What fits in a turn', {
    'rule/actions':
      'With no GM, or on the screen’s board, a hero is held to one move and one turn’s worth of actions, unless you overrule. A long action eats into later turns. Until your first action in a fight, choosing a weapon is free.',
  }),
  ruling(60, 'Where a spell goes', {
    'spell/explosion spell/lightning spell/web spell/poison-wind spell/flame-wind':
      'You must see a burst’s centre, or one square of a wind or a web. Lightning goes straight or diagonally, and stops at rock.',
    'spell/sanctuary spell/dispel': 'The area does not follow its caster. Dispel’s may be put anywhere in sight.',
  }),
  ruling(61, 'Walls, fear and other spells on the board', {
    'spell/wall-of-fire spell/wall-of-sleep spell/wall-of-ice spell/bridge':
      'Fire and sleep act once in a move. Ice counts as rock until it breaks, and a bridge turns water or a chasm into floor.',
    'spell/invisibility spell/mass-invisibility':
      'A foe next to you with no other target has one chance in four of striking your square.',
    'spell/fear spell/turn-undead':
      'The foe runs, and is gone at an exit or, with miniatures, on its next turn. It gives its EXP but no gold.',
    'spell/charm spell/mass-charm ability/pacify': 'If only such foes are left, the fight can be ended as won.',
  }),
  ruling(62, 'Spells and lamps with no GM', {
    'spell/detect-magic spell/foretell-future spell/re-appear spell/apportation spell/vanish item/elixir-of-beastspeak':
      'With no GM the app answers, from the room or the one ahead. What would do nothing is refused, and costs nothing.',
  }),
  ruling(63, 'Where a quest begins', {
    'rule/turns rule/stand-in':
      'Starting an adventure begins a new quest, and resuming one does not. A hireling’s starting gear is lent. The dead take shares only on the quest where they fell.',
  }),
];

export const rulingNotes: readonly RulingNote[] = RULINGS.flatMap(({ notes }) => notes);

export const HOUSE_RULE_TITLES: Record<HouseSwitch, string> = {
  foesBlockOnBlack: 'Foes block on black shields only',
  remedyAlwaysCures: 'A Herbal Remedy always cures',
  guildDiscount: 'Knight’s discount in the Mage Guild too',
  suggestedLevels: 'Suggested levels',
  ownLevelTable: 'Our own EXP thresholds',
  twoLevelsAddFive: 'Casting two levels above adds 5',
  blessingLowers: 'Major Blessing lowers ATT and DEF',
};
