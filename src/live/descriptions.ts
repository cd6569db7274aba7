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

/** Two browsers cannot reach each other over TCP, so those addresses would only make a QR code denser. */
export const withoutTcp = (description: string): string =>
  description.replace(/^a=candidate:\S+ \S+ tcp .*\r?\n?/gim, '');
