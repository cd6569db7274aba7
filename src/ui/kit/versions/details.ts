import type { SavedRecord } from '../../../app/phone';
import { capitalized, figure, grouped } from '../../../rules/basics';
import { bookOf } from '../../../rules/crypt-master/book';
import { HOUSE_RULE_TITLES } from '../../../rules/crypt-master/data/rulings';
import type { Hero, Homebrew, HouseRules, Room } from '../../../rules/crypt-master/model';
import { AFFLICTED, HOUSE_SWITCHES, MODIFIABLE, NO_FIGHT } from '../../../rules/crypt-master/model';
import { effectText, hitPointsLeft, remainderText, statOf } from '../../../rules/crypt-master/queries';
import { callingOf, type Scene, UNLINKED } from '../../../rules/crypt-master/scene';
import { foeText, itemText, spellFacts, spellText } from '../../../rules/crypt-master/wording/card-text';
import { RANGES, type RealmzHero } from '../../../rules/realmz/hero';

const switchedOn = (rules: HouseRules): string[] =>
  HOUSE_SWITCHES.flatMap((key) => (rules[key] ? HOUSE_RULE_TITLES[key] : []));

/** What tells one version of a record from another at a glance. `beside` holds the homebrew that it may use. */
export function standingOf(record: SavedRecord, beside: Iterable<SavedRecord>): [name: string, value: string][] {
  switch (record.kind) {
    case 'homebrew':
      return [['Name', record.body.entry.name]];
    case 'house-rules':
      return [['Switched on', switchedOn(record.body).join('; ') || 'None']];
    case 'fight':
      return [
        ['Round', String(record.body.round)],
        ['Foes', String(record.body.foes.length)],
      ];
    case 'adventure':
      return [
        ['Rooms', String(record.body.rooms.length)],
        ['Opened', String(record.body.run?.opened?.length ?? 0)],
        ['Foes', String(record.body.rooms.flatMap(({ foes }) => foes).length)],
      ];
    case 'hero': {
      const level: [string, string] = ['Level', String(record.body.level)];
      if (record.game === 'realmz') {
        const { victory, stamina, damage } = record.body;
        const left = `${Math.max(0, stamina - damage)}/${stamina}`;
        return [level, ['Victory Points', grouped(victory)], ['Stamina', left]];
      }
      const scene = aloneWith(record.body, beside);
      return [
        level,
        ['EXP', grouped(record.body.exp)],
        ['Gold', grouped(record.body.gold)],
        ['Hit points', `${hitPointsLeft(scene, '')}/${statOf(scene, '', 'HP')}`],
      ];
    }
  }
}

/** A scene of one hero, whose id is empty. */
export const aloneWith = (hero: Hero, beside: Iterable<SavedRecord>): Scene => ({
  ...UNLINKED,
  book: bookOf(
    {},
    [...beside].filter((each) => each.kind === 'homebrew'),
  ),
  fight: NO_FIGHT,
  creatures: new Map([['', hero]]),
});

/** `Level 2 · EXP 310` */
export const standingText = (record: SavedRecord, beside: Iterable<SavedRecord>): string =>
  standingOf(record, beside)
    .map((figure) => figure.join(' '))
    .join(' · ');

export type Detail = [name: string, value: string];

/** `hitBonus` and `short-sword` become `Hit bonus` and `Short sword`. */
const spelledOut = (key: string): string => capitalized(key.replace(/-|(?=[A-Z])/g, ' ').toLowerCase());

function heroDetails(hero: Hero, beside: readonly SavedRecord[]): Detail[] {
  const scene = aloneWith(hero, beside);
  return [
    ['Name', hero.name],
    ['Race and class', callingOf(scene.book, hero)],
    ['Mana', `${hero.mana}/${statOf(scene, '', 'Mana')}`],
    ['Notes', hero.notes],
    ...hero.gear.map(({ name, count, equipped }): Detail => [name, `${grouped(count)}${equipped ? ', in use' : ''}`]),
    ...MODIFIABLE.map((stat): Detail => [stat, figure(statOf(scene, '', stat))]),
    ['Ailments', hero.ailments.map((ailment) => AFFLICTED[ailment]).join(', ')],
    ['Effects', hero.effects.map((effect) => `${effect.name} ${remainderText(effect)}`.trim()).join(', ')],
    ['Abilities used up', hero.spent.map(spelledOut).join(', ')],
    ['Pinned spells', String(hero.pinned.length)],
    ['Turn', String(hero.turn)],
  ];
}

