import * as v from 'valibot';
import type { Hero } from '../rules/crypt-master/model/creature';
import { withBelongingsMoved } from '../rules/crypt-master/scene/carrying';
import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import type { Change, Direction, UndoStep } from '../storage/history';
import { entrySchema, withTaggedOffers } from '../storage/log-entry';
import { giverOf } from '../storage/mail';
import type { SavedRecord, Unreadable } from '../storage/records';
import { idOf, isReadable, upgrade } from '../storage/records';
import { readStep } from '../storage/saves';
import { records, unreadable, unsaved } from './phone';

const row = v.object({ id: v.string() });
const stepSchema = v.object({
  entry: entrySchema,
  log: v.optional(v.object({ added: v.array(row), removed: v.array(row) })),
  wayBack: v.optional(v.object({ before: v.optional(row), after: row })),
  changes: v.array(
    v.pipe(
      v.looseObject({ id: v.string() }),
      v.check(({ before, after }) => Boolean(before ?? after)),
    ),
  ),
});

export const storedStep = async (id: string): Promise<UndoStep | undefined> =>
  unsaved.value.find((each) => each.step?.id === id)?.step ?? ((await readStep(id)) as UndoStep | undefined);

const heroIn = (record: SavedRecord | Unreadable | undefined): Hero | undefined =>
  record && isReadable(record) && record.game === 'crypt-master' && record.kind === 'hero' ? record.body : undefined;

/** A stored step, with the changes that travelling through it makes. Call it only from a queued job. */
export async function openStep(id: string, direction: Direction): Promise<Reading<UndoStep>> {
  const step: unknown = await storedStep(id);
  const damaged = rejected(
    'its record in storage is damaged. Nothing has changed, and every figure can still be edited',
  );
  if (!v.is(stepSchema, step)) return damaged;
  const changes: Change[] = [];
  for (const change of step.changes) {
    const [left, snapshot] = direction === 'undo' ? [change.after, change.before] : [change.before, change.after];
    let after = snapshot ? upgrade(snapshot) : undefined;
    if (after && (!isReadable(after) || after.id !== change.id)) return damaged;
    if (unreadable.value.some((each) => idOf(each) === change.id)) return rejected('what it changed cannot be opened');
    const [now, then] = [heroIn(records.value.get(change.id)), heroIn(after)];
    if (now && then && after) {
      // A gift to another phone comes back only when that phone returns it, so no snapshot may restore it.
      const gave = (step as unknown as UndoStep).sent?.some((letter) => giverOf(letter) === change.id);
      const body = withBelongingsMoved(then, (gave ? then : heroIn(upgrade(left))) ?? now, now);
      if (!body) return rejected(`${now.name} has since given that away to another phone`);
      const moved = upgrade({ ...after, body });
      if (!isReadable(moved)) return rejected(`${now.name} could not carry it all`);
      after = moved;
    }
    changes.push({ id: change.id, before: records.value.get(change.id), after });
  }
  return accepted({ ...(step as unknown as UndoStep), entry: withTaggedOffers(step.entry), changes });
}
