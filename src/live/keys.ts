// Ids, keys and signatures. Nothing here is asynchronous, so that a simulation of many phones runs the same way every time.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { getSharedSecret, hashes, schnorr } from '@noble/secp256k1';
import { orUndefined } from './or-undefined';
import type { PhoneId } from './phones';

hashes.sha256 = (bytes) => sha256(bytes).slice();

export const digestOf = (text: string): Uint8Array => sha256(utf8ToBytes(text));

export const newSecret = (bytes: 16 | 32): string => bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));

/** A phone's id is the hash of a player's token, or of the host's public key. */
export const idFrom = (text: string): PhoneId => bytesToHex(digestOf(text).slice(0, 16));

/** Different at each table, because its host gets to see it. */
export const tokenFor = (secret: string, host: PhoneId): string => bytesToHex(digestOf(`${secret} ${host}`));

export const publicKeyOf = (secret: string): string => bytesToHex(schnorr.getPublicKey(hexToBytes(secret)));

export const sign = (text: string, secret: string): string =>
  bytesToHex(schnorr.sign(digestOf(text), hexToBytes(secret)));

export const isSigned = (text: string, signature: string, key: string): boolean =>
  orUndefined(() => schnorr.verify(hexToBytes(signature), digestOf(text), hexToBytes(key))) === true;

/** The Diffie-Hellman secret of two key pairs. Gives nothing if `key` is no public key. */
export const sharedSecret = (secret: string, key: string): string | undefined =>
  orUndefined(() => bytesToHex(getSharedSecret(hexToBytes(secret), hexToBytes(`02${key}`)).slice(1)));
