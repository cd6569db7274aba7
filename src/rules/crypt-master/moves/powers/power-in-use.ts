import { type Rolling, say } from '../../../dice/rolling';
import type { CreatureId, Effect } from '../../model/creature';

/** Where a power comes from: a spell, an item or an ability. */
export interface Source {
  name: string;
  origin: Effect['origin'];
  /** Its Lookup entry, which is also the key of the effects that it leaves. */
  topic: string;
}

/** A power on its way to its targets. */
export interface Delivery extends Source {
  /** Unset for a power from another phone, where its dice were rolled. */
  user?: CreatureId;
  /** The targets on this phone that it has reached. */
  here: readonly CreatureId[];
  /** How the sentence for targets kept elsewhere begins. Unset when there are none. */
  tell?: string;
  /** The mana paid for it. */
  paid?: number;
  /** The level of a target kept elsewhere, where the cost asked for it. */
  level?: number;
}

export function* tellOthers({ tell }: Delivery, phrase: string): Rolling<void> {
  if (tell) yield* say(`${tell}${phrase}.`);
}
