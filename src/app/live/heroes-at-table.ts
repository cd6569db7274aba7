import type * as v from 'valibot';
import type { FightCommand } from '../../rules/crypt-master/model/commands';
import type { Hero } from '../../rules/crypt-master/model/creature';
import { heroOf, isHeroAt, isInFight } from '../../rules/crypt-master/scene/scene';
import type { Untagged } from '../../rules/fields';
import { dispatch } from '../commands/dispatch';
import type { Phone } from '../phone';
import { readLocal, writeLocal } from '../saving/local-values';
import { sceneOf } from '../scene';
import { keepUp } from './background';
import { keeperRecordSchema, ownMoves, recordedKeepers } from './keepers';
import type { Membership } from './membership';
import type { LiveTable } from './table';
import { atTable } from './views';

// Heroes coming to the table, leaving it and changing phones.

export const isPlayedElsewhere = ({ keepers, membership }: LiveTable, id: string): boolean =>
  keepers.value.has(id) && keepers.value.get(id) !== membership.value?.me;

/** The creatures that this phone plays at the table. */
export function playedHere(table: LiveTable): string[] {
  const member = table.membership.value;
  return member ? atTable(table.phone.scene.value, member).filter((id) => !isPlayedElsewhere(table, id)) : [];
}

/** This phone's copy of a hero, with its mercenaries, takes over from the one that is in play. */
export function moveHere({ phone, membership, others }: LiveTable, hero: string): Promise<void> | undefined {
  const member = membership.value;
  if (!member) return undefined;
  const keepers = recordedKeepers(phone, member, others);
  const party = phone.roster.value.filter(
    ({ id, body }) => id === hero || ('hiredBy' in body && body.hiredBy === hero),
  );
  const moves = Object.fromEntries(party.map(({ id }) => [id, (keepers[id]?.moves ?? 0) + 1]));
  return writeLocal(phone, 'moves', { table: member.table, heroes: { ...ownMoves(phone, member.table), ...moves } });
}

type Keepers = v.InferOutput<typeof keeperRecordSchema>['heroes'];

/** The record, with the heroes that phones have newly brought or taken over. */
function withClaims(table: LiveTable, member: Membership, before: Keepers): Keepers {
  const { phone } = table;
  const own = sceneOf(phone.records.value);
  const heroes = atTable(own, member).flatMap((id): [string, Hero][] =>
    isHeroAt(own, id) ? [[id, heroOf(own, id)]] : [],
  );
  const moves = { ...ownMoves(phone, member.table) };
  // The GM takes over a hero whose phone has left by adding this phone's copy to the fight.
  for (const [id, keeper] of Object.entries(before))
    if (!keeper.present && keeper.phone !== member.me && isInFight(own, id) && !isOnItsPhone(table, id, keeper.phone))
      moves[id] = keeper.moves + 1;
  const keepers = { ...before };
  for (const [from, claims] of [...table.others.views.value, [member.me, { heroes, moves }] as const]) {
    for (const [id, { name }] of claims.heroes) {
      const [keeper, asked] = [keepers[id], claims.moves[id] ?? 0];
      if (!keeper || asked > keeper.moves)
        keepers[id] = { phone: from, moves: asked, name, present: keeper?.present ?? false };
    }
  }
  return keepers;
}

/** A member that has not been heard since this page opened is taken to have it still. */
function isOnItsPhone({ members, others }: LiveTable, hero: string, phone: string): boolean {
  const views = others.views.value.find(([from]) => from === phone)?.[1];
  return members.value.some(({ id }) => id === phone) && (views?.heroes.some(([id]) => id === hero) ?? true);
}

const order = (phone: Phone, command: Untagged<FightCommand>): Promise<boolean> =>
  dispatch(phone, { command: { on: 'fight', ...command }, answers: [], unattended: true });

/** The fight passes over a hero who has left, unless it was that hero's turn or an older copy here would stand in. */
async function seeOff(phone: Phone, id: string, name: string, fightGoesOn: boolean): Promise<void> {
  const { creatures, fight } = sceneOf(phone.records.value);
  if (!fight.seats.includes(id) || !(creatures.has(id) || (fightGoesOn && fight.current === id))) return;
  // Passing the turn may need real dice, and is then left to the GM.
  if (!(await order(phone, { type: 'left', id, name, pass: fightGoesOn })))
    await order(phone, { type: 'left', id, name, pass: false });
}

/** On the host's phone: keeps the record, adds each hero to the fight as it comes, and takes it out when its phone leaves. */
export function watchHeroes(table: LiveTable): void {
  const { phone } = table;
  keepUp(table, () => {
    const member = table.membership.value?.role === 'host' ? table.membership.value : undefined;
    const saved = readLocal(phone, 'keepers', keeperRecordSchema);
    if (saved && saved.table !== member?.table)
      return async () => {
        for (const [id, keeper] of Object.entries(saved.heroes))
          if (keeper.present && keeper.phone !== saved.table) await seeOff(phone, id, keeper.name, false);
        await writeLocal(phone, 'keepers', undefined);
      };
    if (!member || !table.isLive.value) return undefined;
    const save = (heroes: Keepers): Promise<void> => writeLocal(phone, 'keepers', { table: member.table, heroes });
    const keepers = withClaims(table, member, saved?.heroes ?? {});
    if (JSON.stringify(keepers) !== JSON.stringify(saved?.heroes ?? {})) return () => save(keepers);

    const [id, keeper] =
      Object.entries(keepers).find(([id, each]) => each.present !== isOnItsPhone(table, id, each.phone)) ?? [];
    if (!id || !keeper) return undefined;
    return async () => {
      if (keeper.present) await seeOff(phone, id, keeper.name, true);
      else if (keeper.phone !== member.me) await order(phone, { type: 'add-allies', ids: [id] });
      await save({ ...keepers, [id]: { ...keeper, present: !keeper.present } });
    };
  });
}
