import { grouped, span } from '../../basics';
import type { Book } from '../book';
import { changesText, SUGGESTED_LEVELS } from '../queries';
import { suggestedGains, TOP_LEVEL } from '../scene';
import { JOB_TEXTS } from '../wording/card-text';
import { type Page, page } from './page';

export const OURS = 'Not in the book';

const LEVELS = span(2, TOP_LEVEL);

/** What we add for a campaign (ruling 56). */
export const campaignPages = (book: Book): Page[] => [
  page('table/suggested-levels', 'Suggested levels', ['Table', OURS], {
    text: `Our EXP thresholds and gains to level ${TOP_LEVEL}, at two or three dungeons a level. They are a house rule, which is ${book.house.suggestedLevels ? 'on' : 'off'} at your table.`,
    aliases: 'level gains',
    tables: [
      {
        caption: 'Total EXP for each level',
        columns: ['Level', 'EXP'],
        rows: SUGGESTED_LEVELS.thresholds.map((exp, at) => [at + 2, grouped(exp)]),
      },
      ...[...book.classes]
        .filter(([id]) => suggestedGains(id, 2))
        .map(([id, { name }]) => ({
          caption: name,
          columns: ['Level', 'Gains'],
          rows: LEVELS.map((level) => [level, changesText(suggestedGains(id, level) ?? {})]),
        })),
    ],
    see: 'rule/experience missing/level-table rule/house-rules',
    secondary: true,
  }),
  page('rule/stand-in', 'Stand-in', ['Rule', OURS], {
    text: 'If your hero is dead and cannot be raised yet, call a stand-in on the Table or at the Shrine: any class, at your hero’s level, free, for one quest. Your share of the gold still reaches your dead hero, toward the raising.',
    aliases: 'play on, replacement hero, substitute',
    keywords: 'afford',
    see: 'town/shrine rule/death',
    secondary: true,
  }),
  page('rule/bosses', 'Stages and great blows', ['Rule', OURS], {
    text: 'A boss’s stages share its hit points, and damage beyond the end of one is lost. As one ends, the boss shakes off Sleep and any other condition. Its great blow is shown as its turn ends, and falls on those squares as its next begins, so step off them. The blow gains a die for each stage that is over, and is lost if the boss misses that turn. Guards keep between you and their boss, and block sight.',
    aliases: 'boss, guard, great blow, stage, marked squares',
    see: 'rule/defending',
    secondary: true,
  }),
  page('rule/jobs', 'Lookouts, looters, sleepers and leaders', ['Rule', OURS], {
    text: `${Object.entries(JOB_TEXTS)
      .map(([job, text]) => `A ${job}: ${text}.`)
      .join(' ')} A missed turn puts a job off, and to be held in its second turn spoils it.`,
    see: 'rule/bosses',
    secondary: true,
  }),
  page('rule/countdowns', 'Noise and time', ['Rule', OURS], {
    text: 'A dungeon can count noise and time. A search takes 1 of each, and going through an exit takes 1 time. Anything else says what it costs. When the noise runs out, wandering foes come, and it starts again. Time runs out only once.',
    aliases: 'countdown, wandering foes, wandering monsters',
    see: 'action/search',
    secondary: true,
  }),
];
