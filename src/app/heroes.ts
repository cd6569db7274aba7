// Who is being played, and the short ways that screens act.
import { computed, signal } from '@preact/signals';
import type { Action, Deed } from '../rules/crypt-master/moves/perform';
import type { Command } from './commands';
import { sceneOf } from './crypt-scene';
import { dispatch } from './dispatch';
import { type RecordOf, records, recordsOf } from './phone';
import type { PhoneAction } from './phone-actions';
import { prefer, preferences } from './preferences';

export type HeroRecord = RecordOf<'hero'>;

export const roster = computed(() => recordsOf(records.value, 'hero').filter(({ hidden }) => !hidden));

export const currentHero = computed<HeroRecord | undefined>(
  () => roster.value.find(({ id }) => id === preferences.value.hero) ?? roster.value[0],
);

export const scene = computed(() => sceneOf(records.value));
export const book = computed(() => scene.value.book);

/** Set by hand for the next check, and back to 0 after it. */
export const modifier = signal(0);

export function switchHero(id: string): Promise<void> {
  if (currentHero.value?.id !== id) modifier.value = 0;
  return prefer('hero', id);
}

/** Dispatches a command, handing it the modifier if it has a place for one. */
export async function send(command: Command): Promise<boolean> {
  if (!('modifier' in command.action)) return dispatch(command);
  const taken = modifier.value;
  modifier.value = 0;
  const done = await dispatch({ ...command, action: { ...command.action, modifier: taken } } as Command);
  if (!done) modifier.value ||= taken;
  return done;
}

export const act = (actor: string, deed: Deed): Promise<boolean> =>
  send({ game: 'crypt-master', action: { ...deed, actor } satisfies Action });

export const manage = (action: PhoneAction): Promise<boolean> => dispatch({ action });
