// The GM's notes on players who are not linked.

import { checkRange, clamp, readName } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { headline, report, say } from '../../../results/telling';
import { AFFLICTED, AILMENTS, type Ailment, type Guest, MOST_COMBATANTS, RANGES } from '../../model';
import { changeFight, guestAt, type Scene } from '../../scene/scene';
import { addAllies } from './combatants';

function* requireGuest(scene: Scene, id: string): Rolling<Guest> {
  return guestAt(scene, id) ?? (yield* refuse('That player has left the table.'));
}

export const withGuest = (scene: Scene, guest: Guest): Scene =>
  changeFight(scene, { guests: scene.fight.guests.map((each) => (each.id === guest.id ? guest : each)) });

/** Remembers a player on another phone, or corrects one. A new one also joins the fight. */
export function* saveGuest(scene: Scene, typed: Guest): Rolling<Scene> {
  const guest = { ...typed, name: yield* insist(readName(typed.name)) };
  const { guests } = scene.fight;
  const known = guestAt(scene, guest.id);
  if (known) {
    yield* report({ what: `Edit ${guest.name}`, headline: `${guest.name} saved` });
    const { HP } = guest;
    const damage = HP && Math.min(known.down ? HP : (known.damage ?? 0), HP);
    return withGuest(scene, { ...known, ...guest, HP, damage, down: known.down || (!!HP && damage === HP) });
  }
  if (guests.length >= MOST_COMBATANTS) yield* refuse(`The Table remembers ${MOST_COMBATANTS} players at most.`);
  return yield* addAllies(changeFight(scene, { guests: [...guests, guest] }), [guest.id]);
}

/** One who gets up again has 1 hit point, until the GM notes more. */
export function* toggleGuestState(scene: Scene, id: string, state: Ailment | 'down'): Rolling<Scene> {
  const guest = yield* requireGuest(scene, id);
  const { name, HP, down, ailments = [] } = guest;
  const was = state === 'down' ? down : ailments.includes(state);
  const what = `${name} is ${was ? 'no longer ' : ''}${state === 'down' ? state : AFFLICTED[state]}`;
  yield* report({ what, headline: what, tone: was ? 'good' : 'bad' });
  if (state === 'down') return withGuest(scene, { ...guest, down: !down, damage: HP && HP - Number(down === true) });
  return withGuest(scene, {
    ...guest,
    ailments: AILMENTS.filter((each) => ailments.includes(each) !== (each === state)),
  });
}

export function* changeGuestHealth(scene: Scene, id: string, amount: number, hurts: boolean): Rolling<Scene> {
  const guest = yield* requireGuest(scene, id);
  const { name, damage: before = 0 } = guest;
  yield* report({ who: name, what: `${hurts ? 'Hurt' : 'Heal'} ${amount}` });
  yield* insist(checkRange(hurts ? 'Damage' : 'Healing', amount, RANGES.amount));
  const HP = guest.HP ?? (yield* refuse(`Give ${name} hit points first.`));
  const damage = clamp(before + (hurts ? amount : -amount), 0, HP);
  if (damage === before) yield* refuse(`${name} is ${hurts ? 'down' : 'unhurt'}.`);
  yield* headline(hurts ? `${amount} damage` : `Healed ${before - damage}`, hurts ? 'bad' : 'good');
  yield* say(damage === HP ? `${name} is down.` : `${name} has ${HP - damage} of ${HP} hit points.`);
  return withGuest(scene, { ...guest, damage, down: damage === HP });
}
