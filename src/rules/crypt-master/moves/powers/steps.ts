import type { Rolling } from '../../../dice/rolling';
import { freshId, report, rollAmount, say } from '../../../dice/rolling';
import { counted } from '../../../wording';
import type { EffectStep, Step, StepOf } from '../../model/content';
import type { Effect } from '../../model/creature';
import { allSpells } from '../../scene/all-spells';
import type { Scene } from '../../scene/scene';
import { foeIds, isEnemy } from '../../scene/scene';
import { restoreMana } from '../basic/health';
import { rollOnTable } from '../basic/turn';
import { summon } from '../fight/summons';
import type { Landed } from '../impacts/land';
import { joined } from '../impacts/land';
import { counter, dispel } from './dispelling';
import { blast, dealDamage, volley } from './harm';
import type { PowerInUse } from './power-in-use';
import { markEach, rollOrAsk } from './power-in-use';

// What each kind of step does: it rolls the user's dice, and delivers marks.

function* leaveEffect(scene: Scene, step: EffectStep, use: PowerInUse): Rolling<Landed> {
  const { topic, by, targets } = use;
  const { modifiers, condition, aura, moves, note, endsWithFight, countsTurnInHand, part, sameAs, apart } = step;
  const name = part ? `${use.name} (${part})` : use.name;
  const turns =
    step.turns === undefined ? undefined : yield* rollOrAsk(use, 'turns', step.turns, `${name}: how long`, 'turn');
  if (turns === 0) {
    yield* say(`${name} lasts 0 turns, and does nothing.`);
    return { scene };
  }
  const key = [sameAs ?? topic, part, apart && (yield* freshId())].filter(Boolean).join('/');
  const origin = use.origin === 'attack' || use.origin === 'table' ? 'custom' : use.origin;
  const effect: Effect = {
    key,
    name,
    origin,
    topic,
    caster: by,
    modifiers,
    condition,
    aura,
    moves,
    note,
    endsWithFight,
    turns,
  };
  // A wall or a light has no bearer to name: it only runs on its caster's clock.
  const unborne = Boolean(note || aura) && targets.length === 1 && targets[0] === by;
  return yield* markEach(scene, use, { do: 'effect', effect, countsTurnInHand, unborne });
}

function* mend(scene: Scene, step: StepOf<'heal'>, use: PowerInUse): Rolling<Landed> {
  const amount =
    step.amount === undefined
      ? undefined
      : yield* rollOrAsk(use, 'healing', step.amount, `${use.name}: how much`, 'hit point');
  yield* report({ total: amount === undefined ? 'heals fully' : `heals up to ${amount}` });
  return yield* markEach(scene, use, { do: 'heal', amount });
}

function* callUp(scene: Scene, { table }: StepOf<'summon'>, use: PowerInUse): Rolling<Landed> {
  const { text, count, cost, grants, foe } = yield* rollOnTable(scene.book.spellTables[table]);
  const { by = '', paid = 0 } = use;
  if (cost !== undefined) {
    yield* say(`Nothing answers, so it costs only ${Math.min(cost, paid)} mana.`);
    return { scene: by ? restoreMana(scene, by, Math.max(0, paid - cost)) : scene };
  }
  const many = count ? (yield* rollAmount('summoned', count, `How many ${text}`)).total : 0;
  yield* say(`You summon ${many ? counted(many, text.slice(0, -1), text) : text}.`);
  const gift = allSpells(scene.book).get(grants ?? '');
  if (gift) return yield* runSteps(scene, gift.steps, { ...use, name: gift.name, topic: `spell/${grants}` });
  if (!foe || foeIds(scene).length === 0) {
    yield* say(foe ? 'Tell the GM: they fight on your side, and give no loot.' : 'The GM gives its figures.');
    return { scene };
  }
  const summoned = { casting: use.casting?.id ?? (yield* freshId()), forHeroes: !isEnemy(scene, by) };
  return { scene: yield* summon(scene, { kindId: foe, count: many || 1, summoned }) };
}

function* runStep(scene: Scene, step: Step, use: PowerInUse): Rolling<Landed> {
  switch (step.do) {
    case 'effect':
      return yield* leaveEffect(scene, step, use);
    case 'damage':
      return yield* dealDamage(scene, step, use);
    case 'blast':
      return yield* blast(scene, step, use);
    case 'volley':
      return yield* volley(scene, step, use);
    case 'heal':
      return yield* mend(scene, step, use);
    case 'cure':
    case 'afflict':
    case 'slay':
      return yield* markEach(scene, use, step);
    case 'summon':
      return yield* callUp(scene, step, use);
    case 'dispel':
      return { scene: yield* dispel(scene, step.save, use) };
    case 'counter':
      return { scene: yield* counter(scene, use) };
    case 'tell':
      yield* say(step.text);
      return { scene };
  }
}

export function* runSteps(scene: Scene, steps: readonly Step[], use: PowerInUse): Rolling<Landed> {
  let landed: Landed = { scene };
  for (const step of steps) landed = joined(landed, yield* runStep(landed.scene, step, use));
  return landed;
}
