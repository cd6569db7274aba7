import { readRows } from '../storage/first-read';

/** Begun before the rest of the app's code runs, so that the database opens meanwhile. Unset if the read failed. */
export const earlyRows = readRows().catch(() => undefined);
