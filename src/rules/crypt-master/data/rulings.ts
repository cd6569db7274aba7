// Where the book is silent or contradicts itself, these settle it. One ruling may have several notes.
import type { HouseSwitch } from '../model/content';

export interface RulingNote {
  ruling: number;
  /** The Lookup entries and cards that it shows on. */
  about: readonly string[];
  text: string;
  /** A house rule: the switch, and the text that replaces `text` while it is on. */
  house?: { key: HouseSwitch; text: string };
}

export const RULING_TITLES: readonly string[] = [
  'Modifiers and criticals',
  'The faces of a combat die',
  'What “all attributes” covers',
  'Rounding and lower limits',
  'Limits of damage and mana',
  'Who goes first',
  'Locks, traps and searches',
  'Words that mean the same',
  'What Next turn and End fight do',
  'When an effect ends',
  'Stacking, and what stops a hero',
  'Rolling poison and disease',
  'Catching an ailment',
  'Remedies',
  'Starting mana',
  'Printed ATT and DEF',
  'Bonus attack dice',
  'The Assassin’s rolls',
  'Throwing the Shinraken',
  'The Knight’s privileges',
  'The Ranger’s and Cleric’s gifts',
  'Gaining a level',
  'Gold, mana and the Shrine',
  'The casting roll',
  'Which spells a caster knows',
  'The level of Sleep and songs',
  'Other names for spells',
  'The greater blessing and curse',
  'Defending against spells',
  'Bolts, spheres and arrows',
  'Undead and evil',
  'Costs that vary',
  'Dice for spell tables',
  'Desoul’s price',
  'Lingering spells',
  'Shared names',
  'Wearing gear',
  'Selling',
  'Elixirs, wards and thrown daggers',
  'Galen and the Enchanter',
  'Foes with special notes',
];

const note = (ruling: number, about: string, text: string, house?: [HouseSwitch, string]): RulingNote => ({
  ruling,
  about: about.split(' '),
  text,
  house: house && { key: house[0], text: house[1] },
});

