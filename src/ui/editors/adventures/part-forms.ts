import { type Book, onOffer } from '../../../rules/crypt-master/book/rulebook';
import type { RoomFoe } from '../../../rules/crypt-master/model/adventure';
import type { FoeKind } from '../../../rules/crypt-master/model/content';
import type { Carried } from '../../../rules/crypt-master/model/creature';
import type { Entrant, Treasure } from '../../../rules/crypt-master/model/encounter';
import {
  MOST_GEAR,
  RANGES,
  rangeOfStat,
  STATS,
  type Stat,
  type StatChanges,
} from '../../../rules/crypt-master/model/vocabulary';
import { rangeOf, readDice, writeDice } from '../../../rules/dice/notation';
import { accepted, NAME_LENGTH, type Reading, readNumber, rejected } from '../../../rules/typed-input';
import { optionalPick, toggle } from '../../kit/forms/choice-fields';
import { fixed, objectOf, reshaped, tucked } from '../../kit/forms/combinators';
import { type Editor, field, numberField } from '../../kit/forms/editor';
import { fieldsFor, optionalPhrase, phrase } from '../../kit/forms/field-kinds';
import { listOf } from '../../kit/forms/list';

export function foeForm(kind: FoeKind): Editor<RoomFoe> {
  const figure = (stat: Stat): Editor<number | undefined> => {
    const usual = kind.stats[stat];
    const edit = reshaped<number | undefined, number>(
      (own) => own ?? usual,
      numberField(stat, rangeOfStat(stat)),
      (typed) => (typed === usual ? undefined : typed),
    );
    return stat === 'HP' || stat === 'ATT' || stat === 'DEF' ? edit : tucked('Other figures', edit);
  };
  const figures = objectOf<StatChanges>(fieldsFor(STATS, figure));
  return objectOf<RoomFoe>({
    stages: fixed,
    greatBlow: fixed,
    guard: fixed,
    id: fixed,
    at: fixed,
    kindId: fixed,
    kind: fixed,
    name: optionalPhrase('Name', `Or else ${kind.name} 1, and so on`, NAME_LENGTH),
    boss: toggle('Boss'),
    lurking: reshaped<boolean | undefined, boolean | undefined>(
      (lurking) => lurking ?? kind.lurks,
      toggle('Hidden until revealed'),
      (on) => (Boolean(on) === Boolean(kind.lurks) ? undefined : Boolean(on)),
    ),
    own: reshaped<Entrant['own'], StatChanges>(
      (own) => own ?? {},
      figures,
      (own) => (Object.keys(own).length > 0 ? own : undefined),
    ),
  });
}

export const NO_TREASURE: Treasure = { gold: '0', exp: 0, items: [] };

interface Found {
  /** Missing for something that is in no book. */
  item?: string;
  name?: string;
  count: number;
}

const LOOT = 'loot:';

function itemForm({ items }: Book): Editor<Carried> {
  const offered = onOffer(items).map(([id, { name }]) => [id, name] as const);
  return (start, place) =>
    reshaped<Carried, Found>(
      ({ item, name, count }) => (item.startsWith(LOOT) ? { name, count } : { item, count }),
      objectOf<Found>({
        item: optionalPick('Item', offered, 'Something else'),
        count: numberField('How many', RANGES.amount),
        name: (name, at) => (at.now.item ? fixed(undefined) : phrase('What it is')(name ?? '', at)),
      }),
      ({ item, name = '', count }) =>
        item ? { item, name: items.get(item)?.name ?? start.name, count } : { item: LOOT + name, name, count },
    )(start, place);
}

const readGold = (text: string): Reading<string> => {
  const dice = readDice(text.replace(/(gp|gold)\s*$/i, '').trim() || '0', 'Write a number, or dice like 2d6+10.');
  if (!dice.ok) {
    const plain = readNumber('Gold', text, [0, 1_000_000]);
    return plain.ok ? accepted(String(plain.value)) : dice;
  }
  return rangeOf(dice.value)[1] < 0 ? rejected('Gold cannot be negative.') : accepted(writeDice(dice.value));
};

export const treasureForm = (book: Book): Editor<Treasure> =>
  objectOf<Treasure>({
    gold: (start, place) =>
      field('Gold', readGold, { hint: '40, or dice like 2d6+10' })(start === '0' ? '' : start, place),
    exp: numberField('Bonus EXP', RANGES.purse, 'Shared by the party'),
    items: listOf<Carried>({
      blanks: { item: { label: 'an item', blank: { item: 'healing-potion', name: 'Healing Potion', count: 1 } } },
      title: ({ name }) => name || 'Something else',
      edit: itemForm(book),
      least: 0,
      most: MOST_GEAR,
    }),
  });
