/** A way to send text to one other phone. It may drop, repeat and reorder, and once closed it never opens again. */
export interface Connection {
  /** The same at both ends, and different on any other connection, so that a proof made for one is useless on another. */
  binding: string;
  send: (text: string) => void;
  /** What was sent before is still given time to arrive. */
  close: () => void;
  onPacket?: (text: string) => void;
  /** Called when the other end, or the network, closes it. */
  onClose?: () => void;
}
