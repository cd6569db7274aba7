// What cards and Lookup say about each thing, written out from the same fields that the rules read.
import { counted, listed, percent, signed } from '../../basics';
import type { Ability, Book, HeroClass } from '../book';
import { averageDamage } from '../forecasts/power-odds';
import { AFFLICTED, type FoeKind, type Item, type Job, type Spell } from '../model';
import { amountText, canBeThrown, changesText, checkName, costText } from '../queries';
import { aimText, contactText, powerText, sentences } from './power-text';

export const spellText = (book: Book, spell: Spell): string =>
  sentences([
    spell.text,
    powerText(book, spell),
    spell.contact && contactText(book, spell.contact),
    spell.rebate && `${spell.rebate.when}: it costs only ${spell.rebate.cost}`,
    spell.backlash && `afterwards, pass ${checkName(spell.backlash)} or lose 1 ${spell.backlash.attribute} for good`,
  ]);

export function durationText({ steps }: Spell): string {
  const turns = steps.flatMap((step) => (step.do === 'effect' ? [step.turns && amountText(step.turns)] : []));
  if (turns.length === 0) return 'Instant';
  if (turns.includes(undefined)) return 'Until ended';
  return `${turns.join(' and ')} ${turns.join() === '1' ? 'turn' : 'turns'}`;
}

/** The short facts under a spell's text. */
export function spellFacts(spell: Spell): string[] {
  const average = averageDamage(spell);
  const damage = average === undefined ? '' : `Average ${Number(average.toFixed(2))} damage`;
  return [costText(spell.cost), durationText(spell), aimText(spell), damage].filter(Boolean);
}

export const itemText = (book: Book, item: Item): string =>
  sentences([
    item.text,
    item.ownDiceOnly
      ? `it rolls ${counted(item.modifiers?.ATT ?? 0, 'die', 'dice')} in place of your own`
      : changesText(item.modifiers),
    item.hitsOnWhite && 'it hits on a skull or a white shield',
    item.returnDie && `it flies back unless a d${item.returnDie} shows ${item.returnDie}`,
    item.reach?.length &&
      `reach: ${listed(item.reach.map((reach) => (reach === 'ranged' && canBeThrown(item) ? 'thrown' : reach)))}`,
    item.twoHanded && 'two hands',
    item.grade && `grade\u00a0${item.grade}`,
    item.needs && `needs ${item.needs.attribute} ${item.needs.least} or more`,
    item.use && powerText(book, item.use),
    item.wards && 'it is offered when a Fire, Water or Earth attack arrives, stops that one, and crumbles',
  ]);

export const magicText = ({ magic }: HeroClass): string =>
  magic
    ? `Casts ${magic.school} spells, with ${magic.mana} mana${magic.roll ? ` or ${magic.roll} if that is more` : ''}.`
    : '';

export function abilityText(book: Book, id: string, ability: Ability): string {
  const { text, strike, use, oncePerQuest, bonus, onWound, discount, againstPoison, tasks = {} } = ability;
  const owner = [...book.classes.values()].find(({ abilities }) => abilities.includes(id));
  const weapon = book.items.get(strike?.weapon ?? '');
  return sentences([
    text || (owner && magicText(owner)),
    strike?.dice && `${signed(strike.dice)} attack dice, then ${changesText(strike.debt)} until your next turn`,
    weapon && itemText(book, { ...weapon, text: '', grade: undefined }),
    use && powerText(book, use),
    oncePerQuest && 'once a quest',
    bonus && `${signed(bonus.dice)} attack die ${bonus.once ? `on your first attack, when ${bonus.when}` : bonus.when}`,
    onWound &&
      `after each wound, ${onWound.upTo > 1 ? `${onWound.upTo} or less` : 'a 1'} on a d${onWound.sides} ${onWound.causes === 'death' ? 'kills' : 'poisons'} (${percent(onWound.upTo / onWound.sides)})`,
    discount && `1/${discount} comes off prices in the ${listed(book.discountShops.map(String))}`,
    againstPoison && `${signed(againstPoison)} on checks against poison`,
    ...(['lock', 'trap'] as const).map(
      (task) =>
        task in tasks &&
        `${book.tasks[task].name} on ${checkName({ ...book.tasks[task].check, modifier: tasks[task] })}`,
    ),
  ]);
}

export const BLOW_SHAPES = { line: 'along a line', burst: 'on 3×3 squares', around: 'on the squares around it' };

export const JOB_TEXTS: Record<Job, string> = {
  lookout: 'it calls two more foes in its second turn',
  looter: 'it escapes with its gold in its second turn',
  sleeper: 'it sleeps until its second turn',
  leader: 'when it falls, the rest flee',
};

export const foeText = ({ text, inflicts, magic, attackedWith, steals, immobile, lurks, ...boss }: FoeKind): string =>
  sentences([
    text,
    inflicts &&
      `anyone that it wounds checks ${checkName({ attribute: 'CON', modifier: inflicts.modifier })} or is ${AFFLICTED[inflicts.ailment]}`,
    magic && `casts ${magic.school} spells up to level ${magic.upTo}`,
    attackedWith &&
      `attacks on it roll ${signed(attackedWith.ranged)} die at range, and ${signed(attackedWith.blunt)} with a blunt weapon`,
    steals && 'it steals an item on a DEX check',
    immobile && 'it cannot move',
    lurks && 'it is hidden until the GM reveals it',
    boss.job && JOB_TEXTS[boss.job],
    boss.guard && 'it keeps between the heroes and its boss',
    boss.stages?.[0] !== undefined && `it has ${boss.stages.length + 1} stages, and damage past the end of one is lost`,
    boss.greatBlow &&
      `${boss.greatBlow.name} is shown a turn ahead: ${counted(boss.greatBlow.dice, 'die', 'dice')} ${BLOW_SHAPES[boss.greatBlow.area]}`,
  ]);
