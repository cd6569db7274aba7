// The phone calls its player: a short vibration, and a quiet sound that says what for.

import { asksThePlayer, isBlow, isTurn } from '../../../app/live/messages/inbox';
import { messageKey, type Received } from '../../../app/live/messages/outbox';
import type { LiveTable } from '../../../app/live/table';
import { preferences } from '../../phone';

type Call = 'turn' | 'blow' | 'request';

/** Each note is a pitch in hertz. The vibration is in milliseconds, on and off in turn. */
const CALLS: Record<Call, { wave: OscillatorType; notes: number[]; vibration: number[] }> = {
  turn: { wave: 'sine', notes: [523, 659, 784], vibration: [60, 60, 60] },
  blow: { wave: 'triangle', notes: [330, 220], vibration: [180] },
  request: { wave: 'sine', notes: [880, 880], vibration: [40] },
};
/** In seconds. */
const [BEAT, RING] = [0.11, 0.3];
const LOUDNESS = 0.2;
/** In milliseconds. */
const SLEEP_AFTER = 1500;

let audio: AudioContext | undefined;
let sleeping: ReturnType<typeof setTimeout> | undefined;

/** An open audio device drains the battery. Once a tap has woken it, a browser lets it wake again without one. */
function wake(): AudioContext {
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
  clearTimeout(sleeping);
  sleeping = setTimeout(() => audio?.suspend(), SLEEP_AFTER);
  return audio;
}

function playSound(call: Call): void {
  const context = wake();
  const { wave, notes } = CALLS[call];
  for (const [beat, frequency] of notes.entries()) {
    const at = context.currentTime + beat * BEAT;
    const [note, volume] = [new OscillatorNode(context, { type: wave, frequency }), new GainNode(context, { gain: 0 })];
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(LOUDNESS, at + 0.01)
      .exponentialRampToValueAtTime(0.001, at + RING);
    note.connect(volume).connect(context.destination);
    note.start(at);
    note.stop(at + RING);
  }
}

function callFor(table: LiveTable, message: Received): Call | undefined {
  if (isTurn(message)) return 'turn';
  if (asksThePlayer(table, message)) return isBlow(message) ? 'blow' : 'request';
  return message.lands ? undefined : 'request';
}

export function callOnArrivals(table: LiveTable): void {
  const wantsSound = (): boolean => !preferences.peek().silent && table.membership.peek() !== undefined;
  // An iPhone plays nothing until the sound has been started by a tap, and forgets that whenever the app is hidden.
  let allowed = false;
  document.addEventListener('visibilitychange', () => (allowed = false));
  const allow = (): void => {
    if (allowed || !wantsSound()) return;
    allowed = true;
    // The ringer switch would mute it. This also pauses other audio, so a GM's music is spared.
    if (table.membership.peek()?.role === 'player') Object(Object(navigator).audioSession).type = 'playback';
    wake();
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
    if (wantsSound() && navigator.userActivation.hasBeenActive) playSound(call);
  });
}
