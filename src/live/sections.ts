// One phone's copy of what every phone has published.
import * as v from 'valibot';
import { orUndefined } from './or-undefined';
import { LIMITS, sectionName } from './packets';
import type { PhoneId } from './phones';

export interface Section {
  phone: PhoneId;
  name: string;
  /** Rises with each change to this copy. */
  stamp: number;
  json: string;
  value: unknown;
}

export type Published = ReadonlyMap<PhoneId, ReadonlyMap<string, unknown>>;

export interface Sections {
  all: () => Section[];
  /** Without the transport's own sections. Each map and value keeps its identity until it changes. */
  published: () => Published;
  /** Gives the section if it has changed, and nothing if it is the same, is not JSON or breaks a limit. */
  put: (phone: PhoneId, name: string, json: string) => Section | undefined;
  keepOnly: (phones: readonly PhoneId[]) => void;
}

export const keyOf = ({ phone, name }: { phone: PhoneId; name: string }): string => `${phone} ${name}`;

export const fits = (json: string): boolean => json.length <= LIMITS.section;

export function newSections(): Sections {
  const held = new Map<string, Section>();
  let published: Published = new Map();
  let stamp = 0;
  const all = (): Section[] => [...held.values()];
  const hasRoom = (phone: PhoneId): boolean =>
    all().filter((each) => each.phone === phone).length < LIMITS.sectionsPerPhone;
  return {
    all,
    published: () => published,
    put(phone, name, json) {
      const before = held.get(keyOf({ phone, name }));
      if (!fits(json) || json === before?.json) return undefined;
      if (!before && !(hasRoom(phone) && v.is(sectionName, name))) return undefined;
      const section = { phone, name, json, value: orUndefined((): unknown => JSON.parse(json)), stamp: ++stamp };
      if (section.value === undefined) return undefined;
      held.set(keyOf(section), section);
      if (!name.startsWith('@'))
        published = new Map(published).set(phone, new Map(published.get(phone)).set(name, section.value));
      return section;
    },
    keepOnly(phones) {
      for (const [key, { phone }] of held) if (!phones.includes(phone)) held.delete(key);
      const kept = [...published].filter(([phone]) => phones.includes(phone));
      if (kept.length < published.size) published = new Map(kept);
    },
  };
}
