// Speaks a room's text. Only the device's own voices are used, because the others send the text to a server.

import { signal } from '@preact/signals';
import { Volume2 } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { prefer } from '../../../app/saving/local-values';
import { phone, preferences } from '../../phone';
import { IconButton } from '../controls';

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

function bestVoice(): SpeechSynthesisVoice | undefined {
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.lang.startsWith('en')) + 2 * Number(voice.default) + Number(voice.lang === navigator.language);
  const own = speech?.getVoices().filter(({ localService }) => localService);
  return own?.sort((a, b) => rank(b) - rank(a))[0];
}

/** A browser may list its voices late. */
const voice = signal(bestVoice());
speech?.addEventListener('voiceschanged', () => (voice.value = bestVoice()));

function say(text: string): void {
  if (!voice.value) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice.value;
  utterance.lang = voice.value.lang;
  speech?.speak(utterance);
}

// An iPhone speaks by itself only after it has once spoken in a tap.
addEventListener('click', () => preferences.peek().readAloud && say(''), { once: true });

let read: { room?: string; passages: Set<string> } | undefined;

/** Each passage is read once. Leaving its room cuts it short, and leaving the screen does not. */
function readOn(room: string | undefined, passages: readonly string[]): void {
  if (!read || read.room !== room) {
    speech?.cancel();
    read = { room, passages: new Set() };
  }
  for (const text of passages) {
    if (!read.passages.has(text)) say(text);
    read.passages.add(text);
  }
}

/** A switch. While it is on, `passages` are spoken as they appear. */
export function ReadToMe({ room, passages }: { room?: string; passages: string[] }): VNode {
  const isOn = preferences.value.readAloud;
  const canSpeak = voice.value !== undefined;
  useEffect(() => {
    if (isOn && canSpeak) readOn(room, passages);
  }, [isOn, canSpeak, room, passages.join()]);
  const toggle = (): void => {
    speech?.cancel();
    read = undefined;
    if (!isOn && canSpeak) readOn(room, passages);
    prefer(phone, 'readAloud', !isOn);
  };
  return (
    <>
      <IconButton icon={Volume2} label="Read to me" aria-pressed={isOn} onClick={toggle} />
      {isOn && !canSpeak && <small role="alert">This device has no voice of its own to read with.</small>}
    </>
  );
}
