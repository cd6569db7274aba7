// What the two real kinds of line share.

/** How long a closing line waits for its last words to leave, in milliseconds. */
export const LAST_WORDS = 300;

/** The certificates at the two ends. Someone in the middle has to show each end one of their own. */
export const bindingOf = ({ localDescription, remoteDescription }: RTCPeerConnection): string =>
  [localDescription, remoteDescription]
    .map((description) => String(description?.sdp.toLowerCase().match(/(?<=a=fingerprint:).+/g)))
    .sort()
    .join(' ');
