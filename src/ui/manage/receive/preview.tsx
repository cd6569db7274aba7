import { type SavedRecord, titleOf } from '../../../app/phone';
import { counted, figure, grouped, lotText } from '../../../rules/basics';
import { healthText } from '../../../rules/crypt-master/commands/changes/health';
import { HOUSE_RULE_TITLES } from '../../../rules/crypt-master/data/rulings';
import { HOUSE_SWITCHES, MODIFIABLE } from '../../../rules/crypt-master/model';
import { statOf } from '../../../rules/crypt-master/queries';
import { summaryOf } from '../../kit/heroes/summary';
import { aloneWith } from '../../kit/versions/standing';

function detailsOf(record: SavedRecord, all: readonly SavedRecord[]): string[] {
  if (record.kind === 'homebrew') return [`Homebrew ${record.body.shelf}`];
  if (record.kind === 'adventure') return [`An adventure of ${counted(record.body.rooms.length, 'room')}`];
  if (record.kind === 'house-rules') {
    const on = HOUSE_SWITCHES.filter((key) => record.body[key]).map((key) => HOUSE_RULE_TITLES[key]);
    return on.length > 0 ? on : ['All switched off'];
  }
  if (record.kind !== 'hero') return [];
  if (record.game !== 'crypt-master') return [`Realmz: ${summaryOf(record)}`];
  const { body } = record;
  const scene = aloneWith(body, all);
  return [
    summaryOf(record),
    [healthText(scene, ''), `${body.mana} mana`, `${grouped(body.gold)} GP`, `${grouped(body.exp)} EXP`].join(' · '),
    MODIFIABLE.map((stat) => `${stat} ${figure(statOf(scene, '', stat))}`).join(' · '),
    body.gear.map(({ name, count }) => lotText(name, count)).join(', '),
  ];
}

const MOST_SHOWN = 40;

export const Preview = ({ records }: { records: readonly SavedRecord[] }): VNode => (
  <ul class="columns">
    {records.slice(0, MOST_SHOWN).map((record) => (
      <li key={record.id} class="card stack tight">
        <h2>{titleOf(record)}</h2>
        {detailsOf(record, records).map((detail) => (
          <p key={detail} class="muted">
            {detail}
          </p>
        ))}
      </li>
    ))}
    {records.length > MOST_SHOWN && <li>And {records.length - MOST_SHOWN} more.</li>}
  </ul>
);
