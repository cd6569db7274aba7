import { readRows } from '../../storage/first-read';

/** The build makes this a script of its own, so that the database is read while the rest loads. Unset if that failed. */
export const earlyRows = readRows().catch(() => undefined);
