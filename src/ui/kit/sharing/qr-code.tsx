import { useMemo } from 'preact/hooks';
import { encodeQR } from 'qr';

export function QrCode({ text }: { text: string }): VNode {
  const rows = useMemo(() => encodeQR(text, 'raw', { ecc: 'low', border: 4 }), [text]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code">
      <path d={squares.join('')} />
    </svg>
  );
}
