import type { VNode } from 'preact';
import type { Guest } from '../../../rules/crypt-master/model/fight';
import { AFFLICTED, AILMENTS } from '../../../rules/crypt-master/model/vocabulary';
import { capitalized, signed } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { present } from '../../kit/controls/sheet';
import { Pips } from '../../kit/look/creature-token';
import { managing } from '../../phone';
import { GuestSheet } from './add-ally';

/** The GM's notes on a player who is not linked. */
export function GuestControls({ guest }: { guest: Guest }): VNode {
  const { id, HP, damage = 0, down, ailments = [] } = guest;
  const health = (type: 'hurt-guest' | 'heal-guest', label: string): VNode => (
    <Button text={label} data-counts onClick={managing({ type, id, amount: 1 })} />
  );
  return (
    <>
      {HP && (
        <div class="row">
          {health('hurt-guest', 'Hurt 1')}
          <span class="grow modifier">
            <Pips left={HP - damage} most={HP} /> HP {HP - damage}/{HP}
          </span>
          {health('heal-guest', 'Heal 1')}
        </div>
      )}
      <div class="tiles" style={{ '--tile': '5.5rem' }}>
        {(['down', ...AILMENTS] as const).map((mark) => (
          <Button
            key={mark}
            text={capitalized(mark === 'down' ? mark : AFFLICTED[mark])}
            class="quiet"
            aria-pressed={mark === 'down' ? down === true : ailments.includes(mark)}
            onClick={managing({ type: 'mark-guest', id, mark })}
          />
        ))}
      </div>
      <button type="button" class="two-line" onClick={() => present(<GuestSheet guest={guest} />)}>
        Edit{' '}
        <small>
          AGI {guest.AGI} · Move {signed(guest.Move)} · DEX {guest.DEX} · {HP ? `HP ${HP}` : 'no hit points noted'}
        </small>
      </button>
    </>
  );
}
