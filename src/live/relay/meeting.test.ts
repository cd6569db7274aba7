import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newSecret } from '../keys';
import { seededRandom } from '../network.fixture';
import { newRelays, newTable, pass, until } from './relays.fixture';
import { keyFor, seal, unseal } from './sealing';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const read = (replica, phone, name) => replica.published().get(phone)?.get(name);
const allLive = (players) => until(() => players.every((player) => player.isLive()));
const eventsOf = (relays, since = 0) => relays.flatMap(({ events }) => events).filter(({ at }) => at >= since);

/** The most events that any one phone sent in any minute. */
const busiestMinute = (events) =>
  Math.max(
    0,
    ...events.map(
      (first) =>
        events.filter(({ pubkey, at }) => pubkey === first.pubkey && at >= first.at && at < first.at + 60_000).length,
    ),
  );

async function tableOf(count, relayCount = 3) {
  const relays = newRelays(relayCount);
  const table = newTable(relays);
  await pass(1000);
  const players = Array.from({ length: count }, () => table.player());
  expect(await allLive(players)).toBeLessThan(2000);
  await pass(20_000);
  return { relays, table, players };
}

/** The milliseconds that a change takes to get from one phone to another. */
function crossing(from, to, id) {
  const value = newSecret(16);
  from.publish('trial', JSON.stringify(value));
  return until(() => read(to, id, 'trial') === value);
}

describe('budgets, with six players on the relays', () => {
  test('an action every 5 s, each with a receipt, shows within 2 s and costs little', async () => {
    const { relays, table, players } = await tableOf(6);
    const logs = players.map(() => Array.from({ length: 40 }, () => ({ id: newSecret(16), text: newSecret(32) })));
    for (const [index, player] of players.entries()) player.publish('log', JSON.stringify(logs[index]));
    await pass(20_000);
    const start = performance.now();
    for (let action = 0; action < 36; action++) {
      const [index, began] = [action % 6, performance.now()];
      const [player, entry] = [players[index], { id: newSecret(16), text: 'A blow' }];
      logs[index] = [...logs[index].slice(1), entry];
      player.publish('log', JSON.stringify(logs[index]));
      player.publish('mail', `[${action}]`);
      await until(() => read(table.host, player.id, 'mail')?.[0] === action);
      table.host.publish('mail', `[${action}]`);
      await until(() => players.every((each) => read(each, player.id, 'log').at(-1).id === entry.id));
      await until(() => read(player, table.id, 'mail')?.[0] === action);
      expect(performance.now() - began).toBeLessThan(2000);
      player.publish('mail', '[]');
      await pass(began + 5000 - performance.now());
    }
    const events = eventsOf(relays, start);
    expect(busiestMinute(events)).toBeLessThanOrEqual(30);
    // Phones on one Wi-Fi network share an address, and relays count by that.
    expect(busiestMinute(events.map((event) => ({ ...event, pubkey: '' })))).toBeLessThanOrEqual(60);
    // A log is 4,800 characters that do not compress, and the host passes each change to five phones.
    expect(Math.max(...events.map(({ content }) => content.length))).toBeLessThan(4000);
    expect(eventsOf(relays.slice(1), start)).toEqual([]);
  });

  test('no pace of changes gets past 30 events a minute, and an idle phone sends 2', async () => {
    const { relays, table, players } = await tableOf(6);
    let start = performance.now();
    for (let count = 1; count <= 130; count++) {
      for (const phone of [table.host, players[count % 2]]) phone.publish('count', String(count));
      await pass(500);
    }
    expect(busiestMinute(eventsOf(relays, start))).toBeLessThanOrEqual(30);
    await pass(50_000);
    expect(read(players[5], players[0].id, 'count')).toBe(130);
    start = performance.now();
    for (let step = 0; step < 60; step++) {
      await pass(3000);
      expect(table.host.phones().filter(({ relayed }) => relayed)).toHaveLength(6);
    }
    expect(busiestMinute(eventsOf(relays, start))).toBe(2);
  });

  test('a large section crosses in events under 64 kB, and everyone stays in reach', async () => {
    const { relays, table, players } = await tableOf(2);
    const large = Array.from({ length: 9000 }, () => newSecret(32)).join();
    table.host.publish('rules', JSON.stringify(large));
    const took = await until(() => {
      expect([...players.map((player) => player.isLive()), table.host.phones()[1].inReach]).not.toContain(false);
      return players.every((player) => read(player, table.id, 'rules') === large);
    });
    expect(took).toBeLessThan(40_000);
    await pass(30_000);
    expect(relays[0].refused).toEqual([]);
    expect(eventsOf(relays).reduce((sum, { content }) => sum + content.length, 0)).toBeLessThan(2 * large.length);
  });

  test.each(['closes', 'crashes'])('a host that %s and reopens costs a few events, with three relays', async (how) => {
    const { relays, table, players } = await tableOf(3);
    const start = performance.now();
    if (how === 'crashes') for (const { sockets } of relays) [...sockets][0].silent = true;
    table.host.close();
    await pass(1000);
    table.openHost();
    expect(await until(() => table.host.phones().every(({ inReach }) => inReach))).toBeLessThan(5000);
    expect(await allLive(players)).toBeLessThan(1000);
    expect(busiestMinute(eventsOf(relays, start))).toBeLessThanOrEqual(8);
  });
});

