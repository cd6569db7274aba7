import { SYMBOL_NAMES } from '../../../dice/requests';
import {
  forbid,
  headline,
  insist,
  offer,
  type Rolling,
  refuse,
  report,
  roll,
  rollCombat,
  say,
  skippable,
} from '../../../dice/rolling';
import { checkRange } from '../../../typed-input';
import { counted } from '../../../wording';
import { attackPool, canBeThrown, type Pool, type Strike, shieldOf } from '../../figures/attack-pool';
import { checkName } from '../../figures/check-odds';
import { attackThreat, threatText, woundRolls } from '../../figures/combat-odds';
import { hitPointsLeft, isDead, statOf, workingOf } from '../../figures/stats';
import { type CreatureId, isHero } from '../../model/creature';
import { AFFLICTED, AILMENTS, RANGES } from '../../model/vocabulary';
import { aboveGradeText, mayUse } from '../../scene/carrying';
import { abilitiesOf, atHand, change, creatureOf, foeAt, gearOf, heroOf, nameOf, type Scene } from '../../scene/scene';
import { changesText } from '../../wording/effect-text';
import { bestow } from '../basic/effects';
import {
  avoidance,
  expose,
  healthText,
  requireAble,
  requireAlive,
  setAilment,
  slay,
  suffers,
  wound,
} from '../basic/health';
import { ELSEWHERE, isHere, listenerOf, takeAim } from '../powers/aim';

/** Rolls a creature's defence against some damage, and gives how much it stops. */
function* block(scene: Scene, id: CreatureId, damage: number): Rolling<number> {
  if (damage === 0) return 0;
  const shield = shieldOf(scene, id);
  const purpose = `${nameOf(scene, id)} defends against ${damage}`;
  return Math.min(damage, (yield* rollCombat('todo', statOf(scene, id, 'DEF'), [shield], purpose)).total);
}

/** Damage arrives at a creature on this phone, which defends if it may. Gives what got through. */
export function* hit(scene: Scene, id: CreatureId, damage: number, undefendable = false): Rolling<[Scene, number]> {
  const blocked = undefendable ? 0 : yield* block(scene, id, damage);
  const after = yield* wound(scene, id, damage - blocked);
  const defence = blocked === 0 ? '' : `blocks ${blocked} of ${damage} and `;
  const left = isDead(after, id) ? '' : ` (${hitPointsLeft(after, id)} HP left)`;
  yield* say(`${nameOf(scene, id)} ${defence}takes ${damage - blocked || 'nothing'}${left}.`);
  return [after, damage - blocked];
}

export function* defend(scene: Scene, id: CreatureId, skulls: number): Rolling<Scene> {
  yield* report({ what: `Defend against ${counted(skulls, 'skull')}`, topic: 'rule/defending' });
  yield* insist(checkRange('Skulls', skulls, RANGES.amount));
  yield* requireAlive(scene, id);
  const blocked = yield* block(scene, id, skulls);
  const damage = skulls - blocked;
  const after = yield* wound(scene, id, damage);
  yield* headline(damage ? `${damage} damage` : 'Blocked', damage ? 'bad' : 'good');
  yield* report({ working: `DEF: ${workingOf(scene, id, 'DEF')}` });
  yield* say(`${counted(blocked, SYMBOL_NAMES[shieldOf(scene, id)])}. ${healthText(after, id)} left.`);
  if (damage === 0 || isDead(after, id)) return after;
  for (const ailment of AILMENTS.filter((each) => !suffers(after, id, each))) {
    yield* offer(`Resist ${ailment}`, { on: 'creature', type: 'resist', actor: id, ailment });
  }
  return after;
}

/** An attack or a spell ends an aura of peace. */
export function* breakPeace(scene: Scene, id: CreatureId): Rolling<Scene> {
  const hero = creatureOf(scene, id);
  if (!isHero(hero)) return scene;
  const aura = abilitiesOf(scene.book, hero).find(([key, { peaceful }]) => peaceful && !hero.spent.includes(key));
  if (!aura) return scene;
  yield* say(`${aura[1].name} is lost for this fight.`);
  return change(scene, id, { spent: [...hero.spent, aura[0]] });
}

function* rollFollowUps(start: Scene, id: CreatureId, blade: boolean, target: string): Rolling<Scene> {
  let scene = start;
  for (const { name, sides, upTo, causes } of woundRolls(scene, id, blade, target)) {
    if (isDead(scene, target)) break;
    const { total } = yield* roll('todo', 1, sides, name, {
      hint: `It needs ${upTo > 1 ? `${upTo} or less` : 'a 1'}`,
      good: [1, upTo],
    });
    if (total > upTo) {
      yield* say(`${name}: rolled ${total}, no effect.`);
    } else if (!isHere(scene, target)) {
      yield* say(
        `${name}: rolled ${total}. Tell the GM: it ${causes === 'death' ? 'dies, unless it is a boss' : 'is poisoned'}.`,
      );
    } else {
      yield* say(`${name}: rolled ${total}. ${nameOf(scene, target)} is ${causes === 'death' ? 'slain' : 'poisoned'}.`);
      scene = causes === 'death' ? yield* slay(scene, target) : setAilment(scene, target, causes, true);
    }
  }
  return scene;
}

