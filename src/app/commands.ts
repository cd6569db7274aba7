import type { Action } from '../rules/crypt-master/actions';
import type { Rolling } from '../rules/dice/rolling';
import type { Records } from '../storage/records';
import { withScene } from './crypt-scene';
import type { PhoneAction } from './phone-actions';

/** A plain JSON action, and whose rules it belongs to. */
export type Command = { game: 'crypt-master'; action: Action } | { game?: undefined; action: PhoneAction };

type Rule = (records: Records) => Rolling<Records>;

export const loadCryptRules = (): Promise<typeof import('../rules/crypt-master/actions')> =>
  import('../rules/crypt-master/actions');

/** Rules load apart from the first screen, which needs only their numbers. */
export async function loadRule({ game, action }: Command): Promise<Rule> {
  switch (game) {
    case 'crypt-master': {
      const { perform } = await loadCryptRules();
      return (records) => withScene(records, (scene) => perform(scene, action));
    }
    case undefined: {
      const { perform } = await import('./phone-actions');
      return (records) => perform(records, action);
    }
  }
}
