import { checkRange, counted, listed, signed } from '../../../basics';
import { SYMBOL_NAMES } from '../../../dice/requests';
import { forbid, insist, type Rolling, refuse, roll, rollCombat, skippable } from '../../../dice/rolling';
import { attackHeading } from '../../../results/event-words';
import { aside, happened, headline, headWith, report, say } from '../../../results/telling';
import { iceAimedAt } from '../../board/field';
import { strikeReach } from '../../board/reach';
import { allFoes } from '../../book';
import { AILMENTS, type CreatureId, type Effect, ELSEWHERE, type Impact, isHero, type Mark, RANGES } from '../../model';
import type { Pool, Strike } from '../../queries';
import { changesText, hitPointsLeft, isDead, peaceAtStake, unfitText, workingOf } from '../../queries';
import { attackPool, attackThreat, canBeThrown, threatText, woundRolls } from '../../queries/combat-odds';
import { atHand, gearOf } from '../../scene';
import {
  appPlaysFoes,
  change,
  creatureOf,
  foeAt,
  heroOf,
  isHere,
  isHeroAt,
  nameOf,
  type Scene,
  subjectOf,
  targetOf,
  traitsOf,
} from '../../scene/scene';
import { addEffect } from '../changes/effects';
import { offerToResist, requireAble, requireAlive, suffers } from '../changes/health';
import { stoppedShort } from '../changes/in-vain';
import { followWound } from '../impacts/blows';
import { arrive, deliver } from '../impacts/deliver';
import { closeIn } from './closing-in';

/**
 * An attack that was told aloud. If the player has said what struck, its poison or disease comes with it. `unblocked`
 * skulls are those that are left after a defence with real dice.
 */
export function* defend(scene: Scene, id: CreatureId, skulls: number, guard = 0, unblocked?: boolean): Rolling<Scene> {
  const what = unblocked ? `Take ${skulls}` : `Defend against ${counted(skulls, 'skull')}`;
  yield* report({ what, topic: 'rule/defending' });
  yield* insist(checkRange('Skulls', skulls, RANGES.amount));
  yield* insist(checkRange('The extra dice', guard, RANGES.stat));
  yield* requireAlive(scene, id);
  const striker = traitsOf(scene, id);
  const marks: Mark[] = [{ do: 'blow', damage: skulls, guard, undefendable: unblocked, inflicts: striker?.inflicts }];
  const after = yield* arrive(scene, id, { name: what, origin: 'attack', topic: 'rule/defending', marks });
  if (!unblocked)
    yield* report({ working: `DEF: ${workingOf(scene, id, 'DEF')}${guard ? `, ${signed(guard)} by hand` : ''}` });
  const wounded = hitPointsLeft(after, id) < hitPointsLeft(scene, id) && !isDead(after, id);
  const risks = wounded && !striker?.inflicts ? AILMENTS.filter((ailment) => !suffers(after, id, ailment)) : [];
  for (const [at, ailment] of risks.entries()) yield* offerToResist(id, ailment, risks.toSpliced(at, 1)[0]);
  return after;
}

/** The player says which kind of foe is on the board, so that its traits count as they would on one phone. */
export function* face(scene: Scene, id: CreatureId, kindId?: string): Rolling<Scene> {
  const kind = kindId ? allFoes(scene.book).get(kindId) : undefined;
  if (kindId && !kind) yield* refuse('That foe is not in the book.');
  const what = kind ? `Facing: ${kind.name}` : 'Facing any foe';
  yield* report({ what, headline: what, topic: kind ? `foe/${kindId}` : 'rule/attacking' });
  if (!kind || !kindId) return change(scene, id, { facing: undefined });
  const { name, type, orc, attackedWith, inflicts } = kind;
  const after = change(scene, id, { facing: { kindId, name, type, orc, attackedWith, inflicts } });
  const dice = counted(attackPool(after, id).dice, 'die', 'dice');
  yield* say(`Attack rolls ${dice}, until you choose another or the fight ends.`);
  return after;
}

/** An attack or a spell ends an aura of peace. */
export function* breakPeace(scene: Scene, id: CreatureId, before = scene): Rolling<Scene> {
  const hero = creatureOf(scene, id);
  const aura = peaceAtStake(before, id);
  if (!aura || !isHero(hero)) return scene;
  yield* aside(`${aura[1].name} is lost for this fight.`);
  return change(scene, id, { spent: [...hero.spent, aura[0]] });
}

/** The player is told aloud that their attack wounded. */
export function* confirmWound(scene: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'It wounded', headline: 'It wounded', topic: 'ability/assassinate' });
  const { blade, target = ELSEWHERE } = heroOf(scene, id).unconfirmedHit ?? (yield* refuse('Attack first.'));
  const followed = yield* skippable(followWound(scene, id, { do: 'wounded', target, blade }));
  return followed ?? change(scene, id, { unconfirmedHit: undefined });
}

const ICE_NAME = 'the ice';

