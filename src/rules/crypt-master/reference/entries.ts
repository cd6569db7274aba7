import { listed } from '../../basics';
import type { Entry } from '../../reference/entry';
import type { Book } from '../book';
import { RULINGS } from '../data/rulings';
import { rulingsAbout } from '../wording/ruling-text';
import { atTheTable } from './at-the-table';
import { campaignPages } from './campaign';
import { combatRules } from './combat-rules';
import { coreRules } from './core-rules';
import { equipmentPages } from './equipment';
import { foePages } from './foes';
import { gaps } from './gaps';
import { glossary } from './glossary';
import { heroPages } from './heroes';
import { magicPages } from './magic';
import { NICKNAMES } from './nicknames';
import type { Page } from './page';
import { timedActions } from './timed-actions';
import { townPages } from './town';

const game = 'crypt-master';

/** A note was written for a card, so away from the card it has to name what it is about. */
function rulingEntries(book: Book, pages: readonly Page[]): Entry[] {
  const titles = new Map(pages.map(({ id, title }) => [id, title]));
  const subjects = (ids: readonly string[]): string => listed([...new Set(ids.map((id) => titles.get(id) ?? id))]);
  return RULINGS.map(({ number, title, notes }) => ({
    id: `ruling/${number}`,
    game,
    title,
    kind: 'ruling',
    labels: [`Ruling ${number}`],
    text: '',
    aliases: [`ruling ${number}`],
    rulings: notes.map(({ about, text, house }) =>
      house && book.house[house.key]
        ? { about: subjects(about), text: house.text, house: true }
        : { about: subjects(about), text },
    ),
    see: [...new Set(notes.flatMap(({ about, house }) => (house ? [...about, 'rule/house-rules'] : about)))],
    secondary: true,
  }));
}

/** Everything in Crypt Master that Lookup can find, as this table's homebrew and house rules have it. */
export function cryptMasterEntries(book: Book): Entry[] {
  const rules = [coreRules, atTheTable, combatRules, timedActions, glossary];
  const things = [townPages, magicPages, heroPages, equipmentPages, foePages];
  const pages = [...rules, ...things, gaps, campaignPages].flatMap((chapter) => chapter(book));
  const entries = pages.map((page): Entry => {
    const rulings = rulingsAbout(book, page.id);
    const aliases = [...(page.aliases ?? []), ...(NICKNAMES[page.id]?.split(', ') ?? [])];
    const see = new Set([...(page.see ?? []), ...rulings.map(({ number }) => `ruling/${number}`)]);
    return { ...page, game, aliases, rulings: [...(page.rulings ?? []), ...rulings], see: [...see] };
  });
  return [...entries, ...rulingEntries(book, pages)];
}
