// What the other phones have published, checked. The last of it is kept in storage, so that their creatures are
// still there after a reload with nobody in reach.

import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { Member } from '../../live/phones';
import type { Published } from '../../live/sections';
import { isSameList } from '../../rules/basics';
import { putLocal } from '../../storage/saves';
import type { Phone } from '../phone';
import { readLocal } from '../saving/local-values';
import type { Membership } from './membership';
import { type Offered, publishedMessagesSchema, readOffered } from './messages/message-schema';
import { rulesSchema, type TableRules, type Views, viewsSchema } from './views';

export interface Listed extends Member {
  /** Nobody waits for it: it is a screen, or its heroes have moved to other phones. */
  isIdle: boolean;
}

/** What the connection to the other phones knows. Nothing in it outlives a reload. */
export interface Presence {
  membership: ReadonlySignal<Membership | undefined>;
  /** The host first, and this phone among them. While the host is out of reach, so is everyone else. */
  members: Signal<readonly Member[]>;
  /** On a player's phone, whether it hears the host. On the host's, whether this tab runs the table. */
  isLive: Signal<boolean>;
  /** Keyed by phone, this one included, then by name. Others' values are unchecked JSON. */
  sections: Signal<Published>;
}

type ByPhone<T> = ReadonlySignal<ReadonlyMap<string, T>>;

export interface Others {
  views: ByPhone<Views>;
  rules: ByPhone<TableRules>;
  messages: ByPhone<Offered>;
  /** By phone and then by id, unchecked. A phone that has left is still among them. */
  heroes: ByPhone<Record<string, unknown>>;
  /** Saves the sections now. Otherwise they are saved soon after each change. */
  save: () => Promise<unknown>;
}

const KEPT = ['views', 'rules', 'mail', 'heroes'];
/** In milliseconds. It keeps these writes out of the way of taps. */
const SAVE_AFTER = 400;

const storedSchema = v.object({ table: v.string(), phones: v.record(v.string(), v.record(v.string(), v.unknown())) });
type Stored = v.InferOutput<typeof storedSchema>;

/** The remembered sections, overlaid with those published now. It is the same object if nothing has changed. */
function updated(known: Stored, { membership, isLive, members, sections }: Presence): Stored {
  const { table = '', me } = membership.value ?? {};
  const before = known.table === table ? known.phones : {};
  const ids = isLive.value ? members.value.map(({ id }) => id) : Object.keys(before);
  const phones: Stored['phones'] = {};
  for (const id of ids.filter((each) => each !== me)) {
    const published = sections.value.get(id);
    phones[id] = Object.fromEntries(KEPT.map((name) => [name, published?.get(name) ?? before[id]?.[name]]));
  }
  for (const [id, { heroes }] of Object.entries(before)) if (heroes) phones[id] ??= { heroes };
  const isSame = (id: string): boolean => KEPT.every((name) => phones[id]?.[name] === before[id]?.[name]);
  return known.table === table && Object.keys({ ...before, ...phones }).every(isSame) ? known : { table, phones };
}

/** One section of every other phone, validated and passed through `read` once for each time that it changes. */
function sectionOf<Valid, T>(
  all: ReadonlySignal<Stored>,
  name: string,
  schema: v.GenericSchema<unknown, Valid>,
  read: (value: Valid, phone: string) => T,
): ByPhone<T> {
  const checked = new WeakMap<object, T | undefined>();
  let last = new Map<string, T>();
  return computed(() => {
    const now = Object.entries(all.value.phones).flatMap(([phone, { [name]: raw }]): [string, T][] => {
      if (typeof raw !== 'object' || !raw) return [];
      if (!checked.has(raw)) {
        const { success, output } = v.safeParse(schema, raw, { abortEarly: true });
        checked.set(raw, success ? read(output, phone) : undefined);
      }
      const value = checked.get(raw);
      return value ? [[phone, value]] : [];
    });
    if (!isSameList(now.flat(), [...last].flat())) last = new Map(now);
    return last;
  });
}

export function watchOthers(phone: Phone, presence: Presence): Others {
  let known = readLocal(phone, 'heard', storedSchema) ?? { table: '', phones: {} };
  const all = computed(() => (known = updated(known, presence)));
  // A shared screen is anyone's to pick up, so it keeps nothing of the game.
  const save = async (): Promise<unknown> =>
    presence.membership.peek()?.screen || putLocal(phone.storage, 'heard', known).catch(() => undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  all.subscribe(() => {
    // A second tab hears nothing, and must not write what it knows over the first one's.
    if (!presence.membership.peek() || presence.sections.peek().size === 0) return;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER);
  });
  const messages = sectionOf(all, 'mail', publishedMessagesSchema, (mail, by) => readOffered(by, known.table, mail));
  const views = sectionOf(all, 'views', viewsSchema, (each) => each);
  const rules = sectionOf(all, 'rules', rulesSchema, (each) => each);
  const heroes = sectionOf(all, 'heroes', v.record(v.string(), v.unknown()), (each) => each);
  return { views, rules, messages, heroes, save };
}
