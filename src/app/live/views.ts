// What a phone shows the others of its own creatures. Nothing else of a hero, or of the GM's plans, leaves it.

import * as v from 'valibot';
import { identifier, list } from '../../rules/basics';
import { dungeonInPlay } from '../../rules/crypt-master/dungeon/views';
import { dungeonViewSchema, MOST_COMBATANTS, RECENT_TALES } from '../../rules/crypt-master/model';
import { homebrewSchema, houseRulesSchema } from '../../rules/crypt-master/model/content';
import { foeSchema, heroSchema, isHero } from '../../rules/crypt-master/model/creature';
import { fightSchema, NO_FIGHT, waitingSchema } from '../../rules/crypt-master/model/fight';
import { foeView, hasEnded, heroView } from '../../rules/crypt-master/queries';
import { creatureOf, isHere, isInFight, isWithoutGm, type Scene } from '../../rules/crypt-master/scene';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { needsPlayer } from '../../rules/crypt-master/turn/waiting';
import { impactIn, type Message } from '../../storage/message';
import { MOST_RECORDS, type Records, recordsOf } from '../../storage/records';
import { homebrewUsedBy } from '../../storage/related-records';
import type { Membership } from './membership';

const { foes: _, ...fightFields } = fightSchema.entries;

export const keeperSchema = v.object({
  phone: identifier,
  /** The phone that it last moved from. */
  was: v.optional(identifier),
  moves: v.number(),
  name: v.optional(v.string()),
});

export const viewsSchema = v.object({
  heroes: list(v.tuple([identifier, heroSchema]), MOST_COMBATANTS),
  /** With no GM, what these heroes have to answer before play goes on. */
  waiting: v.optional(v.array(waitingSchema)),
  /** Heeded only from the host. */
  foes: list(v.tuple([identifier, foeSchema]), MOST_COMBATANTS),
  fight: v.optional(v.object({ ...fightFields, dungeon: v.optional(dungeonViewSchema) })),
  fightId: v.optional(identifier),
  /** Which phone plays each hero, heeded only from the host, and the heroes that this phone asks to take over. See heroes-at-table.ts. */
  keepers: v.optional(v.record(identifier, keeperSchema), {}),
  moves: v.optional(v.record(identifier, v.number()), {}),
});
export type Views = v.InferOutput<typeof viewsSchema>;

export const rulesSchema = v.object({
  house: houseRulesSchema,
  homebrew: list(v.object({ id: identifier, body: homebrewSchema }), MOST_RECORDS),
});
export type TableRules = v.InferOutput<typeof rulesSchema>;

/** The creatures that this phone keeps and the table may see: heroes brought or in the fight, their mercenaries, and foes in view. */
export function atTable(scene: Scene, { heroes, role }: Membership): string[] {
  const present = (id = ''): boolean => heroes.includes(id) || (role === 'host' && isInFight(scene, id));
  return [...scene.creatures].flatMap(([id, creature]) =>
    isHere(scene, id) && (isHero(creature) ? present(id) || present(creature.hiredBy) : !creature.lurking) ? id : [],
  );
}

export function viewsOf(scene: Scene, membership: Membership, shown: readonly string[]): Views {
  const toAnswer = scene.inbox?.filter(({ to, impact }) => isHere(scene, to) && needsPlayer(impact));
  const views: Views = { heroes: [], foes: [], keepers: {}, moves: {} };
  if (isWithoutGm(scene)) views.waiting = toAnswer;
  for (const id of shown) {
    const creature = creatureOf(scene, id);
    if (isHero(creature)) views.heroes.push([id, heroView(creature)]);
    else views.foes.push([id, foeView(scene, id, creature)]);
  }
  if (membership.role !== 'host') return views;
  const { serial, veiled, round, turn, waiting, turnsSent, acted, late, guests, dark, board, inTown } = scene.fight;
  const visible = (id: string): boolean => !isHere(scene, id) || shown.includes(id);
  // The order goes as it stands, since the players may lack the figures to work it out.
  const seats = turnOrder(scene).filter(visible);
  const fight = {
    ...NO_FIGHT,
    ...{ serial, veiled, round, waiting, turnsSent, seats, dark, inTown },
    turn: turn && { ...turn, reached: undefined },
    byHand: true,
    acted: acted.filter(visible),
    late: late?.filter(visible),
    guests: guests.filter(({ id }) => seats.includes(id)),
    board: board && { ...board, at: Object.fromEntries(Object.entries(board.at).filter(([id]) => seats.includes(id))) },
    dungeon: dungeonInPlay(scene),
    chronicle: hasEnded(scene) ? scene.fight.chronicle?.slice(-RECENT_TALES) : undefined,
  };
  return { ...views, fightId: scene.fightId, fight };
}

/** The host's house rules and homebrew apply. A player's homebrew goes only as far as its heroes carry or give it. */
export function rulesOf(records: Records, { role, heroes }: Membership, out: readonly Message[]): TableRules {
  const carried = [
    ...recordsOf(records, 'hero').flatMap((hero) => (heroes.includes(hero.id) ? homebrewUsedBy(hero) : [])),
    ...out
      .flatMap((message) => impactIn(message)?.marks ?? [])
      .flatMap((mark) => (mark.do === 'gift' && mark.items?.map(({ item }) => item)) || []),
  ];
  const shared = recordsOf(records, 'homebrew').filter(
    ({ id, hidden, body }) => carried.includes(id) || (role === 'host' && !hidden && body.shelf !== 'foe'),
  );
  const house = role === 'host' ? recordsOf(records, 'house-rules')[0]?.body : undefined;
  return { house: house ?? {}, homebrew: shared.map(({ id, body }) => ({ id, body })) };
}
