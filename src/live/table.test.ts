import { describe, expect, test } from 'vitest';
import { startHost } from './host';
import { idFrom, newSecret, publicKeyOf } from './keys';
import { newNetwork } from './network.fixture';
import { LIMITS, PROTOCOL, writePacket } from './packets';
import { PHONES } from './phones';
import { startPlayer } from './player';

function newTable(seed = 1, faults = {}) {
  const network = newNetwork(seed, faults);
  const secret = newSecret(32);
  const table = {
    network,
    secret,
    id: idFrom(publicKeyOf(secret)),
    admission: { invite: newSecret(16), members: [] },
    openHost() {
      table.host?.stop();
      table.host = startHost({
        secret,
        admission: table.admission,
        onAdmission: (admission) => (table.admission = admission),
        onChange() {},
      });
    },
    player({ token = newSecret(32), invite = table.admission.invite } = {}, to = table.host) {
      const heard = [];
      const note = (what) => heard.push(what);
      const player = startPlayer({ host: table.id, token, invite, onChange() {}, onDismissed: note, onProtocol: note });
      const cable = network.connect(to, player);
      network.run();
      return Object.assign(player, { id: idFrom(token), token, invite, heard, cable });
    },
    /** A connection to the host that the test speaks on itself. */
    bareConnection() {
      const end = { heard: [], attach: (connection) => Object.assign(end, { connection }) };
      end.cable = network.connect(table.host, end);
      end.connection.onPacket = (text) => end.heard.push(text);
      end.say = (...packets) => {
        for (const each of packets) end.connection.send(typeof each === 'string' ? each : writePacket(each));
        network.run();
      };
      return end;
    },
    bareMember() {
      const [end, token] = [table.bareConnection(), newSecret(32)];
      end.say(hello(), { type: 'enter', token, invite: table.admission.invite, label: 'Bare' });
      return Object.assign(end, { id: idFrom(token) });
    },
  };
  table.openHost();
  return table;
}

const hello = (protocol = PROTOCOL) => ({ type: 'hello', protocol, nonce: newSecret(16) });
const put = (phone, name, stamp, json) => ({ type: 'put', phone, name, stamp, json });
const read = (replica, phone, name) => replica.published().get(phone)?.get(name);
const reach = (replica) => replica.phones().map(({ inReach }) => inReach);

describe('coming in', () => {
  test('a wrong invite and an eighth phone are turned away, and hear nothing of the table', () => {
    const table = newTable();
    table.host.publish('fight', '1');
    const stranger = table.player({ invite: newSecret(16) });
    const players = Array.from({ length: 7 }, () => table.player());
    expect(players.map((player) => player.isLive())).toEqual([true, true, true, true, true, true, false]);
    expect([stranger.heard, players[6].heard]).toEqual([['uninvited'], ['full']]);
    expect([stranger.published().size, players[6].published().size]).toEqual([0, 0]);
  });

  test('a player is not live until it has been told who is at the table', () => {
    const table = newTable();
    table.player();
    let losesList = true;
    const lossy = {
      attach(connection) {
        const { send } = connection;
        connection.send = (text) => (losesList && text.includes(`"name":"${PHONES}","stamp"`)) || send(text);
        table.host.attach(connection);
      },
    };
    const player = table.player({}, lossy);
    expect([table.admission.members.length, player.isLive()]).toEqual([2, false]);
    losesList = false;
    table.network.run(5000);
    expect([player.isLive(), reach(player)]).toEqual([true, [true, true, true]]);
  });

  test('a player says nothing but hello to another host, or to someone passing on the true host’s proof', () => {
    const table = newTable();
    const other = newTable();
    expect(table.player({}, other.host).isLive()).toBe(false);
    const onward = table.bareConnection();
    const between = {
      attach(connection) {
        connection.onPacket = onward.connection.send;
        onward.connection.onPacket = connection.send;
      },
    };
    const player = table.player({}, between);
    expect([player.isLive(), player.cable.closed, player.cable.sent]).toEqual([false, true, 2]);
    expect([table.admission.members, other.admission.members]).toEqual([[], []]);
  });

  test('each side learns of another protocol', () => {
    const table = newTable();
    const end = table.bareConnection();
    end.say(hello(PROTOCOL + 1), { type: 'enter', token: newSecret(32), invite: table.admission.invite, label: '' });
    expect(end.heard).toEqual([`{"type":"protocol","protocol":${PROTOCOL}}`]);
    for (const protocol of [PROTOCOL - 1, PROTOCOL + 1]) {
      const other = { attach: (connection) => connection.send(writePacket({ type: 'protocol', protocol })) };
      expect(table.player({}, other).heard).toEqual([protocol]);
    }
  });

  test('a phone that drops and rejoins 20 times is one row, and its latest word holds', () => {
    const table = newTable();
    const watcher = table.player();
    let player = table.player();
    for (let life = 20; life > 0; life--) {
      player.cable.cut = true;
      player = table.player(player);
      for (let count = 0; count <= life; count++) player.publish('views', `[${life},${count}]`);
      table.network.run();
      expect(read(watcher, player.id, 'views')).toEqual([life, life]);
    }
    expect(reach(watcher)).toEqual([true, true, true]);
  });

  test('removal kills the old invite, but lets a member who was away back in', () => {
    const table = newTable();
    const [gone, away, watcher] = [table.player(), table.player(), table.player()];
    gone.publish('views', '1');
    table.network.run();
    away.stop();
    table.host.remove(gone.id);
    table.network.run();
    expect([gone.heard, watcher.published().has(gone.id)]).toEqual([['uninvited'], false]);
    expect(table.player(gone).heard).toEqual(['uninvited']);
    expect(table.player({ invite: gone.invite }).heard).toEqual(['uninvited']);
    expect(table.player(away).isLive()).toBe(true);
    expect(table.player({ token: gone.token }).isLive()).toBe(true);
  });
});

