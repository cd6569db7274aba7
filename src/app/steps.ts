import * as v from 'valibot';
import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import type { Change, Direction, UndoStep } from '../storage/history';
import { entrySchema, withTaggedOffers } from '../storage/history';
import { idOf, isReadable, upgrade } from '../storage/records';
import { readStep } from '../storage/saves';
import { records, unreadable, unsaved } from './phone';

const stepSchema = v.object({
  entry: entrySchema,
  changes: v.array(
    v.pipe(
      v.looseObject({ id: v.string() }),
      v.check(({ before, after }) => Boolean(before ?? after)),
    ),
  ),
});

/** A stored step, with the changes that travelling through it makes. Call it only from a queued job. */
export async function openStep(id: string, direction: Direction): Promise<Reading<UndoStep>> {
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
  return accepted({ ...(step as unknown as UndoStep), entry: withTaggedOffers(step.entry), changes });
}
