// Reduces what people type and what entries say to the same plain words.
import { remembered } from './remembered';

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Lower case, with no accents, apostrophes or punctuation, and with small numbers in figures. */
export function wordsOf(text: string): string[] {
  const lower = text.normalize('NFKD').toLowerCase();
  const words = lower.replace(/[\p{M}'‘’`]/gu, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => (NUMBERS.includes(word) ? String(NUMBERS.indexOf(word)) : word));
}

const FILLERS = new Set(
  `a about again allowed also am an and any anyone anything are as at be been being but by can cant could did do does
  doesnt doing dont each else exactly explain for from get gets getting give gives got guy had happen happens has have he
  her him his how i if im in into is isnt it its ive just know like make many me mean means much must my need needed
  needs of on or our please really rule rules she should so some someone something still stuff tell than that the their them
  then there they thing this to too us use used uses using want was we were what whats when where whether which while
  who whos why will with work works would you your`.split(/\s+/),
);

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** Stems that tell `level up` from `level`, and yet say little however rare they are. */
export const isParticle = (stem: string): boolean => /^(up|down|out|of|over|away|no|not|now|both)$/.test(stem);

/**
 * One form for a word's plurals, tenses and British spellings. It need not be a word: doubled consonants are made
 * single, which forgives the commonest misspellings (assasin, dispell, ressurect) at no cost.
 */
export const stemOf = remembered((word: string): string =>
  word
    .replace(/(..)ies$/, '$1y')
    .replace(/(l|r|ie|ta)ves$/, '$1f')
    .replace(/(.[^su])s$/, '$1')
    .replace(/(...)(ing|ed)$/, '$1')
    .replace(/(...)our/, '$1or')
    .replace(/fenc/, 'fens')
    .replace(/lys/, 'lyz')
    .replace(/gem/, 'gm')
    .replace(/ae/, 'e')
    .replace(/(...)e$/, '$1')
    .replace(/([b-df-np-z])\1/g, '$1'),
);

/** The words in each group stand in for one another. Words for one entry alone belong in its aliases or keywords. */
export const SYNONYMS: readonly (readonly string[])[] = `
foe monster enemy creature mob opponent baddie
hero character player adventurer pc
ally friend teammate companion
cost price buy purchase pay expensive worth gp
gold gp money coin cash
hp health life hitpoints
mana mp
exp xp experience
level lvl lv
damage dmg hurt harm wound
attack att atk hit strike swing
defend def defense block parry
move movement walk run
die dead death dying died killed
kill slay
dice die
heal restore recover regain regenerate
cure remove rid treat end
turn round
quest scenario adventure session
fight combat battle encounter
square space tile
cast casting spellcasting
spell magic
check test save
check roll
fail failure miss fizzle
succeed success pass
equip wear wield don
ranged range shoot missile distance
throw thrown toss
fire flame burn
ice frost cold freeze frozen
sleep asleep sleeper
invisible invisibility unseen
poison venom toxic
disease sick sickness illness infected
increase raise boost improve
reduce lower decrease weaken
table chart list
stat attribute statistic score
gear equipment item
start begin initial
see vision sight
flee escape retreat
talk speak
tie same equal
stop cancel prevent interrupt
slow penalty
best strongest highest most
bonus modifier
sell resell
find detect reveal locate
hide hidden secret
transform polymorph morph
protect guard shield
heavy weight
far distance
chance odds probability likely
gm dm referee
str strength
con constitution
dex dexterity
int intelligence
agi agility
cha charisma`
  .trim()
  .split('\n')
  .map((group) => group.split(' '));
