import { signal } from '@preact/signals';
import type { Answer, Request } from '../rules/dice/requests';

export type Reply = Answer | 'back' | 'cancel';

/** A request that is waiting for the player: real dice, or a choice. */
export interface Question {
  /** New for every question, even when it asks the same thing again. */
  serial: number;
  request: Request;
  canGoBack: boolean;
  reply: (reply: Reply) => void;
}

export const question = signal<Question | undefined>(undefined);

let asker: object | undefined;
let serial = 0;

/** The dialog belongs to one action until `stopAsking`, so it stays up between requests and a double tap is dropped. */
export function ask(by: object, request: Request, canGoBack: boolean): Promise<Reply> {
  if (asker && asker !== by) return Promise.resolve('cancel');
  asker = by;
  return new Promise((reply) => {
    question.value = { serial: ++serial, request, canGoBack, reply };
  });
}

export function stopAsking(by: object): void {
  if (asker !== by) return;
  asker = undefined;
  question.value = undefined;
}
