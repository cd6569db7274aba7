import { grouped, span } from '../../basics';
import type { Table } from '../../reference/entry';
import type { Book } from '../book';
import { changesText, SUGGESTED_LEVELS } from '../queries';
import { suggestedGains, TOP_LEVEL } from '../scene';
import { JOB_TEXTS } from '../wording/card-text';
import { OURS, ourRule, type Page, page } from './page';

const LEVELS = span(2, TOP_LEVEL);

function levelsAndGains({ classes }: Book): Table[] {
  const totals = SUGGESTED_LEVELS.thresholds.map((exp, at) => [at + 2, grouped(exp)]);
  const gains = (id: string): Table['rows'] =>
    LEVELS.map((level) => [level, changesText(suggestedGains(id, level) ?? {})]);
  const rising = [...classes].filter(([id]) => suggestedGains(id, 2));
  return [
    { caption: 'Total EXP for each level', columns: ['Level', 'EXP'], rows: totals },
    ...rising.map(([id, { name }]) => ({ caption: name, columns: ['Level', 'Gains'], rows: gains(id) })),
  ];
}

/** What we add for a campaign (ruling 56). */
export const campaignPages = (book: Book): Page[] => [
  page('table/suggested-levels', 'Suggested levels', ['Table', OURS], {
    text: `Our EXP thresholds and gains to level ${TOP_LEVEL}, at two or three dungeons a level. They are a house rule, which is ${book.house.suggestedLevels ? 'on' : 'off'} at your table.`,
    aliases: 'level gains',
    tables: levelsAndGains(book),
    see: 'rule/experience missing/level-table rule/house-rules',
    secondary: true,
  }),
  ourRule('stand-in', 'Stand-in', {
    text: 'If your hero is dead and cannot be raised yet, call a stand-in on the Table or at the Shrine: any class, at your hero’s level, free, for one quest. Your share of the gold still reaches your dead hero, toward the raising.',
    aliases: 'play on, replacement hero, substitute',
    keywords: 'afford',
    see: 'town/shrine rule/death',
    secondary: true,
  }),
  ourRule('bosses', 'Stages and great blows', {
    text: 'A boss’s stages share its hit points, and damage beyond the end of one is lost. As one ends, the boss shakes off Sleep and any other condition. Its great blow is shown as its turn ends, and falls on those squares as its next begins, so step off them. The blow gains a die for each stage that is over, and is lost if the boss misses that turn. Guards keep between you and their boss, and block sight.',
    aliases: 'boss, guard, great blow, stage, marked squares',
    see: 'rule/defending',
    secondary: true,
  }),
  ourRule('jobs', 'Lookouts, looters, sleepers and leaders', {
    text: `${Object.entries(JOB_TEXTS)
      .map(([job, text]) => `A ${job}: ${text}.`)
      .join(' ')} A missed turn puts a job off, and to be held in its second turn spoils it.`,
    see: 'rule/bosses',
    secondary: true,
  }),
  ourRule('countdowns', 'Noise and time', {
    text: 'A dungeon can count noise and time. A search takes 1 of each, and going through an exit takes 1 time. Anything else says what it costs. When the noise runs out, wandering foes come, and it starts again. Time runs out only once.',
    aliases: 'countdown, wandering foes, wandering monsters',
    see: 'action/search',
    secondary: true,
  }),
];
