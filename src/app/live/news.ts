import { effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { LIMITS } from '../../live/packets';
import { list } from '../../rules/fields';
import type { LogEntry } from '../../storage/log-entry';
import { entrySchema } from '../../storage/log-entry';
import { putEntries } from '../../storage/stored-log';
import { scene } from '../heroes';
import { readLog } from '../log';
import { head, unsaved } from '../phone';
import { phones, publish, sections } from './link';
import { othersNews } from './linked';
import type { Membership } from './membership';

// Each phone tells the others what it has done at the table, so that every log holds the whole story.

/** A phone that is away for more than this many of another's actions misses the oldest in its log. */
const MOST_NEWS = 40;

const newsSchema = list(entrySchema, MOST_NEWS);

/** With the foes' figures hidden, the GM's results go out without their working. */
function told({ id, at, report, did, about, facts, undoes, redoes, took }: LogEntry, veiled: boolean): LogEntry {
  const { offers, focus, ...words } = report;
  return {
    id,
    at,
    did,
    about,
    facts,
    undoes,
    redoes,
    took,
    report: veiled ? { ...words, lines: [], rolls: [], working: undefined } : words,
  };
}

/** Under ids that cannot be those of this phone's own entries. A dismissal is no creature's, and takes its phone's name. */
function fromPhone(phone: string, entry: LogEntry): LogEntry {
  const theirs = (id: string | undefined): string | undefined => id && `${id}-${phone.slice(0, 6)}`;
  const label = entry.did === 'dismiss' && phones.peek().find(({ id }) => id === phone)?.label;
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
export function shareNews({ table, me, role }: Membership): () => void {
  const own = signal<LogEntry[] | undefined>(undefined);
  const isVeiled = (): boolean => role === 'host' && scene.peek().fight.veiled === true;
  const note = (entries: readonly LogEntry[]): void => {
    const fresh = entries.filter((entry) => entry.table === table && !own.peek()?.some(({ id }) => id === entry.id));
    const all = [...(own.peek() ?? []), ...fresh.map((entry) => told(entry, isVeiled()))];
    if (fresh.length > 0) own.value = all.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(-MOST_NEWS);
  };
  readLog(LIMITS.phones * MOST_NEWS).then(note);

  const read = new Map<string, unknown>();
  function hear(phone: string, raw: unknown): void {
    read.set(phone, raw);
    const news = v.safeParse(newsSchema, raw, { abortEarly: true });
    if (!news.success) return;
    const entries = news.output.map((entry) => fromPhone(phone, entry));
    const known = othersNews.value.get(phone)?.map(({ id }) => id) ?? [];
    othersNews.value = new Map(othersNews.value).set(phone, entries);
    // The story is no part of play, so a full disk may lose it.
    putEntries(entries.filter(({ id }) => !known.includes(id))).catch(() => undefined);
  }

  const stops = [
    head.subscribe(({ last }) => last && note([last])),
    effect(() => {
      const news = own.value;
      if (news && unsaved.value.length === 0) untracked(() => publish('news', news));
    }),
    sections.subscribe((all) => {
      for (const [phone, published] of all) {
        if (phone !== me && published.get('news') !== read.get(phone)) hear(phone, published.get('news'));
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
