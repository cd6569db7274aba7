import { signal } from '@preact/signals';
import type { Report } from '../rules/dice/report';
import type { Answer, Request } from '../rules/dice/requests';

export type Reply = Answer | 'back' | 'cancel';

/** A request that is waiting for the player: real dice, or a choice. */
export interface Question {
  /** New for every question, even when it asks the same thing again. */
  serial: number;
  request: Request;
  canGoBack: boolean;
  /** The result up to here, once the app has rolled. Its dice stand, so leaving the question finishes the action. */
  sofar?: Report;
  reply: (reply: Reply) => void;
}

export const question = signal<Question | undefined>(undefined);

let asker: object | undefined;
let serial = 0;

/** The dialog belongs to one action until `stopAsking`, so it stays up between requests and a double tap is dropped. */
export function ask(by: object, asking: Omit<Question, 'serial' | 'reply'>): Promise<Reply> {
  if (asker && asker !== by) return Promise.resolve('cancel');
  asker = by;
  return new Promise((reply) => {
    question.value = { serial: ++serial, ...asking, reply };
  });
}

export function stopAsking(by: object): void {
  if (asker !== by) return;
  asker = undefined;
  question.value = undefined;
}
