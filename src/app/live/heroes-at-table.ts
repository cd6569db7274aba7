// Heroes coming to the table, leaving it and changing phones.

import * as v from 'valibot';
import type { Untagged } from '../../rules/basics';
import type { FightCommand } from '../../rules/crypt-master/model';
import { staysInTown } from '../../rules/crypt-master/queries';
import { heroOf, isHeroAt, isInFight, isWithoutGm } from '../../rules/crypt-master/scene';
import { dispatch } from '../dispatch/dispatch';
import type { Phone } from '../phone';
import { readLocal, writeLocal } from '../saving/local-values';
import { sceneOf } from '../scene';
import { keepUp } from './background';
import type { Membership } from './membership';
import type { Others } from './others';
import type { LiveTable } from './table';
import { atTable, keeperSchema, type Views } from './views';

// Which phone plays each hero. The host records the first to bring it, and another takes over only when its player says so.

const movesSchema = v.object({ table: v.string(), heroes: v.record(v.string(), v.number()) });

/** `present` is set once the host has added the hero to the fight, and cleared when the hero leaves. */
const recorded = v.object({ ...keeperSchema.entries, name: v.string(), present: v.boolean() });
const keeperRecordSchema = v.object({ table: v.string(), heroes: v.record(v.string(), recorded) });
type Keepers = v.InferOutput<typeof keeperRecordSchema>['heroes'];

/** By hero, how many times it has changed phones. This phone takes it over by publishing a higher count than the host's. */
export function ownMoves(phone: Phone, table: string | undefined): Record<string, number> {
  const saved = readLocal(phone, 'moves', movesSchema);
  return saved && saved.table === table ? saved.heroes : {};
}

/** Who plays each hero, as the host has recorded it. */
export function recordedKeepers(phone: Phone, { table, role, host }: Membership, { views }: Others): Views['keepers'] {
  if (role !== 'host') return views.value.get(host)?.keepers ?? {};
  const saved = readLocal(phone, 'keepers', keeperRecordSchema);
  return saved?.table === table ? saved.heroes : {};
}

/** Keyed by hero, the id of its phone. That phone may have left. */
export function keepersOf(phone: Phone, member: Membership | undefined, others: Others): Map<string, string> {
  if (!member) return new Map();
  const moves = ownMoves(phone, member.table);
  // Until the host has recorded a hero, it is the first phone's.
  const brought = [...others.views.value].flatMap(([from, { heroes }]) => heroes.map(([id]) => [id, from] as const));
  const keepers = new Map(brought.toReversed().filter(([id]) => !member.heroes.includes(id)));
  for (const [id, keeper] of Object.entries(recordedKeepers(phone, member, others)))
    keepers.set(id, (moves[id] ?? 0) > keeper.moves ? member.me : keeper.phone);
  return keepers;
}

export const isPlayedElsewhere = ({ keepers, membership }: LiveTable, id: string): boolean =>
  keepers.value.has(id) && keepers.value.get(id) !== membership.value?.me;

/** The creatures that this phone plays at the table. */
export function playedHere(table: LiveTable): string[] {
  const member = table.membership.value;
  return member ? atTable(table.phone.scene.value, member).filter((id) => !isPlayedElsewhere(table, id)) : [];
}

/** Adds the heroes that phones have newly brought, and moves those that another phone has taken over. */
function withClaims(table: LiveTable, member: Membership, before: Keepers): Keepers {
  const { phone } = table;
  const own = sceneOf(phone.records.value);
  const heroes = atTable(own, member).flatMap((id) => (isHeroAt(own, id) ? [[id, heroOf(own, id)] as const] : []));
  const moves = { ...ownMoves(phone, member.table) };
  // The GM takes over a hero whose phone has left by adding this phone's copy to the fight.
  for (const [id, keeper] of Object.entries(before)) {
    const isAdded = !keeper.present && isInFight(own, id);
    if (isAdded && presenceOf(table, id, keeper.phone) === 'absent') moves[id] = keeper.moves + 1;
  }
  const keepers = { ...before };
  for (const [from, claims] of [...table.others.views.value, [member.me, { heroes, moves }] as const]) {
    for (const [id, { name }] of claims.heroes) {
      const [keeper, asked] = [keepers[id], claims.moves[id] ?? 0];
      if (!keeper || asked > keeper.moves)
        keepers[id] = { phone: from, was: keeper?.phone, moves: asked, name, present: keeper?.present ?? false };
    }
  }
  return keepers;
}

