// The form of each kind of homebrew.

import { allFoes, type Book, onOffer } from '../../../../rules/crypt-master/book';
import { classes } from '../../../../rules/crypt-master/data/classes';
import type { FoeKind, Homebrew, Item, Power, PresetEffect, Slot, Stat } from '../../../../rules/crypt-master/model';
import { ATTRIBUTES, FOE_TYPES, GRADES, RANGES, REACHES, rangeOfStat } from '../../../../rules/crypt-master/model';
import { fixed, objectOf, reshaped, titled, tucked, when } from '../../../kit/forms/combinators';
import { type Editor, nameField, numberField, type Options, type Place } from '../../../kit/forms/editor';
import {
  fieldsFor,
  optionalNumber,
  optionalPhrase,
  optionalPick,
  optionsIn,
  optionsOf,
  passage,
  someOf,
  switched,
  toggle,
} from '../../../kit/forms/field-kinds';
import { isEmblem } from '../../../kit/look';
import { bossFields } from './boss-fields';
import { optionalDice } from './dice-fields';
import { powerFields, schoolField, spellForm } from './powers';
import { ailmentField, attributeField, influenceFields, MORE, modifiersForm } from './steps';

const WORN_AS: Record<Slot, string> = {
  weapon: 'Weapon',
  body: 'Body armor',
  helm: 'Helm',
  shield: 'Shield',
  amulet: 'Amulet',
};

const isWorn = ({ slot }: Item): boolean => slot !== undefined;
const isWeapon = ({ slot }: Item): boolean => slot === 'weapon';
const isUsed = ({ use }: Item): boolean => use !== undefined;

const useForm = reshaped<Power | undefined, Power>(
  (start) => start ?? { target: 'ally', steps: [] },
  objectOf(powerFields),
  (made) => (made.steps.length > 0 ? made : undefined),
);

const needsForm = objectOf<NonNullable<Item['needs']>>({
  attribute: attributeField,
  least: numberField('At least', RANGES.level),
});
const RETURN_HINT = 'Thrown, it flies back unless this die shows its highest face';
const returnDieField = optionalNumber('Return die', [2, 100], RETURN_HINT);

const itemForm = objectOf<Item>({
  name: nameField,
  slot: optionalPick('Worn as', optionsIn(WORN_AS), 'Not worn'),
  grade: when(isWorn, optionalPick('Grade', optionsOf(GRADES))),
  modifiers: when(isWorn, modifiersForm),
  reach: when(isWeapon, titled('Reach', someOf(optionsOf(REACHES)))),
  twoHanded: when(isWeapon, toggle('Two hands')),
  edge: when(isWeapon, optionalPick('Edge', optionsOf(['blade', 'blunt'] as const), 'Neither')),
  use: (start, place) => (isWorn(place.now) ? tucked : titled)('When used', useForm)(start, place),
  // Gear that is given a power is not used up by it, unless that is asked for.
  fuel: fixed,
  kept: when(isUsed, (start, place: Place<Item>) =>
    toggle('Kept after use')(start ?? (isWorn(place.now) && !isUsed(place.began)), place),
  ),
  price: numberField('Price', RANGES.purse),
  shop: optionalPick('Sold at', optionsOf(['Armory', 'Mage Guild'] as const), 'No shop'),
  text: passage('Text'),
  needs: tucked(MORE, switched('Needs a minimum attribute', { attribute: 'DEX', least: 6 }, needsForm)),
  returnDie: when(isWeapon, tucked(MORE, returnDieField)),
  hitsOnWhite: when(isWeapon, tucked(MORE, toggle('White shields hit too'))),
  ownDiceOnly: when(isWeapon, tucked(MORE, toggle('Its dice replace the wielder’s'))),
  wards: tucked(MORE, toggle('Stops one elemental attack')),
  disarms: tucked(MORE, toggle('Its check disarms traps')),
});

const effectEntryForm = objectOf<PresetEffect>({
  name: nameField,
  turns: optionalNumber('Turns', RANGES.turns, 'Blank: until ended'),
  ...influenceFields,
});

const SPECIALS = 'Specials';
const FIGURES = ['HP', 'ATT', 'DEF', 'Move', ...ATTRIBUTES, 'Mana'] as const satisfies Stat[];
const figures = fieldsFor(FIGURES, (stat) => numberField(stat, rangeOfStat(stat)));

const weaponsIn = (book: Book): Options =>
  onOffer(book.items).flatMap(([id, item]) => (isWeapon(item) ? [[id, item.name] as const] : []));

const woundsForm = objectOf<NonNullable<FoeKind['inflicts']>>({
  ailment: ailmentField,
  modifier: numberField('CON modifier to avoid it', RANGES.stat),
});
const magicForm = objectOf<NonNullable<FoeKind['magic']>>({
  school: schoolField,
  upTo: numberField('Highest spell level', RANGES.spellLevel),
});
const weaponsForm = objectOf<NonNullable<FoeKind['attackedWith']>>({
  ranged: numberField('Dice at range', RANGES.stat),
  blunt: numberField('Dice if blunt', RANGES.stat),
});

const picturesIn = (book: Book): Options => [
  ...[...allFoes(book)].flatMap(([id, { name }]) => (isEmblem(`foe/${id}`) ? [[id, name] as const] : [])),
  ...Object.entries(classes).map(([id, { name }]) => [id, name] as const),
];

const goldField = optionalDice('Gold', { least: 0, most: 9999 }, 'Such as 3d6');
const LIKE_A_SKELETON = { ranged: -1, blunt: 1 };

const foeForm = (book: Book): Editor<FoeKind> =>
  objectOf<FoeKind>({
    name: nameField,
    stats: titled('Figures, with its gear counted in', objectOf<FoeKind['stats']>(figures)),
    type: optionalPick('Type', optionsOf(FOE_TYPES)),
    picture: optionalPick('Picture', picturesIn(book), 'Its type’s'),
    level: numberField('Class', RANGES.level),
    exp: numberField('EXP', RANGES.purse),
    gold: reshaped<string, string | undefined>(String, goldField, (made) => made ?? '0'),
    weapon: optionalPhrase('Attacks with', undefined, 200),
    wields: optionalPick('Its weapon counts as', weaponsIn(book), 'No item'),
    armor: optionalPhrase('Defends with', undefined, 200),

    text: passage('Text'),
    inflicts: tucked(SPECIALS, switched('Its wounds cause an ailment', { ailment: 'poison', modifier: 0 }, woundsForm)),
    magic: tucked(SPECIALS, switched('Casts spells', { school: 'Thaumaturgical', upTo: 1 }, magicForm)),
    attackedWith: tucked(SPECIALS, switched('Some weapons do more or less to it', LIKE_A_SKELETON, weaponsForm)),
    orc: tucked(SPECIALS, toggle('An orc')),
    steals: tucked(SPECIALS, toggle('Steals')),
    flies: tucked(SPECIALS, toggle('Flies over water, chasms and traps')),
    immobile: tucked(SPECIALS, toggle('Never moves')),
    lurks: tucked(SPECIALS, toggle('Hidden until revealed')),
    ...bossFields,
  });

export const homebrewForm =
  (book: Book): Editor<Homebrew> =>
  ({ shelf, entry }, place) => {
    const edit = { foe: foeForm(book), item: itemForm, spell: spellForm, effect: effectEntryForm }[shelf];
    const { rows, value } = (edit as Editor<typeof entry>)(entry, place);
    return { rows, value: { shelf, entry: value } as Homebrew };
  };
