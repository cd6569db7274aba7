import { effect } from '@preact/signals';
import { Wifi, WifiOff } from 'lucide-preact';
import { asksThePlayer, isBlow, isTurn } from '../../../app/live/messages/inbox';
import { messageKey, onTheirWay, progressOf, type Received } from '../../../app/live/messages/outbox';
import { whyUnsent } from '../../../app/live/publish';
import { heardOfEnd } from '../../../app/live/session/session';
import type { LiveTable } from '../../../app/live/table';
import { counted } from '../../../rules/basics';
import { lazy, present } from '../../kit/controls';
import { allowSound, playTune } from '../../kit/sound/tunes';
import { preferences, scene } from '../../phone';
import { addExtras } from './extras';
import { isLive, membership, phones, tabLock, table } from './table';

// The phone calls its player: a short vibration, and a quiet sound that says what for.

type Call = 'turn' | 'blow' | 'request';

/** Each note is a pitch in hertz. The vibration is in milliseconds, on and off in turn. */
const CALLS: Record<Call, { wave: OscillatorType; notes: number[]; vibration: number[] }> = {
  turn: { wave: 'sine', notes: [523, 659, 784], vibration: [60, 60, 60] },
  blow: { wave: 'triangle', notes: [330, 220], vibration: [180] },
  request: { wave: 'sine', notes: [880, 880], vibration: [40] },
};
const RINGING = { beat: 0.11, ring: 0.3, loudness: 0.2 };

function callFor(table: LiveTable, message: Received): Call | undefined {
  if (isTurn(message)) return 'turn';
  if (asksThePlayer(table, message)) return isBlow(message) ? 'blow' : 'request';
  return message.lands ? undefined : 'request';
}

function callOnArrivals(table: LiveTable): void {
  const wantsSound = (): boolean => !preferences.peek().silent && table.membership.peek() !== undefined;
  const allow = (): void => {
    if (!wantsSound()) return;
    // The ringer switch would mute it. This also pauses other audio, so a GM's music is spared.
    if (table.membership.peek()?.role === 'player') Object(Object(navigator).audioSession).type = 'playback';
    allowSound();
  };
  document.addEventListener('click', allow, true);

  const called = new Set(table.messages.peek().held.map(messageKey));
  table.messages.subscribe(({ held }) => {
    const calls = held.flatMap((message) => {
      const call = !called.has(messageKey(message)) && callFor(table, message);
      if (call) called.add(messageKey(message));
      return call || [];
    });
    const [call] = calls;
    if (!call) return;
    navigator.vibrate?.(CALLS[call].vibration);
    if (wantsSound()) playTune({ ...RINGING, ...CALLS[call] });
  });
}

const PhonesSheet = lazy(async () => (await import('./phones-sheet')).PhonesSheet);

interface Standing {
  /** What fits on the button. */
  short: string;
  whole: string;
  well?: boolean;
}

function standing(): Standing {
  const why = table.dismissal.value;
  if (why) return { short: heardOfEnd(table) ? 'Ended' : 'Out', whole: why };
  const left = onTheirWay(table).filter((message) => ['gone', 'refused'].includes(progressOf(table, message))).length;
  const waiting = { short: `${left} held`, whole: `${counted(left, 'thing')} on ${left > 1 ? 'their' : 'its'} way` };
  if (!membership.value) return waiting;
  if (tabLock.elsewhere.value) return { short: 'Tab', whole: 'Another tab runs the table' };
  if (phones.value.length === 0) return { short: 'Off', whole: 'Not linked' };
  if (whyUnsent(table)) return { short: 'Unsent', whole: whyUnsent(table) };
  // While the host is out of reach, so is everyone else.
  const awaited = isLive.value ? phones.value.filter(({ isIdle }) => !isIdle) : phones.value.slice(0, 1);
  const away = awaited.filter(({ inReach }) => !inReach).map(({ label }) => label);
  if (away.length === 0 && left > 0) return { ...waiting, whole: `Live, with ${waiting.whole}` };
  if (away.length === 0) {
    const { role, me } = membership.value ?? {};
    const isRelayed = phones.value.some(({ id, relayed }) => relayed && (role === 'host' || id === me));
    const direct = phones.value.length > 1 ? 'Live, direct' : 'Live';
    return { short: isRelayed ? 'Relay' : 'Live', whole: isRelayed ? 'Live, through a relay' : direct, well: true };
  }
  return { short: away.length > 1 ? `${away.length} away` : away.join(), whole: `${away.join(' and ')} out of reach` };
}

addExtras();
callOnArrivals(table);

// An adventure's ending comes up on a player's phone, whichever screen it shows.
let wasPlaying = false;
effect(() => {
  const { dungeon } = scene.value.fight;
  if (wasPlaying && dungeon?.ending && !membership.peek()?.screen)
    import('../dungeon/ending').then(({ showEnding }) => showEnding());
  wasPlaying = dungeon !== undefined && !dungeon.ending;
});

export function LinkStatus(): VNode | null {
  if (!membership.value && !table.dismissal.value && onTheirWay(table).length === 0) return null;
  const { short, whole, well } = standing();
  return (
    <>
      <button
        type="button"
        class={well ? 'two-line link-status well' : 'two-line link-status warning'}
        aria-label={`Live table: ${whole}`}
        aria-haspopup="dialog"
        onClick={() => present(<PhonesSheet />)}
      >
        {well ? <Wifi size={18} /> : <WifiOff size={18} />}
        <b class="one-line">{short}</b>
      </button>
      <span class="unseen" aria-live="polite">
        {whole}
      </span>
    </>
  );
}
