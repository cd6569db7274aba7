// The other phones' creatures, homebrew and fight, as this phone's scene takes them in.

import { computed, type ReadonlySignal } from '@preact/signals';
import { allFoes, allSpells, bookOf } from '../../rules/crypt-master/book';
import type { Creature, Fight, Waiting } from '../../rules/crypt-master/model';
import { needsPlayer } from '../../rules/crypt-master/turn/waiting';
import { actorOf, impactIn, messageKey } from '../../storage/message';
import type { Messages } from '../../storage/messages';
import { type RecordOf, recordsOf } from '../../storage/records';
import type { Remote } from '../live-table-interface';
import type { Phone } from '../phone';
import { CRYPT_RECORD } from '../scene';
import { isTurn } from './messages/inbox';
import { isMoving } from './messages/moves';
import type { Others, Presence } from './others';

/** The host's entries come last, and so prevail. Another player's never stands in for printed content or this phone's own. */
function homebrewOf({ records }: Phone, { rules }: Others, host: string | undefined): RecordOf<'homebrew'>[] {
  const printed = bookOf();
  const isPrinted = (id: string): boolean =>
    printed.items.has(id) || allSpells(printed).has(id) || allFoes(printed).has(id);
  return [...rules.value]
    .toSorted(([a], [b]) => Number(a === host) - Number(b === host))
    .flatMap(([from, each]) =>
      each.homebrew.filter(({ id }) => !isPrinted(id) && (from === host || !records.peek().has(id))),
    )
    .map(({ id, body }) => ({ ...CRYPT_RECORD, id, kind: 'homebrew', body }));
}

/** The messages that a hero's player must answer or start, as the rules see them. */
function inboxOf(messages: ReadonlySignal<Messages>): ReadonlySignal<Waiting[]> {
  let last: Waiting[] = [];
  return computed(() => {
    const now = messages.value.held.flatMap((message) => {
      const impact = !message.recalls && !message.aloud && impactIn(message);
      const waits = impact && (needsPlayer(impact) || isTurn(message));
      return waits ? { id: messageKey(message), to: actorOf(message), impact } : [];
    });
    if (now.length !== last.length || now.some(({ id }, at) => id !== last[at]?.id)) last = now;
    return last;
  });
}

/** The turn that this phone has asked the host to end, until the host has done so. */
const endedIn = ({ out }: Messages): string | undefined =>
  out
    .flatMap(
      ({ command, recalls, state }) =>
        (command.type === 'next-turn' && !recalls && state !== 'settled' && command.ends) || [],
    )
    .at(-1);

/** A move shows at once on the phone that made it, while word of it is on its way to the host. */
function withOwnMoves<Shape extends Fight>(fight: Shape, { out }: Messages): Shape {
  const { board } = fight;
  const moves = out
    .filter(isMoving)
    .flatMap(({ command }) =>
      command.type === 'walked' && command.board === board?.id ? [[command.id, command.path.at(-1)]] : [],
    );
  return board && moves.length > 0
    ? { ...fight, board: { ...board, at: { ...board.at, ...Object.fromEntries(moves) } } }
    : fight;
}

export function remoteOf(
  phone: Phone,
  presence: Presence,
  others: Others,
  keepers: ReadonlySignal<ReadonlyMap<string, string>>,
  messages: ReadonlySignal<Messages>,
): ReadonlySignal<Remote | undefined> {
  const [inbox, ended] = [inboxOf(messages), computed(() => endedIn(messages.value))];
  const fight = computed(() => {
    const hosts = others.views.value.get(presence.membership.value?.host ?? '')?.fight;
    return hosts && withOwnMoves(hosts, messages.value);
  });
  const homebrew = computed(() => homebrewOf(phone, others, presence.membership.value?.host));
  const ownFightId = computed(() => recordsOf(phone.records.value, 'fight')[0]?.id);
  return computed(() => {
    const host = presence.membership.value?.host;
    if (!host) return undefined;
    const hosts = others.views.value.get(host);
    const heroes = [...others.views.value].flatMap(([from, each]) =>
      each.heroes.filter(([id]) => keepers.value.get(id) === from),
    );
    const theirs = [...others.views.value].flatMap(([from, { waiting = [] }]) =>
      waiting.filter(({ to }) => keepers.value.get(to) === from),
    );
    const house = others.rules.value.get(host)?.house ?? {};
    return {
      creatures: new Map<string, Creature>([...(hosts?.foes ?? []), ...heroes]),
      homebrew: homebrew.value,
      inbox: [...inbox.value, ...theirs],
      fightId: hosts ? hosts.fightId : ownFightId.value,
      host: hosts?.fight && {
        inReach: presence.isLive.value,
        ended: ended.value,
        fight: fight.value ?? hosts.fight,
        house,
      },
    };
  });
}
