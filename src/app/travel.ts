// Undo and Redo, which put back the snapshots that a step holds.

import * as v from 'valibot';
import { reportOf } from '../rules/dice/report';
import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import type { Change, Direction, UndoStep } from '../storage/history';
import { entrySchema, travelCommit } from '../storage/history';
import { FORMAT, idOf, isReadable, upgrade } from '../storage/records';
import { readStep } from '../storage/saves';
import { OUTDATED, showRefusal } from './dispatch';
import { commit, head, newEntry, records, unreadable, unsaved } from './phone';

const stepSchema = v.object({
  entry: entrySchema,
  changes: v.array(
    v.pipe(
      v.looseObject({ id: v.string() }),
      v.check(({ before, after }) => Boolean(before ?? after)),
    ),
  ),
});

/** The step, with the changes that travelling through it makes. */
async function openStep(id: string, direction: Direction): Promise<Reading<UndoStep>> {
  const step = unsaved.value.find((each) => each.step?.id === id)?.step ?? (await readStep(id));
  const damaged = rejected(
    'its record in storage is damaged. Nothing has changed, and every figure can still be edited',
  );
  if (!v.is(stepSchema, step)) return damaged;
  const changes: Change[] = [];
  for (const change of step.changes) {
    const snapshot = direction === 'undo' ? change.before : change.after;
    const after = snapshot ? upgrade(snapshot) : undefined;
    if (after && (!isReadable(after) || after.id !== change.id)) return damaged;
    if (unreadable.value.some((each) => idOf(each) === change.id)) return rejected('what it changed cannot be opened');
    changes.push({ id: change.id, before: records.value.get(change.id), after });
  }
  return accepted({ ...(step as unknown as UndoStep), changes });
}

/** Call it only from a queued job. */
export async function travel(direction: Direction): Promise<void> {
  const mark = head.value[direction].at(-1);
  if (!mark) return;
  if (head.value.format > FORMAT) return showRefusal(OUTDATED);
  const step = await openStep(mark.id, direction).catch(() => rejected('storage cannot be reached just now'));
  if (!step.ok) return showRefusal(`${mark.label} cannot be ${direction}ne: ${step.reason}.`);
  const { entry: original, changes, arrival } = step.value;
  const { report, game } = original;
  const entry =
    direction === 'undo'
      ? newEntry(reportOf({ who: report.who, what: 'Undo', headline: 'Undone', lines: [`Took back: ${report.what}.`] }))
      : newEntry({ ...report, what: `Redo: ${report.what}` }, game);
  // Redo lasts only until the next action, so a hero who comes or goes this way is also kept as an earlier copy.
  const displacing = changes.filter(
    ({ before, after }) => arrival || (before?.kind === 'hero') !== (after?.kind === 'hero'),
  );
  const besides =
    displacing.length > 0 ? await (await import('./earlier-copies')).keepDisplaced(displacing, entry) : {};
  if (!(await commit({ ...travelCommit(head.value, direction, entry, changes), besides }))) {
    showRefusal('Another tab has just acted. Look at what it did, then try again.');
  }
}
