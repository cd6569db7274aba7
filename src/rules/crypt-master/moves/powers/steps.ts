import { diceOf, rangeOf } from '../../../dice/notation';
import { choose, type Rolling, report, rollAmount, say } from '../../../dice/rolling';
import { span } from '../../../parts';
import { capitalized, counted, listed } from '../../../wording';
import { living } from '../../figures/stats';
import type { EffectStep, Step, StepOf } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import { AFFLICTED } from '../../model/vocabulary';
import { allSpells } from '../../scene/all-spells';
import { creatureOf, nameOf, type Scene } from '../../scene/scene';
import { amountText, effectText } from '../../wording/effect-text';
import { bestow } from '../basic/effects';
import { heal, healthText, restoreMana, setAilment, slay } from '../basic/health';
import { rollOnTable } from '../basic/turn';
import { counter, dispel } from './dispelling';
import { blast, dealDamage, volley } from './harm';
import { type Delivery, tellOthers } from './power-in-use';

const ROLL_HERE = 'roll';

/** Rolls an amount or, for a power from another phone, asks what was rolled there. */
function* settle(notation: string, purpose: string, unit: string, { user }: Delivery): Rolling<number> {
  const [least, most] = rangeOf(diceOf(notation));
  if (!user && least < most) {
    const told = span(Math.max(0, least), most).map((amount) => ({ id: String(amount), label: counted(amount, unit) }));
    const answer = yield* choose('todo', purpose, [
      ...told,
      { id: ROLL_HERE, label: `Roll ${amountText(notation)} here` },
    ]);
    if (answer !== ROLL_HERE) return Number(answer);
  }
  return Math.max(0, (yield* rollAmount('todo', notation, purpose)).total);
}

const namesOf = (scene: Scene, ids: readonly CreatureId[]): string =>
  ids.length > 6 ? `${ids.length} creatures` : listed(ids.map((id) => nameOf(scene, id)));

function* leaveEffect(start: Scene, step: EffectStep, delivery: Delivery): Rolling<Scene> {
  const { topic, origin, user, here } = delivery;
  const { modifiers, condition, aura, moves, note, endsWithFight, part, sameAs } = step;
  const name = part ? `${delivery.name} (${part})` : delivery.name;
  const turns = step.turns === undefined ? undefined : yield* settle(step.turns, `${name}: how long`, 'turn', delivery);
  if (turns === 0) {
    yield* say(`${name} lasts 0 turns, and does nothing.`);
    return start;
  }
  const phrase = effectText(start.book, step, turns);
  // A wall or a light has no bearer to name: it only runs on its caster's clock.
  const unborne = (note || aura) && here.length === 1 && here[0] === user;
  yield* tellOthers(delivery, `${name} takes hold. ${capitalized(phrase)}`);
  if (delivery.tell && here.length > 0) yield* say(`Already added for ${namesOf(start, here)}.`);
  else if (here.length > 0) yield* say(unborne ? `${capitalized(phrase)}.` : `${namesOf(start, here)}: ${phrase}.`);
  const key = [sameAs ?? topic, part].filter(Boolean).join('/');
  const effect = { key, name, origin, topic, caster: user, modifiers, condition, aura, moves, note, endsWithFight };
  let scene = start;
  for (const id of here) {
    scene = yield* bestow(scene, id, {
      ...effect,
      turns: turns && turns - Number(step.countsTurnInHand === true && id === user),
    });
  }
  return scene;
}

function* mend(start: Scene, { amount }: StepOf<'heal'>, delivery: Delivery): Rolling<Scene> {
  const points =
    amount === undefined ? undefined : yield* settle(amount, `${delivery.name}: how much`, 'hit point', delivery);
  yield* report({ total: points === undefined ? 'heals fully' : `heals ${points}` });
  yield* tellOthers(delivery, `heal ${points ?? 'fully'}`);
  let scene = start;
  for (const id of delivery.here) {
    scene = heal(scene, id, points ?? creatureOf(scene, id).damage);
    yield* say(`${nameOf(scene, id)} has ${healthText(scene, id)}.`);
  }
  return scene;
}

function* changeAilment(scene: Scene, step: StepOf<'cure' | 'afflict'>, delivery: Delivery): Rolling<Scene> {
  const state = step.do === 'cure' ? `cured of ${step.ailment}` : AFFLICTED[step.ailment];
  if (delivery.here.length > 0) yield* say(`${namesOf(scene, delivery.here)}: ${state}.`);
  yield* tellOthers(delivery, step.do === 'cure' ? state : `it is ${state}`);
  return delivery.here.reduce((sofar, id) => setAilment(sofar, id, step.ailment, step.do === 'afflict'), scene);
}

function* strikeDown(start: Scene, delivery: Delivery): Rolling<Scene> {
  yield* tellOthers(delivery, 'it dies');
  let scene = start;
  for (const id of delivery.here) scene = yield* slay(scene, id);
  return scene;
}

function* summon(scene: Scene, { table }: StepOf<'summon'>, delivery: Delivery): Rolling<Scene> {
  const { text, count, cost, grants } = yield* rollOnTable(scene.book.spellTables[table]);
  const { user, paid = 0 } = delivery;
  if (cost !== undefined) {
    yield* say(`Nothing answers, so it costs only ${Math.min(cost, paid)} mana.`);
    return user ? restoreMana(scene, user, Math.max(0, paid - cost)) : scene;
  }
  const many = count && (yield* rollAmount('todo', count, `How many ${text}`)).total;
  yield* say(`You summon ${many ? counted(many, text.slice(0, -1), text) : text}.`);
  const gift = allSpells(scene.book).get(grants ?? '');
  if (gift) return yield* runSteps(scene, gift.steps, { ...delivery, name: gift.name, topic: `spell/${grants}` });
  yield* say('The GM gives its figures.');
  return scene;
}

function* runStep(scene: Scene, step: Step, delivery: Delivery): Rolling<Scene> {
  switch (step.do) {
    case 'effect':
      return yield* leaveEffect(scene, step, delivery);
    case 'damage':
      return yield* dealDamage(scene, step, delivery);
    case 'blast':
      return yield* blast(scene, step, delivery);
    case 'volley':
      return yield* volley(scene, step, delivery);
    case 'heal':
      return yield* mend(scene, step, delivery);
    case 'cure':
    case 'afflict':
      return yield* changeAilment(scene, step, delivery);
    case 'slay':
      return yield* strikeDown(scene, delivery);
    case 'summon':
      return yield* summon(scene, step, delivery);
    case 'dispel':
      return yield* dispel(scene, step.save);
    case 'counter':
      return yield* counter(scene);
    case 'tell':
      yield* say(step.text);
      return scene;
  }
}

export function* runSteps(start: Scene, steps: readonly Step[], delivery: Delivery): Rolling<Scene> {
  let scene = start;
  for (const step of steps) {
    // No step works on the dead, but one who acts while dead by the table's leave still bears its effects.
    const here = delivery.here.filter(
      (id) => (id === delivery.user && step.do !== 'heal') || living(scene, [id]).length > 0,
    );
    scene = yield* runStep(scene, step, { ...delivery, here });
  }
  return scene;
}
