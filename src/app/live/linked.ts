import { signal } from '@preact/signals';
import type { HouseRules } from '../../rules/crypt-master/model/content';
import type { Creature, Fight } from '../../rules/crypt-master/model/creature';
import type { LogEntry } from '../../storage/log-entry';
import type { RecordOf } from '../../storage/records';

// What the other phones add to this one's scene. It stays empty, and nothing that fills it loads, without a table.

export interface Linked {
  creatures: ReadonlyMap<string, Creature>;
  /** The phone that keeps each of them. */
  keepers: ReadonlyMap<string, string>;
  homebrew: readonly RecordOf<'homebrew'>[];
  /** On a player's phone. */
  host?: { inReach: boolean; fight: Fight; house: HouseRules };
}

export const linked = signal<Linked | undefined>(undefined);

/** The latest log entries of the other phones, oldest first. */
export const othersNews = signal<ReadonlyMap<string, readonly LogEntry[]>>(new Map());
