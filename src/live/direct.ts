import { concatBytes } from '@noble/hashes/utils.js';
import { type Connection, realClock } from './connection';
import { LIMITS } from './packets';
import { onWaking } from './waking';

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

// A data channel takes about 16 kB at a time everywhere, and keeps its order.

const PIECE = 16_000;
const [LAST, MORE] = [0, 1];

export function cutUp(text: string): Uint8Array<ArrayBuffer>[] {
  const bytes = new TextEncoder().encode(text);
  const count = Math.ceil(bytes.length / PIECE);
  return Array.from({ length: count }, (_, index) => {
    const part = bytes.subarray(index * PIECE, (index + 1) * PIECE);
    const piece = new Uint8Array(part.length + 1).fill(index < count - 1 ? MORE : LAST, 0, 1);
    piece.set(part, 1);
    return piece;
  });
}

/** A character takes three bytes at most. */
const MOST_PIECES = Math.ceil((3 * LIMITS.packet) / PIECE);

/** Gives the function that takes each piece. A packet that is too long is dropped whole. */
export function joinUp(onText: (text: string) => void): (piece: Uint8Array) => void {
  let parts: Uint8Array[] | undefined = [];
  return (piece) => {
    if (piece.length > PIECE + 1 || parts?.length === MOST_PIECES) parts = undefined;
    parts?.push(piece.subarray(1));
    if (piece[0] === MORE) return;
    const whole = parts;
    parts = [];
    if (whole) onText(new TextDecoder().decode(concatBytes(...whole)));
  };
}

// A connection over WebRTC, made from an offer and an answer. Two scans or a relay carry those across.

export interface Pairing {
  /** The offer or the answer, for the other phone. */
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

export type OnConnection = (connection: Connection) => void;

/** Past this many waiting bytes a packet is dropped, since a channel whose buffer overflows is closed. */
const BACKLOG = 8_000_000;
/** In milliseconds. With no network, some browsers never finish looking for addresses. */
const GATHERING = 3000;
/** Once a server has given an outside address, others get this long to follow. */
const STRAGGLERS = 600;
/** How long a closing connection waits for its last packets to leave. */
const CLOSING_DELAY = 300;
/** How long two phones get to connect, once each has the other's description. */
export const CONNECTING = 15_000;

function connectionOver(rtc: RTCPeerConnection, channel: RTCDataChannel, binding: string): Connection {
  const send = (text: string): void => {
    if (channel.readyState !== 'open' || channel.bufferedAmount > BACKLOG) return;
    for (const piece of cutUp(text)) channel.send(piece);
  };
  const stopWatching = onWaking(() => connection.onResume?.());
  const close = (): void => {
    stopWatching();
    channel.close();
    setTimeout(() => rtc.close(), CLOSING_DELAY);
  };
  const connection: Connection = { route: 'direct', binding, clock: realClock, send, sendLater: send, close };
  const take = joinUp((text) => connection.onPacket?.(text));
  channel.binaryType = 'arraybuffer';
  channel.onmessage = ({ data }) => data instanceof ArrayBuffer && take(new Uint8Array(data));
  channel.onclose = () => connection.onClose?.();
  rtc.onconnectionstatechange = () => rtc.connectionState === 'failed' && connection.onClose?.();
  return connection;
}

async function describe(rtc: RTCPeerConnection, onConnection: OnConnection, offer?: string): Promise<Pairing> {
  const channel = rtc.createDataChannel('line', { negotiated: true, id: 0 });
  const opened = new Promise<void>((resolve) => {
    // Chrome can open the channel before it shows the answer, and the binding needs both descriptions.
    const check = (): void => {
      if (channel.readyState !== 'open' || rtc.signalingState !== 'stable') return;
      channel.onopen = rtc.onsignalingstatechange = null;
      const binding = bindingOf(rtc.localDescription?.sdp ?? '', rtc.remoteDescription?.sdp ?? '');
      if (binding) resolve(onConnection(connectionOver(rtc, channel, binding)));
      else rtc.close();
    };
    channel.onopen = rtc.onsignalingstatechange = check;
  });
  const gathered = new Promise((resolve) => {
    rtc.onicecandidate = ({ candidate }) => {
      if (!candidate) resolve(undefined);
      else if (candidate.type !== 'host') setTimeout(resolve, STRAGGLERS);
    };
    setTimeout(resolve, GATHERING);
  });
  const cancel = (): void => {
    if (channel.readyState === 'connecting') rtc.close();
  };
  try {
    if (offer !== undefined) await rtc.setRemoteDescription({ type: 'offer', sdp: offer });
    await rtc.setLocalDescription();
  } catch (error) {
    rtc.close();
    throw error;
  }
  await gathered;
  const description = withoutTcp(rtc.localDescription?.sdp ?? '');
  return { description, hasAddress: description.includes('a=candidate:'), opened, cancel };
}

export async function makeOffer(onConnection: OnConnection, iceServers: RTCIceServer[] = []): Promise<Offer> {
  const rtc = new RTCPeerConnection({ iceServers });
  const accept = (sdp: string): Promise<void> => rtc.setRemoteDescription({ type: 'answer', sdp });
  return { ...(await describe(rtc, onConnection)), accept };
}

export const makeAnswer = async (offer: string, onOpen: OnConnection, iceServers: RTCIceServer[]): Promise<Pairing> =>
  describe(new RTCPeerConnection({ iceServers }), onOpen, offer);

/** In milliseconds. */
const REMINDER = 2000;

/**
 * An answer that may wait minutes to be scanned. Firefox gives up 5 s after it last had an address to try, and another
 * Firefox's address means nothing until that one has the answer. So this one is given its own to try meanwhile.
 */
export async function makeSlowAnswer(offer: string, onConnection: OnConnection): Promise<Pairing> {
  const rtc = new RTCPeerConnection();
  const timer = setInterval(() => {
    if (rtc.signalingState === 'closed' || rtc.connectionState === 'connected') clearInterval(timer);
    const candidate = rtc.localDescription?.sdp.match(/candidate:\S+ \d udp .*/i)?.[0];
    if (candidate) rtc.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined);
  }, REMINDER);
  return describe(rtc, onConnection, offer.replace(/^a=end-of-candidates\r?\n/gm, ''));
}
