// A connection over WebRTC, made from the host's offer and a player's answer. Two scans or a relay carry those across.
import type { Connection } from './connection';
import { cutUp, joinUp } from './pieces';

export interface Pairing {
  /** The offer or the answer, to show to the other phone. */
  description: string;
  /** Whether this phone is on any network at all. */
  hasAddress: boolean;
  opened: Promise<void>;
  /** Does nothing once the connection is open. */
  cancel: () => void;
}

export interface Offer extends Pairing {
  accept: (answer: string) => Promise<void>;
}

/** Past this many waiting bytes a packet is dropped, since a channel whose buffer overflows is closed. */
const BACKLOG = 8_000_000;
/** In milliseconds. With no network, some browsers never finish looking for addresses. */
const GATHERING = 3000;
/** Once a server has given an outside address, others get this long to follow. */
const STRAGGLERS = 600;

/** How long a closing connection waits for its last packets to leave. */
const CLOSING_DELAY = 300;

/** The certificates at the two ends. Someone in the middle has to show each end one of their own. */
const bindingOf = ({ localDescription, remoteDescription }: RTCPeerConnection): string =>
  [localDescription, remoteDescription]
    .map((description) => String(description?.sdp.toLowerCase().match(/(?<=a=fingerprint:).+/g)))
    .sort()
    .join(' ');

function connectionOver(rtc: RTCPeerConnection, channel: RTCDataChannel): Connection {
  const connection: Connection = {
    binding: bindingOf(rtc),
    send(text) {
      if (channel.readyState !== 'open' || channel.bufferedAmount > BACKLOG) return;
      for (const piece of cutUp(text)) channel.send(piece);
    },
    close: () => setTimeout(() => rtc.close(), CLOSING_DELAY),
  };
  const take = joinUp((text) => connection.onPacket?.(text));
  channel.binaryType = 'arraybuffer';
  channel.onmessage = ({ data }) => data instanceof ArrayBuffer && take(new Uint8Array(data));
  channel.onclose = () => connection.onClose?.();
  rtc.onconnectionstatechange = () => rtc.connectionState === 'failed' && connection.onClose?.();
  return connection;
}

async function describe(
  rtc: RTCPeerConnection,
  onConnection: (connection: Connection) => void,
  offer?: string,
): Promise<Pairing> {
  const channel = rtc.createDataChannel('line', { negotiated: true, id: 0 });
  // Chrome can open the channel before it shows the answer, and the binding needs both descriptions.
  const opened = Promise.all([
    new Promise((resolve) => (channel.onopen = resolve)),
    new Promise((resolve) => {
      rtc.onsignalingstatechange = (event) => rtc.signalingState === 'stable' && resolve(event);
    }),
  ]).then(() => onConnection(connectionOver(rtc, channel)));
  const gathered = new Promise((resolve) => {
    rtc.onicecandidate = ({ candidate }) => {
      if (!candidate) resolve(undefined);
      else if (candidate.type !== 'host') setTimeout(resolve, STRAGGLERS);
    };
    setTimeout(resolve, GATHERING);
  });
  if (offer !== undefined) await rtc.setRemoteDescription({ type: 'offer', sdp: offer });
  await rtc.setLocalDescription();
  await gathered;
  // Two browsers cannot reach each other over TCP, so those addresses would only make the QR code finer.
  const description = rtc.localDescription?.sdp.replace(/a=candidate:\S+ \d tcp .+\r\n/gi, '') ?? '';
  const cancel = (): void => {
    if (channel.readyState === 'connecting') rtc.close();
  };
  return { description, hasAddress: description.includes('a=candidate:'), opened, cancel };
}

export async function makeOffer(
  onConnection: (connection: Connection) => void,
  iceServers: RTCIceServer[] = [],
): Promise<Offer> {
  const rtc = new RTCPeerConnection({ iceServers });
  const accept = (sdp: string): Promise<void> => rtc.setRemoteDescription({ type: 'answer', sdp });
  return { ...(await describe(rtc, onConnection)), accept };
}

export const makeAnswer = (
  offer: string,
  onConnection: (connection: Connection) => void,
  iceServers: RTCIceServer[] = [],
): Promise<Pairing> => describe(new RTCPeerConnection({ iceServers }), onConnection, offer);
