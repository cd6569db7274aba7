// What commands and Undo ask of the live table, whether or not it has loaded.

import type { Commit } from '../../storage/commits';
import type { Received } from '../../storage/message';
import type { Exchange } from '../live-table-interface';
import type { Phone } from '../phone';

/** Whether the phone is at a table or answers for an ended one, has messages left from one, or could reach one by Undo or Redo. */
export function usesLiveTable({ local, head }: Phone): boolean {
  const { mail, undo, redo } = head.value;
  return Boolean(
    local.value.table ||
      local.value.endedTable ||
      mail?.held.length ||
      mail?.out.some(({ from, state }) => from && !state) ||
      [...undo, ...redo].some(({ took }) => took),
  );
}

/** A tap straight after a reload must already know who else is at the table. */
export const liveTableLoaded = async (phone: Phone): Promise<unknown> =>
  !phone.liveTable.peek() && usesLiveTable(phone) && phone.loadLiveTable?.();

export const withMessages = ({ liveTable }: Phone, commit: Commit, exchange: Exchange): Commit =>
  liveTable.value?.withMessages(commit, exchange) ?? commit;

export const areUnsettled = ({ liveTable }: Phone, messages: readonly Received[] = []): boolean =>
  messages.every((message) => liveTable.value?.isUnsettled(message));
