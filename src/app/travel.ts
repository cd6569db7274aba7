// Undo and Redo, which put back the snapshots that a step holds.

import { reportOf } from '../rules/dice/report';
import { rejected } from '../rules/typed-input';
import type { Direction, LogEntry, UndoStep } from '../storage/history';
import { travelCommit } from '../storage/history';
import { FORMAT } from '../storage/records';
import { switchHero } from './heroes';
import { commit, head, newEntry } from './phone';
import { OUTDATED, showRefusal } from './refusals';
import { openStep } from './steps';

function entryFor(direction: Direction, { id, entry: { report, did, about }, screen }: UndoStep): LogEntry {
  if (direction === 'redo') return { ...newEntry({ ...report, what: `Redo: ${report.what}` }), did, about, redoes: id };
  const lines = [`Took back: ${report.what}.`];
  const undone = reportOf({ who: report.who, what: 'Undo', headline: 'Undone', lines, offers: screen?.offers });
  return { ...newEntry(undone), about, undoes: id };
}

/** Call it only from a queued job. */
export async function travel(direction: Direction): Promise<void> {
  const mark = head.value[direction].at(-1);
  if (!mark) return;
  if (head.value.format > FORMAT) return showRefusal(OUTDATED);
  const step = await openStep(mark.id, direction).catch(() => rejected('storage cannot be reached just now'));
  if (!step.ok) return showRefusal(`${mark.label} cannot be ${direction}ne: ${step.reason}.`);
  const { entry: original, changes, arrival, screen } = step.value;
  const entry = entryFor(direction, step.value);
  // Redo lasts only until the next action, so a hero who comes or goes this way is also kept as an earlier copy.
  const displacing = changes.filter(
    ({ before, after }) => arrival || (before?.kind === 'hero') !== (after?.kind === 'hero'),
  );
  const besides =
    displacing.length > 0 ? await (await import('./earlier-copies')).keepDisplaced(displacing, entry) : {};
  if (!(await commit({ ...travelCommit(head.value, direction, entry, changes), besides }))) {
    return showRefusal('Another tab has just acted. Look at what it did, then try again.');
  }
  const hero = direction === 'undo' ? screen?.hero : original.report.focus;
  if (hero) await switchHero(hero);
}
