import { SYMBOL_NAMES } from '../../../dice/requests';
import type { Rolling } from '../../../dice/rolling';
import { confirm, roll, rollCombat, say } from '../../../dice/rolling';
import { counted } from '../../../wording';
import type { CreatureId } from '../../model/creature';
import type { Impact, Mark, MarkOf } from '../../model/impact';
import { shieldOf } from '../../queries/attack-pool';
import { defenceDice, woundRolls } from '../../queries/combat-odds';
import { hitPointsLeft, isDead } from '../../queries/stats';
import { takeAway } from '../../scene/carrying';
import type { Scene } from '../../scene/scene';
import { change, creatureOf, gearOf, isHeroAt, isVeiled, nameOf, queueImpact } from '../../scene/scene';
import { expose, wound } from '../creature/health';
import { aside } from '../creature/lines';

/** Offers a ward against an elemental blow. Gives the scene after it has crumbled, if it is used. */
function* wardOff(scene: Scene, id: CreatureId, { damage, elemental }: MarkOf<'blow'>): Rolling<Scene | undefined> {
  const name = nameOf(scene, id);
  const ward = gearOf(creatureOf(scene, id)).find(({ item }) => scene.book.items.get(item)?.wards);
  if (!ward || !elemental || damage === 0) return undefined;
  if (!(yield* confirm(`ward/${id}`, `Does ${name} use the ${ward.name} against ${damage} damage?`))) return undefined;
  yield* say(`${name}’s ${ward.name} stops it, and crumbles.`);
  return takeAway(scene, id, ward.item);
}

/** Offers a ward, then rolls the defence. A wound may inflict an ailment, and is reported to the attacker. */
export function* takeBlow(
  start: Scene,
  id: CreatureId,
  blow: MarkOf<'blow'>,
  { by, origin }: Impact,
): Rolling<{ scene: Scene; dealt: number }> {
  const warded = yield* wardOff(start, id, blow);
  if (warded) return { scene: warded, dealt: 0 };
  const { damage, undefendable, guard, inflicts, follows } = blow;
  const name = nameOf(start, id);
  const shield = shieldOf(start, id);
  const dice = undefendable || damage === 0 ? 0 : defenceDice(start, id, guard);
  const { total: shields } = yield* rollCombat(`defend/${id}`, dice, [shield], `${name} defends against ${damage}`);
  const through = Math.max(0, damage - shields);
  let scene = yield* wound(start, id, through);
  const defence = dice === 0 ? '' : `rolls ${counted(shields, SYMBOL_NAMES[shield])} against ${damage}, and `;
  const left = isDead(scene, id) || isVeiled(scene, id) ? '' : ` (${hitPointsLeft(scene, id)} HP left)`;
  // An attack's headline has the damage, so whatever comes of the wound is told first.
  yield* (origin === 'attack' ? aside : say)(`${name} ${defence}takes ${through || 'nothing'}${left}.`);
  if (through === 0 || isDead(scene, id)) return { scene, dealt: through };
  if (inflicts) scene = yield* expose(scene, id, inflicts.ailment, inflicts.modifier);
  if (follows && by) {
    const marks: Mark[] = [{ do: 'wounded', target: id, blade: follows.blade }];
    scene = queueImpact(scene, {
      to: by,
      impact: { name: 'It wounded', origin: 'attack', topic: 'ability/assassinate', marks },
    });
  }
  return { scene, dealt: through };
}

/** The attacker learns of a wound, and makes the rolls that follow one (ruling 18). */
export function* followWound(start: Scene, id: CreatureId, { target, blade }: MarkOf<'wounded'>): Rolling<Scene> {
  let scene = isHeroAt(start, id) ? change(start, id, { unconfirmedHit: undefined }) : start;
  for (const { name, sides, upTo, causes } of woundRolls(scene, id, blade, target)) {
    const hint = `It needs ${upTo > 1 ? `${upTo} or less` : 'a 1'}`;
    const { total } = yield* roll(`wound/${causes}`, 1, sides, name, { hint, good: [1, upTo] });
    yield* aside(`${name}: rolled ${total}${total > upTo ? ', no effect' : ''}.`);
    if (total > upTo) continue;
    const mark: Mark = causes === 'death' ? { do: 'slay', sparesBoss: true } : { do: 'afflict', ailment: causes };
    scene = queueImpact(scene, {
      to: target,
      impact: { name, origin: 'attack', by: id, marks: [mark] },
      listener: 'the GM',
    });
  }
  return scene;
}
