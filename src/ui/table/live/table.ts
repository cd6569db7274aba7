// This page's live table. It loads when the phone is at a table, or the player asks to host or join one.

import { createLiveTable } from '../../../app/live/create-table';
import { keepConnected } from '../../../app/live/session/connections';
import { createTabLock } from '../../../app/live/session/tab-lock';
import { phone } from '../../phone';

export const table = createLiveTable(phone);
export const trouble = keepConnected(table);
export const tabLock = createTabLock(table);
export const { membership, members, isLive } = table;

if (membership.peek() || phone.local.peek().endedTable) tabLock.resume();
