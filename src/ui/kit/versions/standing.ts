import type { SavedRecord } from '../../../app/phone';
import { bookOf } from '../../../rules/crypt-master/book/rulebook';
import { HOUSE_RULE_TITLES } from '../../../rules/crypt-master/data/rulings';
import { HOUSE_SWITCHES } from '../../../rules/crypt-master/model/content';
import type { Hero } from '../../../rules/crypt-master/model/creature';
import { NO_FIGHT } from '../../../rules/crypt-master/model/fight';
import { hitPointsLeft, statOf } from '../../../rules/crypt-master/queries/stats';
import { type Scene, UNLINKED } from '../../../rules/crypt-master/scene/scene';
import { grouped } from '../../../rules/wording';

/** What tells one version of a record from another at a glance. `beside` holds the homebrew that it may use. */
export function standingOf(record: SavedRecord, beside: Iterable<SavedRecord>): [name: string, value: string][] {
  switch (record.kind) {
    case 'homebrew':
      return [['Name', record.body.entry.name]];
    case 'house-rules':
      return [
        [
          'Switched on',
          HOUSE_SWITCHES.filter((key) => record.body[key])
            .map((key) => HOUSE_RULE_TITLES[key])
            .join('; ') || 'None',
        ],
      ];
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
        return [
          level,
          ['Victory Points', grouped(victory)],
          ['Stamina', `${Math.max(0, stamina - damage)}/${stamina}`],
        ];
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
