import { capitalized, counted, listed, percent, span } from '../../basics';
import { allSpells, type Book, onOffer } from '../book';
import { HOUSE_RULE_TITLES } from '../data/rulings';
import { ATTRIBUTES, CASTING_DIE, CHECK_DIE, CONDITIONS, HOUSE_SWITCHES, MOVE_DIE } from '../model';
import { influenceText } from '../queries';
import { levelTables } from './gaps';
import { idsOf, type Page, rule } from './page';

const TARGETS = span(1, CHECK_DIE - 1);
const CHANCES = TARGETS.map((target) => percent(target / CHECK_DIE));

const conditionRows = (book: Book): string[][] =>
  CONDITIONS.map((condition) => [condition, influenceText(book, { condition })].map(capitalized));

const alignmentRows = ({ classes }: Book): string[][] =>
  [...classes.values()].filter(({ fee }) => !fee).map(({ name, alignments }) => [name, listed(alignments, 'or')]);

const houseRuleRows = ({ house }: Book): string[][] =>
  HOUSE_SWITCHES.map((key) => [HOUSE_RULE_TITLES[key], house[key] ? 'On' : 'Off']);

export const coreRules = (book: Book): Page[] => [
  rule('how-to-play', 'How to play', {
    text: 'A GM, or this app, describes a dungeon. You say what your hero tries, and dice settle it.',
    procedure: [
      'Pick a class and a race. They set every number.',
      `On your turn, move up to a d${MOVE_DIE} of squares and do one thing, in either order.`,
      `To try something risky, roll a d${CHECK_DIE}. Your attribute or less succeeds.`,
      'To attack, roll ATT combat dice and count skulls. Each white shield on the defender’s DEF dice cancels one.',
      `To cast, pay the mana and roll under ${CASTING_DIE} on a d${CASTING_DIE}.`,
      'At 0 hit points you die. Survive, and spend your gold in town.',
    ],
    more: 'A GM and miniatures are optional. Play now, on the Table, gives you a party and teaches the game in a short dungeon.',
    aliases: 'rules, basics, help, quick start, tutorial, getting started',
    keywords: 'beginner new first time learn overview game introduction',
    see: 'rule/no-gm rule/new-group rule/running-the-game rule/board rule/new-hero rule/checks rule/combat rule/casting',
  }),
  rule('new-hero', 'Creating a hero', {
    text: 'Choose a class, which gives your stats, gear and two abilities, then a race, which adjusts the stats. Casters roll for mana. Everyone begins at level 1.',
    aliases: 'character creation, new character, make a character',
    keywords: 'build generate sheet start',
    see: 'table/classes table/races rule/alignment missing/starting-gold term/party',
  }),
  rule('checks', 'Checks', {
    text: `Roll a d${CHECK_DIE}: your attribute or less succeeds. A modifier moves that target, so DEX 8 at −2 needs 6 or less. A 1 is a critical success, and a ${CHECK_DIE} a critical failure.`,
    aliases: `skill check, saving throw, save, roll against, attribute roll, d${CHECK_DIE}`,
    keywords: 'modifier penalty bonus difficulty odds chance high low resist',
    tables: [
      { caption: 'Chance by target', columns: ['Target', ...TARGETS.map(String)], rows: [['Chance', ...CHANCES]] },
    ],
    see: 'rule/criticals rule/attributes rule/actions',
  }),
  rule('criticals', 'Criticals', {
    text: `On a check, a 1 always succeeds and the GM adds a stroke of luck. A ${CHECK_DIE} always fails, and the GM adds a mishap. Attacks and casting have no criticals.`,
    aliases: `crit, fumble, botch, critical success, critical failure, critical hit, roll a 1, roll a ${CHECK_DIE}`,
    keywords: 'natural nat',
    see: 'rule/checks action/trap',
  }),
  rule('attributes', 'Attributes', {
    text: `Checks are rolled against ${listed(ATTRIBUTES)}. Beside them a hero has hit points, mana, ATT and DEF for combat dice, and Move.`,
    aliases: 'stats, ability scores',
    see: `${[...ATTRIBUTES, 'hp', 'mana', 'att', 'def', 'move'].map((stat) => `term/${stat.toLowerCase()}`).join(' ')} item/amulet`,
  }),
  rule('dice', 'Dice', {
    text: `3d6+2 means: roll three six-sided dice, total them and add 2. Checks take a d${CHECK_DIE}, casting a d${CASTING_DIE} and movement a d${MOVE_DIE}. Attacks and defence take combat dice, with skulls and shields.`,
    more: 'A full set is a d4, three d6, and two each of d8, d10, d12 and d20.',
    aliases: 'dice notation',
    keywords: 'd4 d6 d10 1d4 1d6 1d8 2d6 2d8 3d8 materials',
    see: 'term/combat-dice rule/checks',
  }),
  rule('movement', 'Movement', {
    text: `Roll a d${MOVE_DIE}, add your Move, and go up to that many squares. You may move before your action or after it.`,
    more: 'Walking away from a foe is free.',
    aliases: 'speed, how far',
    keywords: 'distance fast run away flee',
    see: 'rule/board term/move rule/turns spell/haste item/elixir-of-speed',
  }),
  rule('turns', 'Turns', {
    text: 'On your turn, move and take one turn’s worth of actions: move then attack, or attack then move. Effects count down and ailments are rolled as it starts.',
    aliases: 'round, next turn, end fight, new quest',
    keywords: 'before after same sequence go',
    see: 'rule/actions rule/initiative rule/effects',
  }),
  rule('effects', 'Effects', {
    text: 'An effect changes your numbers until its turns run out. Different effects add up; the same one again only restarts its clock.',
    aliases: 'buff, debuff, stack, duration',
    keywords: 'last long expire wear off twice same spell bonus',
    see: 'rule/conditions rule/turns spell/dispel',
  }),
  rule('conditions', 'Conditions', {
    text: 'Some spells leave their target in one of these states.',
    aliases: 'status effects, paralyzed, paralysis, stunned, prone, knocked down',
    tables: [{ caption: 'Conditions', columns: ['Condition', 'What it means'], rows: conditionRows(book) }],
    see: idsOf('spell', onOffer(allSpells(book)), ({ steps }) =>
      steps.some((step) => step.do === 'effect' && (step.condition || step.aura)),
    ),
  }),
  rule('experience', 'Experience and levels', {
    text: `Defeated foes and great deeds earn EXP, and enough EXP brings a level: easier casting, and whatever gains the GM grants. ${book.thresholds.length > 0 ? `Your table uses ${counted(book.thresholds.length, 'threshold')}.` : 'The book never prints how much is enough.'}`,
    aliases: 'level up, xp, advancement',
    keywords: 'gain next progress',
    tables: levelTables(book),
    see: 'missing/level-table table/suggested-levels term/exp term/level table/foes',
  }),
  rule('alignment', 'Alignment', {
    text: 'A hero is good, neutral or evil, within what the class allows. It matters to Smite Unholy.',
    aliases: 'good, neutral, evil',
    tables: [{ caption: 'Alignments', columns: ['Class', 'May be'], rows: alignmentRows(book) }],
    see: 'spell/smite-unholy table/classes',
  }),
  rule('house-rules', 'House rules', {
    text: 'Where the book can be read two ways, your table chooses in Settings. Every roll and entry follows the choice.',
    keywords: 'optional variant',
    tables: [{ caption: 'House rules', columns: ['Rule', 'Now'], rows: houseRuleRows(book) }],
  }),
];
