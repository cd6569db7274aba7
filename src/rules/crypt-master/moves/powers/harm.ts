// The steps that deal damage: by dice, by combat dice, and by a volley of shots.
import { choose, confirm, type Rolling, report, rollAmount, rollCombat, say } from '../../../dice/rolling';
import { span, sum } from '../../../parts';
import { counted, listed } from '../../../wording';
import { living } from '../../figures/stats';
import type { StepOf } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import { takeAway } from '../../scene/carrying';
import { creatureOf, gearOf, nameOf, type Scene } from '../../scene/scene';
import { hit } from '../deeds/combat';
import { ELSEWHERE } from './aim';
import { type Delivery, tellOthers } from './power-in-use';

export type Harm = StepOf<'damage' | 'blast' | 'volley'>;

/** Deals damage to each creature in turn, offering a ward to any that carries one. Gives the sum that got through. */
function* inflict(start: Scene, step: Harm, targets: readonly CreatureId[], damage: number): Rolling<[Scene, number]> {
  let scene = start;
  let total = 0;
  for (const id of living(start, targets)) {
    const name = nameOf(scene, id);
    const ward = gearOf(creatureOf(scene, id)).find(({ item }) => scene.book.items.get(item)?.wards);
    if (
      ward &&
      step.elemental &&
      damage > 0 &&
      (yield* confirm('todo', `Does ${name} use the ${ward.name} against ${damage} damage?`))
    ) {
      yield* say(`${name}’s ${ward.name} stops it, and crumbles.`);
      scene = takeAway(scene, id, ward.item);
    } else {
      const [after, dealt] = yield* hit(scene, id, damage, step.undefendable);
      scene = after;
      total += dealt;
    }
  }
  return [scene, total];
}

const defence = (step: Harm): string => (step.undefendable ? 'with no defence' : 'which can be defended');

/** The total is what got through to creatures on this phone or, with none, what was rolled. */
const tally = ({ here }: Delivery, dealt: number, rolled: number): Rolling<void> =>
  report({ total: `${here.length > 0 ? dealt : rolled} damage` });

export function* dealDamage(scene: Scene, step: StepOf<'damage'>, delivery: Delivery): Rolling<Scene> {
  const { weakUpTo = 0 } = step;
  const rolled = yield* rollAmount('todo', step.amount, `${delivery.name}’s damage`, { eachFace: weakUpTo > 0 });
  const damage = Math.max(0, rolled.total - rolled.faces.filter((face) => face <= weakUpTo).length);
  yield* tellOthers(delivery, `${damage} damage, ${defence(step)}`);
  const [after, dealt] = yield* inflict(scene, step, delivery.here, damage);
  yield* tally(delivery, dealt, damage);
  return after;
}

function* chooseCentre(scene: Scene, { here }: Delivery): Rolling<string> {
  if (here.length === 0) return ELSEWHERE;
  const options = [...here.map((id) => ({ id, label: nameOf(scene, id) })), { id: ELSEWHERE, label: 'None of these' }];
  return yield* choose('todo', 'Who stands on the centre square?', options);
}

/** One roll serves everyone in the same ring of a blast; each defends alone. */
export function* blast(start: Scene, step: StepOf<'blast'>, delivery: Delivery): Rolling<Scene> {
  const centre = step.splash ? yield* chooseCentre(start, delivery) : undefined;
  const rings = step.splash
    ? [
        { dice: step.dice, where: ' on the centre square', targets: delivery.here.filter((id) => id === centre) },
        { dice: step.splash, where: ' on each square around it', targets: delivery.here.filter((id) => id !== centre) },
      ]
    : [{ dice: step.dice, where: ' to each', targets: delivery.here }];
  let scene = start;
  let dealt = 0;
  const rolled: number[] = [];
  const phrases: string[] = [];
  for (const { dice, where, targets } of rings.filter((ring) => ring.targets.length > 0 || delivery.tell)) {
    const { total } = yield* rollCombat('todo', dice, ['skull'], `${delivery.name}${where}`);
    rolled.push(total);
    phrases.push(`${total} damage${where}`);
    const [after, through] = yield* inflict(scene, step, targets, total);
    scene = after;
    dealt += through;
  }
  yield* tellOthers(delivery, `${listed(phrases)}, ${defence(step)}`);
  yield* tally(delivery, dealt, rolled[0] ?? 0);
  return scene;
}

export function* volley(start: Scene, step: StepOf<'volley'>, delivery: Delivery): Rolling<Scene> {
  const { total: shots } = yield* rollAmount('todo', step.shots, 'How many arrows');
  yield* say(`${counted(shots, 'arrow')}.`);
  let scene = start;
  let dealt = 0;
  const away: number[] = [];
  for (const shot of span(1, shots)) {
    const options = living(scene, delivery.here).map((id) => ({ id, label: nameOf(scene, id) }));
    if (delivery.tell) options.push({ id: ELSEWHERE, label: 'Someone else' });
    const [first] = options;
    if (!first) break;
    const target =
      options.length > 1 ? yield* choose('todo', `Arrow ${shot} of ${shots}: choose a target`, options) : first.id;
    if (!target) break;
    const { total: dice } = yield* rollAmount('todo', step.dice, `Arrow ${shot}: how many combat dice`);
    const { total: skulls } = yield* rollCombat('todo', Math.max(0, dice), ['skull'], `Arrow ${shot}`);
    if (target === ELSEWHERE) away.push(skulls);
    else {
      const [after, through] = yield* inflict(scene, step, [target], skulls);
      scene = after;
      dealt += through;
    }
  }
  if (away.length > 0)
    yield* tellOthers(
      delivery,
      `${listed(away.map(String))} damage, ${away.length > 1 && !step.undefendable ? 'each arrow defended separately' : defence(step)}`,
    );
  yield* tally(delivery, dealt, sum(away));
  return scene;
}