const realmzDetails = (hero: RealmzHero): Detail[] => [
  ['Name', hero.name],
  ['Race and caste', `${hero.race} ${hero.caste}`],
  ['Notes', hero.notes],
  ['Weapon', spelledOut(hero.weapon ?? '')],
  ['Armor', hero.worn.map(spelledOut).join(', ')],
  ...(hero.pack ?? []).map(({ name, count }): Detail => [name, grouped(count)]),
  ...hero.spells.map(({ name, level }): Detail => [name, `Level ${level} spell`]),
  ...hero.checks.map(({ check, base }): Detail => [check, `${base}%`]),
  ...Object.entries(hero).flatMap(([key, value]): Detail[] =>
    key in RANGES && !['level', 'victory', 'stamina', 'damage'].includes(key)
      ? [[spelledOut(key), figure(Number(value))]]
      : [],
  ),
];

const figures = (stats: Record<string, number | undefined> = {}): Detail[] =>
  Object.entries(stats).map(([stat, value = 0]) => [stat, figure(value)]);

function homebrewDetails({ shelf, entry }: Homebrew): Detail[] {
  const book = bookOf({}, []);
  switch (shelf) {
    case 'item':
      return [
        ...figures(entry.modifiers),
        ['Price', `${grouped(entry.price)} GP`],
        ['Shop', entry.shop ?? ''],
        ['Worn as', entry.slot ?? ''],
        ['Card', itemText(book, { ...entry, modifiers: entry.ownDiceOnly ? entry.modifiers : undefined })],
      ];
    case 'spell':
      return [
        ['Level', String(entry.level)],
        ['School', entry.school],
        ['Casting', spellFacts(entry).join(' · ')],
        ['Card', spellText(book, entry)],
      ];
    case 'effect':
      return [['Effect', effectText(book, entry, entry.turns)]];
    case 'foe':
      return [
        ...figures({ ...entry.stats, Level: entry.level, EXP: entry.exp }),
        ['Gold', entry.gold],
        ['Type', entry.type ?? ''],
        ['Card', foeText(entry)],
      ];
  }
}

function roomDetails({ name, readAloud, notes, foes, features, treasure, layout }: Room, index: number): Detail[] {
  const room = `Room ${index + 1}`;
  const items = treasure?.items.map((item) => `${item.count} ${item.name}`) ?? [];
  return [
    [room, name],
    [`${room}: read aloud`, readAloud],
    [`${room}: notes`, notes],
    [`${room}: foes`, foes.map((foe) => foe.name ?? foe.kind.name).join(', ')],
    [`${room}: features`, features.map((feature) => feature.name).join(', ')],
    [`${room}: size`, layout ? `${layout.width} by ${layout.height}` : ''],
    [`${room}: treasure`, treasure ? [`${treasure.gold} GP`, `${treasure.exp} EXP`, ...items].join(', ') : ''],
  ];
}

/** The details of a record that `standingOf` leaves out. `beside` holds the homebrew that it may use. */
export function detailsOf(record: SavedRecord, beside: readonly SavedRecord[]): Detail[] {
  switch (record.kind) {
    case 'hero':
      return record.game === 'realmz' ? realmzDetails(record.body) : heroDetails(record.body, beside);
    case 'homebrew':
      return homebrewDetails(record.body);
    case 'adventure':
      return [
        ['Name', record.body.name],
        ['Goal', record.body.goal ?? ''],
        ['Notes', record.body.notes ?? ''],
        ...record.body.rooms.flatMap(roomDetails),
      ];
    case 'fight':
      return record.body.foes.map(({ foe }) => [foe.name, `${foe.damage} damage`]);
    case 'house-rules':
      return [['EXP for each level', record.body.thresholds?.map(grouped).join('; ') ?? '']];
  }
}
