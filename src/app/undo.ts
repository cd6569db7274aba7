import { reportOf } from '../rules/dice/report';
import { type Change, type Direction, type Entry, type Step, travelCommit } from '../storage/history';
import { FORMAT, isReadable, upgrade } from '../storage/records';
import { readEntries, readStep } from '../storage/saves';
import { OUTDATED, showRefusal } from './dispatch';
import { commit, enqueue, head, newEntry, records, unreadable, unsaved } from './phone';

const findStep = async (id: string): Promise<Step | undefined> =>
  unsaved.value.find(({ step }) => step?.id === id)?.step ?? (await readStep(id).catch(() => undefined));

/** The snapshots to put back, or `undefined` if any of them, or what it would replace, cannot be read. */
function snapshots({ changes }: Step, direction: Direction): Change[] | undefined {
  const restored: Change[] = [];
  for (const change of changes) {
    const snapshot = direction === 'undo' ? change.before : change.after;
    const after = snapshot && upgrade(snapshot);
    if ((after && !isReadable(after)) || unreadable.value.some(({ raw }) => Object(raw).id === change.id))
      return undefined;
    restored.push({ id: change.id, before: records.value.get(change.id), after });
  }
  return restored;
}

async function travel(direction: Direction): Promise<void> {
  const mark = head.value[direction].at(-1);
  if (!mark) return;
  if (head.value.format > FORMAT) return showRefusal(OUTDATED);
  const step = await findStep(mark.id);
  const changes = step && snapshots(step, direction);
  if (!step || !changes) return showRefusal(`${mark.label} cannot be read back from storage just now.`);
  const { report, game } = step.entry;
  const entry =
    direction === 'undo'
      ? newEntry(reportOf({ who: report.who, what: 'Undo', headline: 'Undone', lines: [`Took back: ${report.what}.`] }))
      : newEntry({ ...report, what: `Redo: ${report.what}` }, game);
  if (!(await commit(travelCommit(head.value, direction, entry, changes)))) {
    showRefusal('Another tab has just acted. Look at what it did, then try again.');
  }
}

export const undo = (): Promise<void> => enqueue(() => travel('undo'));
export const redo = (): Promise<void> => enqueue(() => travel('redo'));

/** The newest entries of the log, with those that are not saved yet. */
export async function readLog(most: number): Promise<Entry[]> {
  const waiting = unsaved.value.map(({ entry }) => entry).reverse();
  const stored = await readEntries(most).catch(() => []);
  return [...waiting, ...stored.filter(({ id }) => !waiting.some((entry) => entry.id === id))];
}
