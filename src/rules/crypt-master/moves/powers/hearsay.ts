// Powers that arrive by word of mouth, from a phone where they were paid for and rolled.
import { insist, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { checkRange } from '../../../typed-input';
import type { Power } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import { RANGES } from '../../model/vocabulary';
import { allSpells } from '../../scene/all-spells';
import { type Book, onOffer } from '../../scene/rulebook';
import type { Scene } from '../../scene/scene';
import { openCheck } from '../basic/checks';
import { requireAlive } from '../basic/health';
import type { Source } from './power-in-use';
import { runSteps } from './steps';

export interface Receivable extends Source {
  power: Power;
  friendly: boolean;
  homebrew?: boolean;
}

/** Rolled damage is taken with Hurt or Defend, and death with Hurt. */
const leavesSomething = ({ steps }: Power): boolean =>
  steps.some((step) => ['effect', 'heal', 'cure', 'afflict'].includes(step.do));

export function receivables(book: Book): Receivable[] {
  const spells = onOffer(allSpells(book)).flatMap(([id, spell]): Receivable[] => {
    const source = { name: spell.name, origin: 'spell', topic: `spell/${id}`, homebrew: spell.homebrew } as const;
    if (spell.contact) return [{ ...source, power: spell.contact, friendly: false }];
    // An aura's caster keeps its clock; those under it take the condition itself.
    const steps = spell.steps.flatMap((step) =>
      step.do === 'effect' && step.aura ? [{ ...step, aura: undefined, condition: step.aura }] : [],
    );
    if (steps.length > 0) return [{ ...source, power: { target: 'foes', steps }, friendly: false }];
    const friendly = spell.target === 'ally' || spell.target === 'party';
    return spell.target !== 'self' && leavesSomething(spell) ? [{ ...source, power: spell, friendly }] : [];
  });
  const items = onOffer(book.items).flatMap(([id, { name, use, homebrew }]): Receivable[] =>
    use?.target === 'ally' ? [{ name, origin: 'item', topic: `item/${id}`, power: use, friendly: true, homebrew }] : [],
  );
  return [...spells, ...items];
}

/** With `resist`, the creature first rolls the check that the spell allows. Otherwise it has already landed. */
export function* receive(scene: Scene, id: CreatureId, topic: string, resist = false): Rolling<Scene> {
  const { power, name, origin, friendly } =
    receivables(scene.book).find((each) => each.topic === topic) ?? (yield* refuse('That is not in the book.'));
  const resisting = resist && power.resist !== undefined;
  yield* report({
    what: `${resisting ? 'Resist' : 'Receive'} ${name}`,
    headline: name,
    tone: friendly ? 'good' : 'bad',
    topic,
  });
  yield* requireAlive(scene, id);
  const test = resisting ? power.resist : power.check;
  if (test) {
    const { passed } = yield* openCheck(scene, id, test, `${resisting ? 'against' : 'for'} ${name}`);
    if (passed === resisting) {
      yield* say(`${name} has no effect.`);
      return scene;
    }
  }
  return yield* runSteps(scene, power.steps, { name, origin, topic, here: [id] });
}

export function* receiveHealing(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Healed for ${amount}`, headline: 'Healing', tone: 'good', topic: 'rule/death' });
  yield* insist(checkRange('Healing', amount, RANGES.amount));
  yield* requireAlive(scene, id);
  const source = { name: 'Healing', origin: 'spell', topic: '' } as const;
  return yield* runSteps(scene, [{ do: 'heal', amount: String(amount) }], { ...source, here: [id] });
}
