// What a restore or a hand-over would do to this phone. Pure, so the player can be shown it first.

import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import { counted, grouped, listed } from '../rules/wording';
import type { Backup } from './backup-file';
import { copyOf, isSingle } from './copies';
import type { Change, Rows } from './history';
import { changesFrom } from './history';
import type { Saved } from './opening';
import type { SavedRecord, Unreadable } from './records';
import { idOf, overLimit, sameBody, titleOf } from './records';
import { withIds } from './related-records';
import type { Relation } from './versions';
import { relationOf } from './versions';

/** What to do where the backup and the phone disagree. */
export type Verdict = 'both' | 'theirs' | 'mine';
/** By the id of the phone's record. Where there is none, both are kept. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export interface Conflict {
  mine: SavedRecord;
  theirs: SavedRecord;
  relation: Relation;
}

export interface Plan {
  changes: Change[];
  unreadable: Rows<Unreadable>;
  conflicts: Conflict[];
  /** The backup's living heroes, apart from those that became second copies. */
  heroes: string[];
  /** What it does, in sentences. */
  lines: string[];
}

const fingerprint = ({ kind, body }: SavedRecord): string => kind + JSON.stringify(body);

const isIdle = (record: SavedRecord): boolean =>
  record.kind === 'fight' && record.body.seats.length + record.body.guests.length === 0;

const FATES = {
  added: 'Added',
  repaired: 'Repaired',
  revived: 'Brought back from Recently deleted',
  copied: 'Kept beside this phone’s version',
  replaced: 'Replaced, with this phone’s version under Earlier copies',
  kept: 'Kept as this phone had it',
  present: 'Already here',
} as const;
type Fate = keyof typeof FATES;
type Fated = [Fate, SavedRecord];

const NAMED_AT_MOST = 6;

export const namesText = (names: readonly string[]): string =>
  listed(
    names.length > NAMED_AT_MOST
      ? [...names.slice(0, NAMED_AT_MOST), `${grouped(names.length - NAMED_AT_MOST)} more`]
      : names,
  );

/** Homebrew is settled before those who use it, and employers and adventures before mercenaries and the fight, so that each can follow a new id. */
const turnOf = (record: SavedRecord): number =>
  record.kind === 'homebrew' ? 0 : record.kind === 'fight' || ('hiredBy' in record.body && record.body.hiredBy) ? 2 : 1;

/** Whatever is in play in either place is in play afterwards. */
const shownIfEither = (record: SavedRecord, other: SavedRecord): SavedRecord =>
  record.hidden && !other.hidden ? { ...record, hidden: undefined } : record;

interface Merging {
  records: Map<string, SavedRecord>;
  /** The records that the phone began with, by fingerprint. */
  known: ReadonlyMap<string, SavedRecord>;
  renamed: Map<string, string>;
  conflicts: Conflict[];
  fates: [Fate, string][];
}

const put = ({ records, fates }: Merging, [fate, record]: Fated): void => {
  records.set(record.id, record);
  fates.push([fate, titleOf(record)]);
};

/** The phone's version stays, and comes back if it was deleted here but not there. */
function staying(fate: Fate, mine: SavedRecord, theirs: SavedRecord): Fated {
  const shown = shownIfEither(mine, theirs);
  return [shown === mine ? fate : 'revived', shown];
}

function reconciled(
  merging: Merging,
  mine: SavedRecord,
  arrived: SavedRecord,
  verdict: Verdict,
  newId: () => string,
): Fated[] {
  const theirs = withIds(arrived, merging.renamed);
  const relation = relationOf(mine, arrived);
  if (relation === 'same' || sameBody(mine, theirs) || isIdle(theirs)) return [staying('present', mine, theirs)];
  const successor = { ...shownIfEither(theirs, mine), id: mine.id };
  if (isIdle(mine) && relation !== 'older') return [['added', successor]];
  const second = copyOf(shownIfEither(theirs, mine), newId(), 'restored');
  const earlier = second && merging.known.get(fingerprint(second));
  if (earlier) {
    merging.renamed.set(arrived.id, earlier.id);
    return [['present', earlier]];
  }
  merging.conflicts.push({ mine, theirs, relation });
  if (verdict === 'theirs') return [['replaced', successor]];
  const kept = staying('kept', mine, theirs);
  if (verdict === 'mine' || !second) return [kept];
  merging.renamed.set(arrived.id, second.id);
  return [kept, ['copied', second]];
}

