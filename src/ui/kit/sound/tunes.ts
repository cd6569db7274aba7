// Short tunes, synthesised on the spot.

export interface Tune {
  wave: OscillatorType;
  /** Pitches in hertz. */
  notes: number[];
  /** In seconds: from one note to the next, and how long each lasts. */
  beat: number;
  ring: number;
  /** From 0 to 1. */
  loudness: number;
  /** What each pitch is multiplied by as it dies away. */
  slide?: number;
}

/** In milliseconds. */
const SLEEP_AFTER = 5000;

let audio: AudioContext | undefined;
let sleeping: ReturnType<typeof setTimeout> | undefined;
let startedByTap = false;

/** After a lock or a phone call, an iPhone's context can stay silent for good, whatever state it reports. */
function discard(): void {
  audio?.close();
  audio = undefined;
  startedByTap = false;
}
document.addEventListener('visibilitychange', discard);

/** An open audio device drains the battery. Once a tap has woken it, a browser lets it wake again without one. */
function wake(): AudioContext {
  audio ??= new AudioContext();
  audio.onstatechange = () => audio?.state === 'interrupted' && discard();
  audio.resume().catch(() => undefined);
  clearTimeout(sleeping);
  sleeping = setTimeout(() => audio?.suspend(), SLEEP_AFTER);
  return audio;
}

/** Call this in a tap: an iPhone plays nothing until one has started the sound. */
export function allowSound(): void {
  if (!startedByTap) wake();
  startedByTap = true;
}

/** `delay` is in seconds. Gives the function that silences it. */
export function playTune({ wave, notes, beat, ring, loudness, slide = 1 }: Tune, delay = 0): () => void {
  if (!navigator.userActivation.hasBeenActive) return () => undefined;
  const context = wake();
  const output = new GainNode(context, { gain: loudness });
  output.connect(context.destination);
  for (const [place, frequency] of notes.entries()) {
    const at = context.currentTime + delay + place * beat;
    const [note, volume] = [new OscillatorNode(context, { type: wave, frequency }), new GainNode(context, { gain: 0 })];
    note.frequency.setValueAtTime(frequency, at).exponentialRampToValueAtTime(frequency * slide, at + ring);
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(1, at + 0.01)
      .exponentialRampToValueAtTime(0.005, at + ring);
    note.connect(volume).connect(output);
    note.start(at);
    note.stop(at + ring);
  }
  return () => output.disconnect();
}
