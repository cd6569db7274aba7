import type { TableAction } from '../rules/crypt-master/moves/fight/perform';
import type { Action } from '../rules/crypt-master/moves/perform';
import type { Rolling } from '../rules/dice/rolling';
import type { Action as RealmzAction } from '../rules/realmz/actions';
import { FORMAT, type Records } from '../storage/records';
import { withScene } from './crypt-scene';
import type { PhoneAction } from './phone-actions';

/** A plain JSON action, and whose rules it belongs to. */
export type Command =
  | { game: 'crypt-master'; action: Action | TableAction }
  | { game: 'realmz'; action: RealmzAction }
  | { game?: undefined; action: PhoneAction };

type Rule = (records: Records) => Rolling<Records>;

export const loadCryptRules = (): Promise<typeof import('../rules/crypt-master/moves/perform')> =>
  import('../rules/crypt-master/moves/perform');

/** Rules load apart from the first screen, which needs only their numbers. */
export async function loadRule({ game, action }: Command): Promise<Rule> {
  switch (game) {
    case 'crypt-master': {
      if ('actor' in action) {
        const { perform } = await loadCryptRules();
        return (records) => withScene(records, (scene) => perform(scene, action));
      }
      const { perform } = await import('../rules/crypt-master/moves/fight/perform');
      return (records) => withScene(records, (scene) => perform(scene, action));
    }
    case 'realmz': {
      const { perform } = await import('../rules/realmz/actions');
      return function* (records) {
        const record = records.get(action.actor);
        const body = yield* perform(record?.game === game && !record.hidden ? record.body : undefined, action);
        return new Map(records).set(action.actor, {
          id: action.actor,
          game,
          kind: 'hero',
          format: FORMAT,
          changedAt: 0,
          body,
        });
      };
    }
    case undefined: {
      const { perform } = await import('./phone-actions');
      return (records) => perform(records, action);
    }
  }
}

/** Fetches every game's rules now, for when they may be out of reach later. */
export const loadEveryRule = (): Promise<unknown> =>
  Promise.allSettled([
    loadCryptRules(),
    import('../rules/crypt-master/moves/fight/perform'),
    import('../rules/realmz/actions'),
    import('./phone-actions'),
    import('./backups'),
    import('./earlier-copies'),
  ]);
