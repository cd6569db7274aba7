import type { Book } from '../book';
import { ATTRIBUTE_NAMES } from '../data/items';
import { ATTRIBUTES, type Attribute, CHECK_DIE, MOVE_DIE } from '../model';
import { type Contents, type Page, page } from './page';

const term = (id: string, title: string, contents: Contents): Page => page(`term/${id}`, title, 'Glossary', contents);

const MEANINGS: Record<Attribute, [text: string, keywords: string, see: string]> = {
  STR: ['Muscle: lifting, shoving and breaking things.', 'strong push force bash carry climb', ''],
  CON: ['Hardiness: it fights off poison and disease.', 'tough endurance stamina', 'rule/poison rule/disease'],
  DEX: ['Deft hands: locks, traps and pockets.', 'nimble', 'action/lock action/trap'],
  INT: ['Wits and learning: it searches rooms and resists spells on the mind.', 'smart wisdom', 'action/search'],
  AGI: ['Balance and quickness. The highest acts first.', 'jump reaction', 'rule/initiative'],
  CHA: ['Looks and charm: winning people over.', 'persuade convince bluff haggle', ''],
};

export const glossary = (book: Book): Page[] => [
  ...ATTRIBUTES.map((attribute) => {
    const [text, keywords, see] = MEANINGS[attribute];
    const name = ATTRIBUTE_NAMES[attribute];
    return term(attribute.toLowerCase(), `${name} (${attribute})`, {
      text: `${text} To check it, roll your ${attribute} or less on a d${CHECK_DIE}.`,
      keywords,
      see: `rule/checks rule/attributes ${see} item/amulet-of-${name.toLowerCase()}`,
    });
  }),
  term('hp', 'Hit points (HP)', {
    text: 'How much damage you can take. Wounds add to your Damage, healing takes it back toward 0, and you die when it equals your HP.',
    aliases: 'health, life, damage column',
    keywords: 'max',
    see: 'rule/death rule/healing rule/defending',
  }),
  term('mana', 'Mana', {
    text: 'What spells are paid with. The book never says when it comes back; here, a new quest refills it.',
    aliases: 'MP, magic points, spell points, mana back, recover mana, out of mana',
    keywords: 'recharge replenish rest',
    see: 'rule/casting ruling/15 ruling/23',
  }),
  term('att', 'Attack power (ATT)', {
    text: 'How many combat dice you attack with. In 1/3, the first figure is your own and the second includes your weapon.',
    keywords: 'slash',
    see: 'rule/attacking table/weapons',
  }),
  term('def', 'Defense power (DEF)', {
    text: 'How many combat dice you defend with. In 1/2, the first figure is your own and the second includes your armor.',
    aliases: 'armor class, AC',
    keywords: 'slash',
    see: 'rule/defending table/armor',
  }),
  term('move', 'Move', {
    text: `What you add to the d${MOVE_DIE} that you roll for movement. A hero’s is 0 until armor or magic changes it.`,
    see: 'rule/movement rule/initiative',
  }),
  term('exp', 'Experience points (EXP)', {
    text: 'Earned by defeating foes and by notable deeds. Enough of them bring a new level.',
    aliases: 'XP',
    see: 'rule/experience missing/level-table table/foes',
  }),
  term('level', 'Level', {
    text: `How far a hero has come, starting from 1. It sets which spells are safe to cast, and a raising costs ${book.raisingPrice} GP for each.`,
    see: 'rule/experience table/casting',
  }),
  term('class', 'Class', {
    text: 'A hero’s profession. The book also sorts gear into classes by letter, and foes by number.',
    aliases: 'profession',
    see: 'table/classes rule/equipment table/foes',
  }),
  term('gm', 'Game Master (GM)', {
    text: 'The referee, who describes the world, plays everyone you meet and settles what the rules leave open.',
    aliases: 'DM, dungeon master',
    see: 'rule/running-the-game term/cm rule/how-to-play',
  }),
  term('cm', 'Crypt Master (CM)', { text: 'This game’s name for the GM, who runs the adventure.', see: 'term/gm' }),
  term('party', 'Party', {
    text: 'The heroes who adventure together. A Barbarian, Wizard, Thief and Ranger make a good first one.',
    aliases: 'group, team',
    see: 'rule/new-hero table/classes',
  }),
  term('rpg', 'Role-playing game (RPG)', {
    text: 'A game in which each player acts as a character in a shared story, and a referee runs the world.',
    see: 'rule/how-to-play term/gm',
  }),
];
