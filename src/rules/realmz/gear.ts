import type { Reading } from '../basics';
import { accepted, checkRange, counted, explain, figure, grouped, listed, readName, totalOf } from '../basics';
import { concerning, forbid, insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { isMoney, readFinds } from '../typed-loot';
import { ARMOR, type Item, WEAPONS, type Weapon } from './data/gear';
import { armorOn, armorParts, weaponOf } from './figures';
import { CASTES, MOST_THINGS, type RealmzHero, THING_COUNT } from './hero';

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

export const castesText = ({ castes }: Item): string =>
  castes.length === CASTES.length ? 'all castes' : listed(castes);

export const damageText = ({ sides, throws, listedSides }: Weapon): string =>
  throws > 1 ? `1–${sides} twice (listed as 1–${listedSides})` : `1–${sides}`;

export const weaponText = (weapon: Weapon): string => `${damageText(weapon)} · ${counted(weapon.hands, 'hand')}`;

/** Every objection at once, since one Overrule sets all of them aside. */
function* requireAllowed(after: RealmzHero, item: Item, takesHands: boolean): Rolling<void> {
  const weapon = weaponOf(after);
  const objections = [
    !item.castes.includes(after.caste) &&
      `${item.name} is not for the ${after.caste} caste, only for ${castesText(item)}.`,
    takesHands &&
      weapon?.hands === 2 &&
      after.worn.includes('Shield') &&
      `${weapon.name} takes two hands, which leaves none for a shield.`,
  ].filter(Boolean);
  if (objections.length) yield* forbid(objections.join(' '));
}

export function* wear(hero: RealmzHero, id: string, on: boolean): Rolling<RealmzHero> {
  const piece = ARMOR.find((each) => each.id === id) ?? (yield* refuse('The tables list no such armor.'));
  yield* report({ what: `${on ? 'Wear' : 'Remove'} ${piece.name}`, topic: 'realmz/armor' });
  const replaced = on ? armorOn(hero).find((each) => each.slot === piece.slot && each !== piece) : undefined;
  const kept = hero.worn.filter((each) => each !== id && each !== replaced?.id);
  const after = { ...hero, worn: on ? [...kept, id] : kept };
  if (on) yield* requireAllowed(after, piece, piece.slot === 'Shield');
  const parts = armorParts(after);
  yield* report({ headline: `Armor rating ${figure(totalOf(parts))}`, working: explain(parts) });
  if (replaced) yield* say(`${replaced.name} comes off.`);
  if (on && piece.varies) yield* say('Who may wear it varies by type.');
  return after;
}

/** With no `id`, the hero's hands are emptied. */
export function* wield(hero: RealmzHero, id?: string): Rolling<RealmzHero> {
  const { weapon: _, ...unarmed } = hero;
  if (id === undefined) {
    yield* report({ what: 'Put weapon away', headline: 'Bare hands' });
    return unarmed;
  }
  const weapon = WEAPONS.find((each) => each.id === id) ?? (yield* refuse('The tables list no such weapon.'));
  yield* report({ what: `Wield ${weapon.name}`, topic: 'realmz/weapons' });
  const after = { ...hero, weapon: id };
  yield* requireAllowed(after, weapon, true);
  yield* headline(`${weapon.name} in hand`);
  yield* say(`Damage ${weaponText(weapon)}.`);
  return after;
}
