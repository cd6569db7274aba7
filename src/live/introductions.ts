/*
 * Connections to phones that relays introduce: a player knocks, the host offers, and the player answers. They are the same
 * connections as those paired by hand. trystero's own rooms would weigh 19 kB more, and can take a minute to notice a phone.
 */

import * as v from 'valibot';
import type { Connection } from './connection';
import type { Offer, Pairing } from './direct';
import { makeAnswer, makeOffer } from './direct';
import { newSecret } from './keys';
import type { PhoneId } from './packets';
import { bits128, LIMITS } from './packets';
import { openRelays } from './relays';
import type { Servers } from './servers';
import { iceServerAt } from './servers';

interface Options {
  /** Names the table's topics, and seals what passes through the relays. */
  host: PhoneId;
  hosting: boolean;
  servers: Servers;
  onConnection: (connection: Connection) => void;
  /** Two phones found each other, and could not connect. */
  onBlocked: () => void;
  /** On a player's phone, whether it hears the host. */
  isLive: () => boolean;
}

export interface Introductions {
  hasRelay: () => boolean;
  close: () => void;
}

/** `call` names one attempt. With `here`, a host that has just opened asks every player to knock. */
const signalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.picklist(['here', 'knock', 'offer', 'answer']), call: bits128, sdp: v.optional(v.string(), '') }),
);
type Signal = v.InferOutput<typeof signalSchema>;
type Say = (type: Signal['type'], call: string, sdp?: string) => void;

interface Side {
  hear: (signal: Signal) => Promise<void>;
  greet: () => void;
  stop?: () => void;
}

/** In milliseconds. */
const [PATIENCE, FIRST_KNOCK, SLOWEST_KNOCK] = [15_000, 3000, 30_000];

/** Gives whether the connection opened in time, and gives it up if not. */
async function opens({ opened, cancel }: Pairing): Promise<boolean> {
  const open = await Promise.race([
    opened.then(() => true),
    new Promise<boolean>((late) => setTimeout(late, PATIENCE, false)),
  ]);
  cancel();
  return open;
}

function asHost({ onConnection, onBlocked }: Options, ice: RTCIceServer[], say: Say): Side {
  const calls = new Map<string, { offer: Promise<Offer>; answered?: boolean }>();
  const launch = newSecret(16);
  return {
    greet: () => say('here', launch),
    async hear({ type, call, sdp }) {
      const known = calls.get(call);
      if (type === 'answer' && known && !known.answered) {
        known.answered = true;
        await (await known.offer).accept(sdp);
      }
      if (type !== 'knock' || (!known && calls.size >= 3 * LIMITS.phones)) return;
      const mine = known ?? { offer: makeOffer(onConnection, ice) };
      calls.set(call, mine);
      const offer = await mine.offer;
      if (!mine.answered) say('offer', call, offer.description);
      if (known) return;
      if (!(await opens(offer)) && mine.answered) onBlocked();
      // A slower relay may still bring the same knock.
      setTimeout(() => calls.delete(call), FIRST_KNOCK);
    },
  };
}

function asPlayer({ onConnection, onBlocked, isLive }: Options, ice: RTCIceServer[], say: Say): Side {
  let call = newSecret(16);
  let [answering, hostLaunch, wait, due] = [0, '', FIRST_KNOCK, 0];
  const knock = (): void => {
    due = performance.now() + wait;
    say('knock', call);
  };
  const timer = setInterval(() => {
    if (isLive()) [wait, due] = [FIRST_KNOCK, 0];
    else if (answering === 0 && performance.now() >= due) {
      knock();
      wait = Math.min(1.5 * wait, SLOWEST_KNOCK);
    }
  }, 500);
  return {
    greet: () => isLive() || knock(),
    stop: () => clearInterval(timer),
    async hear(signal) {
      if (signal.type === 'here' && (signal.call !== hostLaunch || !isLive())) {
        [hostLaunch, wait] = [signal.call, FIRST_KNOCK];
        knock();
      }
      if (signal.type !== 'offer' || signal.call !== call) return;
      call = newSecret(16);
      answering++;
      try {
        const answer = await makeAnswer(signal.sdp, onConnection, ice);
        say('answer', signal.call, answer.description);
        if (!(await opens(answer))) onBlocked();
      } finally {
        answering--;
        due = performance.now() + wait;
      }
    },
  };
}

export async function openIntroductions(options: Options): Promise<Introductions> {
  const { host, hosting, servers } = options;
  const say: Say = async (type, call, sdp) => (await opening).say(JSON.stringify({ type, call, sdp }));
  const side = (hosting ? asHost : asPlayer)(options, servers.ice.map(iceServerAt), say);
  const opening = openRelays({
    urls: servers.relays,
    secret: host,
    topics: hosting ? ['host', 'players'] : ['players', 'host'],
    onOpen: side.greet,
    onText(text) {
      const { success, output } = v.safeParse(signalSchema, text);
      if (success) side.hear(output).catch(() => undefined);
    },
  });
  const relays = await opening;
  return {
    hasRelay: relays.isOpen,
    close() {
      side.stop?.();
      relays.close();
    },
  };
}