export function* confirmWound(scene: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'It wounded', headline: 'It wounded', topic: 'ability/assassinate' });
  const { blade } = heroOf(scene, id).unconfirmedHit ?? (yield* refuse('Attack first.'));
  yield* skippable(rollFollowUps(scene, id, blade, ELSEWHERE));
  return change(scene, id, { unconfirmedHit: undefined });
}

const hitsText = (hits: number, { scoring }: Pool): string => counted(hits, scoring.length > 1 ? 'hit' : 'skull');

function* strikeHere(scene: Scene, id: CreatureId, pool: Pool, target: CreatureId): Rolling<Scene> {
  const { total: hits } = yield* rollCombat('todo', pool.dice, pool.scoring, `${nameOf(scene, id)} attacks`);
  const [after, damage] = yield* hit(scene, target, hits);
  const tone = damage === 0 ? 'plain' : foeAt(scene, target) ? 'good' : 'bad';
  yield* report({ headline: hitsText(hits, pool), total: `${damage || 'no'} damage`, tone });
  if (damage === 0) return after;
  const inflicts = foeAt(scene, id)?.kind.inflicts;
  if (inflicts) return yield* expose(after, target, inflicts.ailment, inflicts.modifier);
  return yield* rollFollowUps(after, id, pool.weapon?.edge === 'blade', target);
}

function* strikeElsewhere(scene: Scene, id: CreatureId, pool: Pool, target: string): Rolling<Scene> {
  const rolled = yield* skippable(rollCombat('todo', pool.dice, pool.scoring, `${nameOf(scene, id)} attacks`));
  const tell = `Tell ${listenerOf(scene, id, [target], false)}:`;
  if (rolled) {
    yield* headline(hitsText(rolled.total, pool), rolled.total ? 'good' : 'plain');
    yield* say(rolled.total ? `${tell} defend against ${rolled.total}.` : 'A miss.');
  } else yield* headline(`Roll ${counted(pool.dice, 'combat die', 'combat dice')}`);
  const mayWound = rolled?.total !== 0;
  const inflicts = foeAt(scene, id)?.kind.inflicts;
  if (inflicts && mayWound) {
    const test = checkName(avoidance(inflicts.ailment, inflicts.modifier));
    yield* say(`If it wounds, they check ${test} or are ${AFFLICTED[inflicts.ailment]}.`);
  }
  const blade = pool.weapon?.edge === 'blade';
  if (woundRolls(scene, id, blade).length === 0) return scene;
  return change(scene, id, { unconfirmedHit: mayWound ? { blade } : undefined });
}

function* letFly(scene: Scene, id: CreatureId, { weapon, weaponId, thrown }: Pool): Rolling<Scene> {
  if (!thrown || !weapon) return scene;
  const sides = weapon.returnDie;
  if (sides) {
    const { total } = yield* roll('todo', 1, sides, `${weapon.name}’s return`, {
      hint: `It drops on ${sides}`,
      good: [1, sides - 1],
    });
    if (total < sides) {
      yield* say(`The ${weapon.name} flies back.`);
      return scene;
    }
  }
  yield* say(`The ${weapon.name} lies where it fell until the fight ends.`);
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
  const hero = heroOf(scene, id);
  if (!carried.equipped && !mayUse(scene.book, hero, weapon)) yield* forbid(aboveGradeText(scene.book, hero, weapon));
}

/** What any attack costs its maker, whatever the dice say. */
function* payForStrike(scene: Scene, id: CreatureId, abilityId = ''): Rolling<Scene> {
  const hero = creatureOf(scene, id);
  if (!isHero(hero)) return scene;
  const toggled = hero.toggled.filter((key) => !scene.book.abilities.get(key)?.bonus?.once);
  const after = yield* breakPeace(change(scene, id, { toggled }), id);
  const ability = scene.book.abilities.get(abilityId);
  if (!ability?.strike?.debt) return after;
  const topic = `ability/${abilityId}`;
  yield* say(`${changesText(ability.strike.debt)} until your next turn.`);
  return yield* bestow(after, id, {
    key: topic,
    topic,
    name: ability.name,
    origin: 'ability',
    modifiers: ability.strike.debt,
    turns: 0,
  });
}

export function* attack(scene: Scene, id: CreatureId, strike: Strike): Rolling<Scene> {
  const ability = scene.book.abilities.get(strike.ability ?? '');
  const what = ability?.name ?? (strike.throws ? 'Throw' : 'Attack');
  yield* report({ what, topic: ability ? `ability/${strike.ability}` : 'rule/attacking' });
  yield* requireAble(scene, id, 'attack');
  const thrown = strike.throws ?? ability?.strike?.weapon;
  if (thrown) yield* requireThrowable(scene, id, thrown);
  const odds = (target: CreatureId): string => threatText(attackThreat(scene, id, strike, target));
  const [target = ELSEWHERE] = yield* takeAim(scene, id, { target: 'foe' }, `${nameOf(scene, id)} attacks`, odds);
  const pool = attackPool(scene, id, strike, target);
  yield* report({
    what: target === ELSEWHERE ? what : `${what} on ${nameOf(scene, target)}`,
    working: `ATT: ${pool.working}`,
  });
  const struck = yield* (isHere(scene, target) ? strikeHere : strikeElsewhere)(scene, id, pool, target);
  return yield* payForStrike(yield* letFly(struck, id, pool), id, strike.ability);
}
