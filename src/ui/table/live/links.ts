import { useEffect, useState } from 'preact/hooks';
import { addressForOthers, ownRelay, relayAt } from '../../../app/browser/own-server';
import { type Invitation, type ScreenCode, writeTableCode } from '../../../live/codes';

async function linkTo(code: Invitation | ScreenCode): Promise<string> {
  const address = await addressForOthers();
  const relays = code.servers.relays.map((url) => (url === ownRelay() ? relayAt(address) : url));
  return `${address}#/join/${await writeTableCode({ ...code, servers: { ...code.servers, relays } })}`;
}

/** A link that opens this code on another device. It is empty until it has been made. */
export function useLink(code: Invitation | ScreenCode | undefined): string {
  const [link, setLink] = useState('');
  useEffect(() => {
    if (code) linkTo(code).then(setLink);
    else setLink('');
  }, [JSON.stringify(code)]);
  return link;
}
