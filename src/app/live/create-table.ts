import { computed, signal } from '@preact/signals';
import { isPublic } from '../../rules/command-kinds';
import type { Phone } from '../phone';
import type { Link } from './link';
import { membershipOf } from './membership';
import { creditorsIn, isUnsettled, withExchange } from './messages';
import { watchOthers } from './others';
import { remoteOf } from './remote';
import type { LiveTable } from './table';
import { atTable } from './views';

/** Also plugs it into the phone. */
export function createLiveTable(phone: Phone): LiveTable {
  const link: Link = {
    membership: computed(() => membershipOf(phone)),
    members: signal([]),
    isLive: signal(false),
    sections: signal(new Map()),
  };
  const others = watchOthers(phone, link);
  const table: LiveTable = {
    ...{ ...link, phone, others },
    running: signal(),
    ended: signal(),
    tooLarge: signal([]),
    joinProblem: signal(''),
    dismissal: signal(''),
    remote: remoteOf(phone, link, others),
    othersLog: signal(new Map()),
    spent: signal({}),
    tried: signal([]),
    receipts: new Map(),
  };
  phone.liveTable.value = {
    remote: table.remote,
    othersLog: table.othersLog,
    audience(command) {
      const member = link.membership.value;
      const scene = phone.scene.value;
      return member && isPublic(scene, command, atTable(scene, member)) ? member.table : undefined;
    },
    isUnsettled: (message) => isUnsettled(table, message),
    creditors: (messages) => [...creditorsIn(table, messages).keys()],
    withMessages: (commit, exchange) => withExchange(table, commit, exchange),
  };
  return table;
}
