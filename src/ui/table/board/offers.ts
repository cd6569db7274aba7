// What a tap on each square would do.

import { percent } from '../../../rules/basics';
import { areaAt, caughtIn, isInSight, rectanglesOf } from '../../../rules/crypt-master/board/areas';
import { type Field, iceTarget, placeOn, squareAt, threatenedOn } from '../../../rules/crypt-master/board/field';
import { isSafe, type Moves, pathTo } from '../../../rules/crypt-master/board/moves';
import type { Reach } from '../../../rules/crypt-master/board/reach';
import {
  inReach,
  moverOf,
  movesLeft,
  powerReach,
  reaches,
  standToReach,
  strikeReach,
} from '../../../rules/crypt-master/board/reach';
import { allSpells } from '../../../rules/crypt-master/book';
import { powerThreat } from '../../../rules/crypt-master/forecasts/power-odds';
import { candidatesFor, enemiesOf } from '../../../rules/crypt-master/forecasts/targets';
import { isAmong, isSame } from '../../../rules/crypt-master/map/squares';
import { isPlaced, type Spell, type Square } from '../../../rules/crypt-master/model';
import { attackThreat, castingRoll, enemiesStanding } from '../../../rules/crypt-master/queries';
import { creatureOf, isEnemy, isHeroAt, isMasked, type Scene } from '../../../rules/crypt-master/scene';
import { canAct } from '../../../rules/crypt-master/turn/state';
import { aiming } from '../../kit/board/aiming';
import { act, managing } from '../../phone';
import { covered, lying, moversIn, movesAfter, picked, placing } from './hand';

export interface Offer {
  /** Added to the square's name. */
  words?: string;
  look?: string;
  badge?: string;
  /** For a target: the squares to walk along first, if any. */
  way?: number[];
  tap: () => unknown;
}

export const spellAimed = (now: Scene): Spell | undefined =>
  aiming.value?.type === 'cast' ? allSpells(now.book).get(aiming.value.spell) : undefined;

function reachOf(now: Scene, actor: string): Reach {
  const [aimed, spell] = [aiming.value, spellAimed(now)];
  if (spell) return powerReach(spell, true);
  const ability = aimed?.type === 'ability' ? now.book.abilities.get(aimed.ability) : undefined;
  if (ability?.use) return powerReach(ability.steals ? { range: 1 } : ability.use, false);
  return strikeReach(now, actor, { ability: aimed?.type === 'ability' ? aimed.ability : undefined });
}

/** An attack on this target from where the hero stands would give up its move. Under a great blow, it keeps that. */
export function wouldStay(now: Scene, field: Field, actor: string, target: string): boolean {
  const [reach, at] = [reachOf(now, actor), placeOn(now, actor)];
  const isSettled = isHeroAt(now, actor) && !reach.ranged && !threatenedOn(now, field).includes(at);
  return isSettled && reaches(field, reach, at, placeOn(now, target));
}

function oddsOf(now: Scene, actor: string, target: string): string | undefined {
  const [aimed, spell] = [aiming.value, spellAimed(now)];
  if (!now.creatures.has(target) || isMasked(now, target) || spell?.target === 'ally') return undefined;
  const ability = aimed?.type === 'ability' ? aimed.ability : undefined;
  const isStrike = !aimed || now.book.abilities.get(ability ?? '')?.strike;
  const roll = spell && castingRoll(now.book, creatureOf(now, actor).level, spell.level);
  if (!roll) return isStrike ? percent(attackThreat(now, actor, { ability }, target).wound) : undefined;
  const threat = powerThreat(now, actor, spell, target, roll.chance);
  return percent(typeof threat === 'number' ? threat : threat.wound);
}

