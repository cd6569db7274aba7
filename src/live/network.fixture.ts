/** Mulberry32: the same numbers from 0 to 1 for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Direct connections in memory, with a clock of their own. `faults` can be changed at any time: the chance that a packet
 * is dropped, the chance that it is repeated, and the longest delay in milliseconds, which reorders. Nothing arrives
 * until `run`. A silent phone is out of reach after 12 s, or 4 s after something was sent to it.
 */
export function newNetwork(seed = 1, faults = {}) {
  const random = seededRandom(seed);
  /** Packets and timers, each with the phone that it happens on. */
  const waiting = new Set();
  const frozen = new Set();
  const ends = [];

  function later(phone, delay, run) {
    const event = { phone, at: network.now + Math.max(0, delay), run };
    waiting.add(event);
    return () => waiting.delete(event);
  }

  function runUntil(time) {
    for (;;) {
      let next = null;
      for (const each of waiting) if (each.at <= time && !frozen.has(each.phone) && !(next?.at <= each.at)) next = each;
      network.now = Math.max(network.now, next?.at ?? time);
      if (!next) return;
      waiting.delete(next);
      next.run();
    }
  }

  const network = {
    now: 0,
    random,
    faults: { drop: 0, repeat: 0, delay: 0, ...faults },
    /** Anything else that wants a `tick(now)` at each step. Connections keep their own time. */
    clocks: new Set(),
    /**
     * Joins two things that have an `attach(connection)`. While the cable's `cut` is true it loses everything silently;
     * `close()` tells both ends. `sent` counts its packets.
     */
    connect(...phones) {
      const binding = `connection ${ends.length}`;
      let cut = false;
      const cable = {
        get cut() {
          return cut;
        },
        set cut(now) {
          if (cut && !now) for (const near of [0, 1]) later(phones[near], 0, () => pair[near].onResume?.());
          cut = now;
        },
        closed: false,
        sent: 0,
        close: () => pair.map((end) => end.close()),
      };
      const pair = [1, 0].map((far, near) => {
        const send = (text) => {
          const { drop, repeat, delay } = network.faults;
          cable.sent++;
          if (cut || cable.closed || random() < drop) return;
          for (let copies = random() < repeat ? 2 : 1; copies > 0; copies--)
            later(phones[far], random() * delay, () => pair[far].onPacket?.(text));
        };
        const close = () => {
          cable.closed = true;
          if (!cut) later(phones[far], network.faults.delay, () => pair[far].onClose?.());
        };
        const clock = { now: () => network.now, after: (delay, run) => later(phones[near], delay, run) };
        return { route: 'direct', binding, clock, send, sendLater: send, close };
      });
      for (const near of [0, 1]) {
        ends.push([phones[near], pair[near]]);
        phones[near].attach(pair[near]);
      }
      return cable;
    },
    /** As when its screen locks: the phone's timers stop, and what is sent to it queues until `thaw`. */
    freeze: (phone) => frozen.add(phone),
    thaw(phone) {
      if (!frozen.delete(phone)) return;
      for (const [owner, end] of ends) if (owner === phone) later(phone, 0, () => end.onResume?.());
    },
    isFrozen: (phone) => frozen.has(phone),
    /** Lets time pass. With no time, it only delivers what is due. */
    run(milliseconds = 0, step = 250) {
      const end = network.now + milliseconds;
      runUntil(network.now);
      while (network.now < end) {
        runUntil(Math.min(end, network.now + step));
        for (const clock of [...network.clocks]) if (!frozen.has(clock)) clock.tick?.(network.now);
        runUntil(network.now);
      }
    },
  };
  return network;
}