describe('limits', () => {
  test('nobody writes another’s section, and nobody writes before coming in', () => {
    const table = newTable();
    const [player, member, stranger] = [table.player(), table.bareMember(), table.bareConnection()];
    for (const end of [member, stranger]) end.say(put(player.id, 'views', 9, '1'), put(table.id, 'fight', 9, '1'));
    expect([table.host.published().size, player.published().size, stranger.heard]).toEqual([0, 0, []]);
  });

  test('nonsense, and whatever is too large or too many, is dropped', () => {
    const table = newTable();
    const member = table.bareMember();
    const text = (length) => JSON.stringify('x'.repeat(length - 2));
    member.say('', 'null', '[', '{"type":"put"}', put(member.id, 'a', 1, '{'), put(member.id, '__proto__', 1, '1'));
    member.say(put(member.id, 'a', 2, text(LIMITS.section + 1)), put(member.id, '@label', 1, '7'));
    expect([table.host.published().size, table.host.phones()[1].label]).toEqual([0, 'Bare']);
    table.network.run(1000);
    member.say(put(member.id, 'a', 3, text(LIMITS.section)));
    expect(read(table.host, member.id, 'a')).toHaveLength(LIMITS.section - 2);
    for (let count = 0; count < 30; count++) member.say(put(member.id, `s${count}`, 1, '1'));
    expect(table.host.published().get(member.id).size).toBe(LIMITS.sectionsPerPhone - 1);
  });

  test('a flood is cut off for that second, and its last value still arrives', () => {
    const table = newTable();
    const player = table.player();
    for (let count = 1; count <= 1000; count++) player.publish('news', String(count));
    table.network.run();
    expect(read(table.host, player.id, 'news')).toBeLessThanOrEqual(LIMITS.packetsPerSecond);
    table.network.run(4000);
    expect(read(table.host, player.id, 'news')).toBe(1000);
  });
});

describe('replication', () => {
  test('a change goes at once; an unchanged value sends nothing and keeps its identity, even over a new connection', () => {
    const table = newTable();
    const [ann, bo] = [table.player(), table.player()];
    ann.publish('views', '{"hp":3}');
    table.network.run();
    const [value, sent] = [read(bo, ann.id, 'views'), ann.cable.sent];
    ann.publish('views', '{"hp":3}');
    expect([value, ann.cable.sent]).toEqual([{ hp: 3 }, sent]);
    table.network.connect(table.host, bo);
    table.network.run(2000);
    expect(read(bo, ann.id, 'views')).toBe(value);
  });

  test('silence is noticed within 12 s, and an absent phone’s last word still reaches a newcomer', () => {
    const table = newTable();
    const ann = table.player();
    ann.publish('mail', '"gift"');
    table.network.run(10_000);
    ann.cable.cut = true;
    table.network.run(12_000);
    const bo = table.player();
    expect([reach(bo), reach(ann), ann.isLive()]).toEqual([[true, false, true], [false, true], false]);
    expect(read(bo, ann.id, 'mail')).toBe('gift');
    ann.cable.cut = false;
    table.network.run(1500);
    expect([reach(bo), ann.isLive()]).toEqual([[true, true, true], true]);
  });

  test('an idle table sends a heartbeat every 8 s, and a frozen phone catches up as it thaws', () => {
    const table = newTable();
    const ann = table.player();
    table.network.run(10_000);
    const before = ann.cable.sent;
    table.network.run(80_000);
    expect(ann.cable.sent - before).toBe(2 * 10);
    table.network.freeze(ann);
    table.host.publish('turn', '1');
    table.network.run(4100);
    expect([reach(table.host), read(ann, table.id, 'turn')]).toEqual([[true, false], undefined]);
    table.host.publish('turn', '2');
    table.network.run(600_000);
    table.network.thaw(ann);
    table.network.run();
    expect([reach(table.host), reach(ann), read(ann, table.id, 'turn')]).toEqual([[true, true], [true, true], 2]);
  });

  test.each([1, 2, 3, 4])('seven phones agree, and none steps back, through loss and reloads (seed %i)', (seed) => {
    const table = newTable(seed, { drop: 0.25, repeat: 0.2, delay: 900 });
    const { network } = table;
    const players = Array.from({ length: 6 }, () => table.player());
    const ids = [table.id, ...players.map(({ id }) => id)];
    const all = () => [table.host, ...players];
    const counts = ids.map(() => 0);
    const seen = new Map();
    const write = (index) => all()[index].publish('count', String(++counts[index]));
    const reconnect = () => {
      for (const each of players) if (each.cable.closed) each.cable = network.connect(table.host, each);
    };
    for (let step = 0; step < 1500; step++) {
      const [index, chance] = [Math.floor(network.random() * 7), network.random()];
      const player = players[index - 1];
      if (chance < 0.02 && player) {
        player.stop();
        players[index - 1] = table.player(player);
      } else if (chance < 0.02) table.openHost();
      else if (chance < 0.05 && player) player.cable.cut = !player.cable.cut;
      write(index);
      reconnect();
      network.run(100);
      for (const replica of all()) {
        const now = ids.map((id) => read(replica, id, 'count') ?? 0);
        expect(now.filter((count, at) => count < seen.get(replica)?.[at])).toEqual([]);
        seen.set(replica, now);
      }
    }
    for (const { cable } of players) cable.cut = false;
    for (let second = 0; second < 60; second++) {
      reconnect();
      network.run(1000);
    }
    for (const replica of all()) expect(ids.map((id) => read(replica, id, 'count'))).toEqual(counts);
    expect(table.admission.members).toHaveLength(6);
  });
});