describe('a phone that reloads', () => {
  async function reloading() {
    const { relays, table } = await tableOf(0, 1);
    const [token, kept] = [newSecret(32), new Map()];
    const storage = { getItem: (key) => kept.get(key), setItem: (key, value) => kept.set(key, value) };
    let player = null;
    const reload = () => {
      player?.close();
      player = table.player({ token, storage });
      return allLive([player]);
    };
    await reload();
    await pass(20_000);
    return { relay: relays[0], table, kept, reload, isLive: () => player.isLive() };
  }

  test('costs the host one event, however often', async () => {
    const { relay, reload } = await reloading();
    const start = performance.now();
    for (let count = 0; count < 10; count++) expect(await reload()).toBeLessThan(2500);
    expect(eventsOf([relay], start).filter(({ pubkey }) => pubkey === relay.events[0].pubkey)).toHaveLength(10);
  });

  test('knocks if the host has reloaded too, or its ticket has been used', async () => {
    const { table, kept, reload } = await reloading();
    const used = [...kept];
    await reload();
    await pass(20_000);
    kept.set(...used[0]);
    expect(await reload()).toBeLessThan(5000);
    table.host.close();
    table.openHost();
    expect(await reload()).toBeLessThan(2000);
  });

  test('stays live when its events are played again', async () => {
    const { relay, table, reload, isLive } = await reloading();
    const start = performance.now();
    for (const _ of [1, 2]) await reload();
    for (const event of eventsOf([relay], start)) relay.pass({ ...event, id: newSecret(32) });
    await pass(20_000);
    expect([isLive(), table.host.phones()[1].inReach]).toEqual([true, true]);
  });
});

