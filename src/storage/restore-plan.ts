// What a restore would do to this phone. Pure, so the player can be shown it first.
import { accepted, type Reading, rejected } from '../rules/typed-input';
import { counted, grouped, listed } from '../rules/wording';
import { isStorable, type Parcel } from './backup-file';
import { copyOf, isSingle } from './copies';
import type { Change } from './history';
import { overLimit, type SavedRecord, titleOf } from './records';
import type { Saved } from './saves';

/** What to do where the parcel and the phone disagree. */
export type Policy = 'both' | 'theirs' | 'mine';

export interface Conflict {
  mine: SavedRecord;
  theirs: SavedRecord;
}

export interface Plan {
  changes: Change[];
  /** Unreadable records to keep as they are. */
  raw: { id: string }[];
  conflicts: Conflict[];
  /** What it does, in sentences. */
  lines: string[];
}

const fingerprint = ({ kind, body }: SavedRecord): string => kind + JSON.stringify(body);

const isIdle = (record: SavedRecord): boolean =>
  record.kind === 'fight' && record.body.seats.length + record.body.guests.length === 0;

const FATES = {
  added: 'Added',
  copied: 'Kept beside this phone’s version',
  replaced: 'Replaced',
  kept: 'Kept as this phone had it',
  present: 'Already here',
} as const;

const NAMED_AT_MOST = 6;

const namesText = (names: readonly string[]): string =>
  listed(
    names.length > NAMED_AT_MOST
      ? [...names.slice(0, NAMED_AT_MOST), `${grouped(names.length - NAMED_AT_MOST)} more`]
      : names,
  );

export function planRestore(
  phone: Omit<Saved, 'head'>,
  parcel: Parcel,
  policy: Policy,
  newId: () => string,
): Reading<Plan> {
  const records = new Map(phone.records);
  const known = new Set([...records.values()].filter(({ hidden }) => !hidden).map(fingerprint));
  const locked = new Set(phone.unreadable.map(({ raw }) => Object(raw).id));
  const conflicts: Conflict[] = [];
  const fates: [keyof typeof FATES, string][] = [];
  const put = (fate: keyof typeof FATES, record: SavedRecord): void => {
    records.set(record.id, record);
    fates.push([fate, titleOf(record)]);
  };

  for (const arrived of parcel.records) {
    // An unreadable record keeps its id. The one that stands in for it gets the same other id every time.
    const theirs = locked.has(arrived.id) ? { ...arrived, id: `${arrived.id.slice(0, 100)}+` } : arrived;
    const namesake = records.get(theirs.id);
    const single = isSingle(theirs) ? [...records.values()].find(({ kind }) => kind === theirs.kind) : undefined;
    const mine = single ?? (namesake?.kind === theirs.kind && namesake.game === theirs.game ? namesake : undefined);
    const second = copyOf(theirs, newId(), 'restored');
    if (!mine) {
      if (!namesake && !locked.has(theirs.id)) put('added', theirs);
      else if (known.has(fingerprint(theirs))) fates.push(['present', titleOf(theirs)]);
      else put('added', { ...theirs, id: newId() });
    } else if (fingerprint(mine) === fingerprint(theirs)) {
      if (mine.hidden && !theirs.hidden) put('added', theirs);
      else fates.push(['present', titleOf(theirs)]);
    } else if (isIdle(mine) && theirs.changedAt > mine.changedAt) put('added', { ...theirs, id: mine.id });
    else if (isIdle(theirs) || (policy !== 'theirs' && second && known.has(fingerprint(second)))) {
      fates.push(['present', titleOf(second ?? theirs)]);
    } else {
      conflicts.push({ mine, theirs });
      if (policy === 'theirs') put('replaced', { ...theirs, id: mine.id });
      else if (policy === 'both' && second) put('copied', second);
      else fates.push(['kept', titleOf(mine)]);
    }
  }

  const excess = overLimit(records);
  if (excess) return rejected(`It would take this phone past its limit. ${excess}`);
  const raw = parcel.unreadable
    .map((each) => each.raw)
    .filter(isStorable)
    .filter(({ id }) => !records.has(id) && !locked.has(id));
  const lines = Object.entries(FATES).flatMap(([fate, label]) => {
    const names = fates.flatMap(([each, name]) => (each === fate ? [name] : []));
    return names.length > 0 ? [`${label}: ${namesText(names)}.`] : [];
  });
  const [broken] = parcel.unreadable;
  if (broken) {
    lines.push(`${counted(parcel.unreadable.length, 'record')} could not be opened. ${broken.name}: ${broken.reason}.`);
  }
  if (parcel.damagedEntries)
    lines.push(`Left out as damaged: ${counted(parcel.damagedEntries, 'log entry', 'log entries')}.`);
  const changes = [...records].flatMap(([id, after]) =>
    after === phone.records.get(id) ? [] : [{ id, before: phone.records.get(id), after }],
  );
  return accepted({ changes, raw, conflicts, lines: lines.length > 0 ? lines : ['It holds no heroes.'] });
}
