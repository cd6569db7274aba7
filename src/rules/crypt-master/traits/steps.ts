// All that is known of each kind of step, apart from its shape, its rule and its form.

import { sum } from '../../basics';
import { diceOf } from '../../dice/notation';
import { combatOdds, diceOdds, followedBy, mapped, type Odds, summed } from '../../dice/odds';
import type { Book } from '../book';
import type { Ailment, Check, ConditionId, Creature, EffectStep, SpellTableId, Step, StepOf } from '../model';
import { AFFLICTED } from '../model';
import { amountText, checkName, effectText } from '../queries';

type Picture =
  'sign/death' | 'type/Animal' | `power/${'harm' | 'heal' | 'boon' | 'bane'}` | `condition/${Ailment | ConditionId}`;
/** A power shows the emblem of highest rank among its steps'. */
export type RankedEmblem = [emblem: Picture, rank: number];
export type Defence = (damage: Odds, undefendable?: boolean) => Odds;

interface StepKind<Shape> {
  /** Its phrase on a card. With `many`, the power has several targets. */
  text: (step: Shape, book: Book, many: boolean) => string;
  /** Lookup's search words for a power that has it, and the entries that the power links to. */
  lookup: (step: Shape) => [words: string, links: string];
  emblem: (step: Shape) => RankedEmblem | undefined;
  /** Whom it is plainly meant for. */
  side: 'foe' | 'ally' | 'either';
  /** Its damage to one target: at the centre of a blast, and under a whole volley. */
  damage: ((step: Shape, defended: Defence) => Odds) | 'fatal' | 'none';
  /** For a step that mends: why it would do nothing for this target, or '' if it would help (ruling 42). */
  futility: ((step: Shape, target: Pick<Creature, 'damage' | 'ailments'>) => string) | 'none';
  /** It covers squares, or shares its shots among its targets. */
  spread?: 'area' | 'shots';
  /** The chance that its own dice let it work, if they can fail. */
  chance?: (step: Shape, book: Book) => number;
  /** The check by which someone escapes it. */
  save?: (step: Shape) => Check;
  /** The table that it has someone roll on. */
  table?: (step: Shape, book: Book) => SpellTableId | undefined;
  /** What a player might call an item that does it, when typing loot. */
  lootWords?: (step: Shape) => string;
}

const NO_DAMAGE = { damage: 'none', futility: 'none' } as const;
const HARM = { side: 'foe', futility: 'none', emblem: (): RankedEmblem => ['power/harm', 7] } as const;
const MENDING = { side: 'ally', damage: 'none', emblem: (): RankedEmblem => ['power/heal', 6] } as const;
const UNDOING = { ...NO_DAMAGE, side: 'either', emblem: (): RankedEmblem => ['power/bane', 2] } as const;

const defenceText = (step: { undefendable?: boolean }): string => (step.undefendable ? ', with no defence' : '');
const skulls = (dice: number): Odds => combatOdds(dice, ['skull']);

function effectWords({ condition, modifiers = {} }: EffectStep): string {
  if (condition === 'silenced') return 'stop enemy spell';
  const amounts = Object.values(modifiers);
  return amounts.length === 0 ? '' : amounts.some((amount = 0) => amount < 0) ? 'debuff reduce' : 'buff increase';
}

