// Choices that belong to this phone, not to a hero. They are neither undone nor backed up.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { writePreference } from '../storage/saves';

export const THEMES = ['system', 'dark', 'light'] as const;

const off = v.fallback(v.boolean(), false);
const never = v.fallback(v.number(), 0);
const schema = v.object({
  hero: v.fallback(v.string(), ''),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  tableDice: off,
  letScreenSleep: off,
  exportedAt: never,
  /** The change counter at the last backup. */
  exportedCounter: never,
  /** Notes that are still being typed, saved at each keystroke in case the browser is killed. */
  drafts: v.fallback(v.array(v.object({ id: v.string(), text: v.string() })), []),
  /** What was typed in dialogs and forms that were left unfinished, oldest first. */
  unfinished: v.fallback(
    v.array(v.object({ form: v.string(), typed: v.record(v.string(), v.string()), start: v.optional(v.unknown()) })),
    [],
  ),
});
export type Preferences = v.InferOutput<typeof schema>;

export const preferences = signal<Preferences>(v.parse(schema, {}));

/** Choices made in this tab that storage has not taken yet. */
const unwritten = new Map<string, unknown>();

export function loadPreferences(stored: Record<string, unknown>): void {
  preferences.value = v.parse(schema, { ...stored, ...Object.fromEntries(unwritten) });
}

export async function savePreferences(all = false): Promise<void> {
  if (all) for (const [key, value] of Object.entries(preferences.value)) unwritten.set(key, value);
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
