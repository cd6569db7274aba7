import { effect } from '@preact/signals';
import { markKind } from '../../../rules/crypt-master/kinds/marks';
import { isHeroAt } from '../../../rules/crypt-master/scene/scene';
import type { Received, Sent } from '../../../storage/messages';
import {
  actorOf,
  impactIn,
  includesMessage,
  isDone,
  messageKey,
  withDone,
  withMarks,
  withSent,
} from '../../../storage/messages';
import { isOutdated } from '../../phone';
import { commitMessages, enqueue } from '../../saving/saving';
import { keepUp } from '../background';
import { playedHere } from '../heroes-at-table';
import type { Membership } from '../membership';
import type { LiveTable, Update } from '../table';
import { recipientOf } from './routing';

// Taking in what other phones have published, without waiting for an action: messages arrive, and receipts come back.

const MOST_IDS = 20;

/** Shows a change to the messages at once, and has it saved soon. Making it twice must do no harm. */
export function updateMessages({ messages, updates }: LiveTable, update: Update): void {
  if (JSON.stringify(update(messages.peek())) !== JSON.stringify(messages.peek()))
    updates.value = [...updates.peek(), update];
}

/** Format 2 could not deliver a message after its table, and told people to say any other aloud after a reload. */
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
      return { ...each, to: me, lands: !isAway && (!each.aloud || !actorOf(each)) };
    });
  const floors = others.flatMap((each) => Object.entries(each.floors));
  return (messages) => ({
    ...messages,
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
  const changed = now.out.flatMap((message): [string, Partial<Sent>][] => {
    const [key, to] = [messageKey(message), recipientOf(table, message)];
    const theirs = others.get(to ?? '');
    const isOwn = to === me && isDone(now, message) && !includesMessage(now.held, message);
    if (isOwn || theirs?.settled.includes(key)) return [[key, { state: 'settled' }]];
    if (theirs?.refused.includes(key)) return [[key, { state: 'refused' }]];
    if (to === me || theirs?.arrived.includes(key)) return [[key, { to, state: 'arrived' }]];
    const hasMoved = to && to !== message.to && !(message.to in (theirs?.floors ?? {}));
    return hasMoved && theirs ? [[key, { to, state: undefined }]] : [];
  });
  const changes = new Map(changed);
  return (messages) => ({
    ...messages,
    out: messages.out.map((each) => (each.state === 'settled' ? each : { ...each, ...changes.get(messageKey(each)) })),
  });
}

/** What waits here for a hero who is now played elsewhere. Its sender sends it there, or else this phone passes it on. */
function handedOn(table: LiveTable, { me, table: id }: Membership): Update {
  const offered = [...table.others.messages.value.values(), { messages: table.messages.value.out }].flatMap(
    (each) => each.messages,
  );
  const keepers = table.keepers.value;
  const hasMoved = (message: Received): boolean => (keepers.get(actorOf(message)) ?? me) !== me;
  return (messages) => {
    const left = messages.held.filter((each) => hasMoved(each) && !includesMessage(offered, each));
    const passed = left.flatMap(({ lands: _, ...each }) => {
      const marks = impactIn(each)?.marks.filter((mark) => markKind(mark).sender === 'anyone') ?? [];
      const to = keepers.get(actorOf(each)) ?? me;
      return marks.length > 0 ? { ...withMarks(each, marks), from: me, table: id, to } : [];
    });
    const held = messages.held.filter((each) => !hasMoved(each));
    return withSent({ ...messages, held }, passed, table.phone.clock());
  };
}

export function watchReceipts(table: LiveTable): void {
  const { phone, updates } = table;
  effect(() => {
    const member = table.running.value && table.membership.value;
    if (!member) return;
    updateMessages(table, withOwnId(member));
    updateMessages(table, arrivals(table, member.me));
    updateMessages(table, receipts(table, member.me));
    updateMessages(table, handedOn(table, member));
  });
  async function save(): Promise<void> {
    const { length } = updates.value;
    const isSaved = JSON.stringify(table.messages.value) === JSON.stringify(phone.head.value.mail);
    if (isSaved || (await commitMessages(phone, table.messages.value))) updates.value = updates.value.slice(length);
  }
  keepUp(table, () =>
    updates.value.length > 0 && !phone.storageFault.value && !isOutdated(phone)
      ? () => enqueue(phone, save)
      : undefined,
  );
}
