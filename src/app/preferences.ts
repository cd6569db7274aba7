// Choices that belong to this phone, not to a hero. They are neither undone nor backed up.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { WRITTEN } from '../rules/crypt-master/model/adventure';

export const THEMES = ['system', 'dark', 'light'] as const;

const off = v.fallback(v.boolean(), false);
const never = v.fallback(v.number(), 0);
const typed = v.fallback(v.optional(v.string()), undefined);
const schema = v.object({
  hero: v.fallback(v.string(), ''),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  tableDice: off,
  letScreenSleep: off,
  exportedAt: never,
  /** The change counter at the last backup. */
  exportedCounter: never,
  /** Notes that are still being typed, saved at each keystroke in case the browser is killed. */
  drafts: v.fallback(
    v.array(v.object({ id: v.string(), room: typed, field: v.optional(v.picklist(WRITTEN)), text: v.string() })),
    [],
  ),
  /** What was typed in dialogs and forms that were left unfinished, oldest first. */
  unfinished: v.fallback(
    v.array(v.object({ form: v.string(), typed: v.record(v.string(), v.string()), start: v.optional(v.unknown()) })),
    [],
  ),
  /** The live table that this phone belongs to. Its keys are checked in live/seat.ts, which loads later. */
  table: v.fallback(
    v.optional(
      v.object({
        membership: v.object({
          table: v.string(),
          role: v.picklist(['host', 'player']),
          me: v.string(),
          host: v.string(),
          /** The ids of the heroes that this phone brought. */
          heroes: v.array(v.string()),
        }),
        keys: v.unknown(),
      }),
    ),
    undefined,
  ),
  /** What the other phones last published, so that the table looks the same after a reload. See live/table-view.ts. */
  heard: v.optional(v.unknown()),
  /** Makes this phone the same one whenever it joins a table again. */
  phoneSecret: v.fallback(v.string(), ''),
  /** As typed in Settings. Until then, the public ones are used. */
  relays: typed,
  ice: typed,
});
export type Preferences = v.InferOutput<typeof schema>;

export const preferences = signal<Preferences>(v.parse(schema, {}));

/** Choices made in this tab that storage has not taken yet. */
const unwritten = new Map<string, unknown>();

export function loadPreferences(stored: Record<string, unknown>): void {
  preferences.value = v.parse(schema, { ...stored, ...Object.fromEntries(unwritten) });
}

/** Takes one choice from storage again, unless this tab has a later one to write. */
export function reloadPreference(key: keyof Preferences, stored: unknown): void {
  if (!unwritten.has(key)) preferences.value = { ...preferences.value, [key]: v.parse(schema.entries[key], stored) };
}

export async function savePreferences(all = false): Promise<void> {
  if (all) for (const [key, value] of Object.entries(preferences.value)) unwritten.set(key, value);
  const { writePreference } = await import('../storage/saves');
  await Promise.all(
    [...unwritten].map(async ([key, value]) => {
      await writePreference(key, value);
      if (unwritten.get(key) === value) unwritten.delete(key);
    }),
  );
}

export async function prefer<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): Promise<void> {
  if (preferences.value[key] === value) return;
  preferences.value = { ...preferences.value, [key]: value };
  unwritten.set(key, value);
  // If storage is down the choice still holds in this tab, and is written with the actions that are waiting.
  await savePreferences().catch(() => undefined);
}
