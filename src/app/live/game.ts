import { effect } from '@preact/signals';
import { ownMoves, playedHere, recordedKeepers } from './heroes-at-table';
import type { Membership } from './membership';
import { publishedMessages } from './messages/outbox';
import { publishedHeroes } from './moving';
import { publish } from './publish';
import { shareLog } from './shared-log';
import type { LiveTable } from './table';
import { rulesOf, viewsOf } from './views';

/** A shared screen is sent no messages, and no hero's pack. */
export const FOR_SCREENS = ['views', 'rules', 'news'];

/** Starts publishing a member's sections, each whenever what it is made from changes. Gives the function that stops it. */
export function startGame(table: LiveTable): () => void {
  const { phone, membership, others } = table;
  if (membership.peek()?.screen) return shareLog(table);
  const publishing = (name: string, make: (member: Membership) => unknown): (() => void) =>
    effect(() => {
      const value = membership.value && make(membership.value);
      if (value) publish(table, name, value);
    });
  const stops = [
    publishing('rules', (member) => rulesOf(phone.records.value, member, table.messages.value.out)),
    publishing('views', (member) => ({
      ...viewsOf(phone.scene.value, member, playedHere(table)),
      keepers: member.role === 'host' ? recordedKeepers(phone, member, others) : {},
      moves: ownMoves(phone, member.table),
    })),
    publishing('heroes', () => phone.unsaved.value.length === 0 && publishedHeroes(table)),
    publishing('mail', () => phone.unsaved.value.length === 0 && publishedMessages(table)),
    shareLog(table),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
