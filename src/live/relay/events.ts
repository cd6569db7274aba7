// Nostr events. They are of the ephemeral kinds, which a relay passes on and does not keep.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { EventTemplate, VerifiedEvent } from 'nostr-tools/core';
import type { Filter } from 'nostr-tools/filter';
import { digestOf, newSecret, publicKeyOf, sign } from '../keys';

/** Spreads tables over the ephemeral kinds. If this changed, phones of two releases could not meet to say “update”. */
const kindOf = (topic: string): number =>
  20_000 + ([...topic].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 10_000);

/** Only what is new, whatever the sender's clock says. */
export const filterFor = (topic: string): Filter => ({ kinds: [kindOf(topic)], '#x': [topic], limit: 0 });

export const eventOn = (topic: string, content: string): EventTemplate => ({
  kind: kindOf(topic),
  tags: [['x', topic]],
  content,
  created_at: Math.floor(Date.now() / 1000),
});

export type Signer = (event: EventTemplate) => VerifiedEvent;

/** Relays demand a signature. The key is thrown away, and says nothing of who is playing. */
export function newSigner(): Signer {
  const secret = newSecret(32);
  const pubkey = publicKeyOf(secret);
  return (event) => {
    const text = JSON.stringify([0, pubkey, event.created_at, event.kind, event.tags, event.content]);
    return { ...event, pubkey, id: bytesToHex(digestOf(text)), sig: sign(text, secret) } as VerifiedEvent;
  };
}
