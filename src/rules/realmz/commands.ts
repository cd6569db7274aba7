import * as v from 'valibot';
import { command, type Untagged } from '../fields';
import { CASTES, type Figure, RACES, RANGES } from './hero';
import { ATTRIBUTES, SAVES, SPECIAL_ACTIONS } from './vocabulary';

const deed = command({ on: v.literal('realmz'), actor: v.string() });
const [number, string] = [v.number(), v.string()];
const origin = { caste: v.picklist(CASTES), race: v.picklist(RACES) };

export const realmzCommandSchema = v.variant('type', [
  deed(['create'], {
    plan: v.object({ name: string, ...origin, ...v.entriesFromList(['level', 'stamina', ...ATTRIBUTES], number) }),
  }),
  deed(['hurt', 'heal', 'award'], { amount: number }),
  deed(['special'], { check: v.picklist(SPECIAL_ACTIONS) }),
  deed(['save'], { check: v.picklist(SAVES), harm: number }),
  deed(['set-foe-armor', 'step-foe-armor'], { amount: number }),
  deed(['turn'], { groups: v.array(v.object({ toughness: number, count: number })) }),
  deed(['attack', 'next-round', 'new-battle'], {}),
  deed(['wear'], { item: string, worn: v.boolean() }),
  deed(['wield'], { item: v.optional(string) }),
  deed(['stow'], { things: v.array(v.object({ name: string, count: number })) }),
  deed(['set-count'], { name: string, count: number }),
  deed(['use-up'], { name: string }),
  deed(['learn'], { name: string, level: number }),
  deed(['forget'], { name: string }),
  deed(['edit'], { figures: v.record(v.picklist(Object.keys(RANGES) as Figure[]), number) }),
  deed(['edit-check'], { check: v.picklist([...SPECIAL_ACTIONS, ...SAVES]), base: number, racial: number }),
  deed(['edit-origin'], origin),
]);
export type RealmzCommand = v.InferOutput<typeof realmzCommandSchema>;

/** Something that a hero who exists can do. */
export type Deed = Exclude<Untagged<RealmzCommand>, { type: 'create' }>;