describe('a relay that fails', () => {
  test.each([
    ['goes away', (relay) => relay.stop()],
    ['refuses everyone', (relay) => (relay.refuse = () => 'blocked: no')],
    [
      'refuses the host',
      (relay) => (relay.refuse = ({ pubkey }) => pubkey === relay.events[0].pubkey && 'rate-limited: slow'),
    ],
  ])('one that %s is replaced by the next', async (_, fail) => {
    const { relays, table, players } = await tableOf(2);
    relays[0].refuse = undefined;
    fail(relays[0]);
    expect(await crossing(players[0], players[1], players[0].id)).toBeLessThan(2000);
    expect(await crossing(table.host, players[0], table.id)).toBeLessThan(2000);
    expect(await allLive([table.player()])).toBeLessThan(10_000);
  });

  test('one that takes events and passes none on is left', async () => {
    const { relays, table, players } = await tableOf(1);
    relays[0].lose = () => true;
    expect(await crossing(players[0], table.host, players[0].id)).toBeLessThan(30_000);
  });

  test('the only relay allows six events a minute: it is named, and nothing is lost', async () => {
    const { relays, table, players } = await tableOf(1, 1);
    const [[relay], [ann]] = [relays, players];
    const sent = (key) => eventsOf(relays, performance.now() - 60_000).filter(({ pubkey }) => pubkey === key);
    relay.refuse = ({ pubkey }) => (sent(pubkey).length >= 6 ? 'rate-limited: slow down' : undefined);
    for (let count = 1; count <= 10; count++) await pass(ann.publish('count', String(count)) && 2000);
    expect(ann.meeting.refusals()).toEqual([{ relay: relay.url, reason: 'rate-limited: slow down', isClock: false }]);
    expect(await until(() => read(table.host, ann.id, 'count') === 10)).toBeLessThan(90_000);
    expect(relay.refused.length).toBeLessThan(10);
  });

  test.each([1, 2])('with a fifth of events lost, the phones still agree (seed %i)', async (seed) => {
    const { relays, table, players } = await tableOf(2);
    const random = seededRandom(seed);
    for (const relay of relays) relay.lose = () => random() < 0.2;
    const list = Array.from({ length: 20 }, (_, id) => ({ id, text: 'the same in each version' }));
    for (let count = 0; count < 30; count++) {
      list[count % 20] = { id: count };
      for (const phone of [table.host, players[0]]) phone.publish('list', JSON.stringify(list));
      await pass(3000);
    }
    const seen = () => [table.id, players[0].id].map((id) => read(players[1], id, 'list'));
    await until(() => JSON.stringify(seen()) === JSON.stringify([list, list]));
    expect(seen()).toEqual([list, list]);
  });

  test('events that arrive in the wrong order are all read, and nothing is sent again', async () => {
    const { relays, table, players } = await tableOf(1, 1);
    const [[relay], [ann], start, held] = [relays, players, performance.now(), []];
    const large = Array.from({ length: 3000 }, () => newSecret(32)).join();
    relay.hold = (event) => held.push(event);
    ann.publish('large', JSON.stringify(large));
    await pass(500);
    relay.hold = undefined;
    expect(held.length).toBeGreaterThan(2);
    for (const event of held.toReversed()) relay.pass(event);
    await pass(200);
    expect(read(table.host, ann.id, 'large') === large).toBe(true);
    await pass(30_000);
    expect(eventsOf(relays, start).filter(({ content }) => content.length > 1000)).toHaveLength(held.length);
  });

  test('a relay that wants a login gets one, and one that ends the subscription is asked again', async () => {
    const relays = newRelays(1);
    relays[0].needsAuth = true;
    const table = newTable(relays);
    const ann = table.player();
    expect(await allLive([ann])).toBeLessThan(10_000);
    for (const socket of relays[0].sockets) for (const [id] of socket.topics) socket.tell(['CLOSED', id, 'error: bye']);
    expect(await crossing(table.host, ann, table.id)).toBeLessThan(10_000);
  });

  test.each([90, 600, -1200, 3600, -3600])('a clock %i s slow is allowed for', async (ahead) => {
    const relays = newRelays(1);
    relays[0].ahead = ahead;
    expect(await allLive([newTable(relays).player()])).toBeLessThan(10_000);
  });

  test('a clock that is a day out is named', async () => {
    const relays = newRelays(1);
    relays[0].ahead = 86_400;
    const ann = newTable(relays).player();
    await pass(3000);
    expect(ann.meeting.refusals()).toMatchObject([{ isClock: true }]);
  });
});

describe('a socket that dies without closing', () => {
  const silence = (relays, index) => relays.map(({ sockets }) => ([...sockets][index].silent = true));

  test('on the host, is replaced within 30 s', async () => {
    const { relays, table, players } = await tableOf(1);
    players[0].close();
    await pass(500);
    silence(relays, 0);
    expect(await allLive([table.player(players[0])])).toBeLessThan(30_000);
  });

  test.each([0, 1])('is replaced on waking, and only what was missed is sent (phone %i)', async (index) => {
    const { relays, table, players } = await tableOf(1);
    const phones = [table.host, players[0]];
    for (const phone of phones) phone.publish('large', JSON.stringify(Array.from({ length: 99 }, () => newSecret(32))));
    await pass(10_000);
    for (const relay of relays) relay.down = true;
    silence(relays, index);
    for (const phone of phones) phone.publish('missed', '1');
    await pass(300_000);
    expect(players[0].isLive()).toBe(false);
    for (const relay of relays) relay.down = false;
    const start = performance.now();
    phones[index].meeting.wake();
    const caughtUp = () => read(table.host, players[0].id, 'missed') && read(players[0], table.id, 'missed');
    expect(await until(caughtUp)).toBeLessThan(5000);
    await pass(10_000);
    expect(Math.max(...eventsOf(relays, start).map(({ content }) => content.length))).toBeLessThan(1000);
  });
});

