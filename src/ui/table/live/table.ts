// This page's live table. It loads when the phone is at a table, or the player asks to host or join one.

import { effect } from '@preact/signals';
import { go, openOn, route } from '../../../app/browser/routes';
import { createLiveTable } from '../../../app/live/create-table';
import { keepConnected } from '../../../app/live/session/connections';
import { createTabLock } from '../../../app/live/session/tab-lock';
import { phone } from '../../phone';

export const table = createLiveTable(phone);
export const trouble = keepConnected(table);
export const tabLock = createTabLock(table);
export const { membership, phones, isLive } = table;

if (membership.peek() || phone.local.peek().endedTable) tabLock.resume();

// A shared screen shows nothing else until it leaves its table.
if (membership.peek()?.screen) openOn('screen');
effect(() => {
  if (membership.value?.screen && !/^(screen|join)/.test(route.value)) go('screen', true);
});
