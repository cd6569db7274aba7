import * as v from 'valibot';
import { command, flag, type Untagged, whole } from '../../basics';
import { squareSchema, squaresSchema } from './board';
import { checkSchema, influence } from './content';
import { carriedSchema, foeSchema, heroSchema, roomRefSchema, traceSchema, turnRefSchema } from './creature';
import { encounterSchema } from './encounter';
import { guestSchema } from './fight';
import { attemptSchema, impactSchema, triedSchema } from './impact';
import { AILMENTS, ALIGNMENTS, ATTRIBUTES, COLOURS, MODIFIABLE, SENSES, STATS, TASKS } from './vocabulary';

// Everything that can be done in Crypt Master, as data.
const [number, string] = [v.number(), v.string()];
const maybe = v.optional;
const ailment = v.picklist(AILMENTS);
const figures = v.record(v.picklist(STATS), number);
const origin = { class: string, race: string, alignment: maybe(v.picklist(ALIGNMENTS)) };

export const planSchema = v.object({ name: string, ...origin, level: number, gold: number });
export type HeroPlan = v.InferOutput<typeof planSchema>;

/** A hero as they stand on paper. With `kit`, they also get their class's starting gear. */
const paper = v.object({ ...v.entriesFromList([...STATS, 'EXP', 'damage', 'manaLeft'], maybe(number)), kit: flag });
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

/** An action, and each hero as it was before and after it. */
const undoneSchema = v.object({
  what: string,
  changed: v.array(v.object({ id: string, before: heroSchema, after: heroSchema })),
});

/** With `stays`, an attacker on the board whose target survives beside it gives up its move. */
const aimed = { target: maybe(string), stays: flag };

const action = command({ on: v.literal('creature'), actor: string });

/** What one creature does. */
export const creatureCommandSchema = v.variant('type', [
  action(['create'], { plan: planSchema, paper: maybe(paper), joinsFight: flag }),
  action(['check'], { attribute: v.picklist(ATTRIBUTES) }),
  action(['task'], { task: v.picklist(TASKS) }),
  /** Tries a feature of the open room that the players can see. */
  action(['try'], { feature: string }),
  action(['hurt', 'heal', 'healed', 'exp'], { amount: number }),
  action(['mana', 'gold'], { by: number }),
  action(['ailment', 'suffer'], { ailment }),
  action(['resist'], { ailment, modifier: maybe(number), other: maybe(ailment) }),
  action(['attack'], { throws: maybe(string), dice: maybe(number), ...aimed }),
  action(['defend'], { skulls: number, dice: maybe(number), unblocked: flag }),
  action(['face'], { kindId: maybe(string) }),
  action(['land'], { impact: impactSchema }),
  /** Lands or dismisses what waits under this id. */
  action(['answer'], { id: string, dismiss: flag }),
  /** Gives up the gift in an impact that has landed. */
  action(['give-back'], { impact: impactSchema }),
  /** Notes that a gift has gone back before it landed. */
  action(['decline'], { impact: impactSchema }),
  /** Ends the wait for a gift that never arrived: it returns to its giver or, with `words`, is settled aloud. */
  action(['reclaim'], { impact: impactSchema, words: maybe(string) }),
  /** Starts a turn that the GM has called aloud. */
  action(['start-turn'], { turn: turnRefSchema }),
  action(['reverse'], { name: string, trace: maybe(traceSchema), impactId: maybe(string) }),
  action(['move', 'steal', 'wounded', 'roll-out'], {}),
  action(['next-turn'], { ends: maybe(string) }),
  action(['end-fight'], { gold: maybe(number), exp: maybe(number) }),
  action(['new-quest'], {}),
  /** A hireling is to serve in the quest under way, and not the next. */
  action(['serve-now'], { hireling: string }),
  action(['walk'], { to: squareSchema }),
  /**
   * The host has halted a move. `path` is the rest of it, or empty if there is no way on. If the hero stops there, its own
   * phone fills in `undone`: the actions that counted on the move, latest first.
   */
  action(['halted'], { board: string, path: squaresSchema, undone: maybe(v.array(undoneSchema)) }),
  /** `squares` are those of its area, on the screen's board. */
  action(['cast'], { spell: string, again: flag, target: maybe(string), squares: maybe(squaresSchema) }),
  action(['pin'], { spell: string }),
  action(['ability'], { ability: string, ...aimed }),
  action(['receive'], { topic: string, resisting: flag }),
  action(['add-effect'], { effect: customEffect, preset: maybe(string) }),
  action(['end-effect'], { key: string }),
  action(['retime-effect'], { key: string, left: number }),
  action(['loot'], {
    found: v.union([v.array(find), v.object({ item: string }), v.object({ name: string })]),
    count: maybe(number),
  }),
  action(['recount'], { item: string, count: number }),
  action(['equip'], { item: string, worn: v.boolean() }),
  action(['use'], { item: string, share: flag, target: maybe(string) }),
  action(['drop', 'sell'], { item: string }),
  /** With `pooled`, the party makes up what the purse lacks. */
  action(['buy'], { item: string, pooled: flag }),
  action(['give'], { to: string, gift }),
  action(['shrine'], { service: v.picklist(['heal', 'cure', 'everyone']) }),
  /** `party` is gold that the other heroes split between them. */
  action(['raise'], { shares: v.array(share), party: maybe(number) }),
  action(['hire'], { class: string, id: string }),
  action(['stand-in'], { id: string, name: string, origin: v.object(origin) }),
  action(['edit-stats'], { own: figures }),
  action(['edit-counter'], { counter: v.picklist(['level', 'exp', 'gold', 'turn']), value: number }),
  action(['edit-origin'], { origin: v.object(origin) }),
  action(['level-up'], { gains: figures }),
  action(['colour'], { colour: v.picklist(COLOURS) }),
  action(['bench'], { benched: v.boolean() }),
]);
export type CreatureCommand = v.InferOutput<typeof creatureCommandSchema>;
export type Action = Untagged<CreatureCommand>;
export type ActionOf<Type extends Action['type']> = Action & { type: Type };

