import * as v from 'valibot';
import type { Untagged } from '../../fields';
import { command, flag, whole } from '../../fields';
import { checkSchema, influence, powerSchema } from './content';
import {
  carriedSchema,
  encounterSchema,
  foeSchema,
  guestSchema,
  roomMarkSchema,
  traceSchema,
  treasureSchema,
} from './creature';
import { impactSchema } from './impact';
import { AILMENTS, ALIGNMENTS, ATTRIBUTES, COLOURS, MODIFIABLE, STATS, TASKS } from './vocabulary';

// Everything that can be done in Crypt Master, as data.
const [number, string] = [v.number(), v.string()];
const maybe = v.optional;
const ailment = v.picklist(AILMENTS);
const figures = v.record(v.picklist(STATS), number);
const origin = { class: string, race: string, alignment: maybe(v.picklist(ALIGNMENTS)) };

const plan = v.object({ name: string, ...origin, level: number, gold: number });
export type HeroPlan = v.InferOutput<typeof plan>;

/** A hero as they stand on paper. With `kit`, they also get their class's starting gear. */
const paper = v.object({
  ...v.entriesFromList([...STATS, 'EXP', 'damage', 'manaLeft'], maybe(number)),
  kit: flag,
});
export type Paper = v.InferOutput<typeof paper>;

/** Gold toward a raising. With no `payer`, it comes from players who are told aloud. */
const share = v.object({ payer: maybe(string), gold: number });
export type Share = v.InferOutput<typeof share>;

const gift = v.union([v.object({ item: string, count: maybe(number) }), v.object({ gold: number })]);
export type Gift = v.InferOutput<typeof gift>;

/** One entry in a list of loot. */
const find = v.union([
  v.object({ item: string, count: number }),
  v.object({ name: string, count: number }),
  v.object({ gold: v.pipe(number, v.minValue(1)) }),
]);
export type Find = v.InferOutput<typeof find>;

const customEffect = v.object({
  name: string,
  ...influence,
  modifiers: maybe(v.record(v.picklist(MODIFIABLE), maybe(number))),
  turns: maybe(number),
});

const deed = command({ on: v.literal('creature'), actor: string });

/** What one creature does. */
export const creatureCommandSchema = v.variant('type', [
  deed(['create'], { plan, paper: maybe(paper) }),
  deed(['check'], { attribute: v.picklist(ATTRIBUTES) }),
  deed(['task'], { task: v.picklist(TASKS) }),
  deed(['hurt', 'heal', 'healed', 'exp'], { amount: number }),
  deed(['mana', 'gold'], { by: number }),
  deed(['ailment', 'suffer'], { ailment }),
  deed(['resist'], { ailment, modifier: maybe(number) }),
  deed(['attack'], { throws: maybe(string), dice: maybe(number) }),
  deed(['defend'], { skulls: number, dice: maybe(number) }),
  deed(['face'], { kindId: maybe(string) }),
  deed(['land'], { impact: impactSchema }),
  /** Gives up the gift in an impact, whether or not it has `landed`. */
  deed(['give-back'], { impact: impactSchema, landed: v.boolean() }),
  deed(['reverse'], { name: string, trace: traceSchema }),
  deed(['move', 'steal', 'wounded', 'roll-out'], {}),
  deed(['next-turn'], { ends: maybe(string) }),
  deed(['end-fight'], { gold: maybe(number), exp: maybe(number) }),
  deed(['new-quest'], { everyone: flag }),
  deed(['cast'], { spell: string, again: flag }),
  deed(['pin'], { spell: string }),
  deed(['ability'], { ability: string }),
  deed(['receive'], { topic: string, resisting: flag }),
  deed(['add-effect'], { effect: customEffect, preset: maybe(string) }),
  deed(['end-effect'], { key: string }),
  deed(['retime-effect'], { key: string, left: number }),
  deed(['loot'], {
    found: v.union([v.array(find), v.object({ item: string }), v.object({ name: string })]),
    count: maybe(number),
  }),
  deed(['recount'], { item: string, count: number }),
  deed(['equip'], { item: string, worn: v.boolean() }),
  deed(['use'], { item: string, share: flag }),
  deed(['drop', 'buy', 'sell'], { item: string }),
  deed(['give'], { to: string, gift }),
  deed(['shrine'], { service: v.picklist(['heal', 'cure', 'everyone']) }),
  /** `party` is gold that the other heroes split between them. */
  deed(['raise'], { shares: v.array(share), party: maybe(number) }),
  deed(['hire'], { class: string, id: string }),
  deed(['edit-stats'], { own: figures }),
  deed(['edit-counter'], { counter: v.picklist(['level', 'exp', 'gold', 'turn']), value: number }),
  deed(['edit-origin'], { origin: v.object(origin) }),
  deed(['level-up'], { gains: figures }),
  deed(['colour'], { colour: v.picklist(COLOURS) }),
  deed(['bench'], { benched: v.boolean() }),
]);
export type CreatureCommand = v.InferOutput<typeof creatureCommandSchema>;
export type Deed = Untagged<CreatureCommand>;

/** What the GM adds to a fight's loot. `items` replaces the treasure's, and one with no `to` is dealt in turn. */
const rewardSchema = v.object({
  gold: maybe(number),
  exp: maybe(number),
  items: maybe(v.array(v.object({ ...carriedSchema.entries, to: maybe(string) }))),
  leaveTreasure: flag,
});
export type Reward = v.InferOutput<typeof rewardSchema>;

const order = command({ on: v.literal('fight') });

/** What the GM does to the fight as a whole. */
export const fightCommandSchema = v.variant('type', [
  order(['add-foe'], { kindId: string }),
  order(['start-encounter'], { foes: encounterSchema.entries.foes }),
  order(['open-room'], {
    room: roomMarkSchema,
    name: string,
    foes: encounterSchema.entries.foes,
    treasure: maybe(treasureSchema),
  }),
  order(['add-allies'], { ids: maybe(v.array(string)) }),
  order(['save-guest'], { guest: v.object({ ...guestSchema.entries, name: string }) }),
  order(['remove'], { id: string, forget: flag }),
  order(['shift'], { id: string, by: v.picklist([1, -1]) }),
  order(['boss', 'reveal'], { id: string }),
  order(['rename'], { id: string, name: string }),
  order(['mark-guest'], { id: string, mark: v.picklist(['down', ...AILMENTS]) }),
  order(['hurt-guest', 'heal-guest'], { id: string, amount: number }),
  order(['sort', 'roll-off', 'veil'], {}),
  order(['end-fight'], rewardSchema.entries),
  /** `ends` names the turn that it ends, so two people pressing together pass it once. */
  order(['next-turn'], { ends: maybe(string) }),
  order(['summon'], { kindId: string, count: whole([1, 10]), summoned: v.unwrap(foeSchema.entries.summoned) }),
  order(['unsummon'], { casting: string }),
  /** Asks some for a check or a task. `steps` befall those who fail. */
  order(['ask'], {
    ids: v.array(string),
    name: maybe(string),
    check: maybe(checkSchema),
    task: v.unwrap(impactSchema.entries.gates).entries.task,
    steps: maybe(powerSchema.entries.steps),
  }),
]);
export type FightCommand = v.InferOutput<typeof fightCommandSchema>;
