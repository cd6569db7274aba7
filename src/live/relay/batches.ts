// Relays are other people's, so all that a phone has to send, to however many others, shares a few events.
import { LONGEST_CONTENT, type Relays } from './relays';

/** Something that has items to send. */
export interface Source {
  /** Where the other phone was last heard. */
  relay: string;
  /** When its items must be sent. Before then they go only in an event that another source needs. */
  dueAt: number;
  isEmpty: () => boolean;
  /** Gives its next item, of no more than so many characters. */
  take: (room: number) => string;
}

export interface Batches {
  /** Call it whenever the source has more to send, or needs it sent sooner. */
  add: (source: Source) => void;
  /** Sends one short item with the next event. */
  post: (relay: string, item: string) => void;
  /** A relay has become usable. */
  resume: () => void;
  /** The relay that is wanted if it is usable, or else the first that is. */
  relayFor: (wanted?: string) => string | undefined;
  /** Sends what is waiting at once, and no more afterwards. */
  close: () => void;
}

/** Five events can go at once, and one more every 2.4 s, which makes at most 30 in any minute. */
const [BURST, INTERVAL] = [5, 2400];
/** How many milliseconds an item waits for others that the same action brings. */
export const GATHER = 150;
const [MOST_SOURCES, MOST_ATTEMPTS] = [32, 4];

export function newBatches(relays: Relays): Batches {
  const sources = new Set<Source>();
  /** Events that a relay did not take. They go first, to keep their order. */
  const refused: { content: string; attempts: number }[] = [];
  /** When the rate limit will allow a full burst again. */
  let refilledAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  const relayFor = (wanted?: string): string | undefined =>
    relays.usable().find((url) => url === wanted) ?? relays.usable()[0];
  const mostDue = (): Source | undefined => [...sources].sort((a, b) => a.dueAt - b.dueAt)[0];

  function schedule(): void {
    clearTimeout(timer);
    const dueAt = refused.length > 0 ? 0 : (mostDue()?.dueAt ?? Infinity);
    if (closed || dueAt === Infinity || !relayFor()) return;
    timer = setTimeout(sendOne, Math.ceil(Math.max(dueAt, refilledAt - (BURST - 1) * INTERVAL) - performance.now()));
  }

  function contentFor(relay: string): string {
    const sharing = [...sources].filter((source) => relayFor(source.relay) === relay).slice(0, MOST_SOURCES);
    let room = LONGEST_CONTENT;
    const items = sharing.map((source, index) => {
      const item = source.take(Math.floor(room / (sharing.length - index)) - 1);
      room -= item.length + 1;
      if (source.isEmpty()) sources.delete(source);
      return item;
    });
    return items.join(' ');
  }

  function sendOne(): void {
    const relay = relayFor(refused.length > 0 ? undefined : mostDue()?.relay);
    if (!relay) return;
    const { content, attempts } = refused.shift() ?? { content: contentFor(relay), attempts: 0 };
    refilledAt = Math.max(refilledAt, performance.now()) + INTERVAL;
    relays.publish(relay, content).then((taken) => {
      if (taken || attempts + 1 === MOST_ATTEMPTS) return;
      refused.push({ content, attempts: attempts + 1 });
      schedule();
    });
    schedule();
  }

  function add(source: Source): void {
    sources.add(source);
    schedule();
  }

  return {
    add,
    post(relay, item) {
      if ([...sources].filter(({ dueAt }) => dueAt < Infinity).length < MOST_SOURCES)
        add({ relay, dueAt: performance.now() + GATHER / 3, isEmpty: () => true, take: () => item });
    },
    resume: schedule,
    relayFor,
    close() {
      closed = true;
      clearTimeout(timer);
      for (const relay of new Set([...sources].map((source) => relayFor(source.relay))))
        if (relay) relays.publish(relay, contentFor(relay));
    },
  };
}
