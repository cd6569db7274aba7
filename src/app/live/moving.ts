// Moving a hero to this phone. Each phone publishes its heroes whole, but for their notes, so that the newest can be had
// even when their phone has died.

import * as v from 'valibot';
import { accepted, type Reading } from '../../rules/basics';
import { type RecordOf, recordSchema, recordsOf, type SavedRecord } from '../../storage/records';
import { partyIdOf, withItsHomebrew } from '../../storage/related-records';
import { asExported } from '../../storage/versions';
import { type Backup, type Conflict, planFor, restore, type Verdict } from '../backups/restores';
import { writeLocal } from '../saving/local-values';
import { ownMoves, playedHere, recordedKeepers } from './heroes-at-table';
import type { LiveTable } from './table';

const withNotes = <Hero extends RecordOf<'hero'>>(hero: Hero, notes = ''): Hero => ({
  ...hero,
  body: { ...hero.body, notes },
});

/** The latest that this phone has heard of a hero, from the phone that plays it or else from the host. It is unchecked. */
function heardOf({ keepers, membership, others, sections }: LiveTable, id: string): unknown {
  const [keeper = '', host = ''] = [keepers.value.get(id), membership.value?.host];
  const [own, hosts] = [keeper, host].map((phone) => others.heroes.value.get(phone)?.[id]);
  return sections.value.get(keeper)?.has('heroes') ? own : (hosts ?? own);
}

/** The host adds those whose phones it has not heard since it was opened, or that have left. */
export function publishedHeroes(table: LiveTable): Record<string, unknown> {
  const { phone, membership, keepers, sections } = table;
  const played = playedHere(table);
  const own = recordsOf(phone.records.value, 'hero').filter(({ id }) => played.includes(id));
  const known = membership.value?.role === 'host' ? [...keepers.value] : [];
  const silent = known.filter(([, keeper]) => !sections.value.get(keeper)?.has('heroes'));
  return Object.fromEntries([
    ...silent.map(([id]) => [id, heardOf(table, id)]),
    ...own.map((hero) => [hero.id, asExported(withNotes(hero))]),
  ]);
}

/** The table's copy of a hero and its hirelings, with this phone's notes, and any homebrew that this phone lacks. */
export function tablesCopy(table: LiveTable, hero: string): Backup {
  const { records, liveTable } = table.phone;
  const party = [...table.keepers.value.keys()].flatMap((id): SavedRecord[] => {
    const { success, output } = v.safeParse(recordSchema, heardOf(table, id));
    if (!success || output.kind !== 'hero' || output.id !== id || partyIdOf(output) !== hero) return [];
    return [withNotes(output, recordsOf(records.value, 'hero').find((each) => each.id === id)?.body.notes)];
  });
  const homebrew = liveTable.value?.remote.value?.homebrew.filter(({ id }) => !records.value.has(id));
  const lacking = new Map(homebrew?.map((each) => [each.id, each]));
  return { records: [...new Set(party.flatMap((each) => withItsHomebrew(lacking, each)))], unreadable: [], log: [] };
}

/** How the table's copy differs from this phone's, if it does. */
export function differenceFrom(table: LiveTable, hero: string): Conflict | undefined {
  const plan = planFor(table.phone, tablesCopy(table, hero));
  return plan.ok ? plan.value.conflicts[0] : undefined;
}

/** This phone's copy is the one to play only if it was played on from the table's. */
export const advisedIn = (difference?: Conflict): Verdict => (difference?.relation === 'older' ? 'mine' : 'theirs');

/** This phone takes over a hero, with its hirelings. A copy that is replaced is kept under Earlier copies. */
export async function moveHere(table: LiveTable, hero: string, verdict?: Verdict): Promise<Reading<unknown>> {
  const { phone, membership, others } = table;
  const difference = differenceFrom(table, hero);
  if (difference && (verdict ?? advisedIn(difference)) === 'theirs') {
    const taken = await restore(phone, tablesCopy(table, hero), 'code', new Map([[hero, 'theirs']]));
    if (!taken.ok) return taken;
  }
  const member = membership.value;
  if (!member) return accepted(undefined);
  const keepers = recordedKeepers(phone, member, others);
  const party = phone.roster.value.filter((each) => each.id === hero || partyIdOf(each) === hero);
  const moves = Object.fromEntries(party.map(({ id }) => [id, (keepers[id]?.moves ?? 0) + 1]));
  const heroes = { ...ownMoves(phone, member.table), ...moves };
  return accepted(await writeLocal(phone, 'moves', { table: member.table, heroes }));
}
