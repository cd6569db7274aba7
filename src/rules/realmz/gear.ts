import { counted, explain, figure, listed, totalOf } from '../basics';
import { forbid, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { ARMOR, type Item, WEAPONS, type Weapon } from './data/gear';
import { armorOn, armorParts, weaponOf } from './figures';
import { CASTES, type RealmzHero } from './hero';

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