export const rulingNotes: readonly RulingNote[] = [
  note(
    1,
    'rule/checks',
    'A modifier shifts the target, not the die. Whatever the target, a 1 passes and a 12 does not, and the GM describes the critical.',
  ),
  note(
    1,
    'rule/checks rule/attributes',
    'Attributes have no floor or ceiling. A modifier that you set lasts for one check, and never affects combat dice or Next turn.',
  ),
  note(
    2,
    'rule/dice rule/defending',
    'A combat die has three skulls, two white shields and a black one. Heroes and foes alike block with white.',
    [
      'foesBlockOnBlack',
      'A combat die has three skulls, two white shields and a black one. Heroes block with white, and foes only with black.',
    ],
  ),
  note(
    3,
    'rule/attributes spell/minor-bless spell/lesser-curse spell/greater-curse spell/major-blessing item/amulet',
    'The attributes are STR, CON, DEX, INT, AGI and CHA. Hit points and mana are untouched.',
  ),
  note(
    4,
    'rule/movement rule/attacking rule/defending',
    'Add every modifier first; dice and squares then stop at 0. A hero’s own Move is 0.',
  ),
  note(
    4,
    'rule/defending spell/web spell/haunting-melody spell/time-stop',
    'DEF is halved last, rounded down, and only once.',
  ),
  note(4, 'spell/sleep', 'A sleeper still defends in full.'),
  note(
    5,
    'rule/death',
    'Damage runs from 0 to HP, where the hero dies. No spell or potion undoes that: only the Shrine, Undo, or an edit such as the Heal button.',
  ),
  note(5, 'rule/casting town/armory', 'Without enough mana or gold, the action does not happen.'),
  note(6, 'rule/initiative', 'Compare current AGI, then Move, then DEX, then roll off. Foes of a kind act by number.'),
  note(
    7,
    'action/search action/lock action/trap rule/actions',
    'The table of actions sets these checks. A search never takes less than a turn. The app shows times, and leaves keeping them to you.',
  ),
  note(
    7,
    'item/tool-kit ability/lockpick',
    'A Thief picks locks on DEX and disarms on DEX − 1. A Tool Kit disarms on DEX, and is not used up.',
  ),
  note(8, 'rule/turns', 'A round is a turn. A scenario or a game is a quest.'),
  note(
    9,
    'rule/turns rule/poison rule/disease',
    'Press Next turn as your own turn starts, in a fight or not. Effects age, then come Charm, Confuse and Tremor, then poison, then disease. Death stops it.',
  ),
  note(
    9,
    'rule/turns',
    'End fight resets the turn count, toggles and Peace Aura, ends Battle Rage and picks up thrown weapons. A foe’s clock moves as its own turn starts.',
  ),
  note(
    9,
    'rule/effects spell/light spell/great-light spell/wall-of-fire spell/time-stop spell/sanctuary',
    'An effect on no creature runs on its caster’s turns.',
  ),
  note(
    10,
    'rule/effects spell/minor-bless',
    'An effect works at once and through that many more of its bearer’s turns. It goes as the following one starts.',
  ),
  note(
    10,
    'spell/protection',
    'On yourself it ends as your next turn starts. On an ally it lasts through theirs, so it is up when the foes strike.',
  ),
  note(10, 'spell/greater-curse spell/major-blessing', 'A part that rolls 0 turns does nothing.'),
  note(
    11,
    'rule/effects rule/poison rule/disease',
    'Repeating an effect restarts its clock; different ones add together. Poison and disease can be had together, but neither twice.',
  ),
  note(
    11,
    'rule/effects spell/silence-magic spell/haunting-melody',
    'The silenced cannot cast. The dead, sleeping or paralyzed cannot attack, move or cast. The table may overrule.',
  ),
  note(11, 'spell/sleep', 'A sleeper cannot attack, move or cast, and a wound wakes it only if the GM says.'),
  note(12, 'rule/poison', 'Each turn’s check either ends the poison or costs a hit point.'),
  note(12, 'rule/disease', 'For 33 of the 40 starting heroes, nothing but a 1 ends a disease.'),
  note(
    13,
    'rule/poison rule/disease foe/giant-frog foe/giant-scorpion foe/zombie',
    'Check against a foe’s poison or disease only when its attack does damage.',
  ),
  note(13, 'spell/poison', 'The target gets no check.'),
  note(14, 'item/herbal-remedy', 'It needs the check that the Guild lists.', [
    'remedyAlwaysCures',
    'It cures with no check.',
  ]),
  note(14, 'item/herbal-remedy item/antitoxin', 'It is gone whether or not it works.'),
  note(
    15,
    'race/elf ability/wizard-magic ability/cleric-magic ability/bard-magic ability/paladin-magic ability/mage-warrior-magic',
    'Mana is rolled once, keeping the printed figure if that is higher. An Elf caster then adds 2.',
  ),
  note(16, 'class/paladin class/mage-warrior', 'Own DEF is 1, though the book prints 0/1 with no armor.'),
  note(16, 'class/ranger', 'The printed ATT is for the dagger; with the Shortbow it is 2.'),
  note(
    16,
    'rule/attacking',
    'You hold one weapon, starting with the first listed. Empty-handed, roll your own ATT. The figures for foes and Galen already count their gear.',
  ),
  note(
    17,
    'ability/all-out-attack',
    'The lost defence lasts from this attack until your next turn starts, which is when foes strike.',
  ),
  note(17, 'ability/battle-rage', 'It covers this turn and the next, and adds to All Out Attack.'),
  note(
    17,
    'ability/natural-instincts ability/holy-cause ability/loyalty-to-country',
    'A class’s extra dice go on attacks, never on spells. Natural Instincts switches off after one.',
  ),
  note(
    18,
    'ability/poison ability/assassinate',
    'Roll only after damage gets through: for a foe kept elsewhere, tap It wounded. Poison is a d6 and needs a blade.',
  ),
  note(19, 'ability/shinraken item/shinraken', 'It rolls a single die, plus effects, and no shop will buy it.'),
  note(
    20,
    'ability/champion-of-the-king town/armory town/mage-guild',
    'The Knight’s discount is good in the Armory alone, to the nearest gold piece.',
    ['guildDiscount', 'The Knight’s discount is good in the Armory and the Mage Guild, to the nearest gold piece.'],
  ),
  note(20, 'ability/loyalty-to-country foe/ettin', 'Ettins are orcs.'),
  note(21, 'ability/poison-resistant', 'It helps every CON check against poison: catching it, ending it and remedies.'),
  note(21, 'ability/peace-aura', 'It comes back for the next fight.'),
  note(22, 'rule/experience', 'Raise a level by hand when the GM says, with whatever gains the GM gives.', [
    'ownLevelTable',
    'The app tells you when you reach one of the table’s own EXP thresholds. Raise the level by hand, with the GM’s gains.',
  ]),
  note(
    23,
    'rule/casting rule/turns',
    'A new quest fills mana, ends spells and readies once-a-quest abilities. Wounds and ailments carry over.',
  ),
  note(23, 'town/shrine', 'The raised come back with full hit points and mana, and no ailments.'),
  note(23, 'town/armory', 'Starting gold is whatever the GM gives: none by default.'),
  note(24, 'rule/casting', 'Pay first, even for a spell that then fails. A 1 is no better than any other success.'),
  note(24, 'rule/casting', 'A spell two levels above you adds 6, as the chart has it.', [
    'twoLevelsAddFive',
    'A spell two levels above you adds 5, as the book’s example has it.',
  ]),
  note(
    25,
    'rule/casting ability/wizard-magic ability/mage-warrior-magic town/mage-guild',
    'Elemental means Thaumaturgical, and a caster knows the whole school. If your Guild must teach spells, pin those that you have learned.',
  ),
  note(26, 'spell/sleep', 'It is printed at two levels, and counts as level 1.'),
  note(
    26,
    'ability/bard-magic spell/battle-hymn spell/rousing-march spell/feverish-beat',
    'Songs are level 1 and need the casting roll. The Bard is part of the party.',
  ),
  note(
    27,
    'spell/courageous-ballad spell/minor-summoning',
    'The book’s Bless is Minor Bless, and its Greater Bless is Major Blessing.',
  ),
  note(27, 'rule/casting', 'Force Shield and the White-hot Flaming Fireball belong to a story, and cannot be cast.'),
  note(28, 'spell/major-blessing', 'ATT and DEF go up, though the book says down.', [
    'blessingLowers',
    'ATT and DEF go down, exactly as printed.',
  ]),
  note(28, 'spell/major-blessing spell/greater-curse', 'The two parts keep separate clocks.'),
  note(
    29,
    'rule/defending spell/righteous-anger spell/fireball spell/ice-sphere spell/wall-of-fire',
    'The book’s “undependable” means that there is no defence. Other spell damage can be defended.',
  ),
  note(30, 'spell/mana-bolt', 'Roll the d20, then the d8 to aim, then the damage.'),
  note(30, 'spell/fireball spell/ice-sphere', 'Roll once: the same dice give the damage and what comes off it.'),
  note(30, 'spell/flame-arrows', 'Each arrow rolls for its own number of combat dice.'),
  note(31, 'spell/turn-undead', 'An undead’s level is its class in the bestiary.'),
  note(31, 'spell/smite-unholy', 'All undead are evil. The GM judges anyone else.'),
  note(32, 'spell/apportation spell/vanish', 'Only whole 50 pounds count.'),
  note(32, 'spell/wall-of-fire spell/wall-of-ice', 'The base cost is paid once, not for each square.'),
  note(32, 'spell/flame-wind', 'Its shapes and costs are Poison Wind’s.'),
  note(32, 'spell/scry spell/minor-summoning', 'You need the full cost in hand, even if it then costs less.'),
  note(33, 'spell/confuse spell/major-summoning', 'Confuse’s table takes a d4, and Major Summoning’s a d10.'),
  note(
    34,
    'spell/desoul',
    'A target that misses its check is killed. The caster checks after every casting, even one that does not work.',
  ),
  note(35, 'spell/tremor', 'It knocks foes off their feet.'),
  note(35, 'spell/wall-of-sleep', 'The CON check is the only one: there is no INT check as well.'),
  note(35, 'spell/charm spell/mass-charm', 'The victim checks on each of its own turns.'),
  note(
    35,
    'rule/effects spell/fear spell/vanish spell/bridge spell/wall-of-ice spell/slime',
    'With no printed duration, a spell lasts until you end it.',
  ),
  note(35, 'spell/dispel', 'Each spell’s own caster makes the check.'),
  note(
    35,
    'spell/feverish-beat item/elixir-of-speed',
    'Both of Feverish Beat’s rolls take every modifier, and each spends a charge of elixir.',
  ),
  note(
    36,
    'spell/mage-sight spell/pickpocket spell/poison ability/mage-sight ability/pickpocket ability/poison',
    'A spell and a class ability share this name, and have nothing else in common.',
  ),
  note(
    37,
    'rule/equipment item/shield',
    'Wear one body armor, one helm and one shield. A shield is idle while you hold a two-handed weapon.',
  ),
  note(37, 'rule/equipment item/amulet', 'A second amulet of the same kind adds nothing.'),
  note(37, 'rule/equipment', 'Anyone may buy and carry gear above their grade. Using it takes the GM’s leave.'),
  note(38, 'town/armory town/mage-guild', 'Shops pay half the list price, rounded down. Odd-looking prices stand.'),
  note(38, 'item/halberd', 'It really does reach diagonals only, never the square in front.'),
  note(39, 'item/elixir-of-speed', 'It counts movement rolls, however many turns they take.'),
  note(39, 'item/ward', 'You choose which attack it stops.'),
  note(39, 'item/dagger', 'Throwing it is a ranged attack.'),
  note(39, 'item/fire-ash', 'One use.'),
  note(
    40,
    'class/galen',
    'He knows just his five spells, adds 3 to cast Dark Vision, has Move 0, and goes when the quest ends.',
  ),
  note(40, 'foe/enchanter', 'It casts as level 2, from spell levels 1 to 3.'),
  note(
    41,
    'foe/skeleton',
    'Its notes change the dice of whoever attacks it. The Mace, Staff and Morningstar are blunt.',
  ),
  note(41, 'foe/kobold', 'It steals by checking its own DEX.'),
  note(41, 'foe/mimic', 'It never moves, and is of no creature type.'),
];

export const HOUSE_RULE_TITLES: Record<HouseSwitch, string> = {
  foesBlockOnBlack: 'Foes block on black shields only',
  remedyAlwaysCures: 'A Herbal Remedy always cures',
  guildDiscount: 'Knight’s discount in the Mage Guild too',
  ownLevelTable: 'Our own EXP thresholds',
  twoLevelsAddFive: 'Casting two levels above adds 5',
  blessingLowers: 'Major Blessing lowers ATT and DEF',
};
