import { untracked } from '@preact/signals';
import { LIMITS } from '../../live/packets';
import type { LiveTable } from './table';

/**
 * Sends a section at once, unless it is unchanged. A name is lower-case messages, digits and hyphens. Gives `false`, and
 * keeps the value before, if this one is too large or this tab runs no table.
 */
export function publish({ replica }: LiveTable, name: string, value: unknown): boolean {
  const json = JSON.stringify(value ?? null);
  untracked(() => replica?.publish(name, json));
  return replica !== undefined && json.length <= LIMITS.section;
}
