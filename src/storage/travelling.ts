import * as v from 'valibot';
import type { Room } from '../rules/crypt-master/model/adventure';
import { adventureSchema } from '../rules/crypt-master/model/adventure';
// Which records go together when something leaves the phone.
import { type Records, recordsOf, type SavedRecord } from './records';

const namedIn = ({ foes, treasure }: Room): string[] => [
  ...foes.flatMap(({ kindId, kind }) => [kindId, kind.wields ?? kindId]),
  ...(treasure?.items ?? []).map(({ item }) => item),
];

/** The content ids that a hero or an adventure names. Those of homebrew are also record ids. */
export function homebrewUsedBy(record: SavedRecord): string[] {
  if (record.kind === 'adventure') return record.body.rooms.flatMap(namedIn);
  if (record.kind !== 'hero' || record.game !== 'crypt-master') return [];
  const { gear, pinned, recent } = record.body;
  return [...gear.map(({ item }) => item), ...pinned, ...recent.map(({ spell }) => spell)];
}

/** A hero or an adventure travels with the homebrew that it uses. */
export function withItsHomebrew(records: Records, record: SavedRecord): SavedRecord[] {
  const used = homebrewUsedBy(record);
  return [record, ...recordsOf(records, 'homebrew').filter(({ id }) => used.includes(id))];
}

/** What a GM shares with the players. */
export const tableRules = (records: Records): SavedRecord[] => [
  ...recordsOf(records, 'house-rules'),
  ...recordsOf(records, 'homebrew').filter(({ hidden }) => !hidden),
];

/** The record, naming by its new id each other record that has been given one. */
export function withIds(record: SavedRecord, renamed: ReadonlyMap<string, string>): SavedRecord {
  if (renamed.size === 0 || record.game !== 'crypt-master') return record;
  const now = (id: string): string => renamed.get(id) ?? id;
  if (record.kind === 'adventure') {
    const rooms = record.body.rooms.map(({ foes, treasure, ...room }) => ({
      ...room,
      foes: foes.map(({ kind, ...foe }) => ({
        ...foe,
        kindId: now(foe.kindId),
        kind: { ...kind, wields: kind.wields && now(kind.wields) },
      })),
      treasure: treasure && {
        ...treasure,
        items: treasure.items.map((found) => ({ ...found, item: now(found.item) })),
      },
    }));
    // In the schema's order, by which versions are compared.
    return { ...record, body: v.parse(adventureSchema, { ...record.body, rooms }) };
  }
  if (record.kind === 'fight' && record.body.rooms) {
    const rooms = record.body.rooms.map((mark) => ({ ...mark, adventure: now(mark.adventure) }));
    return { ...record, body: { ...record.body, rooms } };
  }
  if (record.kind !== 'hero') return record;
  const { gear, pinned, recent, hiredBy } = record.body;
  const body = {
    ...record.body,
    gear: gear.map((carried) => ({ ...carried, item: now(carried.item) })),
    pinned: pinned.map(now),
    recent: recent.map((casting) => ({ ...casting, spell: now(casting.spell) })),
    ...(hiredBy && { hiredBy: now(hiredBy) }),
  };
  return { ...record, body };
}
