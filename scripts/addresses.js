import { networkInterfaces } from 'node:os';

export const EVERY_ADDRESS = '0.0.0.0';

/** Containers, virtual machines and VPNs add cards that no phone can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|vmware|virtualbox|tun|tap|utun|wg|tailscale|zt)/i;
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/**
 * The hosts by which other devices reach a server that listens on `host`, the likeliest first.
 * @type {(host: string, cards?: ReturnType<typeof networkInterfaces>) => string[]}
 */
export function hostsForPhones(host, cards = networkInterfaces()) {
  if (LOOPBACK.test(host)) return [];
  if (host !== EVERY_ADDRESS && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return Object.entries(cards)
    .flatMap(([name, addresses = []]) => addresses.map((card) => ({ ...card, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ name, address }) => ({ address, rank: VIRTUAL.test(name) ? 2 : Number(!address.startsWith('192.168.')) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
