import * as v from 'valibot';
import { NAME_LENGTH } from '../rules/basics';
import { encounterOf, heroSchema } from '../rules/crypt-master/model';
import { entrantsOf } from '../rules/crypt-master/queries';
import { actionCommit, type Commit, clearedHead, follows } from './commits';
import { type Database, inTransaction, type PhoneStorage } from './database';
import { setAside } from './earlier-copies';
import { type Change, changesFrom, type Head } from './history';
import type { LogEntry } from './log-entry';
import { joinedMessages } from './messages';
import { FORMAT, idOf, overLimit, type Records, type SavedRecord, sameBody, titleOf } from './records';
import type { Contents, Saved } from './saves';
import { headIn, patienceFor, putHead, sortOut, writeChanges, writeCommit, writeOthers } from './saves';
import { asExported, relationOf, versionOf } from './versions';

// Keeping a second version of a record beside the first.

/** A phone has at most one record of such a kind. */
export const isSingle = ({ kind }: SavedRecord): boolean => kind === 'fight' || kind === 'house-rules';

/**
 * The record under a new id, and a name that tells it apart. A hero's copy sits out, so that the party does not have that
 * hero twice. Of a fight, the foes are kept, as a room.
 */
export function copyOf(record: SavedRecord, id: string, mark: string): SavedRecord | undefined {
  const suffix = ` (${mark})`;
  const renamed = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: [...named.name].slice(0, NAME_LENGTH - suffix.length).join('') + suffix,
  });
  // Parsing puts the keys in the order that records are compared in.
  if (record.kind === 'hero' && record.game === 'crypt-master')
    return { ...record, id, body: v.parse(heroSchema, { ...renamed(record.body), benched: true }) };
  switch (record.kind) {
    case 'house-rules':
      return undefined;
    case 'fight': {
      const foes = entrantsOf(record.body.foes.map(({ foe }) => foe));
      if (foes.length === 0) return undefined;
      return { ...record, id, kind: 'adventure', body: renamed(encounterOf('Encounter', foes)) };
    }
    case 'homebrew':
      return { ...record, id, body: { ...record.body, entry: renamed(record.body.entry) } } as SavedRecord;
    default:
      return { ...record, id, body: renamed(record.body) } as SavedRecord;
  }
}

// Writing commits that the player has already seen, once storage works again. They are never resolved again.

/** Each record's first `before` and last `after`. */
function netChanges(commits: readonly Commit[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of commits.flatMap(({ changes }) => changes)) {
    net.set(change.id, { ...(net.get(change.id) ?? change), after: change.after });
  }
  return [...net.values()];
}

type Merged = { records: Records; spare: SavedRecord[]; notes: string[] };

/** What the disk should hold once this tab's changes have joined it. Where both were played, both versions are kept. */
function merged(disk: Contents, changes: readonly Change[], newId: () => string): Merged {
  const records = new Map(disk.records);
  const spare: SavedRecord[] = [];
  const notes: string[] = [];
  const keep = (record: SavedRecord): void => {
    if (records.has(record.id) || !overLimit(new Map(records).set(record.id, record))) records.set(record.id, record);
    else {
      spare.push(record);
      notes.push(`This phone is full, so ${titleOf(record)} is kept under Earlier copies.`);
    }
  };
  for (const { id, before, after } of changes) {
    const theirs =
      after && isSingle(after) ? [...records.values()].find(({ kind }) => kind === after.kind) : records.get(id);
    // A record that this tab only holds, as after an erasure, gives way to its own continuation.
    const relation = !before && theirs && after && relationOf(after, theirs);
    if (relation === 'newer') continue;
    const target = theirs?.id ?? (disk.unreadable.some((each) => idOf(each) === id) ? newId() : id);
    let ours = after && { ...after, id: target };
    const clash = theirs && relation !== 'older' && !sameBody(theirs, before) && !sameBody(theirs, after);
    if (clash && ours) {
      // Both tabs edited the same version, so the copy that keeps the id starts a new branch.
      const parted = { ...ours, ...versionOf(before && asExported(before), ours, 0, newId) };
      ours =
        theirs.kind === 'house-rules' && parted.kind === 'house-rules'
          ? { ...parted, body: { ...theirs.body, ...parted.body } }
          : parted;
    }
    if (ours) keep(ours);
    else records.delete(target);
    const copy = clash && copyOf(theirs, newId(), 'other tab');
    if (!copy) continue;
    notes.push(`${titleOf(theirs)} had also changed elsewhere. That version is kept as ${titleOf(copy)}.`);
    keep(copy);
  }
  return { records, spare, notes };
}

/** The disk has moved on since this tab last read it. */
async function merge(database: Database, head: Head, commits: readonly Commit[], newId: () => string): Promise<void> {
  const entry = commits.at(-1)?.entry;
  if (!entry) return;
  for (const { otherWrites } of commits) await writeOthers(database, otherWrites);
  const disk = sortOut(await database.records.toArray());
  const { records, spare, notes } = merged(disk, netChanges(commits), newId);
  const last = { ...entry, report: { ...entry.report, lines: [...notes, ...entry.report.lines] } };
  await writeChanges(database, changesFrom(disk.records, records));
  const leaving = spare.map((before) => ({ id: before.id, before }));
  const safety = setAside([], leaving, last, new Map([...records, ...spare.map((each) => [each.id, each] as const)]));
  await writeOthers(database, { safety });
  await database.entries.bulkPut([...commits.map((each) => each.entry), last]);
  await database.steps.clear();
  const mail = joinedMessages(commits.at(-1)?.head.mail, head.mail);
  await putHead(database, { ...clearedHead(head, last), mail, format: Math.max(FORMAT, head.format) });
}

export function saveLate(storage: PhoneStorage, waiting: readonly Commit[], newId: () => string): Promise<void> {
  async function write(database: Database): Promise<void> {
    const head = await headIn(database);
    const commits = waiting.slice(waiting.findIndex(({ entry }) => entry.id === head.last?.id) + 1);
    if (commits[0] && !follows(commits[0], head)) await merge(database, head, commits, newId);
    else await Promise.all(commits.map((commit) => writeCommit(database, commit)));
  }
  return inTransaction(storage, 'rw', write, patienceFor(waiting));
}

/** Joins all that a tab holds to a database that was erased under it, and may have been begun again since. */
export function saveAgain(
  storage: PhoneStorage,
  held: Saved,
  waiting: readonly Commit[],
  entry: LogEntry,
  newId: () => string,
): Promise<void> {
  async function write(database: Database): Promise<void> {
    const head = await headIn(database);
    if (head.last?.id === entry.id) return;
    const taken = await database.records.toCollection().primaryKeys();
    const unreadable = { put: held.unreadable.filter((each) => !taken.includes(idOf(each))), remove: [] };
    const made = actionCommit({ ...head, mail: held.head.mail }, entry, changesFrom(new Map(), held.records));
    const whole = { ...made, otherWrites: { unreadable } };
    await merge(database, head, [...waiting.map((commit) => ({ ...commit, changes: [] })), whole], newId);
  }
  return inTransaction(storage, 'rw', write, patienceFor(waiting));
}