/** It is `unknown` while the hero's phone is a member whose heroes this page has not been sent. */
function presenceOf(table: LiveTable, hero: string, phone: string): 'present' | 'absent' | 'unknown' {
  if (phone === table.membership.value?.me) return 'present';
  if (!table.members.value.some(({ id }) => id === phone)) return 'absent';
  const views = table.others.views.value.get(phone);
  if (!views) return 'unknown';
  return views.heroes.some(([id]) => id === hero) ? 'present' : 'absent';
}

const changeFight = (phone: Phone, command: Untagged<FightCommand>): Promise<boolean> =>
  dispatch(phone, { command: { on: 'fight', ...command }, answers: [], unattended: true });

/** The order skips an absent hero, so it is removed only if it has the turn, or this phone's older copy would replace it. */
async function removeLeaver(phone: Phone, id: string, name: string, fightGoesOn: boolean): Promise<void> {
  const { creatures, fight } = sceneOf(phone.records.value);
  if (!fight.seats.includes(id) || !(creatures.has(id) || (fightGoesOn && fight.turn?.holders.includes(id)))) return;
  // Passing the turn may need real dice, and is then left to the GM.
  if (!(await changeFight(phone, { type: 'left', id, name, pass: fightGoesOn })))
    await changeFight(phone, { type: 'left', id, name, pass: false });
}

/** On the host's phone: records who plays each hero, adds it to the fight when it arrives, and removes it when it leaves. */
export function watchHeroes(table: LiveTable): void {
  const { phone } = table;
  /** The fight drops a hero that this phone cannot see, so these are added again when they are seen. */
  const unseen = new Set<string>();
  let hasOfferedBoard = false;
  keepUp(table, () => {
    const member = table.membership.value?.role === 'host' ? table.membership.value : undefined;
    const saved = readLocal(phone, 'keepers', keeperRecordSchema);
    if (saved && saved.table !== member?.table)
      return async () => {
        for (const [id, keeper] of Object.entries(saved.heroes))
          if (keeper.present && keeper.phone !== saved.table) await removeLeaver(phone, id, keeper.name, false);
        await writeLocal(phone, 'keepers', undefined);
      };
    if (!member || !table.isLive.value) return undefined;
    const save = (heroes: Keepers): Promise<void> => writeLocal(phone, 'keepers', { table: member.table, heroes });
    const keepers = withClaims(table, member, saved?.heroes ?? {});
    if (JSON.stringify(keepers) !== JSON.stringify(saved?.heroes ?? {})) return () => save(keepers);

    // A table that has never chosen plays with miniatures, and a shared screen would then have no board to show.
    const { fight } = phone.scene.value;
    const isUnchosen = fight.onScreen === undefined && fight.round === 0 && !isWithoutGm(phone.scene.value);
    if (isUnchosen && !hasOfferedBoard && table.members.value.some(({ screen }) => screen))
      return () => {
        hasOfferedBoard = true;
        return changeFight(phone, { type: 'choose-board', onScreen: true });
      };

    for (const [id, keeper] of Object.entries(keepers)) {
      const presence = presenceOf(table, id, keeper.phone);
      const present = presence === 'present';
      if (presence === 'unknown' || (present && staysInTown(phone.scene.value, id))) unseen.add(id);
      else if (present !== keeper.present || unseen.has(id))
        return async () => {
          unseen.delete(id);
          if (!present) await removeLeaver(phone, id, keeper.name, true);
          else if (keeper.phone !== member.me) await changeFight(phone, { type: 'add-allies', ids: [id] });
          await save({ ...keepers, [id]: { ...keeper, present } });
        };
    }
    return undefined;
  });
}
