// All that the first screen knows of the live table.
import { computed, signal } from '@preact/signals';
import { type Preferences, preferences } from '../preferences';

export type Membership = NonNullable<Preferences['table']>['membership'];

/** The table that this phone belongs to, whether or not the link is up. A player's begins when the host lets it in. */
export const membership = computed<Membership | undefined>(() => preferences.value.table?.membership);

/** Why the host sent this phone away; empty once that has been read. */
export const farewell = signal('');

/** The address of a join that waits for a hero to be created. */
export const pendingJoin = signal('');