describe('a phone that is no longer a member', () => {
  test('can read no play with the table’s key, and cannot answer for the host or replay a frame', async () => {
    const { relays, table, players } = await tableOf(1, 1);
    const [[relay], [ann], key] = [relays, players, keyFor('key', table.id)];
    const signalsIn = ({ content }) =>
      content
        .split(' ')
        .flatMap((item) => (unseal(key, item) ? JSON.parse(Buffer.from(unseal(key, item)).toString()) : []));
    await crossing(ann, table.host, ann.id);
    const signals = relay.events.flatMap(signalsIn);
    expect(signals.map(({ type }) => type)).toEqual(['here', 'knock', 'accept']);

    const forge = (signal) =>
      relay.pass({ ...relay.events[0], id: newSecret(32), content: seal(key, Buffer.from(JSON.stringify(signal))) });
    relay.refuse = (event) => {
      for (const { type, call } of signalsIn(event)) if (type === 'knock') forge({ ...signals[2], call });
    };
    expect(await allLive([table.player()])).toBeLessThan(2000);
    forge({ type: 'unknown', call: signals[1].call, signature: newSecret(32) + newSecret(32) });
    const old = [...relay.events];
    await crossing(ann, table.host, ann.id);
    const latest = read(table.host, ann.id, 'trial');
    for (const event of old) relay.pass({ ...event, id: newSecret(32) });
    expect(await until(() => !ann.isLive(), 5000)).toBe(Infinity);
    expect(read(table.host, ann.id, 'trial')).toBe(latest);
  });

  test('sees no more of the table, and cannot flood it, and a member who was away finds it again', async () => {
    const { relays, table, players } = await tableOf(3, 1);
    const [[relay], [ann, bo, cy]] = [relays, players];
    const known = new Set(relay.events.map(({ tags }) => tags[0][1]));
    const atOldPlace = (since) => eventsOf(relays, since).filter(({ tags }) => known.has(tags[0][1]));
    const knock = relay.events.find(({ tags }) => tags[0][1] !== relay.events[0].tags[0][1]);
    cy.close();
    table.host.remove(ann.id);
    await pass(3000);
    expect([ann.told, bo.isLive()]).toEqual([['uninvited'], true]);
    const start = performance.now();
    for (let action = 0; action < 10; action++) {
      for (let count = 0; count < 20; count++) relay.pass({ ...knock, id: newSecret(32) });
      relay.pass({ ...knock, id: newSecret(32), content: `${newSecret(16)}.x` });
      expect(await crossing(table.host, bo, table.id)).toBeLessThan(1000);
      await pass(5000);
    }
    expect(atOldPlace(start)).toHaveLength(1);
    await pass(60_000);
    const back = table.player(cy);
    await pass(20_000);
    const since = performance.now();
    expect(await crossing(back, bo, cy.id)).toBeLessThan(1000);
    expect([atOldPlace(since), table.admission.members.map(({ place }) => place)]).toEqual([
      [],
      [table.admission.invite, table.admission.invite],
    ]);
  });

  test('is told when it next finds the host, that it was removed or that the table has ended', async () => {
    const { table, players } = await tableOf(3);
    const [ann, bo, cy] = players;
    for (const away of [ann, bo]) away.close();
    await pass(1000);
    table.host.remove(ann.id);
    const removed = table.player(ann);
    await pass(3000);
    table.host.quit();
    await pass(3000);
    expect([removed.told, cy.told, table.admission]).toMatchObject([
      ['uninvited'],
      ['ended'],
      { members: [{ id: bo.id }], removed: [] },
    ]);
    table.host.close();
    table.openHost();
    table.host.quit();
    const late = table.player(bo);
    await pass(5000);
    expect([late.told, table.admission.members]).toEqual([['ended'], []]);
  });
});
