import { computed } from '@preact/signals';
import { PUBLIC_SERVERS, readServers, type Servers } from '../../live/servers';
import { preferences } from '../preferences';

function chosen(kind: keyof Servers): string[] {
  const typed = preferences.value[kind];
  if (typed === undefined) return PUBLIC_SERVERS[kind];
  const reading = readServers(kind, typed);
  return reading.ok ? reading.value : [];
}

/** Those that a table hosted on this phone uses. */
export const chosenServers = computed<Servers>(() => ({ relays: chosen('relays'), ice: chosen('ice') }));
