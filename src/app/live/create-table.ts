import { computed, signal } from '@preact/signals';
import { isPublic } from '../../rules/command-kinds';
import { messageKey } from '../../storage/message';
import { NO_MESSAGES } from '../../storage/messages';
import type { Phone } from '../phone';
import { keepersOf, playedHere, watchHeroes } from './heroes-at-table';
import { listedPhones } from './labels';
import { membershipOf } from './membership';
import { withExchange } from './messages/exchange';
import { applyMessage, watchInbox } from './messages/inbox';
import { creditorsIn } from './messages/outbox';
import { isUnsettled } from './messages/recalls';
import { watchReceipts } from './messages/receipts';
import { type Presence, watchOthers } from './others';
import { remoteOf } from './remote';
import type { LiveTable, Update } from './table';

/** Also plugs it into the phone. */
export function createLiveTable(phone: Phone): LiveTable {
  const presence: Presence = {
    membership: computed(() => membershipOf(phone)),
    members: signal([]),
    isLive: signal(false),
    sections: signal(new Map()),
  };
  const others = watchOthers(phone, presence);
  const keepers = computed(() => keepersOf(phone, presence.membership.value, others));
  const updates = signal<readonly Update[]>([]);
  const saved = computed(() => phone.head.value.mail ?? NO_MESSAGES);
  const table: LiveTable = {
    ...{ ...presence, phone, others, keepers, updates },
    phones: computed(() => listedPhones(table)),
    running: signal(),
    ended: signal(),
    tooLarge: signal([]),
    joinProblem: signal(''),
    dismissal: signal(''),
    othersLog: signal(new Map()),
    sinceOwnEntry: signal([]),
    messages: computed(() => updates.value.reduce((messages, update) => update(messages), saved.value)),
    jobs: new Set(),
  };
  phone.liveTable.value = {
    remote: remoteOf(table),
    othersLog: table.othersLog,
    audience(command) {
      const member = presence.membership.value;
      return member && isPublic(phone.scene.value, command, playedHere(table)) ? member.table : undefined;
    },
    isUnsettled: (message) => isUnsettled(table, message),
    answer(id) {
      const message = table.messages.value.held.find((each) => messageKey(each) === id);
      return message && applyMessage(table, message);
    },
    creditors: (messages) => creditorsIn(table, messages),
    withMessages: (commit, exchange) => withExchange(table, commit, exchange),
  };
  watchReceipts(table);
  watchInbox(table);
  watchHeroes(table);
  return table;
}