function targetOffers(now: Scene, field: Field, actor: string, moves: Moves): Map<number, Offer> {
  const [aimed, spell] = [aiming.value, spellAimed(now)];
  const ice = field.zones.flatMap(({ kind, squares }) => (kind === 'ice' ? squares.map(iceTarget) : []));
  const isFriendly = spell?.target === 'ally';
  const all = isFriendly ? candidatesFor(now, actor, spell) : [...enemiesOf(now, actor), ...ice];
  const stands = !isFriendly && canAct(now, actor) ? inReach(now, field, actor, all, reachOf(now, actor)) : undefined;
  const offers = all.map((target): [number, Offer] => {
    const stays = (wouldStay(now, field, actor, target) && !movesAfter.value) || undefined;
    const tap = (): unknown =>
      aimed
        ? act(aimed.type === 'cast' ? { ...aimed, target } : { ...aimed, target, stays })
        : act({ on: 'creature', actor, type: 'attack', target, stays });
    // One that is out of reach is still sent, so that the refusal says why and can be overruled.
    if (!isFriendly && !stands?.has(target)) return [placeOn(now, target), { tap }];
    const badge = oddsOf(now, actor, target);
    const words = isFriendly
      ? `cast ${spell.name}`
      : ['attack', spell && `with ${spell.name}`, badge].filter(Boolean).join(' ');
    const [look, stand = moves.start] = [badge === percent(0) ? 'target hopeless' : 'target', stands?.get(target)];
    return [
      placeOn(now, target),
      { words, look, badge, way: stand === moves.start ? undefined : pathTo(moves, stand), tap },
    ];
  });
  return new Map(offers);
}

export const hasTarget = (now: Scene, field: Field, actor: string): boolean =>
  spellAimed(now)?.target === 'ally' || inReach(now, field, actor, enemiesOf(now, actor), reachOf(now, actor)).size > 0;

/** With no target in safe reach: one could be reached through a hazard, or from under a great blow. */
export const isOnlyRisky = (now: Scene, field: Field, actor: string): boolean =>
  enemiesOf(now, actor).some((foe) => standToReach(moverOf(now, field, actor), foe, reachOf(now, actor)) !== undefined);

/** Those of the caster's own side whom a harmful spell would catch on these squares. */
export const friendsIn = (now: Scene, field: Field, actor: string, { target }: Spell, squares: Square[]): string[] =>
  target === 'foes' ? caughtIn(field, squares).filter((id) => isEnemy(now, id) === isEnemy(now, actor)) : [];

function areaOffer(now: Scene, field: Field, actor: string, spell: Spell, index: number): Offer {
  const [square, { area = 'joined' }] = [squareAt(field, index), spell];
  const [from, isCovered] = [squareAt(field, placeOn(now, actor)), isAmong(covered.value, square)];
  const tap = (): void => {
    if (area !== 'joined') covered.value = areaAt(field, area, from, square, rectanglesOf(spell)[lying.value]);
    else covered.value = isCovered ? covered.value.filter((each) => !isSame(each, square)) : [...covered.value, square];
  };
  const look = friendsIn(now, field, actor, spell, [square]).length > 0 ? 'covered risky' : 'covered';
  if (isCovered) return { words: 'in the area', look, tap };
  return isInSight(now, field, actor, spell, [square]) ? { tap } : { words: 'out of sight', look: 'unlit', tap };
}

function placeOffer(field: Field, index: number): Offer {
  const [id, piece] = [picked.value, field.pieces[index]];
  if (piece) return { look: piece === id ? 'target' : undefined, tap: () => (picked.value = piece) };
  return { tap: () => id && managing({ type: 'place', id, at: squareAt(field, index) })() };
}

/** `others` are what the room itself offers, such as its doors. */
export function offersOn(
  now: Scene,
  field: Field,
  actor: string | undefined,
  others: ReadonlyMap<number, Offer>,
): (index: number) => Offer | undefined {
  const spell = spellAimed(now);
  if (placing.value) return (index) => placeOffer(field, index);
  if (!actor) return (index) => others.get(index);
  if (spell && isPlaced(spell)) return (index) => areaOffer(now, field, actor, spell, index);
  const moves = movesLeft(now, field, actor);
  const targets = targetOffers(now, field, actor, moves);
  const stands = new Set([...targets.values()].map(({ way }) => way?.at(-1)));
  const [ends, isFighting, movers] = [new Set(moves.ends), enemiesStanding(now) > 0, moversIn(now)];
  return (index) => {
    const piece = field.pieces[index];
    if (targets.has(index)) return targets.get(index);
    if (piece) return movers.includes(piece) ? { tap: () => (picked.value = piece) } : others.get(index);
    if (others.has(index) && (!isFighting || (isHeroAt(now, actor) && canAct(now, actor)))) return others.get(index);
    const tap = (): unknown => act({ on: 'creature', actor, type: 'walk', to: squareAt(field, index) });
    if (!ends.has(index)) return { tap };
    const look = stands.has(index) ? 'move stand' : isSafe(moves, index) ? 'move' : 'move risky';
    return { words: 'move here', look: isFighting && (!aiming.value || stands.has(index)) ? look : undefined, tap };
  };
}
