import type { ReadonlySignal } from '@preact/signals';
import { computed, effect } from '@preact/signals';
import * as v from 'valibot';
import type { Creature } from '../../rules/crypt-master/model/creature';
import { allFoes } from '../../rules/crypt-master/scene/all-foes';
import { allSpells } from '../../rules/crypt-master/scene/all-spells';
import { bookOf } from '../../rules/crypt-master/scene/rulebook';
import type { Letter } from '../../storage/mail';
import type { RecordOf } from '../../storage/records';
import { recordsOf } from '../../storage/records';
import { writePreference } from '../../storage/saves';
import { CRYPT_RECORD } from '../crypt-scene';
import { records } from '../phone';
import { preferences } from '../preferences';
import { isAllowed, postedMailSchema } from './letters';
import { isLive, phones, sections } from './link';
import type { Linked } from './linked';
import { linked } from './linked';
import type { Membership } from './membership';
import { membership } from './membership';
import { inReach, othersMail } from './post';
import { rulesSchema, viewsSchema } from './views';

// Turns what the other phones have published into this phone's view of the table. The last of it is kept in storage, so
// that creatures and waiting cards are still there after a reload with nobody in reach.

type Heard = Record<string, Record<string, unknown>>;
const KEPT = ['views', 'rules', 'mail'];

const storedSchema = v.object({ table: v.string(), phones: v.record(v.string(), v.record(v.string(), v.unknown())) });

let memory: v.InferOutput<typeof storedSchema> = { table: '', phones: {} };

/** By phone, then by section. */
const heard = computed<Heard>(() => {
  const { table = '', me } = membership.value ?? {};
  const stored = preferences.peek().heard;
  if (!memory.table && v.is(storedSchema, stored) && stored.table === table) memory = stored;
  const members = isLive.value ? phones.value.map(({ id }) => id) : [];
  const before = memory.table === table ? memory.phones : {};
  const now: Heard = {};
  for (const id of members.length > 0 ? members : Object.keys(before)) {
    const published = sections.value.get(id);
    if (id !== me) now[id] = Object.fromEntries(KEPT.map((name) => [name, published?.get(name) ?? before[id]?.[name]]));
  }
  const isSame = (id: string): boolean => KEPT.every((name) => now[id]?.[name] === before[id]?.[name]);
  if (memory.table !== table || !Object.keys({ ...before, ...now }).every(isSame)) memory = { table, phones: now };
  return memory.phones;
});

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((each, at) => each === b[at]);

/** One section of every other phone, checked once. Its value changes only when that section does. */
function sectionOf<T>(name: string, schema: v.GenericSchema<unknown, T>): ReadonlySignal<[string, T][]> {
  const checked = new WeakMap<object, T | undefined>();
  let last: [string, T][] = [];
  return computed(() => {
    const now = Object.entries(heard.value).flatMap(([phone, { [name]: raw }]): [string, T][] => {
      if (typeof raw !== 'object' || !raw) return [];
      if (!checked.has(raw)) {
        const { success, output } = v.safeParse(schema, raw, { abortEarly: true });
        checked.set(raw, success ? output : undefined);
      }
      const value = checked.get(raw);
      return value ? [[phone, value]] : [];
    });
    if (!isSameList(now.flat(), last.flat())) last = now;
    return last;
  });
}

const [views, rules, mails] = [
  sectionOf('views', viewsSchema),
  sectionOf('rules', rulesSchema),
  sectionOf('mail', postedMailSchema),
];

/** The host's entries come last, and so prevail. Another player's never stands in for printed content or this phone's own. */
const homebrew = computed(() => {
  const hostId = membership.value?.host;
  const printed = bookOf();
  const isPrinted = (id: string): boolean =>
    printed.items.has(id) || allSpells(printed).has(id) || allFoes(printed).has(id);
  return rules.value
    .toSorted(([a], [b]) => Number(a === hostId) - Number(b === hostId))
    .flatMap(([phone, each]) =>
      each.homebrew.filter(({ id }) => !isPrinted(id) && (phone === hostId || !records.peek().has(id))),
    )
    .map(({ id, body }): RecordOf<'homebrew'> => ({ ...CRYPT_RECORD, id, kind: 'homebrew', body }));
});

const hostInReach = computed(() => isLive.value);
const ownFoeIds = computed(
  () =>
    recordsOf(records.value, 'fight')[0]
      ?.body.foes.map(({ id }) => id)
      .join(' ') ?? '',
);

function linkedAs({ host: hostId, role, heroes }: Membership): Linked {
  const creatures = new Map<string, Creature>();
  const keepers = new Map<string, string>();
  const own = [...heroes, ...(role === 'host' ? ownFoeIds.value.split(' ') : [])];
  for (const [phone, each] of views.value) {
    for (const [id, creature] of [...(phone === hostId ? each.foes : []), ...each.heroes]) {
      // After a hand-over two phones may hold one hero. The copy that was brought first is the one in play.
      if (own.includes(id) || keepers.has(id)) continue;
      creatures.set(id, creature);
      keepers.set(id, phone);
    }
  }
  const fight = views.value.find(([phone]) => phone === hostId)?.[1].fight;
  const house = rules.value.find(([phone]) => phone === hostId)?.[1].house ?? {};
  return { creatures, keepers, homebrew: homebrew.value, host: fight && { inReach: hostInReach.value, fight, house } };
}

effect(() => {
  linked.value = membership.value && linkedAs(membership.value);
});

effect(() => {
  const allowed = (phone: string, letters: Letter[]): Letter[] =>
    letters.filter((letter) => isAllowed(letter, phone === membership.value?.host));
  othersMail.value = new Map(
    mails.value.map(([phone, posted]) => [phone, { ...posted, letters: allowed(phone, posted.letters) }]),
  );
});

effect(() => {
  const now = isLive.value ? phones.value.flatMap((phone) => (phone.inReach ? phone.id : [])) : [];
  if (!isSameList(now, inReach.peek())) inReach.value = now;
});

/** In milliseconds. It keeps these writes out of the way of taps. */
const SAVE_AFTER = 400;
let saving: ReturnType<typeof setTimeout> | undefined;

export const rememberTable = (): Promise<unknown> => writePreference('heard', memory).catch(() => undefined);

heard.subscribe(() => {
  // A second tab hears nothing, and must not write its old news over the first one's.
  if (!membership.peek() || sections.peek().size === 0) return;
  clearTimeout(saving);
  saving = setTimeout(rememberTable, SAVE_AFTER);
});
