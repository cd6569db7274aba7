import type { Rolling } from '../dice/rolling';
import { concerning, headline, insist, refuse, report } from '../dice/rolling';
import { checkRange, readName } from '../typed-input';
import { grouped } from '../wording';
import type { RealmzHero } from './hero';
import { MOST_THINGS, THING_COUNT } from './hero';

// What a hero carries besides weapons and armor. The tables list no such things, so each is only a name and a count.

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

/** More of something already carried adds to its count. */
export function* stow(hero: RealmzHero, typed: string, count: number): Rolling<RealmzHero> {
  yield* report({ what: 'Add loot' });
  const name = yield* concerning('name', insist(readName(typed)));
  yield* concerning('count', insist(checkRange('Count', count, THING_COUNT)));
  yield* report({ what: `Add ${thingText({ name, count })}` });
  const held = thingCalled(hero, name);
  if (held) return yield* recount(hero, held, held.count + count);
  const { pack = [] } = hero;
  if (pack.length >= MOST_THINGS) yield* refuse(`A pack holds ${MOST_THINGS} kinds of thing. Drop one first.`);
  yield* headline(thingText({ name, count }));
  return { ...hero, pack: [...pack, { name, count }] };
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
