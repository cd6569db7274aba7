// The live table as the game sees it: who is there, and what each phone has published.
import { batch, signal } from '@preact/signals';
import { LIMITS, type Phone } from '../../live/packets';
import type { Replica } from '../../live/replica';
import type { Published } from '../../live/sections';

export type { Phone, PhoneId } from '../../live/packets';
export { type Membership, membership } from './membership';

const NOBODY: readonly Phone[] = [];
const NOTHING: Published = new Map();

/** The host first, and this phone among them. While the host is out of reach, so is everyone else. */
export const phones = signal(NOBODY);
/** On a player's phone, whether it hears the host. On the host's, whether this tab holds the link. */
export const isLive = signal(false);
/** By phone, this one included, then by name. Others' values are unchecked JSON. Nothing here outlives a reload. */
export const sections = signal(NOTHING);

let shown: Replica | undefined;

/** Has the signals show a replica as it now is. */
export function showReplica(replica: Replica | undefined): void {
  shown = replica;
  batch(() => {
    phones.value = replica?.phones() ?? NOBODY;
    isLive.value = replica?.isLive() ?? false;
    sections.value = replica?.published() ?? NOTHING;
  });
}

/**
 * Sends a value at once, unless it is unchanged. A name is lower-case letters, digits and hyphens. Gives `false`, and
 * keeps the value before, if this one is too large or this tab holds no link.
 */
export function publish(section: string, value: unknown): boolean {
  const json = JSON.stringify(value ?? null);
  shown?.publish(section, json);
  return shown !== undefined && json.length <= LIMITS.section;
}
