// What the players do in place of a GM.

import * as v from 'valibot';
import { command, flag } from '../../basics';
import { adventureSchema } from './adventure';
import { planSchema } from './commands';

const string = v.string();
const maybe = v.optional;
const own = command({ on: v.literal('party') });
/** Any phone may ask for these. `at` names the situation that was on its screen, so two who tap together do it once. */
const shared = command({ on: v.literal('party'), at: string });

export const partyCommandSchema = v.variant('type', [
  /** With a `body`, the adventure is first saved under that id. `recruits` are first made into heroes, by their ids. */
  own(['play-adventure'], { id: string, body: maybe(adventureSchema), recruits: maybe(v.record(string, planSchema)) }),
  /** A GM takes the adventure over. */
  own(['hand-back'], {}),
  /** A GM gives the app the foes, or takes them back. */
  own(['hand-foes'], {}),

  /** `reach` lists whom each foe can reach, if not everyone. With `atOnce`, the host's heroes defend unasked. */
  shared(['play-foes'], { reach: maybe(v.record(string, v.array(string))), atOnce: flag }),
  /** With no exit, the party faces the foes that it left in this room. */
  shared(['move-on'], { exit: maybe(string), leader: maybe(string) }),
  shared(['take-loot', 'conclude', 'to-town'], {}),
  /** The open room's or, with `whole`, the adventure's. */
  shared(['read-notes'], { whole: flag }),
  /** Reveals a foe or a feature that only a GM could. */
  shared(['bring-in'], { id: string }),
]);
export type PartyCommand = v.InferOutput<typeof partyCommandSchema>;
export type SharedCommand = Extract<PartyCommand, { at: string }>;
