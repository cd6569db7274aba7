// The `crypt-companion` command marks the page that it serves, and has a relay. A static host does neither.

export const isLoopback = (hostname: string): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

const isServedByCommand = (): boolean => document.querySelector('meta[name="crypt-companion-relay"]') !== null;

export const relayAt = (address: string): string => new URL('relay', address).href.replace(/^http/, 'ws');

export const ownRelay = (): string | undefined => (isServedByCommand() ? relayAt(location.href) : undefined);

/** The app's address, for a link that another device will open. To a phone, `localhost` would be the phone itself. */
export async function addressForOthers(): Promise<string> {
  const own = `${location.origin}${location.pathname}`;
  if (!isServedByCommand() || !isLoopback(location.hostname)) return own;
  const told = await fetch('address-for-phones').then(
    (response) => (response.ok ? response.text() : ''),
    () => '',
  );
  return told || own;
}
