// The phone calls its player: a short vibration, and a quiet sound that says what for.

import { asksThePlayer, isBlow, isTurn } from '../../../app/live/messages/inbox';
import { messageKey, type Received } from '../../../app/live/messages/outbox';
import type { LiveTable } from '../../../app/live/table';
import { allowSound, playTune } from '../../kit/sound/tunes';
import { preferences } from '../../phone';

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

export function callOnArrivals(table: LiveTable): void {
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