function linesFor(fates: Merging['fates'], { unreadable, damagedEntries }: Backup): string[] {
  const lines = Object.entries(FATES).flatMap(([fate, label]) => {
    const names = fates.flatMap(([each, name]) => (each === fate ? [name] : []));
    return names.length > 0 ? [`${label}: ${namesText(names)}.`] : [];
  });
  const [broken] = unreadable;
  if (broken)
    lines.push(`${counted(unreadable.length, 'record')} could not be opened. ${broken.name}: ${broken.reason}.`);
  if (damagedEntries) lines.push(`Left out as damaged: ${counted(damagedEntries, 'log entry', 'log entries')}.`);
  return lines.length > 0 ? lines : ['It holds no heroes.'];
}

export function planRestore(
  phone: Omit<Saved, 'head'>,
  backup: Backup,
  verdicts: Verdicts,
  newId: () => string,
): Reading<Plan> {
  const records = new Map(phone.records);
  const known = new Map([...records.values()].filter(({ hidden }) => !hidden).map((each) => [fingerprint(each), each]));
  const merging: Merging = { records, known, renamed: new Map(), conflicts: [], fates: [] };
  const damaged = new Map(phone.unreadable.map((each) => [idOf(each), each]));

  for (const arrived of backup.records.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const namesake = records.get(arrived.id);
    const single = isSingle(arrived) ? [...records.values()].find(({ kind }) => kind === arrived.kind) : undefined;
    const mine = single ?? (namesake?.kind === arrived.kind && namesake.game === arrived.game ? namesake : undefined);
    const theirs = withIds(arrived, merging.renamed);
    if (mine) {
      for (const fated of reconciled(merging, mine, arrived, verdicts.get(mine.id) ?? 'both', newId))
        put(merging, fated);
    } else if (namesake) {
      // Something of another kind has its id.
      const earlier = known.get(fingerprint(theirs));
      const record = earlier ?? { ...theirs, id: newId() };
      merging.renamed.set(theirs.id, record.id);
      put(merging, [earlier ? 'present' : 'added', record]);
    } else put(merging, [damaged.has(theirs.id) ? 'repaired' : 'added', theirs]);
  }

  const count = (all: Iterable<SavedRecord>): number => [...all].filter(({ kind }) => kind === 'hero').length;
  // A phone has always been able to take back all that it exported.
  const excess = overLimit(records, Math.max(count(backup.records), count(phone.records.values())));
  if (excess) return rejected(`It would take this phone past its limit. ${excess}`);
  // Heroes name their homebrew by id, so the sound record takes the id, and the damaged one is kept under another.
  const moved = [...damaged].filter(([id]) => records.has(id));
  const unreadable = {
    remove: moved.map(([id]) => id),
    put: [
      ...moved.map(([, each]) => ({ ...each, raw: { ...Object(each.raw), id: newId() } })),
      ...backup.unreadable.filter((each) => idOf(each) && !records.has(idOf(each)) && !damaged.has(idOf(each))),
    ],
  };
  const heroes = backup.records.filter(
    ({ id, kind, hidden }) => kind === 'hero' && !hidden && !merging.renamed.has(id),
  );
  return accepted({
    changes: changesFrom(phone.records, records),
    unreadable,
    conflicts: merging.conflicts,
    heroes: heroes.map(({ id }) => id),
    lines: linesFor(merging.fates, backup),
  });
}
