// Reading and trimming the offer or answer (SDP) that describes one end of a direct connection.

/** The one certificate that a description names. With two, a check could pass on one while the browser used the other. */
function fingerprintOf(description: string): string | undefined {
  const lines = description.toLowerCase().split(/[\r\n]+/);
  const named = new Set(lines.filter((line) => line.includes('fingerprint')));
  const [only = ''] = named;
  return named.size === 1 ? /^a=fingerprint:(sha-\d+ [a-f\d]{2}(?::[a-f\d]{2})+)$/.exec(only)?.[1] : undefined;
}

/** The certificates at the two ends. Someone in the middle has to show each end one of their own. */
export function bindingOf(one: string, other: string): string | undefined {
  const both = [one, other].map(fingerprintOf);
  return both.includes(undefined) ? undefined : both.sort().join(' ');
}

const keepingAddresses = (description: string, keep: (protocol: string, address: string) => boolean): string =>
  description.replace(/^a=candidate:.*\r?\n?/gim, (line) => {
    const [, , protocol = '', , address = ''] = line.toLowerCase().split(/\s+/);
    return keep(protocol, address) ? line : '';
  });

/** Two browsers cannot reach each other over TCP, so those addresses would only make a QR code finer. */
export const withoutTcp = (description: string): string =>
  keepingAddresses(description, (protocol) => protocol !== 'tcp');

const LOCAL = /^[a-f\d-]+\.local$|^(10\.\d+|127\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$/;

/** Keeps only addresses that mean nothing outside the phone's own network. */
export const localOnly = (description: string): string =>
  keepingAddresses(description, (_, address) => LOCAL.test(address)).replace(/^c=IN .*/gm, 'c=IN IP4 0.0.0.0');
