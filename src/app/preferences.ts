// The player's choices on this phone.

import * as v from 'valibot';

export const THEMES = ['system', 'dark', 'light'] as const;

const off = v.fallback(v.boolean(), false);
const never = v.fallback(v.number(), 0);
const typed = v.fallback(v.optional(v.string()), undefined);
const schema = v.object({
  hero: v.fallback(v.string(), ''),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  tableDice: off,
  letScreenSleep: off,
  /** At a live table: no sound when the phone calls its player. */
  silent: off,
  silentBoard: off,
  /** A room's text is spoken as it appears. */
  readAloud: off,
  /** At a live table: a blow is defended at once, with the app's dice. */
  autoDefend: off,
  exportedAt: never,
  /** The change counter at the last backup. */
  exportedCounter: never,
  /** As typed in Settings. Until then, the public ones are used. */
  relays: typed,
  ice: typed,
});
export type Preferences = v.InferOutput<typeof schema>;

export const preferencesIn = (local: object): Preferences => v.parse(schema, local);