const STEP_KINDS: { [Do in Step['do']]: StepKind<StepOf<Do>> } = {
  effect: {
    ...NO_DAMAGE,
    side: 'either',
    text: (step, book) => effectText(book, step, step.turns),
    lookup: (step) => [
      effectWords(step),
      step.condition || step.aura ? 'rule/conditions rule/effects' : 'rule/effects',
    ],
    emblem: ({ aura, condition = aura, modifiers }) =>
      condition ? [`condition/${condition}`, 3] : modifiers && ['power/boon', 1],
    table: ({ condition }, book) => condition && book.conditions[condition].table,
  },
  damage: {
    ...HARM,
    text: (step) =>
      `${amountText(step.amount)} damage${step.weakUpTo ? `, less 1 for each die of ${step.weakUpTo} or under` : ''}${defenceText(step)}`,
    lookup: () => ['', 'rule/defending'],
    damage({ amount, weakUpTo = 0, undefendable }, defended) {
      const rolled = diceOdds(diceOf(amount), (face) => face - Number(face <= weakUpTo));
      const dealt = mapped(rolled, (value) => Math.max(0, value));
      return defended(dealt, undefendable);
    },
  },
  blast: {
    ...HARM,
    spread: 'area',
    text: (step, _, many) =>
      `${step.dice} combat dice of damage${step.splash ? ` on the centre square, and ${step.splash} on each square around it` : many ? ' to each' : ''}${defenceText(step)}`,
    lookup: () => ['area aoe', 'rule/defending'],
    damage: ({ dice, undefendable }, defended) => defended(skulls(dice), undefendable),
  },
  volley: {
    ...HARM,
    spread: 'shots',
    text: (step) =>
      `${amountText(step.shots)} arrows, each with ${amountText(step.dice)} combat dice${defenceText(step)}`,
    lookup: () => ['area aoe', 'rule/defending'],
    damage({ shots, dice, undefendable }, defended) {
      const arrow = defended(followedBy(diceOdds(diceOf(dice)), skulls), undefendable);
      return followedBy(diceOdds(diceOf(shots)), (count) => summed(arrow, count));
    },
  },
  heal: {
    ...MENDING,
    text: ({ amount }) => `heals ${amount ? amountText(amount) : 'all'} hit points`,
    lookup: () => ['heal', 'rule/healing'],
    futility: (_, { damage }) => (damage === 0 ? 'unhurt' : ''),
    lootWords: () => 'heal health',
  },
  cure: {
    ...MENDING,
    text: ({ ailment }) => `ends ${ailment}`,
    lookup: ({ ailment }) => [`cure ${ailment} antidote`, `rule/${ailment}`],
    futility: ({ ailment }, { ailments }) => (ailments.includes(ailment) ? '' : `not ${AFFLICTED[ailment]}`),
    lootWords: ({ ailment }) => `cure antidote ${ailment}`,
  },
  afflict: {
    ...NO_DAMAGE,
    side: 'foe',
    text: ({ ailment }) => `inflicts ${ailment}`,
    lookup: ({ ailment }) => ['', `rule/${ailment}`],
    emblem: ({ ailment }) => [`condition/${ailment}`, 4],
  },
  slay: {
    ...HARM,
    damage: 'fatal',
    text: () => 'kills outright',
    lookup: () => ['instant kill', ''],
    emblem: () => ['sign/death', 8],
  },
  theft: {
    ...NO_DAMAGE,
    side: 'foe',
    text: () => 'takes something from it',
    lookup: () => ['steal', ''],
    emblem: () => undefined,
  },
  tell: {
    ...NO_DAMAGE,
    side: 'either',
    text: ({ text }) => text.replace(/\.$/, ''),
    lookup: () => ['', ''],
    emblem: () => undefined,
  },
  summon: {
    ...NO_DAMAGE,
    side: 'either',
    text: ({ table }, book) => `a d${book.spellTables[table].sides} decides what comes`,
    lookup: () => ['conjure creature', 'missing/summoned-creatures'],
    emblem: () => ['type/Animal', 5],
    table: ({ table }) => table,
    chance({ table }, book) {
      const { rows, sides } = book.spellTables[table];
      // A row with a cost of its own is one where nothing comes.
      return sum(rows.map(({ upTo, cost }, at) => (cost === undefined ? upTo - (rows[at - 1]?.upTo ?? 0) : 0))) / sides;
    },
  },
  dispel: {
    ...UNDOING,
    text: ({ save }) => `ends each spell in the area unless its caster passes ${checkName(save)}`,
    lookup: () => ['', ''],
    save: ({ save }) => save,
  },
  counter: {
    ...UNDOING,
    text: () => 'cancels a spell that has just been cast',
    lookup: () => ['counterspell stop enemy spell', ''],
  },
};

export const stepKind = (step: Step): StepKind<Step> => STEP_KINDS[step.do] as StepKind<Step>;
