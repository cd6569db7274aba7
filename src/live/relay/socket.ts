// One relay. It keeps a socket open, replaces it when it falls silent, and deals with the relay's refusals.
import { AbstractRelay } from 'nostr-tools/abstract-relay';
import type { Event, EventTemplate, VerifiedEvent } from 'nostr-tools/core';
import { eventOn, filterFor, type Signer } from './events';

/** Why a relay that is in reach will not serve this phone. */
export interface Refusal {
  relay: string;
  /** In the relay's words. */
  reason: string;
  isClock: boolean;
}

export interface Socket {
  isUsable: () => boolean;
  refusal: () => Refusal | undefined;
  /** Gives whether the relay took it. */
  publish: (content: string) => Promise<boolean>;
  replace: () => void;
  close: () => void;
}

interface SocketOptions {
  topics: { mine: string; theirs: string };
  sign: Signer;
  onEvent: (event: Event, relay: string) => void;
  /** It can be used, for the first time or again. */
  onUsable: (relay: string) => void;
  /** Whether another relay will do meanwhile. */
  hasOther: () => boolean;
}

/** In milliseconds. A dead socket is noticed within `QUIET` and `REPLY` together. */
const [CONNECT, QUIET, REPLY] = [8000, 18_000, 4000];
const [FIRST_RETRY, SLOWEST_RETRY, SLOWEST_SPARE] = [500, 10_000, 120_000];
const [FIRST_BACK_OFF, LONGEST_BACK_OFF] = [5000, 60_000];

/**
 * Seconds to add to the time on an event, tried in turn when a relay refuses it. strfry takes one from 60 s old to 900 s
 * ahead, so these cover a clock from 11 minutes slow to 25 fast, or out by an hour.
 */
const CLOCK_SHIFTS = [0, 120, 600, -600, 3900, -3300];
const ABOUT_TIME = /created.?at|creation date|timestamp|expired|too (old|early|late|far)|future/i;
/** strfry puts `ERROR: ` before its reason for ending a subscription. */
const NEEDS_AUTH = /^(ERROR: )?auth-required/;
/** The client library's own errors, as opposed to a relay's. */
const SOCKET_FAULT = /^(publish timed out|auth timed out|relay connection|Tried to send)/;
const reasonOf = (error: unknown): string => String(Object(error).message ?? error);

export function openSocket(url: string, { topics, sign, onEvent, onUsable, hasOther }: SocketOptions): Socket {
  let client: AbstractRelay | undefined;
  let refusal: Refusal | undefined;
  let [listening, backingOff, failures, refusals, shift] = [false, false, 0, 0, 0];
  let [timer, backOffTimer]: (ReturnType<typeof setTimeout> | undefined)[] = [];

  const shifted = (event: EventTemplate, index = shift): VerifiedEvent =>
    sign({ ...event, created_at: event.created_at + (CLOCK_SHIFTS[index] ?? 0) });
  const logIn = (to: AbstractRelay): Promise<string> => to.auth(async (event) => shifted(event));

  function next(run: () => void, delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  }

  function drop(): void {
    const old = client;
    [client, listening] = [undefined, false];
    clearTimeout(timer);
    old?.close();
  }

  function retry(): void {
    drop();
    next(open, Math.min(FIRST_RETRY * 2 ** failures++, hasOther() ? SLOWEST_SPARE : SLOWEST_RETRY));
  }

  function refuse(reason: string): void {
    refusal = { relay: url, reason: reason.slice(0, 120), isClock: ABOUT_TIME.test(reason) };
  }

  /** A browser cannot ping, so this asks for an event that does not exist. */
  function probe(): void {
    const asked = client;
    const onReply = (): void => {
      if (asked !== client) return;
      failures = 0;
      next(probe, QUIET);
    };
    next(retry, REPLY);
    const request = asked?.subscribe([{ ids: ['0'.repeat(64)], limit: 1 }], {
      eoseTimeout: 2 * REPLY,
      onevent: () => undefined,
      oneose: () => request?.close(),
      onclose: onReply,
    });
  }

  function listen(to: AbstractRelay, isLoggedIn: boolean): void {
    to.subscribe([filterFor(topics.theirs)], {
      onevent(event) {
        next(probe, QUIET);
        onEvent(event, url);
      },
      onclose(reason) {
        if (to !== client) return;
        listening = false;
        const giveUp = (): void => {
          if (to !== client) return;
          refuse(reason);
          retry();
        };
        if (NEEDS_AUTH.test(reason) && !isLoggedIn) logIn(to).then(() => to === client && listen(to, true), giveUp);
        else giveUp();
      },
    });
    listening = true;
    next(probe, QUIET);
    if (!backingOff) onUsable(url);
  }

  function open(): void {
    drop();
    // Sealing shows who wrote an event, so its signature is not checked.
    const opened = new AbstractRelay(url, { verifyEvent: (_): _ is VerifiedEvent => true });
    const onLost = (): void => {
      if (opened !== client) return;
      if (!listening) refusal = undefined;
      retry();
    };
    client = Object.assign(opened, { publishTimeout: REPLY, onnotice: () => undefined, onclose: onLost });
    next(retry, CONNECT);
    opened.connect().then(() => opened === client && listen(opened, false), onLost);
  }

  function backOff(): void {
    if (backingOff) return;
    backingOff = true;
    const resume = (): void => {
      backingOff = false;
      if (listening) onUsable(url);
    };
    const wait = hasOther() ? LONGEST_BACK_OFF : Math.min(FIRST_BACK_OFF * 2 ** refusals++, LONGEST_BACK_OFF);
    backOffTimer = setTimeout(resume, wait);
  }

  /** Throws the last refusal, if neither logging in nor another time on the event will do. */
  async function publishWithRetries(to: AbstractRelay, content: string): Promise<void> {
    const shifts = [...new Set([shift, ...CLOCK_SHIFTS.keys()])];
    for (let isLoggedIn = false; ; ) {
      const [index = 0] = shifts;
      try {
        await to.publish(shifted(eventOn(topics.mine, content), index));
        shift = index;
        return;
      } catch (error) {
        if (NEEDS_AUTH.test(reasonOf(error)) && !isLoggedIn) isLoggedIn = await logIn(to).then(() => true);
        else if (ABOUT_TIME.test(reasonOf(error)) && shifts.length > 1) shifts.shift();
        else throw error;
      }
    }
  }

  open();
  return {
    isUsable: () => listening && !backingOff,
    refusal: () => refusal,
    async publish(content) {
      const to = client;
      if (!to || !listening) return false;
      try {
        await publishWithRetries(to, content);
        [refusal, failures, refusals] = [undefined, 0, 0];
        if (to === client) next(probe, QUIET);
        return true;
      } catch (error) {
        if (to !== client) return false;
        if (SOCKET_FAULT.test(reasonOf(error))) retry();
        else {
          refuse(reasonOf(error));
          backOff();
        }
        return false;
      }
    },
    replace() {
      failures = 0;
      open();
    },
    close() {
      clearTimeout(backOffTimer);
      drop();
    },
  };
}
