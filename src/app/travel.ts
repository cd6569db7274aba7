// Undo and Redo, which put back the snapshots that a step holds.

import { reportOf } from '../rules/dice/report';
import { rejected } from '../rules/typed-input';
import type { Commit, Direction, StepMark, UndoStep } from '../storage/history';
import { travelCommit, withRestoreChange } from '../storage/history';
import type { LogEntry } from '../storage/log-entry';
import type { Card } from '../storage/mail';
import { giverOf } from '../storage/mail';
import { FORMAT } from '../storage/records';
import { modifierFor, switchHero } from './heroes';
import type { Posting } from './live/post';
import { isUnsettled, sentBy, withMail } from './live/post';
import { head, newEntry } from './phone';
import { OUTDATED, showRefusal } from './refusals';
import { commit, enqueue } from './saving';
import { openStep } from './steps';

const gaveAway = ({ sent = [] }: UndoStep): boolean => sent.some(giverOf);

function entryFor(direction: Direction, step: UndoStep, recall?: Card): LogEntry {
  const { id, entry, screen } = step;
  const { report, did, about, facts, table } = entry;
  if (direction === 'redo')
    return { ...newEntry({ ...report, what: `Redo: ${report.what}` }), did, about, facts, table, redoes: id };
  const lines = [`${recall ? 'The other phone took' : 'Took'} back: ${report.what}.`];
  if (gaveAway(step)) lines.push('The gift is asked back, and returns when the other phone gives it up.');
  const undone = reportOf({ who: report.who, what: 'Undo', headline: 'Undone', lines, offers: screen?.offers });
  return { ...newEntry(undone), about, table, undoes: id };
}

/** Undo recalls a step's letters, and its cards wait again. Redo sends and settles them anew. */
function postingFor(direction: Direction, step: UndoStep, mark: StepMark, recall?: Card): Posting {
  if (direction === 'redo') return { send: step.sent, take: step.took };
  return { recall: sentBy(step, mark), settle: recall && [recall], hold: recall || gaveAway(step) ? [] : step.took };
}

/** `recall` is the letter by which another phone asks for this Undo. Call it only from a queued job. */
export async function travel(direction: Direction, recall?: Card): Promise<void> {
  const mark = head.value[direction].at(-1);
  if (!mark) return;
  if (head.value.format > FORMAT) return showRefusal(OUTDATED);
  const step = await openStep(mark.id, direction).catch(() => rejected('storage cannot be reached just now'));
  if (!step.ok) return showRefusal(`${mark.label} cannot be ${direction}ne: ${step.reason}.`);
  const { entry: original, changes, arrival, screen } = step.value;
  if (direction === 'redo' && !(step.value.took ?? []).every(isUnsettled))
    return showRefusal(`${mark.label} cannot be redone: the other phone has taken it back.`);
  const entry = entryFor(direction, step.value, recall);
  // Redo lasts only until the next action, so a hero who comes or goes this way is also kept as an earlier copy.
  const displacing = changes.filter(
    ({ before, after }) => arrival || (before?.kind === 'hero') !== (after?.kind === 'hero'),
  );
  const kept = displacing.length > 0 ? await (await import('./earlier-copies')).keepDisplaced(displacing, entry) : {};
  const besides = withRestoreChange(kept, step.value, direction);
  let made: Commit = { ...travelCommit(head.value, direction, entry, changes), besides };
  // Neither can be done again from this phone's side.
  if (recall || gaveAway(step.value))
    made = { ...made, head: { ...made.head, redo: [] }, dropped: made.head.redo.map(({ id }) => id) };
  if (!(await commit(withMail(made, postingFor(direction, step.value, mark, recall))))) {
    return showRefusal('Another tab has just acted. Look at what it did, then try again.');
  }
  const hero = direction === 'undo' ? screen?.hero : original.report.focus;
  if (hero) await switchHero(hero);
  if (screen?.modifier && !recall)
    modifierFor(step.value.play?.command).reset(screen.modifier.hero, direction === 'undo' ? screen.modifier.by : 0);
}

export const queueTravel = (direction: Direction): Promise<void> => enqueue(() => travel(direction));
