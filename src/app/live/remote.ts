// The other phones' creatures, homebrew and fight, as this phone's scene takes them in.

import { computed, type ReadonlySignal } from '@preact/signals';
import { allFoes, allSpells, bookOf } from '../../rules/crypt-master/book';
import type { Creature, Fight, Waiting } from '../../rules/crypt-master/model';
import { needsPlayer } from '../../rules/crypt-master/turn/waiting';
import { actorOf, impactIn, messageKey } from '../../storage/message';
import type { Messages } from '../../storage/messages';
import { type RecordOf, recordsOf } from '../../storage/records';
import type { Remote } from '../live-table-interface';
import { CRYPT_RECORD } from '../scene';
import { isTurn } from './messages/inbox';
import { isMoving } from './messages/moves';
import type { LiveTable } from './table';

/** The host's entries come last, and so prevail. Another player's never stands in for printed content or this phone's own. */
function homebrewOf({ phone: { records }, others: { rules }, membership }: LiveTable): RecordOf<'homebrew'>[] {
  const [printed, host] = [bookOf(), membership.value?.host];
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
function endedIn({ out }: Messages): string | undefined {
  const asking = out.filter(({ recalls, state }) => !recalls && state !== 'settled');
  return asking.flatMap(({ command }) => (command.type === 'next-turn' && command.ends) || []).at(-1);
}

/** A move shows at once on the phone that made it, while word of it is on its way to the host. */
function withOwnMoves<Shape extends Fight>(fight: Shape, { out }: Messages): Shape {
  const { board } = fight;
  const walks = out.filter(isMoving).flatMap(({ command }) => (command.type === 'walked' ? command : []));
  const moves = walks.filter((walk) => walk.board === board?.id).map(({ id, path }) => [id, path.at(-1)]);
  if (!board || moves.length === 0) return fight;
  return { ...fight, board: { ...board, at: { ...board.at, ...Object.fromEntries(moves) } } };
}

export function remoteOf(table: LiveTable): ReadonlySignal<Remote | undefined> {
  const { phone, membership, isLive, others, keepers, messages } = table;
  const [inbox, ended] = [inboxOf(messages), computed(() => endedIn(messages.value))];
  const fight = computed(() => {
    const hosts = others.views.value.get(membership.value?.host ?? '')?.fight;
    return hosts && withOwnMoves(hosts, messages.value);
  });
  const homebrew = computed(() => homebrewOf(table));
  const ownFightId = computed(() => recordsOf(phone.records.value, 'fight')[0]?.id);
  return computed(() => {
    const host = membership.value?.host;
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
      host: fight.value && { inReach: isLive.value, ended: ended.value, fight: fight.value, house },
    };
  });
}
