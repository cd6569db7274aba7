import { forgetEndedTable, tellAgain } from '../../../app/live/session/ended-table';
import { TELLING_HOURS } from '../../../app/live/session/saved-table';
import { listed } from '../../../rules/basics';
import { Button } from '../../kit/controls';
import { phone } from '../../phone';
import { table } from './table';

/** Who has yet to hear that this phone ended or left its last table. */
export function Untold(): VNode | null {
  const { keys, left, tellsUntil = 0 } = table.ended.value?.saved ?? {};
  const who = left ? 'The host' : listed(keys?.members.map(({ label }) => label) ?? []);
  if (!who || !keys?.servers.relays.length) return null;
  const isTelling = tellsUntil > phone.clock();
  const time = new Date(tellsUntil).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return (
    <div class="line">
      <small class="grow">
        {who} may not know that {left ? 'you left' : 'the table ended'}.{' '}
        {isTelling
          ? `This phone stays on the relays until ${time}, to say so.`
          : `To say so, this phone can use the relays for ${TELLING_HOURS} hours.`}
      </small>
      <Button
        text={isTelling ? 'Stop' : 'Tell them'}
        class="verb"
        onClick={() => (isTelling ? forgetEndedTable : tellAgain)(table)}
      />
    </div>
  );
}
