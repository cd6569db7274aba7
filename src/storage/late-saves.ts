// Writing commits that the player has already seen, once storage works again. They are never resolved again.
import { copyOf, isSingle } from './copies';
import { type Database, inTransaction } from './database';
import { type Change, type Commit, clearedHead, type Head } from './history';
import { FORMAT, sameContent, titleOf } from './records';
import { headIn, putHead, sortOut, writeChanges, writeCommit } from './saves';

/** Each record's first `before` and last `after`. */
function netChanges(commits: readonly Commit[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of commits.flatMap(({ changes }) => changes)) {
    net.set(change.id, { ...(net.get(change.id) ?? change), after: change.after });
  }
  return [...net.values()];
}

/** The disk has moved on since this tab last read it. Where both changed a record, both versions are kept. */
async function merge(database: Database, head: Head, commits: readonly Commit[], newId: () => string): Promise<void> {
  const { records, unreadable } = sortOut(await database.records.toArray());
  const notes: string[] = [];
  for (const { id, before, after } of netChanges(commits)) {
    const theirs =
      after && isSingle(after) ? [...records.values()].find(({ kind }) => kind === after.kind) : records.get(id);
    const locked = unreadable.some(({ raw }) => Object(raw).id === id);
    const target = theirs?.id ?? (locked ? newId() : id);
    let ours = after && { ...after, id: target };
    if (theirs && !sameContent(theirs, before) && !sameContent(theirs, after)) {
      if (theirs.kind === 'house-rules' && ours?.kind === 'house-rules')
        ours = { ...ours, body: { ...theirs.body, ...ours.body } };
      const copy = copyOf(theirs, newId(), 'other tab');
      if (copy) {
        await database.records.put(copy);
        notes.push(`${titleOf(theirs)} had also changed elsewhere. That version is kept as ${titleOf(copy)}.`);
      }
    }
    await writeChanges(database, [{ id: target, after: ours }]);
  }
  await database.entries.bulkPut(commits.map(({ entry }) => entry));
  await database.steps.clear();
  for (const { entry } of commits.slice(-1)) {
    const last = { ...entry, report: { ...entry.report, lines: [...notes, ...entry.report.lines] } };
    await database.entries.put(last);
    await putHead(database, { ...clearedHead(head, last), format: Math.max(FORMAT, head.format) });
  }
}

export const saveLate = (waiting: readonly Commit[], newId: () => string): Promise<void> =>
  inTransaction('rw', async (database) => {
    const head = await headIn(database);
    const commits = waiting.slice(waiting.findIndex(({ entry }) => entry.id === head.last?.id) + 1);
    const [first] = commits;
    if (first && head.counter !== first.head.counter - 1) await merge(database, head, commits, newId);
    else await Promise.all(commits.map((commit) => writeCommit(database, commit)));
  });