function* strike(scene: Scene, id: CreatureId, pool: Pool, to: string): Rolling<Scene> {
  const rolling = rollCombat('attack', pool.dice, pool.scoring, `${nameOf(scene, id)} attacks`);
  // With no link to carry a hero's count, the app could only repeat what real dice show.
  const unasked =
    isHeroAt(scene, id) && !scene.host && scene.remote.size === 0 && !appPlaysFoes(scene) && !scene.fight.board;
  const damage = (scene.creatures.has(to) ? yield* rolling : yield* skippable(rolling, { unasked }))?.total;
  const listener = foeAt(scene, id) ? 'them' : 'the GM';
  const blade = pool.weapon?.edge === 'blade';
  const follows =
    damage !== 0 && !iceAimedAt(to) && woundRolls(scene, id, blade, to).length > 0 ? { blade } : undefined;
  const unconfirmedHit = follows && !isHere(scene, to) ? { blade, target: to } : undefined;
  const waiting = isHeroAt(scene, id) ? change(scene, id, { unconfirmedHit }) : scene;
  if (damage === undefined) {
    yield* headline(`Roll ${counted(pool.dice, 'combat die', 'combat dice')}`);
    yield* say(`Tell ${listener} how many ${listed(pool.scoring.map((symbol) => `${SYMBOL_NAMES[symbol]}s`))}.`);
    return waiting;
  }
  yield* happened({
    type: damage > 0 ? 'hit' : 'missed',
    who: subjectOf(scene, id),
    target: iceAimedAt(to) ? { id: to, name: ICE_NAME, side: 'enemy' } : targetOf(scene, to),
    skulls: damage,
    shieldsCount: pool.scoring.length > 1 || undefined,
  });
  // The app's foes are told of together, by name.
  if (damage === 0 && !(foeAt(scene, id) && appPlaysFoes(scene))) yield* aside('A miss.');
  const marks: Mark[] = [{ do: 'blow', damage, inflicts: foeAt(scene, id)?.kind.inflicts, follows }];
  const impact: Impact = { name: 'Attack', origin: 'attack', topic: 'rule/defending', by: id, marks };
  const after = damage > 0 ? yield* deliver(waiting, { to, impact, listener }) : waiting;
  yield* headWith(attackHeading);
  return after;
}

function* letFly(scene: Scene, id: CreatureId, { weapon, weaponId, thrown }: Pool): Rolling<Scene> {
  if (!thrown || !weapon) return scene;
  const sides = weapon.returnDie;
  if (sides) {
    const hint = `It drops on ${sides}`;
    const { total } = yield* roll('return', 1, sides, `${weapon.name}’s return`, { hint, good: [1, sides - 1] });
    if (total < sides) {
      yield* aside(`The ${weapon.name} flies back.`);
      return scene;
    }
  }
  yield* happened({ type: 'lost-weapon', who: subjectOf(scene, id), weapon: weapon.name });
  const gear = gearOf(creatureOf(scene, id)).map((carried) =>
    carried.item === weaponId ? { ...carried, thrown: (carried.thrown ?? 0) + 1 } : carried,
  );
  return change(scene, id, { gear });
}

function* requireThrowable(scene: Scene, id: CreatureId, weaponId: string): Rolling<void> {
  const carried = gearOf(creatureOf(scene, id)).find(({ item }) => item === weaponId);
  const weapon = scene.book.items.get(weaponId);
  if (!carried || !weapon || !canBeThrown(weapon))
    return yield* refuse(`${nameOf(scene, id)} has no such weapon to throw.`);
  if (atHand(carried) === 0) yield* refuse(`The ${carried.name} is on the floor until the fight ends.`);
  const unfit = unfitText(scene.book, heroOf(scene, id), weapon);
  if (unfit && !carried.equipped) yield* forbid(unfit);
}

/** What any attack costs the attacker, whatever the dice say. */
function* payForStrike(scene: Scene, id: CreatureId, abilityId = ''): Rolling<Scene> {
  const hero = creatureOf(scene, id);
  if (!isHero(hero)) return scene;
  const toggled = hero.toggled.filter((key) => !scene.book.abilities.get(key)?.bonus?.once);
  const after = yield* breakPeace(toggled.length < hero.toggled.length ? change(scene, id, { toggled }) : scene, id);
  const { name = '', strike } = scene.book.abilities.get(abilityId) ?? {};
  if (!strike?.debt) return after;
  const [topic, modifiers] = [`ability/${abilityId}`, strike.debt];
  yield* aside(`${changesText(modifiers)} until your next turn.`);
  const debt: Effect = { key: topic, topic, name, origin: 'ability', modifiers, turns: 0, endsWithFight: true };
  return yield* addEffect(after, id, debt);
}

/** With no target `named`, it asks for one. */
export function* attack(start: Scene, id: CreatureId, how: Strike, named?: string): Rolling<Scene> {
  const ability = start.book.abilities.get(how.ability ?? '');
  const what = ability?.name ?? (how.throws ? 'Throw' : 'Attack');
  yield* report({ what, topic: ability ? `ability/${how.ability}` : 'rule/attacking' });
  yield* insist(checkRange('The extra dice', how.dice ?? 0, RANGES.stat));
  yield* requireAble(start, id, 'attack');
  const thrown = how.throws ?? ability?.strike?.weapon;
  if (thrown) yield* requireThrowable(start, id, thrown);
  const odds = (target: CreatureId): string => threatText(attackThreat(start, id, how, target));
  const reach = strikeReach(start, id, how);
  const aiming = { aim: { target: 'foe' }, reach, what: `${nameOf(start, id)} attacks`, odds, named } as const;
  const [scene, [target]] = yield* closeIn(start, id, aiming);
  if (!target) return yield* stoppedShort(scene);
  const pool = attackPool(scene, id, how, target);
  const victim = nameOf(scene, target) || (iceAimedAt(target) && ICE_NAME) || traitsOf(scene, id)?.name;
  yield* report({ what: victim ? `${what} on ${victim}` : what, working: `ATT: ${pool.working}` });
  const struck = yield* strike(scene, id, pool, target);
  return yield* payForStrike(yield* letFly(struck, id, pool), id, how.ability);
}
