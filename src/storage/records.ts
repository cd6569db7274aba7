import * as v from 'valibot';
import { flag, grouped, identifier, lengthOf, list, NAME_LENGTH, NOTES_LENGTH, whole } from '../rules/basics';
import { adventureSchema, fightSchema, heroSchema } from '../rules/crypt-master/model';
import { homebrewSchema, houseRulesSchema } from '../rules/crypt-master/model/content';
import { realmzHeroSchema } from '../rules/realmz/hero';
import { toFormat2 } from './upgrades/format-2';
import { toFormat3 } from './upgrades/format-3';
import { toFormat4 } from './upgrades/format-4';

/** The version of every saved shape: records, backup files and hand-over codes. */
export const FORMAT = 4;

export const MOST_HEROES = 500;
export const MOST_RECORDS = 5000;

/** Milliseconds since 1970, up to the last moment that a Date can hold. */
export const moment = whole([0, 8.64e15]);

const envelope = {
  id: identifier,
  format: v.literal(FORMAT),
  changedAt: moment,
  /** Deleted, but kept under Recently deleted until it is purged by hand. */
  hidden: flag,
  /** The edits that led to this version: see versions.ts. */
  line: v.optional(list(v.tuple([identifier, whole([0, Number.MAX_SAFE_INTEGER])]), 100)),
  /** This phone made the latest edit. The flag never leaves the phone. */
  playedHere: flag,
};
const cryptMaster = { ...envelope, game: v.literal('crypt-master') };

export const recordSchema = v.variant('game', [
  v.variant('kind', [
    v.object({ ...cryptMaster, kind: v.literal('hero'), body: heroSchema }),
    v.object({ ...cryptMaster, kind: v.literal('fight'), body: fightSchema }),
    v.object({ ...cryptMaster, kind: v.literal('house-rules'), body: houseRulesSchema }),
    v.object({ ...cryptMaster, kind: v.literal('homebrew'), body: homebrewSchema }),
    v.object({ ...cryptMaster, kind: v.literal('adventure'), body: adventureSchema }),
  ]),
  v.object({ ...envelope, game: v.literal('realmz'), kind: v.literal('hero'), body: realmzHeroSchema }),
]);

export type SavedRecord = v.InferOutput<typeof recordSchema>;
export type RecordOf<Kind extends SavedRecord['kind']> = Extract<SavedRecord, { kind: Kind }>;
export type Game = SavedRecord['game'];
export type Records = ReadonlyMap<string, SavedRecord>;

/** A record that this version cannot open. It is kept, and exported, exactly as it was found. */
export interface Unreadable {
  raw: unknown;
  name: string;
  reason: string;
  tooNew: boolean;
  /** It holds more of something than the app allows. */
  pastLimit?: boolean;
}

type Upgrade = (record: object) => object;

/** The step at index 0 turns a format 1 record into format 2, and so on: there is one for each format before FORMAT. */
const UPGRADES: readonly Upgrade[] = [toFormat2, toFormat3, toFormat4];

const versioned = v.looseObject({ format: whole([1, Number.MAX_SAFE_INTEGER]) });
const keyed = v.object({ id: v.string() });
const named = v.object({ body: v.object({ name: v.string() }) });

const TEXT_LIMITS: Record<string, number> = { name: NAME_LENGTH, notes: NOTES_LENGTH };

/** How a field passes its limit; empty if its fault is of another kind. No text's limit is lower than a name's. */
function excessOf({ type, input, requirement }: v.BaseIssue<unknown>, field: string): string {
  const limit = (most: unknown): string =>
    typeof most === 'number' ? `the limit is ${grouped(most)}` : 'that is too many';
  if (type === 'max_value') return `is ${grouped(Number(input))}, and ${limit(requirement)}`;
  if (type === 'max_length') return `has ${grouped(Object(input).length)} entries, and ${limit(requirement)}`;
  if (type !== 'check' || typeof input !== 'string' || lengthOf(input) <= NAME_LENGTH) return '';
  return `has ${grouped(lengthOf(input))} characters, and ${limit(TEXT_LIMITS[field])}`;
}

/** Brings a record of any earlier format up to date, then checks it. Opening, restoring and undoing all come here. */
export function upgrade(raw: unknown, steps: readonly Upgrade[] = UPGRADES): SavedRecord | Unreadable {
  const name = v.is(named, raw) ? raw.body.name.slice(0, 80) : 'A record';
  const unreadable = (reason: string, tooNew = false): Unreadable => ({ raw, reason, tooNew, name });
  if (!v.is(versioned, raw)) return unreadable('it has no format number');
  if (raw.format > steps.length + 1) return unreadable('it comes from a newer version of the app', true);
  const current = steps.slice(raw.format - 1).reduce((record, step) => step(record), raw as object);
  const parsed = v.safeParse(recordSchema, { ...current, format: FORMAT }, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0])?.replace('body.', '') ?? '';
  const excess = excessOf(parsed.issues[0], field);
  return { ...unreadable(`its “${field}” ${excess || 'is missing or out of range'}`), pastLimit: excess !== '' };
}

export const isReadable = (record: SavedRecord | Unreadable): record is SavedRecord => !('raw' in record);

export const recordsOf = <Kind extends SavedRecord['kind']>(records: Records, kind: Kind): RecordOf<Kind>[] =>
  [...records.values()].filter((record): record is RecordOf<Kind> => record.kind === kind);

/** Why this is more than a phone may hold; empty if it is not. `allowed` heroes pass even above the limit. */
export function overLimit(records: Records, allowed = 0): string {
  if (recordsOf(records, 'hero').length > Math.max(MOST_HEROES, allowed))
    return `A phone holds ${MOST_HEROES} heroes, deleted ones included. Purge some first.`;
  return records.size > MOST_RECORDS ? `A phone holds ${MOST_RECORDS} records of all kinds. Purge some first.` : '';
}

export function titleOf(record: SavedRecord): string {
  if (record.kind === 'fight') return 'The fight';
  if (record.kind === 'house-rules') return 'House rules';
  return record.kind === 'homebrew' ? record.body.entry.name : record.body.name;
}

/** `upgrade` writes keys in the schema's order, so equal records have equal JSON. When they changed does not count. */
export const sameBody = (a: SavedRecord | undefined, b: SavedRecord | undefined): boolean =>
  a === b || JSON.stringify(a?.body) === JSON.stringify(b?.body);

export const sameContent = (a: SavedRecord | undefined, b: SavedRecord | undefined): boolean =>
  Boolean(a?.hidden) === Boolean(b?.hidden) && sameBody(a, b);

/** Only a row with an id can be stored; any other gives an empty one. */
export const idOf = ({ raw }: Unreadable): string => (v.is(keyed, raw) ? raw.id : '');