/** What the GM adds to a fight's loot. `items` replaces the treasure's, and one with no `to` is dealt in turn. */
const rewardSchema = v.object({
  gold: maybe(number),
  exp: maybe(number),
  items: maybe(v.array(v.object({ ...carriedSchema.entries, to: maybe(string) }))),
  leaveTreasure: flag,
});
export type Reward = v.InferOutput<typeof rewardSchema>;

/** What the GM gives to each of some heroes. */
const grantSchema = v.variant('type', [
  v.object({ type: v.picklist(['heal', 'hurt', 'restore', 'drain', 'gold', 'exp']), amount: number }),
  v.object({ type: v.picklist(['afflict', 'cure']), ailment }),
  v.object({ type: v.literal('item'), item: carriedSchema }),
  v.object({ type: v.picklist(['rest', 'shrine', 'level', 'new-quest']) }),
]);
export type Grant = v.InferOutput<typeof grantSchema>;

const order = command({ on: v.literal('fight') });

/** What the GM does to the fight as a whole. */
export const fightCommandSchema = v.variant('type', [
  order(['add-foe'], { kindId: string }),
  order(['start-encounter'], { foes: encounterSchema.entries.foes }),
  order(['open-room'], { room: roomRefSchema }),
  order(['flee', 'yield'], { id: string }),
  order(['add-allies'], { ids: maybe(v.array(string)) }),
  order(['save-guest'], { guest: v.object({ ...guestSchema.entries, name: string }) }),
  order(['remove'], { id: string, forget: flag }),
  /** Takes out a hero whose phone has left the table. With `pass`, the turn goes on if it was that hero's. */
  order(['left'], { id: string, name: string, pass: v.boolean() }),
  order(['shift'], { id: string, by: v.picklist([1, -1]) }),
  order(['boss', 'reveal'], { id: string }),
  order(['rename'], { id: string, name: string }),
  order(['mark-guest'], { id: string, mark: v.picklist(['down', ...AILMENTS]) }),
  order(['hurt-guest', 'heal-guest'], { id: string, amount: number }),
  order(['sort', 'roll-off', 'veil'], {}),
  order(['grant'], { ids: v.array(string), grant: grantSchema }),
  order(['gm-notes'], { text: string }),
  order(['end-fight'], rewardSchema.entries),
  /** `ends` names the turn that it ends, so two people pressing together pass it once. A `spent` turn has ended by itself. */
  order(['next-turn'], { ends: maybe(string), spent: flag }),
  order(['choose-board'], { onScreen: v.boolean() }),
  /** Puts a piece anywhere. */
  order(['place'], { id: string, at: squareSchema }),
  /** Word from a player's phone. The path starts where the hero stood. */
  order(['walked'], { id: string, board: string, path: squaresSchema }),
  order(['chopped'], { at: squareSchema, damage: whole([1, 9999]) }),
  order(['summon'], { kindId: string, count: whole([1, 10]), summoned: v.unwrap(foeSchema.entries.summoned) }),
  order(['unsummon'], { casting: string }),
  /** Asks some for a check or a task. */
  order(['ask'], {
    ids: v.array(string),
    check: maybe(checkSchema),
    task: v.unwrap(impactSchema.entries.gates).entries.task,
  }),
  /** Opens the room beyond an exit of the open room. */
  order(['go'], { exit: string }),
  /** Has someone try a feature or, with none, search the room. */
  order(['put-to'], { id: string, feature: maybe(string) }),
  /** How an attempt went: word from a player's phone or, with no `id`, the GM's say-so. */
  order(['tried'], {
    id: maybe(string),
    attempt: v.pick(attemptSchema, ['room', 'feature', 'saving']),
    ...triedSchema.entries,
  }),
  /** A spell that acts on the dungeon has worked. `target` is the trap for Untrap, or the kind of foe for Scry. */
  order(['sense'], { id: string, spell: v.picklist(SENSES), target: maybe(string), paid: maybe(number) }),
  order(['spring'], { feature: string, ids: v.array(string) }),
  /** `id` is a feature's or an exit's. */
  order(['show', 'unlock', 'reset'], { id: string }),
  order(['pass-time'], { turns: whole([1, 999]) }),
  order(['end-adventure'], { ending: maybe(string) }),
  order(['close-eye', 'put-away'], {}),
]);
export type FightCommand = v.InferOutput<typeof fightCommandSchema>;
export type OrderOf<Type extends FightCommand['type']> = FightCommand & { type: Type };
