import { accepted, NAME_LENGTH, type Reading, readNumber, rejected } from '../../../rules/basics';
import { type Book, onOffer } from '../../../rules/crypt-master/book';
import type { Carried, FoeKind, RoomFoe, Stat, StatChanges, Treasure } from '../../../rules/crypt-master/model';
import { MOST_GEAR, RANGES, rangeOfStat, STATS } from '../../../rules/crypt-master/model';
import { rangeOf, readDice, writeDice } from '../../../rules/dice/notation';
import { fixed, listOf, objectOf, optional, reshaped, tucked } from '../../kit/forms/combinators';
import { type Editor, field, numberField } from '../../kit/forms/editor';
import { fieldsFor, optionalPhrase, optionalPick, phrase, toggle } from '../../kit/forms/field-kinds';
import { BOSS_FIGHT, blowForm, bossFields } from '../homebrew/form/boss-fields';

/** What a foe has in place of its kind's `usual`. It saves `none` to lack what its kind has. */
const inPlaceOf =
  <T>(usual: T | undefined, edit: Editor<T | undefined>, none?: T): Editor<T | undefined> =>
  (own, place) => {
    const { rows, value = usual && none } = edit(own ?? usual, place);
    const isUsual = (each?: T): boolean => JSON.stringify(each) === JSON.stringify(usual);
    return { rows, value: isUsual(value) && !isUsual(own) ? undefined : value };
  };

export function foeForm(kind: FoeKind): Editor<RoomFoe> {
  const figure = (stat: Stat): Editor<number | undefined> => {
    const edit = inPlaceOf(kind.stats[stat], (start = 0, place) => numberField(stat, rangeOfStat(stat))(start, place));
    return stat === 'HP' || stat === 'ATT' || stat === 'DEF' ? edit : tucked('Other figures', edit);
  };
  const usualBlow = kind.greatBlow;
  const changedBlow = usualBlow && inPlaceOf(usualBlow, (start = usualBlow, place) => blowForm(start, place));
  return objectOf<RoomFoe>({
    id: fixed,
    at: fixed,
    kindId: fixed,
    kind: fixed,
    name: optionalPhrase('Name', `Blank: ${kind.name} 1, ${kind.name} 2 and so on`, NAME_LENGTH),
    boss: toggle('Boss'),
    lurking: inPlaceOf(kind.lurks, toggle('Hidden until revealed'), false),
    own: optional({}, objectOf<StatChanges>(fieldsFor(STATS, figure))),
    stages: inPlaceOf(kind.stages, bossFields.stages, []),
    // Its kind's great blow can be changed, but not taken away.
    greatBlow: changedBlow ? tucked(BOSS_FIGHT, changedBlow) : bossFields.greatBlow,
    guard: inPlaceOf(kind.guard, bossFields.guard, false),
    job: inPlaceOf(kind.job, bossFields.job),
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
      most: MOST_GEAR,
    }),
  });
