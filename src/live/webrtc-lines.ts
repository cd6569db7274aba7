// A line over WebRTC, made from the host's offer and a player's answer. Two scans or a relay carry those across.
import type { Line } from './line';
import { cutUp, joinUp } from './pieces';

export interface Pairing {
  /** The offer or the answer, to show to the other phone. */
  description: string;
  /** Whether this phone is on any network at all. */
  hasAddress: boolean;
  opened: Promise<void>;
  /** Does nothing once the line is open. */
  cancel: () => void;
}

export interface Offer extends Pairing {
  accept: (answer: string) => Promise<void>;
}

/** Past this many waiting bytes a message is dropped, since a channel whose buffer overflows is closed. */
const BACKLOG = 8_000_000;
/** In milliseconds. With no network, some browsers never finish looking for addresses. */
const GATHERING = 3000;
/** Once a server has given an outside address, others get this long to follow. */
const STRAGGLERS = 600;

/** How long a closing line waits for its last words to leave. */
const LAST_WORDS = 300;

/** The certificates at the two ends. Someone in the middle has to show each end one of their own. */
const bindingOf = ({ localDescription, remoteDescription }: RTCPeerConnection): string =>
  [localDescription, remoteDescription]
    .map((description) => String(description?.sdp.toLowerCase().match(/(?<=a=fingerprint:).+/g)))
    .sort()
    .join(' ');

function lineOver(connection: RTCPeerConnection, channel: RTCDataChannel): Line {
  const line: Line = {
    binding: bindingOf(connection),
    send(text) {
      if (channel.readyState !== 'open' || channel.bufferedAmount > BACKLOG) return;
      for (const piece of cutUp(text)) channel.send(piece);
    },
    close: () => setTimeout(() => connection.close(), LAST_WORDS),
  };
  const take = joinUp((text) => line.onMessage?.(text));
  channel.binaryType = 'arraybuffer';
  channel.onmessage = ({ data }) => data instanceof ArrayBuffer && take(new Uint8Array(data));
  channel.onclose = () => line.onClose?.();
  connection.onconnectionstatechange = () => connection.connectionState === 'failed' && line.onClose?.();
  return line;
}

async function describe(connection: RTCPeerConnection, onLine: (line: Line) => void, offer?: string): Promise<Pairing> {
  const channel = connection.createDataChannel('line', { negotiated: true, id: 0 });
  // Chrome can open the channel before it shows the answer, and the binding needs both descriptions.
  const opened = Promise.all([
    new Promise((resolve) => (channel.onopen = resolve)),
    new Promise((resolve) => {
      connection.onsignalingstatechange = (event) => connection.signalingState === 'stable' && resolve(event);
    }),
  ]).then(() => onLine(lineOver(connection, channel)));
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => {
      if (!candidate) resolve(undefined);
      else if (candidate.type !== 'host') setTimeout(resolve, STRAGGLERS);
    };
    setTimeout(resolve, GATHERING);
  });
  if (offer !== undefined) await connection.setRemoteDescription({ type: 'offer', sdp: offer });
  await connection.setLocalDescription();
  await gathered;
  // Two browsers cannot reach each other over TCP, so those addresses would only make the QR code finer.
  const description = connection.localDescription?.sdp.replace(/a=candidate:\S+ \d tcp .+\r\n/gi, '') ?? '';
  const cancel = (): void => {
    if (channel.readyState === 'connecting') connection.close();
  };
  return { description, hasAddress: description.includes('a=candidate:'), opened, cancel };
}

export async function makeOffer(onLine: (line: Line) => void, iceServers: RTCIceServer[] = []): Promise<Offer> {
  const connection = new RTCPeerConnection({ iceServers });
  const accept = (sdp: string): Promise<void> => connection.setRemoteDescription({ type: 'answer', sdp });
  return { ...(await describe(connection, onLine)), accept };
}

export const makeAnswer = (
  offer: string,
  onLine: (line: Line) => void,
  iceServers: RTCIceServer[] = [],
): Promise<Pairing> => describe(new RTCPeerConnection({ iceServers }), onLine, offer);
