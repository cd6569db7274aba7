// The one way to change anything: a plain JSON command, tagged with what it acts `on` and its `type`.

import * as v from 'valibot';
import { command } from './basics';
import { editSchema } from './crypt-master/adventure/edits';
import { adventureSchema, homebrewSchema, houseRulesSchema, partyCommandSchema } from './crypt-master/model';
import { creatureCommandSchema, fightCommandSchema } from './crypt-master/model/commands';
import { realmzCommandSchema } from './realmz/commands';

const phone = command({ on: v.literal('phone') });
const id = v.string();

/** These change whole records, and are the same in both games. */
const phoneCommandSchema = v.variant('type', [
  /** Changes no record: it settles or withdraws messages. */
  phone(['dismiss'], { what: v.string(), words: v.optional(v.string()) }),
  phone(['tray'], { notation: v.string() }),
  phone(['delete', 'bring-back', 'purge'], { id }),
  phone(['rename', 'notes'], { id, text: v.string() }),
  phone(['house-rules'], { id, what: v.string(), rules: houseRulesSchema }),
  phone(['homebrew'], { id, body: homebrewSchema }),
  phone(['adventure'], { id, body: adventureSchema }),
  phone(['edit-adventure'], { id, edit: editSchema }),
]);
export type PhoneCommand = v.InferOutput<typeof phoneCommandSchema>;

/** This checks only shapes. Ranges are left to the rules, whose refusals tell a player what is wrong. */
export const commandSchema = v.variant('on', [
  creatureCommandSchema,
  fightCommandSchema,
  partyCommandSchema,
  realmzCommandSchema,
  phoneCommandSchema,
]);
export type Command = v.InferOutput<typeof commandSchema>;
