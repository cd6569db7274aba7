// Routers and phones, each a network namespace. The test's own namespace stands for the internet.
import { execSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';

export const SERVER = '203.0.113.1';

const run = (script) => execSync(script, { shell: '/bin/sh', encoding: 'utf8' });
const inside = (name, script) => execSync(`ip netns exec ${name} sh -e`, { input: script, encoding: 'utf8' });

export function openInternet() {
  const isSealed =
    process.env.OWN_NAMESPACE && Object.keys(networkInterfaces()).every((card) => /^(lo|wan|ns\d+)$/.test(card));
  if (!isSealed) throw new Error('Run these with npm run test:networks.');
  // After a failure Playwright starts another worker, which finds the last one's network.
  run('ip -all netns del; ip link del wan 2>/dev/null; ip link set lo up');
  run(`ip link add name wan type bridge && ip addr add ${SERVER}/24 dev wan && ip link set wan up`);
}

let count = 0;

function newNamespace() {
  const name = `ns${++count}`;
  run(`ip netns add ${name} && ip -n ${name} link set lo up`);
  // Or an IPv6 address appears two seconds later, and Chromium drops its requests for the change of network.
  inside(name, 'f=/proc/sys/net/ipv6/conf/default/disable_ipv6; [ ! -e $f ] || echo 1 > $f');
  return name;
}

/**
 * A router with NAT. `mobile` picks a new port for each destination, `guest` keeps its clients apart, and `offline`
 * has no internet.
 */
export function newRouter({ mobile = false, guest = false, multicast = true, offline = false } = {}) {
  const name = newNamespace();
  const [lan, ports] = [`192.168.${count}`, []];
  inside(name, `ip link add name lan type bridge; ip addr add ${lan}.1/24 dev lan; ip link set lan up`);
  if (!offline) {
    run(`ip link add name ${name} type veth peer name up0 netns ${name} && ip link set ${name} master wan up`);
    inside(
      name,
      `ip addr add 203.0.113.${10 + count}/24 dev up0; ip link set up0 up; echo 1 > /proc/sys/net/ipv4/ip_forward
      nft 'add table ip router
        add chain ip router out { type nat hook postrouting priority 100; }
        add rule ip router out oifname up0 masquerade ${mobile ? 'fully-random' : ''}
        add chain ip router own { type filter hook input priority 0; }
        add rule ip router own iifname up0 ct state new drop
        add chain ip router through { type filter hook forward priority 0; }
        add rule ip router through iifname up0 ct state new drop'`,
    );
  }
  const setPorts = (setting) => inside(name, ports.map((port) => `bridge link set dev ${port} ${setting}`).join('\n'));
  return {
    name,
    /** Gives the namespace of a new device on this network. */
    device() {
      const device = newNamespace();
      ports.push(device);
      inside(
        name,
        `ip link add name ${device} type veth peer name wlan0 netns ${device}; ip link set ${device} master lan up`,
      );
      inside(
        device,
        `ip addr add ${lan}.${count + 100}/24 dev wlan0; ip link set wlan0 up; ip route add default via ${lan}.1`,
      );
      if (guest) setPorts('isolated on');
      if (!multicast) setPorts('mcast_flood off');
      return device;
    },
    stopIsolating: () => setPorts('isolated off'),
    /** The device's open connections lose every packet from now on, and are never closed. */
    killSockets(device) {
      const open = [...inside(device, 'ss -Htn state established').matchAll(/192\.168\.[\d.]+:(\d+)/g)].map(
        ([, port]) => port,
      );
      inside(
        name,
        `nft 'add rule ip router through tcp sport { ${open} } drop; add rule ip router through tcp dport { ${open} } drop'`,
      );
    },
  };
}
