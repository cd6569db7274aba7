// Undo and Redo, which put back the snapshots that an action holds.

import { rejected } from '../../rules/basics';
import { reportOf } from '../../rules/results/report';
import { type Commit, undoCommit } from '../../storage/commits';
import { type Direction, type SavedAction, sentBy, withRestoreChange } from '../../storage/history';
import type { LogEntry } from '../../storage/log-entry';
import { giverOf, type Received } from '../../storage/message';
import { areUnsettled, withMessages } from '../dispatch/live-table-calls';
import { OUTDATED, showRefusal } from '../dispatch/refusals';
import { modifierFor, switchHero } from '../hero-in-hand';
import type { Exchange } from '../live-table-interface';
import { isOutdated, newEntry, type Phone } from '../phone';
import { commit, enqueue } from '../saving/saving';
import { openAction } from './saved-actions';

const gaveAway = ({ sent = [] }: SavedAction): boolean => sent.some(giverOf);

function entryFor(phone: Phone, direction: Direction, action: SavedAction, recall?: Received): LogEntry {
  const { id, entry, screen } = action;
  const { report, did, about, table } = entry;
  if (direction === 'redo')
    return { ...newEntry(phone, { ...report, what: `Redo: ${report.what}` }), did, about, table, redoes: id };
  const who = recall ? (recall.from === recall.table ? 'The host' : 'Another phone') : report.who;
  const lines = [`Took back: ${report.what}${recall && report.who ? `, for ${report.who}` : ''}.`];
  if (gaveAway(action)) lines.push('The gift is asked back, and returns when the other phone gives it up.');
  const undone = reportOf({ who, what: 'Undo', headline: 'Undone', lines, offers: screen?.offers });
  return { ...newEntry(phone, undone), about, table, undoes: id };
}

/** Undo recalls an action's messages, and those that it settled wait again. Redo sends and settles them anew. */
function exchangeFor({ head }: Phone, direction: Direction, action: SavedAction, recall?: Received): Exchange {
  if (direction === 'redo') return { resend: action.sent, take: action.took };
  const took = action.entry.did === 'start-turn' ? head.value.mail?.started : action.took;
  return {
    recall: sentBy(action, head.value.undo.at(-1)),
    resend: action.withdrew,
    settle: recall && [recall],
    putBack: recall || gaveAway(action) ? [] : took,
  };
}

/** `recall` is the message by which another phone asks for this Undo. Call it only from a queued job. */
export async function undoOrRedo(phone: Phone, direction: Direction, recall?: Received): Promise<boolean> {
  const summary = phone.head.value[direction].at(-1);
  if (!summary) return false;
  if (isOutdated(phone)) return showRefusal(phone, OUTDATED);
  const read = await openAction(phone, summary.id, direction).catch(() =>
    rejected('storage cannot be reached just now'),
  );
  if (!read.ok) return showRefusal(phone, `${summary.label} cannot be ${direction}ne: ${read.reason}.`);
  const action = read.value;
  const { entry: original, changes, arrival, screen } = action;
  if (direction === 'redo' && !areUnsettled(phone, action.took))
    return showRefusal(phone, `${summary.label} cannot be redone: the other phone has taken it back.`);
  const entry = entryFor(phone, direction, action, recall);
  // Redo lasts only until the next action, so a hero who comes or goes this way is also kept as an earlier copy.
  const displacing = changes.filter(
    ({ before, after }) => arrival || (before?.kind === 'hero') !== (after?.kind === 'hero'),
  );
  const kept =
    displacing.length > 0
      ? await (await import('../backups/earlier-copies')).keepDisplaced(phone, displacing, entry)
      : {};
  const otherWrites = withRestoreChange(kept, action, direction);
  let made: Commit = { ...undoCommit(phone.head.value, direction, entry, changes), otherWrites };
  // None of these can be done again from this phone's side.
  if (recall || gaveAway(action) || action.withdrew)
    made = { ...made, head: { ...made.head, redo: [] }, dropped: made.head.redo.map(({ id }) => id) };
  if (!(await commit(phone, withMessages(phone, made, exchangeFor(phone, direction, action, recall)))))
    return showRefusal(phone, 'Another tab has just acted. Look at what it did, then try again.');
  const hero = direction === 'undo' ? screen?.hero : original.report.focus;
  if (hero) await switchHero(phone, hero);
  const used = !recall && screen?.modifier;
  if (used) modifierFor(phone, action.play?.command).reset(used.hero, direction === 'undo' ? used.by : 0);
  return true;
}

export const queueUndoOrRedo = (phone: Phone, direction: Direction): Promise<boolean> =>
  enqueue(phone, () => undoOrRedo(phone, direction));
