// One phone, as one tab sees it: its saved game, what follows from that, and where its time and dice come from.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Book } from '../rules/crypt-master/book';
import { appPlaysFoes, type Scene } from '../rules/crypt-master/scene';
import type { Report } from '../rules/results/report';
import type { Commit } from '../storage/commits';
import type { PhoneStorage } from '../storage/database';
import { EMPTY_HEAD, type Head } from '../storage/history';
import type { LogEntry } from '../storage/log-entry';
import { FORMAT, type RecordOf, type Records, recordsOf, type Unreadable } from '../storage/records';
import type { Opened } from '../storage/saves';
import { createModifier, type Modifier } from './dispatch/modifier';
import type { Question } from './dispatch/questions';
import type { LiveTablePlugin } from './live-table-interface';
import { type Preferences, preferencesIn } from './preferences';
import { newId } from './random';
import { sceneOf } from './scene';

export type { LogEntry } from '../storage/log-entry';
export type { RecordOf, SavedRecord, Unreadable } from '../storage/records';
export { recordsOf, titleOf } from '../storage/records';

/** All that a phone takes from outside. */
export interface Device {
  storage: PhoneStorage;
  /** Milliseconds since 1970. */
  clock: () => number;
  /** Rolls one die. */
  dice: (sides: number) => number;
}

/** A result on screen. A refusal is one too: it is shown over the last result, and is never saved. */
export interface Shown extends LogEntry {
  overrule?: () => Promise<unknown>;
  /** The field of the form that a refusal concerns. */
  field?: string;
}

export type HeroRecord = RecordOf<'hero'>;

export interface Phone extends Device {
  records: Signal<Records>;
  head: Signal<Head>;
  unreadable: Signal<readonly Unreadable[]>;
  /** Commits that are on screen but not on disk, oldest first. */
  unsaved: Signal<readonly Commit[]>;
  /** Why storage is not working; empty while it is. */
  storageFault: Signal<string>;
  everRead: Signal<boolean>;
  /** Preferences, drafts and the like, by key. See local-values.ts. */
  local: Signal<Readonly<Record<string, unknown>>>;
  refusal: Signal<Shown | undefined>;
  question: Signal<Question | undefined>;
  /** Set once the live table's code has loaded. */
  liveTable: Signal<LiveTablePlugin | undefined>;
  loadLiveTable?: () => Promise<unknown>;

  result: ReadonlySignal<Shown | undefined>;
  preferences: ReadonlySignal<Preferences>;
  roster: ReadonlySignal<HeroRecord[]>;
  currentHero: ReadonlySignal<HeroRecord | undefined>;
  scene: ReadonlySignal<Scene>;
  book: ReadonlySignal<Book>;
  /** One for each game, because the Table rolls Crypt Master's checks while a Realmz hero is in hand. */
  modifier: Modifier;
  realmzModifier: Modifier;

  /** The queue of actions, and how storage stands. */
  saving: {
    queue: Promise<unknown>;
    /** Settles once the code for every tap so far has loaded. */
    loading?: Promise<void>;
    /** The database as this tab last read or wrote it. */
    known: Head;
    /** The keys of local values that storage has not taken yet. */
    unwritten: Set<string>;
    retry?: { timer: ReturnType<typeof setTimeout>; wait: number };
    otherTabs?: BroadcastChannel;
  };
}

export function createPhone(device: Device): Phone {
  const records = signal<Records>(new Map());
  const head = signal(EMPTY_HEAD);
  const local = signal({});
  const refusal = signal<Shown>();
  const liveTable = signal<LiveTablePlugin>();
  const preferences = computed(() => preferencesIn(local.value));
  const roster = computed(() => recordsOf(records.value, 'hero').filter(({ hidden }) => !hidden));
  const currentHero = computed(() => roster.value.find(({ id }) => id === preferences.value.hero) ?? roster.value[0]);
  const remote = computed(() => liveTable.value?.remote.value);
  const scene = computed(() => sceneOf(records.value, remote.value));
  return {
    ...device,
    ...{ records, head, local, refusal, liveTable, preferences, roster, currentHero, scene },
    unreadable: signal([]),
    unsaved: signal([]),
    storageFault: signal(''),
    everRead: signal(false),
    question: signal(),
    result: computed(() => refusal.value ?? head.value.last),
    book: computed(() => scene.value.book),
    modifier: createModifier(() => currentHero.value?.id),
    realmzModifier: createModifier(() => currentHero.value?.id),
    saving: { queue: Promise.resolve(), known: EMPTY_HEAD, unwritten: new Set() },
  };
}

export function showSaved(phone: Phone, saved: Opened): void {
  batch(() => {
    // After launch, each tab keeps its own choice of hero and dice.
    if (!phone.everRead.value) phone.local.value = { ...saved.local, ...phone.local.value };
    phone.everRead.value = true;
    phone.records.value = saved.records;
    phone.head.value = saved.head;
    phone.unreadable.value = saved.unreadable;
    phone.refusal.value = undefined;
    phone.storageFault.value = '';
  });
}

/** Its id sorts after the last entry's, and after the id `after`, even if the clock has been set back. */
export function newEntry({ clock, head }: Phone, report: Report, after = ''): LogEntry {
  const at = clock();
  const places = [head.value.last?.id, after].map((id = '') => Number.parseInt(/^\w{9}-/.exec(id)?.[0] ?? '0', 36) + 1);
  const place = Math.max(at, ...places).toString(36);
  return { id: `${place.padStart(9, '0')}-${newId().slice(-6)}`, at, report };
}

/** Whether an entry tells of the action that Undo would take back. */
export const isLatest = ({ head }: Phone, { id, redoes }: LogEntry): boolean =>
  (redoes ?? id) === head.value.undo.at(-1)?.id;

/** A newer version has saved, so this page may not write, and may be unable to read its heroes. */
export const isOutdated = ({ head }: Phone): boolean => head.value.format > FORMAT;

/** On the board the app's foes play through, so a hero's defence waits only for real dice. */
export function defendsAtOnce({ preferences, scene }: Phone): boolean {
  const { autoDefend, tableDice } = preferences.value;
  return autoDefend || (scene.value.fight.board !== undefined && appPlaysFoes(scene.value) && !tableDice);
}
