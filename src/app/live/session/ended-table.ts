// A phone goes on answering for the table that it last ended or left, so that whoever was out of reach is told.

import { type Admission, type Host, hasAnyoneToTell, startHost } from '../../../live/host';
import type { Replica } from '../../../live/peer';
import { startPlayer } from '../../../live/player';
import { listed } from '../../../rules/basics';
import { giftsIn } from '../../../rules/crypt-master/model';
import { giftText } from '../../../rules/crypt-master/traits/marks';
import { impactIn } from '../../../storage/message';
import { readLocal, writeLocal } from '../../saving/local-values';
import { onTheirWay } from '../messages/outbox';
import type { LiveTable } from '../table';
import { admissionIn, type EndedTable, endedSchema, tellingUntil } from './saved-table';

/** The gifts and loot that this phone still holds for one that it is parting from. */
export function owedTo(table: LiveTable, phone: string): string {
  const owed = onTheirWay(table)
    .filter(({ to, recalls }) => to === phone && !recalls)
    .flatMap((message) => giftsIn(impactIn(message)).map((gift) => `${giftText(gift)} for ${message.name}`));
  return owed.length > 0 ? `Waiting on the host’s phone, until you next share a table: ${listed(owed)}.` : '';
}

export function suspendEndedTable({ ended }: LiveTable): void {
  ended.peek()?.replica.stop();
  ended.value = undefined;
}

export function forgetEndedTable(table: LiveTable): void {
  suspendEndedTable(table);
  writeLocal(table.phone, 'endedTable', undefined);
}

/** It takes the place of any other. */
export function keepEndedTable(table: LiveTable, replica: Replica, saved: EndedTable): void {
  if (table.ended.peek()?.replica !== replica) suspendEndedTable(table);
  table.ended.value = { saved, replica };
  writeLocal(table.phone, 'endedTable', saved);
}

/** Saves who has yet to be told, and forgets the table when nobody has. */
export function noteUntold(table: LiveTable, replica: Host, first: EndedTable, untold: Admission): void {
  const ended = table.ended.peek();
  const before = ended?.replica === replica ? ended.saved : first;
  if (hasAnyoneToTell(untold)) keepEndedTable(table, replica, { ...before, keys: { ...before.keys, ...untold } });
  else if (ended?.replica === replica) forgetEndedTable(table);
}

/** The host has heard that this phone left. */
export function noteHeard(table: LiveTable, note = ''): void {
  forgetEndedTable(table);
  if (!table.running.peek()) table.dismissal.value = note;
}

/** Goes back to the relays for a few hours, at its owner's wish. */
export function tellAgain(table: LiveTable): void {
  const ended = table.ended.peek();
  if (ended) keepEndedTable(table, ended.replica, { ...ended.saved, tellsUntil: tellingUntil(table.phone.clock()) });
}

export function resumeEndedTable(table: LiveTable): void {
  const saved = readLocal(table.phone, 'endedTable', endedSchema);
  if (table.ended.peek()) return;
  if (!saved || saved.until < table.phone.clock()) {
    forgetEndedTable(table);
    return;
  }
  const { host, keys, left } = saved;
  if (left) {
    const onDismissed = (_: string, note?: string): void => noteHeard(table, note);
    const player = startPlayer({ host, token: keys.secret, invite: keys.invite, onDismissed });
    player.quit();
    table.ended.value = { saved, replica: player };
    return;
  }
  const replica: Host = startHost({
    secret: keys.secret,
    admission: admissionIn(keys),
    onEnded: (untold) => noteUntold(table, replica, saved, untold),
    noteFor: (phone) => owedTo(table, phone),
  });
  replica.quit();
}
