import { capitalized, grouped, listed, signed } from '../../basics';
import { type Book, type Listed, onOffer } from '../book';
import { GRADES, type Grade, type Item, type Slot } from '../model';
import { changesText, resaleOf } from '../queries';
import { itemText } from '../wording/card-text';
import { sentences } from '../wording/power-text';
import { linksOfPower, wordsOfPower } from './magic';
import { idsOf, listing, type Page, page, rule } from './page';

const SORTS: Record<Slot | 'none', [name: string, table: string]> = {
  weapon: ['Weapon', 'table/weapons rule/attacking'],
  body: ['Armor', 'table/armor'],
  helm: ['Helmet', 'table/armor'],
  shield: ['Armor', 'table/armor'],
  amulet: ['Amulet', 'item/amulet'],
  none: ['Item', 'table/supplies'],
};

const classesOf = (book: Book, test: (grade: Grade) => boolean): string =>
  listed([...book.classes.values()].flatMap(({ name, grade, fee }) => (!fee && test(grade) ? [name] : [])));

function usersText(book: Book, needed: Grade): string {
  const barred = classesOf(book, (grade) => grade < needed);
  if (!barred) return 'any class can use it';
  if (needed !== GRADES.at(-1)) return `not for the ${barred}`;
  return `only for the ${classesOf(book, (grade) => grade >= needed)}`;
}

function itemPage(book: Book, id: string, item: Listed<Item>): Page {
  const { name, slot, shop, price, grade, reach, edge, use, homebrew, hidden } = item;
  const [sort, table] = SORTS[slot ?? 'none'];
  const store = shop ? `town/${shop.toLowerCase().replace(' ', '-')}` : '';
  return page(`item/${id}`, name, shop ? [sort, `${grouped(price)} GP`] : sort, {
    text: itemText(book, item),
    more: sentences([
      grade && usersText(book, grade),
      shop && `the ${shop} sells it, and pays ${grouped(resaleOf(item))} GP for one`,
    ]),
    replies: shop && [`It costs ${grouped(price)} GP.`],
    reaches: reach?.length ? [{ label: `What the ${name} reaches`, squares: reach }] : undefined,
    // A compound such as Longsword is also found by its second half.
    keywords: `${/sword|bow|axe|gun/.exec(name) ?? ''} ${edge ?? ''} ${wordsOfPower(use)}`,
    see: `${linksOfPower(use)} ${table} ${grade ? 'rule/equipment' : ''} ${store}`,
    homebrew,
    hidden,
  });
}

export function equipmentPages(book: Book): Page[] {
  const items = onOffer(book.items);
  const weapons = items.filter(([, { slot }]) => slot === 'weapon');
  const armor = items.filter(([, { slot }]) => SORTS[slot ?? 'none'][1] === 'table/armor');
  const supplies = items.filter(([, { slot }]) => !slot || slot === 'amulet');
  const gp = ({ shop, price }: Item): string => (shop ? grouped(price) : '–');
  const amulet = items.find(([, { slot }]) => slot === 'amulet')?.[1];
  const users = GRADES.map((own, at) => [GRADES.slice(0, at + 1).join(', '), classesOf(book, (each) => each === own)]);
  const sold = (item: Item): string[] => [gp(item), item.shop ?? '–'];
  return [
    rule('equipment', 'Equipment classes', {
      text: 'Weapons and armor are graded A, B or C. A hero uses gear of the class’s own grade and those before it. A two-handed weapon leaves no hand for a shield.',
      aliases: 'grade, item class, weapon class, two handed, 2h, proficiency, class b, class c',
      keywords: 'wear restriction sword bow axe weapon armor dual wield inventory',
      tables: [{ caption: 'Who uses what', columns: ['Grades', 'Classes'], rows: users }],
      see: 'table/weapons table/armor action/equip-weapon action/equip-armor',
    }),
    ...[...book.items].map(([id, item]) => itemPage(book, id, item)),
    page('item/amulet', 'Amulet', ['Amulet', `${amulet?.price} GP`], {
      text: `There is one for each attribute, and wearing it adds ${Object.values(amulet?.modifiers ?? {})[0]} to that attribute.`,
      aliases: 'necklace, talisman',
      keywords: 'increase stack',
      see: `${idsOf('item', items, ({ slot }) => slot === 'amulet')} town/mage-guild`,
    }),
    page('table/weapons', 'Weapons', 'Table', {
      text: 'A weapon adds its dice to your ATT. One marked 2h takes both hands.',
      aliases: 'weapon list',
      keywords: 'best most strongest cheapest compare damage cost ranged',
      tables: [
        listing('Weapons', 'item', weapons, ['Weapon', 'ATT', 'GP', 'Grade', 'Reach'], (item) => [
          signed(item.modifiers?.ATT ?? 0),
          gp(item),
          `${item.grade ?? '–'}${item.twoHanded ? ' 2h' : ''}`,
          capitalized(item.reach?.join(', ') || '–'),
        ]),
      ],
      see: 'rule/attacking rule/equipment town/armory',
    }),
    page('table/armor', 'Armor', 'Table', {
      text: 'Armor adds its dice to your DEF. Body armor, a helm and a shield add together.',
      aliases: 'armor list',
      keywords: 'best most strongest cheapest compare cost stack penalty',
      tables: [
        listing('Armor', 'item', armor, ['Armor', 'DEF', 'GP', 'Grade', 'Also'], (item) => [
          signed(item.modifiers?.DEF ?? 0),
          gp(item),
          item.grade ?? '–',
          changesText({ ...item.modifiers, DEF: 0 }) || '–',
        ]),
      ],
      see: 'rule/defending rule/equipment town/armory',
    }),
    page('table/supplies', 'Potions and supplies', 'Table', {
      text: 'All that the shops sell besides weapons and armor.',
      aliases: 'items, magic items, potions, consumables',
      keywords: 'cost',
      tables: [listing('Potions and supplies', 'item', supplies, ['Item', 'GP', 'Shop'], sold)],
      see: 'town/mage-guild town/armory action/potion action/item',
    }),
  ];
}
