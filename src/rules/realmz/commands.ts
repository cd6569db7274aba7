import * as v from 'valibot';
import { command, type Untagged } from '../basics';
import { CASTES, type Figure, RACES, RANGES } from './hero';
import { ATTRIBUTES, SAVES, SPECIAL_ACTIONS } from './vocabulary';

const action = command({ on: v.literal('realmz'), actor: v.string() });
const [number, string] = [v.number(), v.string()];
const origin = { caste: v.picklist(CASTES), race: v.picklist(RACES) };

export const realmzCommandSchema = v.variant('type', [
  action(['create'], {
    plan: v.object({ name: string, ...origin, ...v.entriesFromList(['level', 'stamina', ...ATTRIBUTES], number) }),
  }),
  action(['hurt', 'heal', 'award'], { amount: number }),
  action(['special'], { check: v.picklist(SPECIAL_ACTIONS) }),
  action(['save'], { check: v.picklist(SAVES), harm: number }),
  action(['set-foe-armor', 'step-foe-armor'], { amount: number }),
  action(['turn'], { groups: v.array(v.object({ toughness: number, count: number })) }),
  action(['attack', 'next-round', 'new-battle'], {}),
  action(['wear'], { item: string, worn: v.boolean() }),
  action(['wield'], { item: v.optional(string) }),
  action(['stow'], { things: v.array(v.object({ name: string, count: number })) }),
  action(['set-count'], { name: string, count: number }),
  action(['use-up'], { name: string }),
  action(['learn'], { name: string, level: number }),
  action(['forget'], { name: string }),
  action(['edit'], { figures: v.record(v.picklist(Object.keys(RANGES) as Figure[]), number) }),
  action(['edit-check'], { check: v.picklist([...SPECIAL_ACTIONS, ...SAVES]), base: number, racial: number }),
  action(['edit-origin'], origin),
]);
export type RealmzCommand = v.InferOutput<typeof realmzCommandSchema>;

/** Something that a hero who exists can do. */
export type Action = Exclude<Untagged<RealmzCommand>, { type: 'create' }>;
