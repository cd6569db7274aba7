// Each phone tells the others what it has done at the table, so that every log holds the whole story.

import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { LIMITS } from '../../live/packets';
import { list } from '../../rules/basics';
import { MOVE_ROLL } from '../../rules/crypt-master/model';
import type { GameEvent } from '../../rules/results/events';
import { entrySchema, type LogEntry } from '../../storage/log-entry';
import { putEntries } from '../../storage/stored-log';
import { readLog } from '../saving/log';
import { publish } from './publish';
import type { LiveTable } from './table';

/** A phone that is away for more than this many of another's actions misses the oldest in its log. */
const MOST_ENTRIES = 40;

const entriesSchema = list(entrySchema, MOST_ENTRIES);

const withoutFigures = (event: GameEvent): GameEvent | [] =>
  event.type === 'damaged' ? [] : event.type === 'resisted' ? { ...event, check: undefined } : event;

/** The die of the next turn's move is left out. With the foes' figures hidden, the GM's results go out without their working. */
function told({ id, at, report, did, about, undoes, redoes, took, sent }: LogEntry, veiled: boolean): LogEntry {
  const { offers, focus, ...words } = report;
  const shown = veiled
    ? { ...words, lines: [], rolls: [], working: undefined, events: words.events?.flatMap(withoutFigures) }
    : { ...words, rolls: words.rolls.filter(({ key }) => !key?.startsWith(MOVE_ROLL)) };
  return { id, at, did, about, undoes, redoes, took, sent, report: shown };
}

/** Under ids that cannot be those of this phone's own entries. A dismissal is no creature's, and takes its phone's name. */
function fromPhone(table: LiveTable, phone: string, entry: LogEntry): LogEntry {
  const theirs = (id: string | undefined): string | undefined => id && `${id}-${phone.slice(0, 6)}`;
  const label = entry.did === 'dismiss' && table.phones.peek().find(({ id }) => id === phone)?.label;
  return {
    ...entry,
    report: { ...entry.report, who: label || entry.report.who },
    id: theirs(entry.id) ?? '',
    undoes: theirs(entry.undoes),
    redoes: theirs(entry.redoes),
    table: undefined,
  };
}

/** Gives the function that stops it. */
export function shareLog(table: LiveTable): () => void {
  const { table: id, me, role, screen } = table.membership.peek() ?? {};
  const own = signal<LogEntry[] | undefined>(undefined);
  const isVeiled = (): boolean => role === 'host' && table.phone.scene.peek().fight.veiled === true;
  const note = (entries: readonly LogEntry[]): void => {
    const fresh = entries.filter((entry) => entry.table === id && !own.peek()?.some((each) => each.id === entry.id));
    const all = [...(own.peek() ?? []), ...fresh.map((entry) => told(entry, isVeiled()))];
    if (fresh.length > 0) own.value = all.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(-MOST_ENTRIES);
  };
  readLog(table.phone, LIMITS.phones * MOST_ENTRIES).then((entries) => {
    note(entries);
    own.value ??= [];
  });

  const read = new Map<string, unknown>();
  function hear(phone: string, raw: unknown): void {
    read.set(phone, raw);
    const parsed = v.safeParse(entriesSchema, raw, { abortEarly: true });
    if (!parsed.success) return;
    const entries = parsed.output.map((entry) => fromPhone(table, phone, entry));
    const known = table.othersLog.value.get(phone)?.map(({ id }) => id);
    const fresh = entries.filter(({ id }) => !known?.includes(id));
    // What a phone first publishes may be from long before.
    const recent = fresh.filter(({ at }) => known || at > (table.phone.head.value.last?.at ?? 0));
    table.othersLog.value = new Map(table.othersLog.value).set(phone, entries);
    const since = [...table.sinceOwnEntry.value, ...recent];
    table.sinceOwnEntry.value = (known ? since : since.sort((a, b) => a.at - b.at)).slice(-MOST_ENTRIES);
    // The story is no part of play, so a full disk may lose it.
    if (!screen) putEntries(table.phone.storage, fresh).catch(() => undefined);
  }

  const stops = [
    computed(() => table.phone.head.value.last).subscribe((last) => {
      table.sinceOwnEntry.value = [];
      if (last) note([last]);
    }),
    effect(() => {
      if (own.value && !screen && table.phone.unsaved.value.length === 0) publish(table, 'news', own.value);
    }),
    table.sections.subscribe((all) => {
      for (const [phone, published] of all)
        if (phone !== me && published.get('news') !== read.get(phone)) hear(phone, published.get('news'));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    // Or the table's last entry would cover this phone's own results.
    table.sinceOwnEntry.value = [];
  };
}
