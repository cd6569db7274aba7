// What the phones at a table are called.

import { isHero } from '../../rules/crypt-master/model';
import { foeIds, isWithoutGm } from '../../rules/crypt-master/scene';
import { isPlayedElsewhere, recordedKeepers } from './heroes-at-table';
import type { Listed } from './others';
import type { LiveTable } from './table';

/** What a player's phone calls itself. */
export function ownLabel(table: LiveTable): string {
  const { heroes = [], screen } = table.running.value?.membership ?? {};
  const brought = table.phone.roster.value.filter(({ id }) => heroes.includes(id));
  const played = brought.filter(({ id }) => !isPlayedElsewhere(table, id));
  const names = (played.length > 0 ? played : brought).map(({ body }) => body.name).join(', ');
  if (!names) return screen ? 'Shared screen' : 'A player';
  return played.length > 0 ? names : `Second copy of ${names}`;
}

/** The host is the GM only while it runs a room or a fight as one. A phone that a hero has left may be dead, so its own label is not relied on. */
export function listedPhones({ phone, members, membership, keepers, others }: LiveTable): Listed[] {
  const member = membership.value;
  const moved = member ? Object.values(recordedKeepers(phone, member, others)) : [];
  const scene = phone.scene.value;
  const hasGm = !isWithoutGm(scene) && (scene.fight.dungeon || scene.fight.rooms?.length || foeIds(scene).length > 0);
  return members.value.map((each) => {
    const played = [...keepers.value].flatMap(([id, keeper]) => (keeper === each.id && scene.creatures.get(id)) || []);
    const names = played.flatMap((hero) => (isHero(hero) && !hero.hiredBy ? hero.name : [])).join(', ');
    if (each.id === member?.host) return { ...each, isIdle: false, label: hasGm ? 'GM' : names || each.label };
    const gone = names ? undefined : moved.find(({ was }) => was === each.id);
    return { ...each, isIdle: Boolean(gone || each.screen), label: gone ? `${gone.name}’s old phone` : each.label };
  });
}
