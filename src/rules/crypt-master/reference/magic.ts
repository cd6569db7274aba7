import { capitalized, counted, listed, percent, signed, span } from '../../basics';
import type { Table } from '../../reference/entry';
import { allSpells, type Book, type Listed, onOffer, type SpellTable } from '../book';
import type { Power, School, Spell, SpellTableId, Step } from '../model';
import { CASTING_DIE, RANGES, SCHOOLS, SPELL_TABLES } from '../model';
import { castingRoll, costText, effectText, leastCost } from '../queries';
import { stepKind } from '../traits/steps';
import { spellFacts, spellText } from '../wording/card-text';
import { sentences } from '../wording/power-text';
import { idsOf, listing, type Page, page, rule } from './page';

// Search words and links that follow from what a spell or item does, so that homebrew has them too.

export const wordsOfPower = (power?: Power): string =>
  power?.steps.map((step) => stepKind(step).lookup(step)[0]).join(' ') ?? '';

const isDefendable = (step: Step): boolean =>
  typeof stepKind(step).damage === 'function' && !('undefendable' in step && step.undefendable);

/** What players ask of a spell or item that its card leaves unsaid. */
function repliesOfPower({ target, steps }: Power): string[] {
  const replies = steps.flatMap((step) => [
    isDefendable(step) && 'Its damage can be defended as usual.',
    stepKind(step).spread === 'area' && 'It hits friends in its area too.',
    step.do === 'effect' && step.modifiers && 'Different effects stack, but the same one twice only restarts.',
  ]);
  if (target === 'foe') replies.push('It hits one foe in sight, at any range, and never a friend.');
  return replies.filter((reply) => typeof reply === 'string');
}

export function linksOfPower(power?: Power): string {
  const links = power?.steps.map((step) => stepKind(step).lookup(step)[1]) ?? [];
  return [...links, power?.check || power?.resist ? 'rule/checks' : ''].join(' ');
}

const LEVELS = span(...RANGES.spellLevel);

const manaOf = ({ cost }: Spell): string => `${leastCost(cost)}${typeof cost === 'number' ? '' : '+'}`;
const schoolId = (school: School): `spells/${string}` => `spells/${school.toLowerCase()}`;

const rollTable = ({ name, sides, rows }: SpellTable): Table => ({
  caption: `${name} table`,
  columns: [`d${sides}`, 'Result'],
  rows: rows.map(({ upTo, text, count, cost, damage }, at) => {
    const from = (rows[at - 1]?.upTo ?? 0) + 1;
    const after = cost ? `, and it costs only ${cost} mana` : damage ? `, taking ${damage} damage` : '';
    return [from < upTo ? `${from}–${upTo}` : upTo, capitalized(`${count ?? ''} ${text}${after}`.trim())];
  }),
});

const tablesOf = (book: Book, { steps }: Spell): SpellTableId[] =>
  steps.flatMap((step) => stepKind(step).table?.(step, book) ?? []);

function spellPage(book: Book, id: string, spell: Listed<Spell>): Page {
  const { name, school, level, cost, homebrew, hidden } = spell;
  return page(`spell/${id}`, name, [`${school} ${level}`, `${manaOf(spell)} mana`], {
    text: spellText(book, spell),
    // A fixed cost is already in the heading.
    facts: spellFacts(spell).slice(typeof cost === 'number' ? 1 : 0),
    replies: [`It costs ${costText(cost)}.`, ...repliesOfPower(spell)],
    tables: tablesOf(book, spell).map((table) => rollTable(book.spellTables[table])),
    keywords: `${school === 'Bard' ? 'song' : 'spell'} ${wordsOfPower(spell)}`,
    see: `${linksOfPower(spell)} rule/casting ${schoolId(school)}`,
    homebrew,
    hidden,
  });
}

function spellList(caption: string, spells: [string, Spell][], by: 'Level' | 'School'): Table[] {
  const cells = (spell: Spell): (string | number)[] => [by === 'Level' ? spell.level : spell.school, manaOf(spell)];
  return [listing(caption, 'spell', spells, ['Spell', by, 'Mana'], cells)];
}

const SCHOOL_ALIASES: Record<School, string> = {
  Clerical: 'cleric spells, paladin spells, prayers, divine magic',
  Thaumaturgical: 'wizard spells, mage spells, elemental spells, thaumaturgy, arcane magic',
  Bard: 'songs, bard songs, music',
};

