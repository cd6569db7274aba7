import { useEffect, useState } from 'preact/hooks';
import { addressForOthers, ownRelay, relayAt } from '../../../app/browser/own-server';
import { type Invitation, type ScreenCode, writeTableCode } from '../../../live/codes';
import type { Reading } from '../../../rules/basics';
import { Button } from '../../kit/controls';
import { Outcome } from '../../kit/sharing/export-buttons';
import { copy, SelectableText } from '../../kit/sharing/hand-over-sheet';
import { QrCode } from '../../kit/sharing/qr-code';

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

/** A code for another phone: to scan, or to copy and send. `instead` takes the QR code's place. */
export function ShownCode({ label, text, instead }: { label: string; text: string; instead?: VNode | false }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  return (
    <>
      {instead || <QrCode text={text} />}
      <div class="row">
        <SelectableText label={label} text={text} />
        <Button text="Copy" class="verb" onClick={() => copy(text).then(setOutcome)} />
      </div>
      <Outcome of={outcome} />
    </>
  );
}
