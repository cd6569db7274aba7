// Ids, keys and signatures. Nothing here is asynchronous, so that a simulation of many phones runs the same way every time.
import { sha256 } from '@noble/hashes/sha2.js';
import { getSharedSecret, hashes, schnorr } from '@noble/secp256k1';
import { hex, utf8 } from '@scure/base';
import type { PhoneId } from './packets';

hashes.sha256 = (bytes) => sha256(bytes).slice();

export const digestOf = (text: string): Uint8Array => sha256(utf8.decode(text));

export const newSecret = (bytes: 16 | 32): string => hex.encode(crypto.getRandomValues(new Uint8Array(bytes)));

/** Of a player's token, or of the host's public key. */
export const idFrom = (text: string): PhoneId => hex.encode(digestOf(text).slice(0, 16));

/** Different at each table, because its host gets to see it. */
export const tokenFor = (secret: string, host: PhoneId): string => hex.encode(digestOf(`${secret} ${host}`));

export const publicKeyOf = (secret: string): string => hex.encode(schnorr.getPublicKey(hex.decode(secret)));

export const sign = (text: string, secret: string): string =>
  hex.encode(schnorr.sign(digestOf(text), hex.decode(secret)));

export function isSigned(text: string, signature: string, key: string): boolean {
  try {
    return schnorr.verify(hex.decode(signature), digestOf(text), hex.decode(key));
  } catch {
    return false;
  }
}

/** The same for either of two key pairs, and unknown to anyone else. Gives nothing if `key` is no public key. */
export function sharedSecret(secret: string, key: string): string | undefined {
  try {
    return hex.encode(getSharedSecret(hex.decode(secret), hex.decode(`02${key}`)).slice(1));
  } catch {
    return undefined;
  }
}
