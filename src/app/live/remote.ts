// The other phones' creatures, homebrew and fight, as this phone's scene takes them in.

import type { ReadonlySignal } from '@preact/signals';
import { computed } from '@preact/signals';
import type { Creature } from '../../rules/crypt-master/model/creature';
import { allFoes } from '../../rules/crypt-master/scene/all-foes';
import { allSpells } from '../../rules/crypt-master/scene/all-spells';
import { bookOf } from '../../rules/crypt-master/scene/rulebook';
import type { RecordOf } from '../../storage/records';
import { recordsOf } from '../../storage/records';
import type { Remote } from '../live-table-plugin';
import type { Phone } from '../phone';
import { CRYPT_RECORD } from '../scene';
import type { Link } from './link';
import type { Others } from './others';

export interface Keepers extends Remote {
  /** The phone that keeps each creature. */
  keepers: ReadonlyMap<string, string>;
}

/** The host's entries come last, and so prevail. Another player's never stands in for printed content or this phone's own. */
function homebrewOf({ records }: Phone, { rules }: Others, host: string | undefined): RecordOf<'homebrew'>[] {
  const printed = bookOf();
  const isPrinted = (id: string): boolean =>
    printed.items.has(id) || allSpells(printed).has(id) || allFoes(printed).has(id);
  return rules.value
    .toSorted(([a], [b]) => Number(a === host) - Number(b === host))
    .flatMap(([from, each]) =>
      each.homebrew.filter(({ id }) => !isPrinted(id) && (from === host || !records.peek().has(id))),
    )
    .map(({ id, body }) => ({ ...CRYPT_RECORD, id, kind: 'homebrew', body }));
}

export function remoteOf(
  phone: Phone,
  { membership, isLive }: Link,
  others: Others,
): ReadonlySignal<Keepers | undefined> {
  const homebrew = computed(() => homebrewOf(phone, others, membership.value?.host));
  const ownFoeIds = computed(() =>
    (recordsOf(phone.records.value, 'fight')[0]?.body.foes ?? []).map(({ id }) => id).join(' '),
  );
  return computed(() => {
    if (!membership.value) return undefined;
    const { host, role, heroes } = membership.value;
    const creatures = new Map<string, Creature>();
    const keepers = new Map<string, string>();
    const own = [...heroes, ...(role === 'host' ? ownFoeIds.value.split(' ') : [])];
    for (const [from, each] of others.views.value) {
      for (const [id, creature] of [...(from === host ? each.foes : []), ...each.heroes]) {
        // After a hand-over two phones may hold one hero. The copy that was brought first is the one in play.
        if (own.includes(id) || keepers.has(id)) continue;
        creatures.set(id, creature);
        keepers.set(id, from);
      }
    }
    const fight = others.views.value.find(([from]) => from === host)?.[1].fight;
    const house = others.rules.value.find(([from]) => from === host)?.[1].house ?? {};
    return { creatures, keepers, homebrew: homebrew.value, host: fight && { inReach: isLive.value, fight, house } };
  });
}
