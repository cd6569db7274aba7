import * as v from 'valibot';
import { accepted, type Reading, rejected } from '../../rules/basics';
import { withReceivedMoved } from '../../rules/crypt-master/commands/impacts/received';
import type { Hero } from '../../rules/crypt-master/model';
import { withBelongingsMoved } from '../../rules/crypt-master/scene';
import type { Change, Direction, SavedAction } from '../../storage/history';
import { entrySchema, withTaggedOffers } from '../../storage/log-entry';
import { giverOf } from '../../storage/message';
import { idOf, isReadable, type SavedRecord, type Unreadable, upgrade } from '../../storage/records';
import { readAction } from '../../storage/saves';
import type { Phone } from '../phone';

const row = v.object({ id: v.string() });
const hasSnapshot = ({ before, after }: { id: string } & Record<string, unknown>): boolean => Boolean(before ?? after);
const actionSchema = v.object({
  entry: entrySchema,
  log: v.optional(v.object({ added: v.array(row), removed: v.array(row) })),
  wayBack: v.optional(v.object({ before: v.optional(row), after: row })),
  changes: v.array(v.pipe(v.looseObject({ id: v.string() }), v.check(hasSnapshot))),
});

export const storedAction = async (phone: Phone, id: string): Promise<SavedAction | undefined> =>
  phone.unsaved.value.find((each) => each.action?.id === id)?.action ??
  ((await readAction(phone.storage, id)) as SavedAction | undefined);

const heroIn = (record: SavedRecord | Unreadable | undefined): Hero | undefined =>
  record && isReadable(record) && record.game === 'crypt-master' && record.kind === 'hero' ? record.body : undefined;

const DAMAGED = 'its record in storage is damaged. Nothing has changed, and every figure can still be edited';

/** A saved action, with the changes that undoing or redoing it makes. Call it only from a queued job. */
export async function openAction(phone: Phone, id: string, direction: Direction): Promise<Reading<SavedAction>> {
  const action: unknown = await storedAction(phone, id);
  if (!v.is(actionSchema, action)) return rejected(DAMAGED);
  const changes: Change[] = [];
  for (const change of action.changes) {
    const [left, snapshot] = direction === 'undo' ? [change.after, change.before] : [change.before, change.after];
    let after = snapshot ? upgrade(snapshot) : undefined;
    if (after && (!isReadable(after) || after.id !== change.id)) return rejected(DAMAGED);
    if (phone.unreadable.value.some((each) => idOf(each) === change.id))
      return rejected('what it changed cannot be opened');
    const [now, then] = [heroIn(phone.records.value.get(change.id)), heroIn(after)];
    if (now && then && after) {
      // A gift to another phone comes back only when that phone returns it, so no snapshot may restore it or its id.
      const gave = (action as unknown as SavedAction).sent?.some((message) => giverOf(message) === change.id);
      const was = (gave ? then : heroIn(upgrade(left))) ?? now;
      const noted = withReceivedMoved(then, was.received, now.received);
      const body = noted && withBelongingsMoved(noted, was, now);
      if (!body) return rejected(`${now.name} has since given that away to another phone`);
      const moved = upgrade({ ...after, body });
      if (!isReadable(moved)) return rejected(`${now.name} could not carry it all`);
      after = moved;
    }
    changes.push({ id: change.id, before: phone.records.value.get(change.id), after });
  }
  return accepted({ ...(action as unknown as SavedAction), entry: withTaggedOffers(action.entry), changes });
}
