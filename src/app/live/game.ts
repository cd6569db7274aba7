import { effect, untracked } from '@preact/signals';
import { heroIds, isInFight } from '../../rules/crypt-master/scene/scene';
import { dispatch } from '../commands/dispatch';
import { watchInbox } from './inbox';
import type { Membership } from './membership';
import { messagesOn } from './messages';
import { watchOutbox } from './outbox';
import { publish } from './publish';
import { shareLog } from './shared-log';
import type { LiveTable } from './table';
import { rulesOf, viewsOf } from './views';

/** Publishes a section whenever what it is made from changes. */
const publishing = (table: LiveTable, name: string, make: (member: Membership) => unknown): (() => void) =>
  effect(() => {
    publish(table, name, table.membership.value && make(table.membership.value));
  });

/** The host adds each hero to the fight as it comes to the table. One whom the GM then removes stays out until it is brought again. */
function addNewcomers(table: LiveTable): () => void {
  const heroesThere = (): string[] =>
    heroIds(table.phone.scene.value).filter((id) => table.phone.scene.value.remote.has(id));
  let known = untracked(heroesThere);
  return effect(() => {
    const there = heroesThere();
    const ids = there.filter((id) => !known.includes(id) && !isInFight(table.phone.scene.value, id));
    known = there;
    if (ids.length > 0)
      dispatch(table.phone, { command: { on: 'fight', type: 'add-allies', ids }, answers: [], unattended: true });
  });
}

/**
 * Starts all that a member's phone does by itself at the table. Gives the function that stops it.
 */
export function startGame(table: LiveTable): () => void {
  const member = table.membership.peek();
  if (!member) return () => undefined;
  const stops = [
    publishing(table, 'rules', (now) => rulesOf(table.phone.records.value, now, messagesOn(table.phone).out)),
    publishing(table, 'views', (now) => viewsOf(table.phone.scene.value, now)),
    watchOutbox(table),
    watchInbox(table),
    shareLog(table, member),
    ...(member.role === 'host' ? [addNewcomers(table)] : []),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
