// What a hero carries besides weapons and armor. The tables list no such things, so each is only a name and a count.

import { accepted, checkRange, grouped, listed, type Reading, readName } from '../basics';
import { concerning, insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { isMoney, readFinds } from '../typed-loot';
import { ARMOR, WEAPONS } from './data/gear';
import { MOST_THINGS, type RealmzHero, THING_COUNT } from './hero';

export type Thing = NonNullable<RealmzHero['pack']>[number];

export const thingText = ({ name, count }: Thing): string => (count > 1 ? `${name} ×${grouped(count)}` : name);

const thingCalled = ({ pack = [] }: RealmzHero, name: string): Thing | undefined =>
  pack.find((thing) => thing.name.toLowerCase() === name.toLowerCase());

function* carried(hero: RealmzHero, name: string): Rolling<Thing> {
  return thingCalled(hero, name) ?? (yield* refuse(`${hero.name} carries no ${name}.`));
}

function* recount(hero: RealmzHero, thing: Thing, count: number): Rolling<RealmzHero> {
  yield* concerning('count', insist(checkRange(`The count of ${thing.name}`, count, [0, THING_COUNT[1]])));
  const kept = count > 0 ? [{ ...thing, count }] : [];
  yield* headline(kept[0] ? thingText(kept[0]) : `No ${thing.name} left`);
  return { ...hero, pack: hero.pack?.flatMap((each) => (each === thing ? kept : each)) };
}

/** Reads a typed list. The tables have no money, so gold is a thing like any other. */
export function readThings({ pack = [] }: RealmzHero, typed: string): Reading<Thing[]> {
  const carried = pack.map(({ name }) => name);
  const items = [...WEAPONS, ...ARMOR].map(({ name }) => name);
  const finds = readFinds(typed, { items, carried, count: THING_COUNT, gold: THING_COUNT });
  if (!finds.ok) return finds;
  const money = carried.find(isMoney) ?? 'Gold';
  return accepted(finds.value.map((find) => ('gold' in find ? { name: money, count: find.gold } : find)));
}

/** More of something already carried adds to its count. */
function* withThing(hero: RealmzHero, thing: Thing): Rolling<RealmzHero> {
  const name = yield* insist(readName(thing.name));
  const count = yield* insist(checkRange('The count', thing.count, THING_COUNT));
  const held = thingCalled(hero, name);
  if (held) return yield* recount(hero, held, held.count + count);
  const { pack = [] } = hero;
  if (pack.length >= MOST_THINGS) yield* refuse(`A pack holds ${MOST_THINGS} kinds of thing. Drop one first.`);
  yield* headline(thingText({ name, count }));
  return { ...hero, pack: [...pack, { name, count }] };
}

/** Adds all of a list, or none of it. */
export function* stow(hero: RealmzHero, things: readonly Thing[]): Rolling<RealmzHero> {
  yield* report({ what: 'Add loot' });
  if (things.length === 0) yield* refuse('Type what you found first.');
  let after = hero;
  for (const thing of things) after = yield* withThing(after, thing);
  const all = listed(things.map(thingText));
  yield* report({ what: `Add ${all}` });
  if (things.length > 1) {
    yield* headline('Loot added');
    yield* say(`${all}.`);
  }
  return after;
}

/** A count of 0 drops it. */
export function* setCount(hero: RealmzHero, name: string, count: number): Rolling<RealmzHero> {
  yield* report({ what: `${count === 0 ? 'Drop' : 'Count'} ${name}` });
  return yield* recount(hero, yield* carried(hero, name), count);
}

export function* useUp(hero: RealmzHero, name: string): Rolling<RealmzHero> {
  yield* report({ what: `Use ${name}` });
  const thing = yield* carried(hero, name);
  return yield* recount(hero, thing, thing.count - 1);
}
