// What a restore or a hand-over would do to this phone. Pure, so the player can be shown it first.

import { accepted, counted, grouped, listed, type Reading, rejected } from '../rules/basics';
import type { Backup } from './backup-file';
import { type Change, changesFrom, type Rows } from './history';
import { copyOf, isSingle } from './late-saves';
import type { Records, SavedRecord, Unreadable } from './records';
import { idOf, overLimit, recordsOf, sameBody, titleOf } from './records';
import { employerOf, hirelingsOf, partyIdOf, partyOf, withIds } from './related-records';
import type { Contents } from './saves';
import { playIn, type Relation, relationOf } from './versions';

/** What to do where the backup and the phone disagree. */
export type Verdict = 'both' | 'theirs' | 'mine';
/** By the id of the phone's record. Where there is none, both are kept. */
export type Verdicts = ReadonlyMap<string, Verdict>;

export interface Conflict {
  mine: SavedRecord;
  theirs: SavedRecord;
  relation: Relation;
  /** Says which hirelings the verdict also decides, if there are any. */
  remark?: string;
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

const fingerprint = (record: SavedRecord): string => record.kind + playIn(record);

const isIdle = (record: SavedRecord): boolean =>
  record.kind === 'fight' && record.body.seats.length + record.body.guests.length === 0;

const FATES = {
  added: 'Added',
  repaired: 'Repaired',
  revived: 'Brought back from Recently deleted',
  copied: 'Kept beside this phone’s version',
  replaced: 'Replaced, with this phone’s version under Earlier copies',
  removed: 'Moved to Earlier copies, being no longer hired',
  omitted: 'Left out, being not hired on this phone',
  kept: 'Kept as this phone had it',
  present: 'Already here',
} as const;
type Fate = keyof typeof FATES;

const NAMED_AT_MOST = 6;

export function namesText(names: readonly string[]): string {
  const more = names.length - NAMED_AT_MOST;
  return listed(more > 0 ? [...names.slice(0, NAMED_AT_MOST), `${grouped(more)} more`] : names);
}

/** A record is merged after those that it refers to, so that it can follow them to new ids. */
const mergeOrder = (record: SavedRecord): number =>
  record.kind === 'homebrew' ? 0 : record.kind === 'fight' || employerOf(record) ? 2 : 1;

/** Whatever is in play in either place is in play afterwards. */
const shownIfEither = (record: SavedRecord, other: SavedRecord): SavedRecord =>
  record.hidden && !other.hidden ? { ...record, hidden: undefined } : record;

interface Merging {
  records: Map<string, SavedRecord>;
  /** The records that the phone began with, by fingerprint. */
  known: ReadonlyMap<string, SavedRecord>;
  damaged: ReadonlyMap<string, Unreadable>;
  verdicts: Verdicts;
  newId: () => string;
  /** The backup's records that have not been merged as another's hirelings. */
  pending: Map<string, SavedRecord>;
  renamed: Map<string, string>;
  conflicts: Conflict[];
  fates: [Fate, SavedRecord][];
}

function apply({ records, fates }: Merging, fate: Fate, record: SavedRecord): void {
  if (fate === 'removed') records.delete(record.id);
  else if (fate !== 'omitted') records.set(record.id, record);
  fates.push([fate, record]);
}

/** A record of the backup, and the phone's version of it if it has one. */
type Pair = Partial<Conflict> & Pick<Conflict, 'theirs'>;

function pairOf({ records, renamed }: Merging, arrived: SavedRecord): Pair {
  const theirs = withIds(arrived, renamed);
  const mine = isSingle(arrived) ? recordsOf(records, arrived.kind)[0] : records.get(arrived.id);
  if (mine?.kind !== arrived.kind || mine.game !== arrived.game) return { theirs };
  return { mine, theirs, relation: sameBody(mine, theirs) || isIdle(theirs) ? 'same' : relationOf(mine, arrived) };
}

const differs = (pair: Pair): pair is Conflict => pair.mine !== undefined && pair.relation !== 'same';

/** The phone's version stays, and comes back if it was deleted here but not in the backup. */
function keepMine(merging: Merging, { mine, theirs }: Pair, fate: Fate = 'kept'): void {
  const shown = mine && shownIfEither(mine, theirs);
  if (shown) apply(merging, shown === mine ? fate : 'revived', shown);
}

function takeTheirs(merging: Merging, pair: Pair, fate: Fate = 'replaced'): void {
  const { mine, theirs } = pair;
  if (mine && !differs(pair)) keepMine(merging, pair, 'present');
  else if (mine) apply(merging, fate, { ...shownIfEither(theirs, mine), id: mine.id });
  else if (merging.records.has(theirs.id)) {
    // A record of another kind has its id.
    const earlier = merging.known.get(fingerprint(theirs));
    const record = earlier ?? { ...theirs, id: merging.newId() };
    merging.renamed.set(theirs.id, record.id);
    apply(merging, earlier ? 'present' : 'added', record);
  } else apply(merging, merging.damaged.has(theirs.id) ? 'repaired' : 'added', theirs);
}

/** The backup's side of a party, to go beside the phone's. If an earlier restore made these copies, it gives those. */
function copiesOf({ known, newId }: Merging, pairs: readonly Pair[]): SavedRecord[] {
  const copies = pairs.flatMap(
    ({ mine, theirs }) => copyOf(shownIfEither(theirs, mine ?? theirs), newId(), 'restored') ?? [],
  );
  const [first, ...hirelings] = copies;
  if (!first) return [];
  const hiredBy = ({ id }: SavedRecord): SavedRecord[] =>
    hirelings.flatMap((each) => (each.hidden ? [] : withIds(each, new Map([[partyIdOf(each), id]]))));
  const earlier = known.get(fingerprint(first));
  const along = earlier && hiredBy(earlier).map((each) => known.get(fingerprint(each)));
  return earlier && along?.every((each) => each !== undefined) ? [earlier, ...along] : [first, ...hiredBy(first)];
}

function remarkOn(employer: SavedRecord, ...sides: SavedRecord[][]): string | undefined {
  if (sides.flat().every(({ hidden }) => hidden)) return undefined;
  const [here, there] = sides.map((side) => namesText(side.filter(({ hidden }) => !hidden).map(titleOf)) || 'none');
  return `${titleOf(employer)}’s hirelings go with this choice. This phone has ${here}, and the other copy has ${there}.`;
}

/** Merges a record, and under the same verdict its hirelings if it has any (ruling 49). */
function mergeParty(merging: Merging, arrived: SavedRecord): void {
  const { records, pending, verdicts, damaged } = merging;
  const leader = pairOf(merging, arrived);
  const [myHirelings, theirHirelings] = [hirelingsOf(records, arrived), hirelingsOf(pending, arrived)];
  const onlyMine = myHirelings.filter(({ id }) => !pending.has(id));
  if (!leader.mine) {
    takeTheirs(merging, leader);
    for (const each of onlyMine) apply(merging, 'removed', each);
    return;
  }
  for (const { id } of theirHirelings) pending.delete(id);
  const pairs = [leader, ...theirHirelings.map((each) => pairOf(merging, each))];
  const onlyTheirs = pairs.flatMap(({ mine, theirs }) => (mine || damaged.has(theirs.id) ? [] : theirs));
  const differing = pairs.filter(differs);
  const isAgreed = differing.length === 0 && [...onlyMine, ...onlyTheirs].every(({ hidden }) => hidden);
  if (isAgreed || (isIdle(leader.mine) && leader.relation !== 'older')) {
    for (const pair of pairs) takeTheirs(merging, pair, 'added');
    return;
  }
  const copies = copiesOf(merging, pairs);
  const wasCopied = copies.some(({ id }) => records.has(id));
  // The player is shown the first member that differs.
  const [shown = { mine: leader.mine, theirs: leader.theirs, relation: 'same' }] = differing;
  const relation = differing.every((each) => each.relation === shown.relation) ? shown.relation : 'both-played';
  const remark = remarkOn(leader.mine, myHirelings, theirHirelings);
  if (!wasCopied) merging.conflicts.push({ ...shown, relation, remark });
  const verdict = (!wasCopied && (verdicts.get(leader.mine.id) ?? verdicts.get(shown.mine.id))) || 'both';
  for (const pair of pairs) {
    if (verdict === 'theirs' || damaged.has(pair.theirs.id)) takeTheirs(merging, pair);
    else if (!wasCopied) keepMine(merging, pair);
  }
  if (verdict === 'theirs') for (const each of onlyMine) apply(merging, 'removed', each);
  else if (verdict === 'mine') for (const each of onlyTheirs) apply(merging, 'omitted', each);
  else for (const each of copies) apply(merging, wasCopied ? 'present' : 'copied', each);
  if (verdict === 'both' && copies[0]) merging.renamed.set(arrived.id, copies[0].id);
}

/** The backup's records in the order of merging. A hireling who travels alone is joined by his party on this phone. */
function toMerge({ records }: Backup, phone: Records): Map<string, SavedRecord> {
  const ids = new Set(records.map(({ id }) => id));
  const lone = records.filter((each) => !ids.has(partyIdOf(each)) && phone.has(partyIdOf(each)));
  const all = [...lone.flatMap((each) => partyOf(phone, each)), ...records];
  return new Map(all.sort((a, b) => mergeOrder(a) - mergeOrder(b)).map((each) => [each.id, each]));
}

function linesFor(fates: Merging['fates'], { unreadable, damagedEntries }: Backup): string[] {
  const lines = Object.entries(FATES).flatMap(([fate, label]) => {
    const names = fates.flatMap(([each, record]) => (each === fate ? [titleOf(record)] : []));
    return names.length > 0 ? [`${label}: ${namesText(names)}.`] : [];
  });
  if (fates.some(([fate, record]) => fate === 'copied' && 'benched' in record.body))
    lines.push('A second copy sits out. To play it, choose Join the quest under All heroes.');
  const [broken] = unreadable;
  if (broken)
    lines.push(`${counted(unreadable.length, 'record')} could not be opened. ${broken.name}: ${broken.reason}.`);
  if (damagedEntries) lines.push(`Left out as damaged: ${counted(damagedEntries, 'log entry', 'log entries')}.`);
  return lines.length > 0 ? lines : ['It holds no heroes.'];
}

export function planRestore(phone: Contents, backup: Backup, verdicts: Verdicts, newId: () => string): Reading<Plan> {
  const records = new Map(phone.records);
  const known = new Map([...records.values()].filter(({ hidden }) => !hidden).map((each) => [fingerprint(each), each]));
  const damaged = new Map(phone.unreadable.map((each) => [idOf(each), each]));
  const [pending, renamed] = [toMerge(backup, phone.records), new Map<string, string>()];
  const merging: Merging = { records, known, damaged, verdicts, newId, pending, renamed, conflicts: [], fates: [] };
  for (const arrived of pending.values()) mergeParty(merging, arrived);

  const count = (all: Iterable<SavedRecord>): number => [...all].filter(({ kind }) => kind === 'hero').length;
  // Whatever a phone could export can be restored, even above the limit.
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
  const heroes = backup.records.filter(({ id, kind, hidden }) => kind === 'hero' && !hidden && !renamed.has(id));
  return accepted({
    changes: changesFrom(phone.records, records),
    unreadable,
    conflicts: merging.conflicts,
    heroes: heroes.map(({ id }) => id).filter((id) => records.has(id)),
    lines: linesFor(merging.fates, backup),
  });
}
