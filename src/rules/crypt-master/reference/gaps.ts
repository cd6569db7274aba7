import { allSpells, type Book, foesFrom, onOffer } from '../book';
import { idsOf, OURS, type Page, page } from './page';

export const levelTables = ({ thresholds }: Book): Page['tables'] =>
  thresholds.length > 0
    ? [{ caption: 'Your table’s levels', columns: ['Level', 'EXP'], rows: thresholds.map((exp, at) => [at + 2, exp]) }]
    : undefined;

const FROM_OTHER_GAMES =
  'flanking, opportunity attacks, disengaging, advantage, disadvantage, high ground, surprise, sneak attacks, stealth, grappling, charge attacks, dual wielding, bonus actions, death saves, concentration, spell slots, cantrips, encumbrance, multiclassing';

/** What the book promises or mentions and never prints, and what players expect of it. */
export const gaps = (book: Book): Page[] => [
  page('missing/level-table', 'Level-up table', OURS, {
    text: 'The book promises this table and never prints it. The GM says when you gain a level, or a house rule does: our suggested levels, or your own EXP thresholds.',
    aliases: 'exp table',
    keywords: 'exp next level reach required',
    tables: levelTables(book),
    see: 'table/suggested-levels rule/experience rule/house-rules',
  }),
  page('missing/level-8-spells', 'Level 8 spells', OURS, {
    text: 'The casting chart runs to level 8, but the book never prints a spell above level 7. You can add your own as homebrew.',
    aliases: '8th level spells, eighth level spells',
    keywords: 'highest max',
    see: `table/casting spells/level-7 ${idsOf('spell', onOffer(allSpells(book)), ({ level }) => level === 8)}`,
  }),
  page('missing/foe-classes', 'Foe classes four to six', OURS, {
    text: 'The book lists these in its contents and never prints them: the bestiary stops after one class three foe. The app adds foes and bosses of its own up to class six, and homebrew can add more.',
    aliases: [4, 5, 6].map((level) => `class ${level} foes, level ${level} foes`).join(', '),
    keywords: 'boss',
    see: `table/foes foe/ettin ${idsOf('foe', foesFrom(book, 'added', 'boss'))}`,
  }),
  page('missing/summoned-creatures', 'Summoned creatures', OURS, {
    text: 'The book never prints stats for an elemental, drake, dragon, daemon, pit fiend, hellhound, ratlord, genie, spirit or Acid Slime. The app suggests figures of its own for each.',
    aliases: 'elemental stats, dragon, summon stats',
    keywords: 'fire water earth air',
    see: `table/minor-summoning table/major-summoning spell/slime ${idsOf('foe', foesFrom(book, 'summoned'))}`,
  }),
  page('missing/starting-gold', 'Starting gold', OURS, {
    text: 'The book never prints an amount. A hero begins with the class’s gear, and no gold unless the GM gives some.',
    see: 'rule/gold rule/new-hero',
  }),
  page('missing/story-spells', 'Force Shield', OURS, {
    text: 'Force Shield and the White-hot Flaming Fireball turn up in a story, and the book never prints them as spells. Try Protection or Fireball.',
    aliases: 'White-hot Flaming Fireball',
    see: 'spell/protection spell/fireball',
  }),
  page('missing/other-games', 'Rules from other games', OURS, {
    text: 'The book has no such rule, so the GM decides.',
    more: `It has none of these: ${FROM_OTHER_GAMES}.`,
    aliases: FROM_OTHER_GAMES,
    see: 'rule/checks rule/combat',
    secondary: true,
    overriding: true,
  }),
];
