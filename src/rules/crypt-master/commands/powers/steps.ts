// What each kind of step does: it rolls the user's dice, and delivers marks.

import { counted } from '../../../basics';
import { freshId, type Rolling, rollAmount } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { allFoes, allSpells, isOurs, summonsAt } from '../../book';
import type { Effect, EffectStep, Mark, Step, StepOf } from '../../model';
import { foeIds, isEnemy, type Scene } from '../../scene/scene';
import { restoreMana } from '../changes/health';
import { rollOnTable } from '../changes/ticker';
import { summon } from '../fight/summons';
import { counter, dispel } from './dispelling';
import { blast, dealDamage, volley } from './harm';
import { markEach, type PowerInUse, rollOrAsk } from './power-in-use';

function* leaveEffect(scene: Scene, step: EffectStep, use: PowerInUse): Rolling<Scene> {
  const { topic, by, targets } = use;
  const { modifiers, condition, aura, moves, note, endsWithFight, countsTurnInHand, part, sameAs, apart } = step;
  const name = part ? `${use.name} (${part})` : use.name;
  const turns =
    step.turns === undefined ? undefined : yield* rollOrAsk(use, 'turns', step.turns, `${name}: how long`, 'turn');
  if (turns === 0) {
    yield* say(`${name} lasts 0 turns, and does nothing.`);
    return scene;
  }
  const key = [sameAs ?? topic, part, apart && (yield* freshId())].filter(Boolean).join('/');
  const origin = use.origin === 'attack' || use.origin === 'table' ? 'custom' : use.origin;
  const { board } = scene.fight;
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
    zone: step.zone,
    stands: step.zone && use.squares && board && { board: board.id, squares: [...use.squares] },
    figures: step.figures,
    passesThrough: step.passesThrough,
  };
  // A wall or a light is kept on its caster only to count its turns, so the result names no bearer.
  const unborne = Boolean(note || aura) && targets.length === 1 && targets[0] === by;
  return yield* markEach(scene, use, { do: 'effect', effect, countsTurnInHand, unborne });
}

function* rollHealing(scene: Scene, step: StepOf<'heal'>, use: PowerInUse): Rolling<Scene> {
  const amount =
    step.amount === undefined
      ? undefined
      : yield* rollOrAsk(use, 'healing', step.amount, `${use.name}: how much`, 'hit point');
  yield* report({ total: amount === undefined ? 'heals fully' : `heals up to ${amount}` });
  return yield* markEach(scene, use, { do: 'heal', amount });
}

function* rollSummoning(scene: Scene, { table }: StepOf<'summon'>, use: PowerInUse): Rolling<Scene> {
  const { text, count, cost, grants, upTo } = yield* rollOnTable(scene.book.spellTables[table]);
  const { by = '', paid = 0 } = use;
  if (cost !== undefined) {
    yield* say(`Nothing answers, so it costs only ${Math.min(cost, paid)} mana.`);
    return by ? restoreMana(scene, by, Math.max(0, paid - cost)) : scene;
  }
  const many = count ? (yield* rollAmount('summoned', count, `How many ${text}`)).total : 0;
  yield* say(`You summon ${many ? counted(many, text.slice(0, -1), text) : text}.`);
  const gift = allSpells(scene.book).get(grants ?? '');
  if (gift) return yield* runSteps(scene, gift.steps, { ...use, name: gift.name, topic: `spell/${grants}` });
  const { kindId = '', count: printed = 1, hostile = false } = summonsAt(table, upTo) ?? {};
  const kind = allFoes(scene.book).get(kindId);
  if (!kind) return scene;
  const { HP, ATT, DEF } = kind.stats;
  if (isOurs(kindId)) yield* say(`Suggested figures, not in the book: HP ${HP}, ATT ${ATT}, DEF ${DEF}.`);
  if (foeIds(scene).length === 0) {
    yield* say(`What you summon fights ${hostile ? 'against you' : 'on your side'}, and gives no loot.`);
    return scene;
  }
  const summoned = { casting: use.casting?.id ?? (yield* freshId()), forHeroes: isEnemy(scene, by) === hostile };
  return yield* summon(scene, { kindId, count: many || printed, summoned });
}

function* tell(scene: Scene, { text }: StepOf<'tell'>): Rolling<Scene> {
  yield* say(text);
  return scene;
}

type Rule<Shape> = (scene: Scene, step: Shape, use: PowerInUse) => Rolling<Scene>;

/** A step with no dice of its own is already a mark. */
const asMark: Rule<Mark> = (scene, step, use) => markEach(scene, use, step);

const RULES: { [Do in Step['do']]: Rule<StepOf<Do>> } = {
  effect: leaveEffect,
  damage: dealDamage,
  blast,
  volley,
  heal: rollHealing,
  cure: asMark,
  afflict: asMark,
  slay: asMark,
  theft: asMark,
  tell,
  summon: rollSummoning,
  dispel: (scene, { save }, use) => dispel(scene, save, use),
  counter: (scene, _, use) => counter(scene, use),
};

export function* runSteps(scene: Scene, steps: readonly Step[], use: PowerInUse): Rolling<Scene> {
  let landed = scene;
  for (const step of steps) landed = yield* (RULES[step.do] as Rule<Step>)(landed, step, use);
  return landed;
}