function spellLists(book: Book): Page[] {
  const spells = onOffer(allSpells(book)).sort(([, a], [, b]) => a.level - b.level);
  const schools = SCHOOLS.map((school) => {
    const own = spells.filter(([, spell]) => spell.school === school);
    const casters = [...book.classes].filter(([, { magic, fee }]) => magic?.school === school && !fee);
    const title = `${school} spells`;
    return page(schoolId(school), title, 'Spell list', {
      text: `${counted(own.length, 'spell')}, cast by the ${listed(casters.map(([, { name }]) => name))}.`,
      aliases: SCHOOL_ALIASES[school],
      tables: spellList(title, own, 'Level'),
      see: `rule/casting ${idsOf('class', casters)}`,
    });
  });
  // The top level is one of the book's gaps, and has its own page.
  const levels = LEVELS.slice(0, -1).map((level) => {
    const own = spells.filter(([, spell]) => spell.level === level);
    const title = `Level ${level} spells`;
    const least = Math.max(1, level - book.castingPenalties.length + 1);
    return page(`spells/level-${level}`, title, 'Spell list', {
      text: `${counted(own.length, 'spell')}, open to casters from level ${least}.`,
      tables: spellList(title, own, 'School'),
      see: 'table/casting',
      secondary: true,
    });
  });
  return [...schools, ...levels];
}

function castingPages(book: Book): Page[] {
  const penalties = book.castingPenalties.slice(1);
  const gaps = span(1, penalties.length).map(String);
  const above = `A spell ${listed(gaps, 'or')} levels above you adds ${listed(penalties.map(String), 'or')} to the roll; any higher is beyond you.`;
  const odds: Table = {
    caption: 'Casting odds',
    columns: ['Spell is', 'Add', 'Needs', 'Chance'],
    rows: book.castingPenalties.flatMap((_, gap) => {
      const roll = castingRoll(book, 0, gap);
      const label = gap ? `${gap} above` : 'Your level';
      return roll ? [[label, signed(roll.penalty), `1–${roll.needs}`, percent(roll.chance)]] : [];
    }),
  };
  const added = (caster: number, level: number): string | number => {
    const roll = castingRoll(book, caster, level);
    return roll ? (roll.penalty ? signed(roll.penalty) : 0) : '×';
  };
  const rows = LEVELS.map((level) => [level, ...LEVELS.map((caster) => added(caster, level))]);
  const chart = { caption: 'Added to the roll, by caster’s level', columns: ['Spell', ...LEVELS.map(String)], rows };
  return [
    rule('casting', 'Casting', {
      text: `Pay the mana, then roll a d${CASTING_DIE}. Under ${CASTING_DIE}, the spell works; otherwise it fails, and the mana is still spent. ${above}`,
      aliases: `spells, magic, cast spells, spell failure, higher level spells, d${CASTING_DIE}`,
      keywords: 'higher chance cost learn known',
      tables: [odds],
      see: `table/casting term/mana ${SCHOOLS.map(schoolId).join(' ')}`,
    }),
    page('table/casting', 'Casting chart', 'Table', {
      text: `${above} Find the spell’s level on the left and yours along the top; × cannot be cast.`,
      aliases: 'spell levels, casting penalty, spell penalty',
      keywords: 'higher',
      tables: [chart, odds],
      see: 'rule/casting missing/level-8-spells ruling/24',
    }),
  ];
}

export const magicPages = (book: Book): Page[] => [
  ...castingPages(book),
  ...[...allSpells(book)].map(([id, spell]) => spellPage(book, id, spell)),
  ...spellLists(book),
  ...SPELL_TABLES.map((id) => {
    const table = book.spellTables[id];
    const summons = id !== 'confuse';
    return page(`table/${id}`, `${table.name} table`, 'Table', {
      text: `Roll a d${table.sides} ${summons ? 'to see what answers' : 'for each confused creature, every turn'}.`,
      tables: [rollTable(table)],
      see: `spell/${id} ${summons ? 'missing/summoned-creatures' : 'rule/conditions'}`,
      secondary: true,
    });
  }),
  ...[...book.effects].map(([id, effect]) =>
    page(`effect/${id}`, effect.name, 'Effect', {
      text: sentences([effectText(book, effect, effect.turns)]),
      see: 'rule/effects',
      homebrew: true,
      hidden: effect.hidden,
    }),
  ),
];
