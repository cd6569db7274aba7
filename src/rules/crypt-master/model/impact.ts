// An impact is what one creature does to another, as data. One rule lands it, on the phone that keeps the target.

import * as v from 'valibot';
import { flag, identifier, list, name, text, whole } from '../../basics';
import { trialSchema } from './adventure';
import { foeKindSchema, powerSchema, prose } from './content';
import { carriedSchema, castingRefSchema, effectSchema, turnRefSchema } from './creature';
import { AILMENTS, CHECK_DIE, MOST_GEAR, RANGES, VERDICTS } from './vocabulary';

const amount = whole([0, 9999]);
const ailment = v.picklist(AILMENTS);
const money = whole(RANGES.purse);

/** Something that a hero tries in a room: a feature or, with none, a search. `saving` is against a trap that has sprung. */
export const attemptSchema = v.object({
  name,
  room: identifier,
  feature: v.optional(identifier),
  saving: flag,
  ...trialSchema.entries,
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** How an attempt went, with the face of its die where that is known. */
export const triedSchema = v.object({ verdict: v.picklist(VERDICTS), face: v.optional(whole([1, CHECK_DIE])) });
export type Tried = v.InferOutput<typeof triedSchema>;

/** One thing that happens to the target. The dice of whoever caused it are already rolled. */
const mark = v.variant('do', [
  v.object({
    do: v.literal('blow'),
    damage: amount,
    undefendable: flag,
    elemental: flag,
    /** Dice that the table adds to this one defence. */
    guard: v.optional(whole(RANGES.stat)),
    inflicts: foeKindSchema.entries.inflicts,
    /** The attacker has rolls that follow a wound, and must be told of one. */
    follows: v.optional(v.object({ blade: v.boolean() })),
    /** Whom it strikes, for a listener who has several creatures in an area. */
    where: v.optional(name),
  }),
  /** Tells the attacker that a blow wounded. */
  v.object({ do: v.literal('wounded'), target: identifier, blade: v.boolean() }),
  v.object({ do: v.literal('heal'), amount: v.optional(amount) }),
  v.object({ do: v.literal('cure'), ailment }),
  v.object({ do: v.literal('afflict'), ailment }),
  v.object({ do: v.literal('slay'), sparesBoss: flag }),
  v.object({ do: v.literal('effect'), effect: effectSchema, countsTurnInHand: flag, unborne: flag }),
  v.object({ do: v.literal('lift'), key: text(400) }),
  /** Takes back what one casting did. */
  v.object({ do: v.literal('counter'), casting: identifier }),
  v.object({
    do: v.literal('gift'),
    gold: v.optional(money),
    exp: v.optional(money),
    items: v.optional(list(carriedSchema, MOST_GEAR)),
  }),
  /** Asks for gold toward the item of this name or, with none, the sender's raising. */
  v.object({ do: v.literal('plea'), gold: money, item: v.optional(name) }),
  v.object({ do: v.literal('raise') }),
  v.object({ do: v.literal('turn'), turn: v.optional(turnRefSchema) }),
  v.object({ do: v.literal('fight-over') }),
  /** The target rolls for it, and the host is told how that went. */
  v.object({ do: v.literal('attempt'), attempt: attemptSchema }),
  /** It replaces the result of the roll that it follows, and so repeats that roll. */
  v.object({ do: v.literal('story'), text: prose, tried: v.optional(triedSchema) }),
  /** All mana, and this many hit points or else all. */
  v.object({ do: v.literal('rest'), heal: v.optional(amount) }),
  /** Damage by the GM's word, against which nothing is rolled. */
  v.object({ do: v.literal('hurt'), amount }),
  v.object({ do: v.literal('mana'), by: whole([-9999, 9999]) }),
  v.object({ do: v.literal('level') }),
  /** An adventure's quest has an id. */
  v.object({ do: v.literal('new-quest'), quest: v.optional(identifier) }),
  v.object({ do: v.literal('quest-over') }),
  /** Turns that pass outside a fight. */
  v.object({ do: v.literal('time'), turns: whole(RANGES.amount) }),
  /** The target loses something to the sender (ruling 53). */
  v.object({ do: v.literal('theft') }),
  /** That item, on its way to the thief. */
  v.object({ do: v.literal('stolen'), item: carriedSchema }),
]);
export type Mark = v.InferOutput<typeof mark>;
export type MarkOf<Kind extends Mark['do']> = Extract<Mark, { do: Kind }>;

/** What the target must be, or roll, before any mark reaches it. */
const preconditions = v.object({
  ...v.pick(powerSchema, ['only', 'verdict', 'resist']).entries,
  /** The target must pass this, as for a remedy. */
  check: powerSchema.entries.check,
  /** The target escapes by succeeding at this, with the best check that it has for it. */
  task: trialSchema.entries.task,
  /** The GM has asked for the check itself. */
  asked: flag,
});
export type Preconditions = v.InferOutput<typeof preconditions>;

export const impactSchema = v.object({
  /** Set on one that goes to a hero on another phone. See received.ts. */
  id: v.optional(identifier),
  name: text(130),
  origin: v.picklist(['attack', 'spell', 'item', 'ability', 'table']),
  /** Its Lookup entry. */
  topic: v.optional(text(400)),
  by: v.optional(identifier),
  casting: v.optional(castingRefSchema),
  gates: v.optional(preconditions),
  marks: list(mark, 100),
});
export type Impact = v.InferOutput<typeof impactSchema>;

/** Marks of one cause for one target travel as one impact. */
export type Cause = Required<Pick<Impact, 'name' | 'origin' | 'topic'>>;

/** An impact on its way. `listener` is who must be told, when the target has no name here. */
export interface AddressedImpact {
  to: string;
  impact: Impact;
  listener?: string;
}

export const FIGHT_OVER: Impact = {
  name: 'The fight is over',
  origin: 'table',
  topic: 'rule/experience',
  marks: [{ do: 'fight-over' }],
};

export const giftsIn = (impact: Impact | undefined): MarkOf<'gift'>[] =>
  impact?.marks.filter((each) => each.do === 'gift') ?? [];

/** The gift in an impact, on its way back from the hero `by`. Its id follows from the gift's, so it too lands only once. */
export const returnOf = (impact: Impact, by: string): Impact => ({
  id: impact.id && `${impact.id}r`,
  name: 'A gift returned',
  origin: 'table',
  by,
  marks: giftsIn(impact),
});
