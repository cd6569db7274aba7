// Which records go together when something leaves the phone, or comes back to it.

import * as v from 'valibot';
import { adventureSchema, type Room, type Treasure } from '../rules/crypt-master/model';
import { type RecordOf, type Records, recordsOf, type SavedRecord } from './records';

const treasuresIn = ({ treasure, features }: Room): Treasure[] =>
  [treasure, ...features.flatMap(({ success, failure }) => [success?.treasure, failure?.treasure])].filter(
    (each) => !!each,
  );

const namedIn = (room: Room): string[] => [
  ...room.foes.flatMap(({ kindId, kind }) => [kindId, kind.wields ?? kindId]),
  ...treasuresIn(room).flatMap(({ items }) => items.map(({ item }) => item)),
];

/** A foe names no spell: it knows all of its school, up to a level. Its kind counts as the book now has it. */
function spellsOfFoes(homebrew: readonly RecordOf<'homebrew'>[], record: SavedRecord): string[] {
  const foes = record.kind === 'adventure' ? record.body.rooms.flatMap((room) => room.foes) : [];
  const magics = foes.map(({ kindId, kind }) => {
    const now = homebrew.find(({ id }) => id === kindId)?.body;
    return (now?.shelf === 'foe' ? now.entry : kind).magic;
  });
  return homebrew.flatMap(({ id, hidden, body: { shelf, entry } }) =>
    shelf === 'spell' && !hidden && magics.some((magic) => magic?.school === entry.school && entry.level <= magic.upTo)
      ? id
      : [],
  );
}

/** The content ids that a hero or an adventure names. Those of homebrew are also record ids. */
export function homebrewUsedBy(record: SavedRecord): string[] {
  if (record.kind === 'adventure') return record.body.rooms.flatMap(namedIn);
  if (record.kind !== 'hero' || record.game !== 'crypt-master') return [];
  const { gear, pinned, recent } = record.body;
  return [...gear.map(({ item }) => item), ...pinned, ...recent.map(({ spell }) => spell)];
}

/** A hero or an adventure is exported with the homebrew that it uses. */
export function withItsHomebrew(records: Records, record: SavedRecord): SavedRecord[] {
  const homebrew = recordsOf(records, 'homebrew');
  const used = [...homebrewUsedBy(record), ...spellsOfFoes(homebrew, record)];
  return [record, ...homebrew.filter(({ id }) => used.includes(id))];
}

export const employerOf = ({ body }: SavedRecord): string | undefined => ('hiredBy' in body ? body.hiredBy : undefined);

/** Ruling 49: an employer and its hirelings are kept or dropped together, as a party. */
export const partyIdOf = (record: SavedRecord): string => employerOf(record) ?? record.id;

/** The heroes in `records` that share an employer with `member`, and that employer. */
export const partyOf = (records: Records, member: SavedRecord): SavedRecord[] =>
  member.kind === 'hero' ? recordsOf(records, 'hero').filter((each) => partyIdOf(each) === partyIdOf(member)) : [];

export const hirelingsOf = (records: Records, hero: SavedRecord): SavedRecord[] =>
  partyOf(records, hero).filter((each) => employerOf(each) === hero.id);

/** A hero, then its hirelings, then the homebrew that any of them uses. */
export function withItsMercenaries(records: Records, hero: SavedRecord): SavedRecord[] {
  const party = [hero, ...hirelingsOf(records, hero).filter(({ hidden }) => !hidden)];
  return [...new Set([...party, ...party.flatMap((each) => withItsHomebrew(records, each))])];
}

/** What a GM shares with the players. */
export const tableRules = (records: Records): SavedRecord[] => [
  ...recordsOf(records, 'house-rules'),
  ...recordsOf(records, 'homebrew').filter(({ hidden }) => !hidden),
];

/** Rewrites the record's references to other records that have been given new ids. */
export function withIds(record: SavedRecord, renamed: ReadonlyMap<string, string>): SavedRecord {
  if (renamed.size === 0 || record.game !== 'crypt-master') return record;
  const now = (id: string): string => renamed.get(id) ?? id;
  if (record.kind === 'adventure') {
    const withItems = <Holder extends { treasure?: Treasure }>(holder: Holder): Holder => ({
      ...holder,
      treasure: holder.treasure && {
        ...holder.treasure,
        items: holder.treasure.items.map((found) => ({ ...found, item: now(found.item) })),
      },
    });
    const rooms = record.body.rooms.map(({ foes, features, ...room }) => ({
      ...withItems(room),
      foes: foes.map(({ kind, ...foe }) => ({
        ...foe,
        kindId: now(foe.kindId),
        kind: { ...kind, wields: kind.wields && now(kind.wields) },
      })),
      features: features.map(({ success, failure, ...feature }) => ({
        ...feature,
        success: success && withItems(success),
        failure: failure && withItems(failure),
      })),
    }));
    // In the schema's order, by which versions are compared.
    return { ...record, body: v.parse(adventureSchema, { ...record.body, rooms }) };
  }
  if (record.kind === 'fight' && record.body.rooms) {
    const rooms = record.body.rooms.map((mark) => ({ ...mark, adventure: now(mark.adventure) }));
    const foes = record.body.foes.map(({ id, foe }) => ({
      id,
      foe: foe.from ? { ...foe, from: { ...foe.from, adventure: now(foe.from.adventure) } } : foe,
    }));
    return { ...record, body: { ...record.body, rooms, foes } };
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
