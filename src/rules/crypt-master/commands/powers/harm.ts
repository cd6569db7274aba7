// The steps that deal damage: by dice, by combat dice, and by a volley of shots.

import { counted, type Range, span } from '../../../basics';
import { diceOf, rangeOf } from '../../../dice/notation';
import { choose, type Rolling, rollAmount, rollCombat } from '../../../dice/rolling';
import { aside, report, say } from '../../../results/telling';
import { iceAimedAt } from '../../board/field';
import { isSame } from '../../map/squares';
import { ELSEWHERE, type Mark, type StepOf } from '../../model';
import { living } from '../../queries';
import { nameOf, type Scene } from '../../scene/scene';
import { askRolled, markEach, type PowerInUse, rollOrAsk } from './power-in-use';

type Harm = StepOf<'damage' | 'blast' | 'volley'>;

const blowOf = ({ undefendable, elemental }: Harm, damage: number, where?: string): Mark => ({
  do: 'blow',
  damage,
  undefendable,
  elemental,
  where,
});

const askDamage = (use: PowerInUse, range: Range, what = use.name): Rolling<number | undefined> =>
  askRolled(use, 'damage', `${what}: how much damage`, range, 'point');

/** Stands as the total until something gets through to a creature on this phone. */
const sayRolled = (damage: number): Rolling<void> => report({ total: `${damage} damage` });

export function* dealDamage(scene: Scene, step: StepOf<'damage'>, use: PowerInUse): Rolling<Scene> {
  const { weakUpTo = 0, amount } = step;
  const [least, most] = rangeOf(diceOf(amount));
  let damage = yield* askDamage(use, [weakUpTo ? 0 : least, most]);
  if (damage === undefined) {
    const { total, faces } = yield* rollAmount('damage', amount, `${use.name}’s damage`, { eachFace: weakUpTo > 0 });
    damage = Math.max(0, total - faces.filter((face) => face <= weakUpTo).length);
  }
  yield* sayRolled(damage);
  return yield* markEach(scene, use, blowOf(step, damage));
}

function* chooseCentre(scene: Scene, { targets, squares: [centre] = [] }: PowerInUse): Rolling<string> {
  if (centre) return targets.find((id) => isSame(scene.fight.board?.at[id] ?? iceAimedAt(id), centre)) ?? '';
  const named = targets.filter((id) => id !== ELSEWHERE).map((id) => ({ id, label: nameOf(scene, id) }));
  if (named.length === 0) return ELSEWHERE;
  return yield* choose('centre', 'Who stands on the centre square?', [
    ...named,
    { id: ELSEWHERE, label: 'None of these' },
  ]);
}

/** One roll serves everyone in the same ring of a blast; each defends alone. */
export function* blast(scene: Scene, step: StepOf<'blast'>, use: PowerInUse): Rolling<Scene> {
  const told = yield* askDamage(use, [0, Math.max(step.dice, step.splash ?? 0)]);
  if (told !== undefined) return yield* markEach(scene, use, blowOf(step, told));
  const centre = step.splash ? yield* chooseCentre(scene, use) : undefined;
  const rings = step.splash
    ? [
        { id: 'centre', dice: step.dice, where: 'on the centre square', holds: (id: string) => id === centre },
        {
          id: 'splash',
          dice: step.splash,
          where: 'on each square around it',
          holds: (id: string) => id !== centre || id === ELSEWHERE,
        },
      ]
    : [{ id: 'line', dice: step.dice, where: use.several ? 'to each' : '', holds: () => true }];
  let landed = scene;
  const rolled: number[] = [];
  for (const { id, dice, where, holds } of rings.filter((ring) => use.targets.some(ring.holds))) {
    const { total } = yield* rollCombat(`blast/${id}`, dice, ['skull'], `${use.name} ${where}`.trim());
    rolled.push(total);
    for (const target of use.targets.filter(holds)) {
      const blow = blowOf(step, total, (target === ELSEWHERE && where) || undefined);
      landed = yield* markEach(landed, use, blow, [target]);
    }
  }
  yield* sayRolled(rolled[0] ?? 0);
  return landed;
}

function* rollArrow(step: StepOf<'volley'>, use: PowerInUse, shot: number): Rolling<number> {
  const told = yield* askDamage(use, [0, rangeOf(diceOf(step.dice))[1]], `Arrow ${shot}`);
  if (told !== undefined) return told;
  const { total: dice } = yield* rollAmount(`arrow-dice/${shot}`, step.dice, `Arrow ${shot}: how many combat dice`);
  return (yield* rollCombat(`arrow/${shot}`, Math.max(0, dice), ['skull'], `Arrow ${shot}`)).total;
}

export function* volley(scene: Scene, step: StepOf<'volley'>, use: PowerInUse): Rolling<Scene> {
  const shots = yield* rollOrAsk(use, 'arrows', step.shots, 'How many arrows', 'arrow');
  yield* aside(`${counted(shots, 'arrow')}.`);
  let landed = scene;
  let rolled = 0;
  for (const shot of span(1, shots)) {
    const options = living(landed, use.targets).map((id) => ({ id, label: nameOf(scene, id) || 'Someone else' }));
    const purpose = `Arrow ${shot} of ${shots}: choose a target`;
    const target = options.length > 1 ? yield* choose(`arrow-target/${shot}`, purpose, options) : options[0]?.id;
    if (!target) {
      yield* say(`${counted(shots - shot + 1, 'arrow')} went unused.`);
      break;
    }
    const damage = yield* rollArrow(step, use, shot);
    rolled += damage;
    landed = yield* markEach(landed, use, blowOf(step, damage), [target]);
  }
  yield* sayRolled(rolled);
  return landed;
}
