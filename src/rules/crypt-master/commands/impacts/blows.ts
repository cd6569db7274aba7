import { confirm, type Rolling, roll, rollCombat } from '../../../dice/rolling';
import { aside, say } from '../../../results/telling';
import type { CreatureId, Impact, Mark, MarkOf } from '../../model';
import { defenceDice, isDead, shieldOf, woundRolls } from '../../queries';
import { change, creatureOf, gearOf, isHeroAt, nameOf, queueImpact, type Scene, takeAway } from '../../scene';
import { expose, wound } from '../changes/health';

/** Offers a ward against an elemental blow. Gives the scene after it has crumbled, if it is used. */
function* wardOff(scene: Scene, id: CreatureId, { damage, elemental }: MarkOf<'blow'>): Rolling<Scene | undefined> {
  const name = nameOf(scene, id);
  const ward = gearOf(creatureOf(scene, id)).find(({ item }) => scene.book.items.get(item)?.wards);
  if (!ward || !elemental || damage === 0) return undefined;
  if (!(yield* confirm(`ward/${id}`, `Does ${name} use the ${ward.name} against ${damage} damage?`, true)))
    return undefined;
  yield* say(`${name}’s ${ward.name} stops it, and crumbles.`);
  return takeAway(scene, id, ward.item);
}

/** Offers a ward, then rolls the defence. A wound may inflict an ailment, and is reported to the attacker. */
export function* takeBlow(start: Scene, id: CreatureId, blow: MarkOf<'blow'>, { by, origin }: Impact): Rolling<Scene> {
  const warded = yield* wardOff(start, id, blow);
  const cause = origin === 'attack' ? 'attack' : 'power';
  if (warded) return yield* wound(warded, id, 0, { by: cause });
  const { damage, undefendable, guard, inflicts, follows } = blow;
  const name = nameOf(start, id);
  const shield = shieldOf(start, id);
  const dice = undefendable || damage === 0 ? 0 : defenceDice(start, id, guard);
  const { total: shields } = yield* rollCombat(`defend/${id}`, dice, [shield], `${name} defends against ${damage}`);
  const through = Math.max(0, damage - shields);
  const defence = dice > 0 ? { against: damage, shields, symbol: shield } : undefined;
  let scene = yield* wound(start, id, through, { by: cause, defence });
  if (through === 0 || isDead(scene, id)) return scene;
  if (inflicts) scene = yield* expose(scene, id, inflicts.ailment, inflicts.modifier);
  if (!follows || !by) return scene;
  const marks: Mark[] = [{ do: 'wounded', target: id, blade: follows.blade }];
  const impact: Impact = { name: 'It wounded', origin: 'attack', topic: 'ability/assassinate', marks };
  return queueImpact(scene, { to: by, impact });
}

/** The attacker learns of a wound, and makes the rolls that follow one (ruling 18).  They make one impact, a death first. */
export function* followWound(start: Scene, id: CreatureId, { target, blade }: MarkOf<'wounded'>): Rolling<Scene> {
  const scene = isHeroAt(start, id) ? change(start, id, { unconfirmedHit: undefined }) : start;
  let [name, marks]: [string, Mark[]] = ['', []];
  for (const { name: ability, sides, upTo, causes } of woundRolls(scene, id, blade, target)) {
    const hint = `It needs ${upTo > 1 ? `${upTo} or less` : 'a 1'}`;
    const { total } = yield* roll(`wound/${causes}`, 1, sides, ability, { hint, good: [1, upTo] });
    yield* aside(`${ability}: rolled ${total}${total > upTo ? ', no effect' : ''}.`);
    if (total > upTo) continue;
    if (causes === 'death') [name, marks] = [ability, [{ do: 'slay', sparesBoss: true }, ...marks]];
    else [name, marks] = [name || ability, [...marks, { do: 'afflict', ailment: causes }]];
  }
  const impact: Impact = { name, origin: 'attack', by: id, marks };
  return marks.length > 0 ? queueImpact(scene, { to: target, impact, listener: 'the GM' }) : scene;
}
