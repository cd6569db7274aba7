import type { Signal } from '@preact/signals';
import type { Answer, Request } from '../../rules/dice/requests';
import type { Report } from '../../rules/results/report';
import { newId } from '../random';

export type Reply = Answer | 'back' | 'cancel';

/** A request that is waiting for the player: real dice, or a choice. */
export interface Question {
  /** New for every question, even when it asks the same thing again. */
  serial: string;
  /** The action that asks. */
  asker: object;
  request: Request;
  canGoBack: boolean;
  /** The result up to here, once the app has rolled. Its dice stand, so leaving the question finishes the action. */
  sofar?: Report;
  reply: (reply: Reply) => void;
}

type Asking = Omit<Question, 'serial' | 'reply'>;

/** The dialog belongs to one action until `stopAsking`, so it stays up between requests and a double tap is dropped. */
export function ask(question: Signal<Question | undefined>, asking: Asking): Promise<Reply> {
  if (question.value && question.value.asker !== asking.asker) return Promise.resolve('cancel');
  return new Promise((reply) => {
    question.value = { serial: newId(), ...asking, reply };
  });
}

export function stopAsking(question: Signal<Question | undefined>, asker: object): void {
  if (question.value?.asker === asker) question.value = undefined;
}
