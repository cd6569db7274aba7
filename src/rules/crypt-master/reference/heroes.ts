import { grouped, listed, signed, tallied, totalOf } from '../../basics';
import { allSpells, type Book, type HeroClass, type Race } from '../book';
import { ATTRIBUTES, GRADES } from '../model';
import { changesText, newHero, partsOf } from '../queries';
import { abilityText, magicText } from '../wording/card-text';
import { sentences } from '../wording/power-text';
import { idsOf, listing, OURS, type Page, page } from './page';

const SHEET = ['HP', 'Mana', 'ATT', 'DEF', ...ATTRIBUTES] as const;
const RACIAL = ['HP', 'Mana', ...ATTRIBUTES] as const;

/** A new Human's figures. ATT and DEF read as its own and its gear's, where gear adds any. */
function figuresOf(book: Book, id: string, { stats }: HeroClass): (string | number)[] {
  const hero = newHero(book, { name: '', class: id, race: 'human', level: 1, gold: 0 });
  return SHEET.map((stat) => {
    const total = totalOf(partsOf(book, hero, stat));
    return stat === 'Mana' ? total || '–' : total === stats[stat] ? total : `${stats[stat]}+${total - stats[stat]}`;
  });
}

function classPage(book: Book, id: string, heroClass: HeroClass): Page {
  const { name, abilities, gear, grade, alignments, magic, fee, ours } = heroClass;
  const figures = figuresOf(book, id, heroClass);
  const kit = tallied(gear.map((item) => book.items.get(item)?.name ?? item));
  const gifts = abilities.flatMap((key) => {
    const ability = book.abilities.get(key);
    return ability ? [{ key, ...ability }] : [];
  });
  const text = sentences([
    fee &&
      `a level 1 ${magic ? 'wizard' : 'fighter'} who joins you for one quest, for ${grouped(fee)} GP, as often as you pay`,
    gifts.length > 0 && `abilities: ${listed(gifts.map((gift) => gift.name))}`,
    magicText(heroClass),
    magic?.only && `knows ${listed(magic.only.map((spell) => allSpells(book).get(spell)?.name ?? spell))}`,
    `starts with ${listed(kit)}`,
    `uses grade ${listed(GRADES.slice(0, GRADES.indexOf(grade) + 1))} gear`,
    !fee && `may be ${listed(alignments, 'or')}`,
  ]);
  const spells =
    magic?.only?.map((spell) => `spell/${spell}`) ?? (magic ? [`spells/${magic.school.toLowerCase()}`] : []);
  return page(`class/${id}`, name, ours ? ['Mercenary', OURS] : fee ? 'Mercenary' : 'Class', {
    text,
    stats: SHEET.map((stat, at) => [stat, figures[at] ?? '']),
    more: gifts.flatMap((gift) => (gift.text ? `${gift.name}: ${abilityText(book, gift.key, gift)}` : [])).join('\n'),
    see: [
      ...abilities.map((key) => `ability/${key}`),
      ...spells,
      ...gear.map((item) => `item/${item}`),
      fee ? `town/${magic ? 'mage-guild' : 'tavern'}` : 'rule/equipment table/classes',
    ].join(' '),
  });
}

export function heroPages(book: Book): Page[] {
  const classes = [...book.classes].filter(([, { fee }]) => !fee);
  const races = [...book.races];
  const classCells = (each: HeroClass, id: string): (string | number)[] => [...figuresOf(book, id, each), each.grade];
  const raceCells = ({ changes }: Race): string[] =>
    RACIAL.map((stat) => (changes[stat] ? signed(changes[stat]) : '–'));
  return [
    ...[...book.classes].map(([id, heroClass]) => classPage(book, id, heroClass)),
    ...races.map(([id, { name, changes }]) =>
      page(`race/${id}`, name, 'Race', {
        text: changesText(changes)
          ? `Changes the class’s figures: ${changesText(changes)}.`
          : 'Takes the class’s figures as they stand.',
        keywords: 'bonus modifier',
        see: 'table/races rule/new-hero',
      }),
    ),
    ...[...book.abilities].map(([id, ability]) => {
      const owners = classes.filter(([, { abilities }]) => abilities.includes(id));
      const owner = listed(owners.map(([, { name }]) => name));
      return page(`ability/${id}`, ability.name, `${owner} ability`, {
        text: abilityText(book, id, ability),
        aliases: `${owner} ${ability.name}`,
        see: `${idsOf('class', owners)} ${ability.text ? '' : 'rule/casting term/mana'}`,
        secondary: !ability.text,
      });
    }),
    page('table/classes', 'Classes', 'Table', {
      text: `The ${classes.length} classes, as new Humans. Mana is the least that each starts with.`,
      aliases: 'heroes, class list',
      keywords: 'best most highest compare choose',
      tables: [listing('Classes', 'class', classes, ['Class', ...SHEET, 'Grade'], classCells)],
      see: 'table/races rule/new-hero',
    }),
    page('table/races', 'Races', 'Table', {
      text: 'Any race can take any class, and adds these to its figures.',
      aliases: 'species',
      keywords: 'best compare choose bonus',
      tables: [listing('Races', 'race', races, ['Race', ...RACIAL], raceCells)],
      see: 'table/classes rule/new-hero',
    }),
  ];
}
