// Taking in what other phones have published, without waiting for an action: messages arrive, and receipts come back.

import { effect } from '@preact/signals';
import { isHeroAt } from '../../../rules/crypt-master/scene';
import { markKind } from '../../../rules/crypt-master/traits/marks';
import type { Received, Sent } from '../../../storage/message';
import { actorOf, giverOf, impactIn, messageKey, recalledBy, withMarks } from '../../../storage/message';
import { includesMessage, isDone, withDone, withSent } from '../../../storage/messages';
import { isOutdated } from '../../phone';
import { commitMessages, enqueue } from '../../saving/saving';
import { keepUp } from '../background';
import { playedHere } from '../heroes-at-table';
import type { Membership } from '../membership';
import type { LiveTable, Update } from '../table';
import { withReleased } from './moves';
import { recipientOf } from './outbox';

const [MOST_IDS, MOST_RECALLED] = [20, 40];

/** Whether two values would have the same JSON. It skips the parts that they share, since an outbox can be long. */
function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Shows a change to the messages at once, and has it saved soon. `update` must be idempotent. */
export function updateMessages({ messages, updates }: LiveTable, update: Update): void {
  if (!isSameJson(update(messages.peek()), messages.peek())) updates.value = [...updates.peek(), update];
}

/** Also upgrades the outbox of format 2, whose messages had no `from`, died with their table, and were to be said aloud. */
const withOwnId =
  ({ me, table }: Membership): Update =>
  ({ ids = [], out, ...rest }) => ({
    ...rest,
    ids: ids.includes(me) ? ids : [...ids, me].slice(-MOST_IDS),
    out: out.flatMap((each) => (each.from ? each : each.table === table ? { ...each, from: me, aloud: true } : [])),
  });

function arrivals(table: LiveTable, me: string): Update {
  const others = [...table.others.messages.value.values()];
  // A phone's own message is for itself once its hero has moved here.
  const own = table.messages.value.out.filter(({ state }) => state !== 'settled');
  const inPlay = playedHere(table);
  const arriving = [...others.flatMap(({ messages }) => messages), ...own]
    .filter((each) => recipientOf(table, each) === me)
    // A hero who was not brought to the table takes nothing from it unasked.
    .map((each): Received => {
      const isAway = isHeroAt(table.phone.scene.value, actorOf(each)) && !inPlay.includes(actorOf(each));
      return { ...each, to: me, fresh: true, lands: !isAway && (!each.aloud || !actorOf(each)) };
    });
  // A gift that is only asked back must still land or be returned.
  const isFinal = (recall: Received): boolean => recall.withdrawn || !giverOf({ ...recall, recalls: undefined });
  const recalled = arriving.flatMap((each) => (each.recalls && isFinal(each) ? messageKey(recalledBy(each)) : []));
  const floors = others.flatMap((each) => Object.entries(each.floors));
  return (messages) => ({
    ...messages,
    recalled: [...new Set([...(messages.recalled ?? []), ...recalled].reverse())].slice(0, MOST_RECALLED).reverse(),
    held: [
      ...messages.held,
      ...arriving.filter((each) => !isDone(messages, each) && !includesMessage(messages.held, each)),
    ],
    done: floors.reduce(
      (done, [from, floor]) => (done[from]?.seqs.length ? withDone(done, from, { floor }) : done),
      messages.done,
    ),
  });
}

/** Only the phone that plays a hero now can answer for it. */
function receipts(table: LiveTable, me: string): Update {
  const now = table.messages.value;
  const others = table.others.messages.value;
  const changed = now.out.flatMap((message): [number, Partial<Sent>][] => {
    const [key, to] = [messageKey(message), recipientOf(table, message)];
    const theirs = others.get(to ?? '');
    const isOwn = to === me && isDone(now, message) && !includesMessage(now.held, message);
    if (isOwn || theirs?.settled.includes(key)) return [[message.seq, { state: 'settled' }]];
    if (theirs?.refused.includes(key)) return [[message.seq, { state: 'refused' }]];
    if (to === me || theirs?.arrived.includes(key)) return [[message.seq, { to, state: 'arrived' }]];
    const hasMoved = to && to !== message.to && !(message.to in (theirs?.floors ?? {}));
    return hasMoved && theirs ? [[message.seq, { to, state: undefined }]] : [];
  });
  const changes = new Map(changed);
  const updated = (each: Sent): Sent =>
    each.state !== 'settled' && changes.has(each.seq) ? { ...each, ...changes.get(each.seq) } : each;
  return (messages) => ({ ...messages, out: messages.out.map(updated) });
}

/** Drops from the inbox what is for a hero who has moved to another phone, and forwards what its sender will not resend. */
function forwarding(table: LiveTable, { me, table: id }: Membership): Update {
  const others = [...table.others.messages.value.values()];
  const { out } = table.messages.value;
  const senderHasIt = (each: Received): boolean =>
    includesMessage(out, each) ||
    others.some(({ unsettled, floors }) => (each.fresh ? each.from in floors : unsettled.includes(messageKey(each))));
  const keepers = table.keepers.value;
  const hasMoved = (message: Received): boolean => (keepers.get(actorOf(message)) ?? me) !== me;
  return (messages) => {
    const left = messages.held.filter((each) => hasMoved(each) && !senderHasIt(each));
    const passed = left.flatMap(({ lands, fresh, ...each }) => {
      const marks = impactIn(each)?.marks.filter((mark) => markKind(mark).sender === 'anyone') ?? [];
      const to = keepers.get(actorOf(each)) ?? me;
      return marks.length > 0 ? { forwards: messageKey(each), ...withMarks(each, marks), from: me, table: id, to } : [];
    });
    // What only a host may send stays, to be said aloud.
    const told = left.filter((each) => impactIn(each)?.marks.every((mark) => markKind(mark).sender === 'host'));
    const held = messages.held.filter((each) => !hasMoved(each) || told.includes(each));
    return withSent({ ...messages, held }, passed, table.phone.clock());
  };
}

export function watchReceipts(table: LiveTable): void {
  const { phone, updates } = table;
  effect(() => {
    const member = table.running.value && table.membership.value;
    if (!member || member.screen) return;
    updateMessages(table, withOwnId(member));
    updateMessages(table, arrivals(table, member.me));
    updateMessages(table, receipts(table, member.me));
    updateMessages(table, forwarding(table, member));
    updateMessages(table, (messages) => withReleased(messages, member.table));
  });
  async function save(): Promise<void> {
    const { length } = updates.value;
    const isSaved = isSameJson(table.messages.value, phone.head.value.mail);
    if (isSaved || (await commitMessages(phone, table.messages.value))) updates.value = updates.value.slice(length);
  }
  const isDue = (): boolean => updates.value.length > 0 && !phone.storageFault.value && !isOutdated(phone);
  keepUp(table, () => (isDue() ? () => enqueue(phone, save) : undefined));
}
