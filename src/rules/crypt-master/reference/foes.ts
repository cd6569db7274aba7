import { figure, grouped, signed } from '../../basics';
import type { Table } from '../../reference/entry';
import { type Ability, allFoes, allSpells, type Book, foesFrom, isOurs, type Listed, onOffer, sourceOf } from '../book';
import { ATTRIBUTES, FOE_TYPES, type FoeKind, type Stat } from '../model';
import { amountText } from '../queries';
import { foeText } from '../wording/card-text';
import { sentences } from '../wording/power-text';
import { idsOf, listing, OURS, type Page, page } from './page';

const BLOCK = ['HP', 'ATT', 'DEF', 'Move', ...ATTRIBUTES] as const;

const shown = ({ stats, immobile }: FoeKind, stat: Stat): string =>
  stat !== 'Move' ? figure(stats[stat]) : immobile ? '–' : signed(stats.Move);

const tableOf = (caption: string, foes: readonly [string, Listed<FoeKind>][]): Table =>
  listing(caption, 'foe', foes, ['Foe', 'Class', ...BLOCK, 'EXP', 'GP'], (foe) => [
    foe.level,
    ...BLOCK.map((stat) => shown(foe, stat)),
    foe.exp,
    amountText(foe.gold),
  ]);

export function foePages(book: Book): Page[] {
  const bestiary = allFoes(book);
  const foes = foesFrom(book, 'book', 'added', 'boss', 'homebrew');
  return [
    ...[...bestiary].map(([id, foe]) => {
      const { name, level, type, exp, gold, weapon, armor, inflicts, magic, stats, homebrew, hidden } = foe;
      const text = sentences([
        foeText(foe),
        stats.Mana && `it has ${stats.Mana} mana`,
        `worth ${grouped(exp)} EXP and ${gold === '0' ? 'no gold' : `${amountText(gold)} GP`}`,
      ]);
      const source = sourceOf(id);
      const labels = [type, source === 'boss' && 'Boss', isOurs(id) && OURS].flatMap((label) => label || []);
      return page(`foe/${id}`, name, [`Class ${level} foe`, ...labels], {
        text,
        stats: BLOCK.map((stat) => [stat, shown(foe, stat)]),
        more: sentences([weapon && `attack: ${weapon}`, armor && `defence: ${armor}`]),
        see: [
          inflicts && `rule/${inflicts.ailment}`,
          magic && `spells/${magic.school.toLowerCase()}`,
          type && `foes/${type.toLowerCase()}`,
          source === 'summoned' ? 'missing/summoned-creatures' : 'table/foes',
        ].join(' '),
        secondary: isOurs(id),
        homebrew,
        hidden,
      });
    }),
    page('table/foes', 'Foes', 'Table', {
      text: 'The whole bestiary. A higher class is a harder fight, and ATT and DEF already count gear.',
      aliases: 'bestiary, monsters, enemies, monster list, class 1 foes, class 2 foes, class 3 foes',
      keywords: 'most strongest toughest weakest compare exp',
      tables: [tableOf('Foes', foesFrom(book, 'book', 'homebrew')), tableOf(OURS, foesFrom(book, 'added', 'boss'))],
      see: 'missing/foe-classes rule/combat',
    }),
    ...FOE_TYPES.map((type) => {
      const kin = foes.filter(([, foe]) => foe.type === type);
      const isAgainst = ({ use, bonus }: Ability): boolean =>
        use?.only?.includes(type) || bonus?.foe === type.toLowerCase();
      const offered = onOffer(allSpells(book));
      const spells = idsOf('spell', offered, ({ only, verdict }) => only?.includes(type) || verdict?.always === type);
      return page(`foes/${type.toLowerCase()}`, type, 'Type of foe', {
        text: `${kin.map(([, { name }]) => name).join(', ')}.`,
        see: `${idsOf('foe', kin)} ${idsOf('ability', book.abilities, isAgainst)} ${spells}`,
        secondary: true,
      });
    }),
  ];
}
