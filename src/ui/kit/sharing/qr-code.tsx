import { useEffect, useMemo, useState } from 'preact/hooks';
import { encodeQR } from 'qr';
import { isLoopback } from '../../../app/browser/own-server';
import { LONGEST_IN_PARTS, partsOf } from '../../../codes/parts';
import { Button } from '../controls';

export function QrCode({ text }: { text: string }): VNode {
  const rows = useMemo(() => encodeQR(text, 'raw', { ecc: 'low', border: 4 }), [text]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** Lengths past which one QR code is too dense to scan: at arm's length, and at any distance. */
const [LONGEST_AT_EASE, LONGEST_IN_ONE] = [850, 1700];
/** How many milliseconds each part shows for. Any quicker would count as flashing. */
const TURN = 400;

function Parts({ code }: { code: string }): VNode {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN);
    return () => clearInterval(timer);
  }, []);
  const parts = partsOf(code);
  return (
    <>
      <QrCode text={parts[turn % parts.length] ?? ''} />
      <small>
        This code is in {parts.length} parts. On the other phone, choose Settings, Paste a code, then Scan a QR code.
      </small>
    </>
  );
}

/** A link as a QR code, or, if that would be too fine, the code in it as parts that the app's scanner gathers. */
export function LongCode({ link, code }: { link: string; code: string }): VNode {
  const { protocol, hostname } = new URL(link);
  // Over plain http the other phone has no scanner in the app.
  const canGather = protocol === 'https:' || isLoopback(hostname);
  const [inOne, setInOne] = useState(!canGather || link.length <= LONGEST_AT_EASE);
  if (canGather ? code.length > LONGEST_IN_PARTS : link.length > LONGEST_IN_ONE)
    return <p class="card">This is too large for a QR code. Send the link or a file instead.</p>;
  return (
    <>
      {inOne ? <QrCode text={link} /> : <Parts code={code} />}
      {inOne && <small>Point the other phone’s camera at this.</small>}
      {canGather && link.length > LONGEST_AT_EASE && link.length <= LONGEST_IN_ONE && (
        <Button
          text={inOne ? 'Show it in parts' : 'Show one fine code, for a camera app'}
          class="quiet"
          onClick={() => setInOne(!inOne)}
        />
      )}
    </>
  );
}
