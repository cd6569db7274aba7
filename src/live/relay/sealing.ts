// Encryption for all that passes through a relay. Plain http has no `crypto.subtle`, so it comes from a library.
import { gcm } from '@noble/ciphers/aes.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { digestOf } from '../keys';
import { orUndefined } from '../or-undefined';

const IV_BYTES = 12;

export const keyFor = (purpose: string, secret: string): Uint8Array => digestOf(`crypt-companion ${purpose} ${secret}`);

export function seal(key: Uint8Array, bytes: Uint8Array): string {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  return base64.encode(concatBytes(iv, gcm(key, iv).encrypt(bytes)));
}

/** Gives nothing unless the text was sealed with this key. */
export const unseal = (key: Uint8Array, text: string): Uint8Array | undefined =>
  orUndefined(() => {
    const bytes = base64.decode(text);
    return gcm(key, bytes.slice(0, IV_BYTES)).decrypt(bytes.slice(IV_BYTES));
  });
