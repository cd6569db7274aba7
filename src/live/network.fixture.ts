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
 * Connections in memory, with a clock of their own. `faults` can be changed at any time: the chance that a packet is dropped,
 * the chance that it is repeated, and the longest delay in milliseconds, which reorders. Nothing arrives until `run`.
 */
export function newNetwork(seed = 1, faults = {}) {
  const random = seededRandom(seed);
  let flying = [];
  let opened = 0;
  const post = (delay, land) => flying.push({ at: network.now + delay, land });

  function deliver() {
    while (flying.some(({ at }) => at <= network.now)) {
      const due = flying.filter(({ at }) => at <= network.now);
      flying = flying.filter(({ at }) => at > network.now);
      for (const { land } of due.sort((a, b) => a.at - b.at)) land();
    }
  }

  const network = {
    now: 0,
    random,
    faults: { drop: 0, repeat: 0, delay: 0, ...faults },
    /** Whatever has a `tick(now)`. */
    clocks: new Set(),
    /**
     * Joins two things that have an `attach(connection)`. While the cable's `cut` is true it loses everything silently,
     * as a sleeping phone does; `close()` tells both ends. `sent` counts its packets.
     */
    connect(one, other) {
      const binding = `connection ${++opened}`;
      const cable = { cut: false, closed: false, sent: 0, close: () => ends.map((end) => end.close()) };
      const ends = [1, 0].map((far) => ({
        binding,
        send(text) {
          const { drop, repeat, delay } = network.faults;
          cable.sent++;
          if (cable.cut || cable.closed || random() < drop) return;
          for (let copies = random() < repeat ? 2 : 1; copies > 0; copies--)
            post(random() * delay, () => ends[far].onPacket?.(text));
        },
        close() {
          cable.closed = true;
          if (!cable.cut) post(network.faults.delay, () => ends[far].onClose?.());
        },
      }));
      one.attach(ends[0]);
      other.attach(ends[1]);
      return cable;
    },
    /** Lets time pass, ticking the clocks and delivering what is due. With no time, it only delivers. */
    run(milliseconds = 0, step = 250) {
      deliver();
      for (const end = network.now + milliseconds; network.now < end; deliver()) {
        network.now = Math.min(end, network.now + step);
        for (const clock of [...network.clocks]) clock.tick(network.now);
      }
    },
  };
  return network;
}
