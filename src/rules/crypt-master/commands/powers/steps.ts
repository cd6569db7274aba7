import { counted, type Range, span } from '../../../basics';
import { diceOf, rangeOf } from '../../../dice/notation';
import { choose, freshId, type Rolling, rollAmount, rollCombat } from '../../../dice/rolling';
import { aside, report, say } from '../../../results/telling';
import { iceAimedAt } from '../../board/field';
import { allFoes, allSpells, isOurs, summonsAt } from '../../book';
import { isSame } from '../../map/squares';
import { changesIn, type Effect, type EffectStep, ELSEWHERE, type Mark, type Step, type StepOf } from '../../model';
import { living } from '../../queries';
import { foeIds, isEnemy, nameOf, type Scene } from '../../scene';
import { restoreMana, stageLosers } from '../changes/health';
import { unchanged } from '../changes/in-vain';
import { rollOnTable } from '../changes/ticker';
import { summon } from '../fight/foes';
import { counter, dispel } from './dispelling';
import { askRolled, markEach, type PowerInUse, rollOrAsk } from './power-in-use';

// The steps that deal damage: by dice, by combat dice, and by a volley of shots.

type Harm = StepOf<'damage' | 'blast' | 'volley'>;

function blowOf({ undefendable, elemental }: Harm, damage: number, where?: string): Mark {
  return { do: 'blow', damage, undefendable, elemental, where };
}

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
  const none = { id: ELSEWHERE, label: 'None of these' };
  return yield* choose('centre', 'Who stands on the centre square?', [...named, none]);
}

/** One roll serves everyone in the same ring of a blast; each defends alone. */
export function* blast(scene: Scene, step: StepOf<'blast'>, use: PowerInUse): Rolling<Scene> {
  const told = yield* askDamage(use, [0, Math.max(step.dice, step.splash ?? 0)]);
  if (told !== undefined) return yield* markEach(scene, use, blowOf(step, told));
  const centre = step.splash ? yield* chooseCentre(scene, use) : undefined;
  const isAround = (id: string): boolean => id !== centre || id === ELSEWHERE;
  const rings = step.splash
    ? [
        { id: 'centre', dice: step.dice, where: 'on the centre square', holds: (id: string) => id === centre },
        { id: 'splash', dice: step.splash, where: 'on each square around it', holds: isAround },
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
    const spent = yield* stageLosers();
    const open = living(landed, use.targets).filter((id) => !spent.includes(id));
    const options = open.map((id) => ({ id, label: nameOf(scene, id) || 'Someone else' }));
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

// What each kind of step does: it rolls the user's dice, and delivers marks.

function* leaveEffect(scene: Scene, step: EffectStep, use: PowerInUse): Rolling<Scene> {
  const { topic, by, targets } = use;
  const { modifiers, condition, aura, moves, note, endsWithFight, countsTurnInHand, part, sameAs, apart } = step;
  // A feature's name is what was done, such as “Drink the mead”, so its effect goes by its part's name or what it changes.
  const changes = changesIn(modifiers).map(([stat, by]) => `${by > 0 ? 'Extra' : 'Less'} ${stat}`);
  const name =
    use.origin === 'table' ? part || changes.join(', ') || use.name : part ? `${use.name} (${part})` : use.name;
  const turns =
    step.turns === undefined ? undefined : yield* rollOrAsk(use, 'turns', step.turns, `${name}: how long`, 'turn');
  if (turns === 0) return yield* unchanged(scene, `${name} lasts 0 turns, and does nothing.`);
  // All of a room's features have the same few topics, so they go by their names.
  const source = use.origin === 'table' ? `table/${use.name}` : topic;
  const key = [sameAs ?? source, part, apart && (yield* freshId())].filter(Boolean).join('/');
  const origin = use.origin === 'attack' || use.origin === 'table' ? 'custom' : use.origin;
  const [{ board }, { zone, figures, passesThrough }] = [scene.fight, step];
  const stands = zone && use.squares && board && { board: board.id, squares: [...use.squares] };
  const influence = { modifiers, condition, aura, moves, note, endsWithFight, turns };
  const effect: Effect = { key, name, origin, topic, caster: by, ...influence, zone, stands, figures, passesThrough };
  // A wall or a light is kept on its caster only to count its turns, so the result names no bearer.
  const unborne = Boolean(note || aura) && targets.length === 1 && targets[0] === by;
  return yield* markEach(scene, use, { do: 'effect', effect, countsTurnInHand, unborne });
}

function* rollHealing(scene: Scene, step: StepOf<'heal'>, use: PowerInUse): Rolling<Scene> {
  const [dice, purpose] = [step.amount, `${use.name}: how much`];
  const amount = dice === undefined ? undefined : yield* rollOrAsk(use, 'healing', dice, purpose, 'hit point');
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
  if (foeIds(scene).length === 0)
    return yield* unchanged(
      scene,
      `What you summon fights ${hostile ? 'against you' : 'on your side'}, and gives no loot.`,
    );
  const summoned = { casting: use.casting?.id ?? (yield* freshId()), forHeroes: isEnemy(scene, by) === hostile };
  return yield* summon(scene, { kindId, count: many || printed, summoned });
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
  tell: (scene, { text }) => unchanged(scene, text),
  summon: rollSummoning,
  dispel: (scene, { save }, use) => dispel(scene, save, use),
  counter: (scene, _, use) => counter(scene, use),
};

export function* runSteps(scene: Scene, steps: readonly Step[], use: PowerInUse): Rolling<Scene> {
  let landed = scene;
  for (const step of steps) landed = yield* (RULES[step.do] as Rule<Step>)(landed, step, use);
  return landed;
}
