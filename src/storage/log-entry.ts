import * as v from 'valibot';
import { identifier } from '../rules/basics';
import { type Report, reportSchema } from '../rules/results/report';
import { moment } from './records';

const optionalTexts = v.optional(v.array(v.string()));
const lots = v.optional(v.array(v.object({ name: v.string(), count: v.number() })));

const factsSchema = v.object({
  /** Enemies who died, less those who were brought back. */
  slain: v.optional(v.number()),
  /** Heroes and their allies who died. */
  fell: optionalTexts,
  raised: optionalTexts,
  levelled: optionalTexts,
  /** What each hero won or found, by id. Gifts and sales are not gains. */
  gains: v.optional(v.array(v.object({ hero: v.string(), gold: v.number(), exp: v.number() }))),
  found: lots,
  bought: lots,
});
/** What format 3 kept for the recap, in place of events. */
export type Facts = v.InferOutput<typeof factsSchema>;

const optionalText = v.optional(v.string());

/** Leaves out offers, so an entry that has been through it is text and dice only. */
export const entrySchema = v.object({
  id: identifier,
  at: moment,
  report: reportSchema,
  /** The type of the command that made it. */
  did: optionalText,
  /** The heroes who acted or were changed. */
  about: optionalTexts,
  facts: v.optional(factsSchema),
  /** The action that it took back, as an Undo or a correction does. */
  undoes: optionalText,
  /** The action that it did again. */
  redoes: optionalText,
  /** The live table whose phones are told of it. */
  table: optionalText,
  /** The messages that it settled. */
  took: optionalTexts,
  /** The messages that it sent. */
  sent: optionalTexts,
});

/** One entry of the log. Ids sort in the order of play, whatever the clock has done. */
export interface LogEntry extends v.InferOutput<typeof entrySchema> {
  report: Report;
}

/** Checks an entry, and keeps its offers. */
export const wholeEntrySchema = v.custom<LogEntry>((entry) => v.is(entrySchema, entry));

/** Format 1's offers were all a creature's, had no tag, and used `on` for wearing an item. */
export function withTaggedOffers(entry: LogEntry): LogEntry {
  const offers = entry.report.offers?.map(({ action, ...offer }) => {
    const { on } = Object(action);
    return { ...offer, action: typeof on === 'string' ? action : { ...Object(action), on: 'creature', worn: on } };
  });
  return offers ? { ...entry, report: { ...entry.report, offers } } : entry;
}
