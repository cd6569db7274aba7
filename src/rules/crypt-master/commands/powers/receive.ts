// Powers that are told aloud, from a phone where they were paid for and rolled.

import { checkRange, listed } from '../../../basics';
import { forbid, insist, type Rolling, refuse } from '../../../dice/rolling';
import { totalHeading } from '../../../results/event-words';
import { headWith, report, say } from '../../../results/telling';
import { allSpells, type Book, type Listed, onOffer } from '../../book';
import { type CreatureId, ELSEWHERE, type Power, RANGES, type Spell } from '../../model';
import { change, creatureOf, foeAt, nameOf, type Scene } from '../../scene/scene';
import { requireAlive } from '../changes/health';
import { land } from '../impacts/land';
import { newCasting, withLastSpell } from '../impacts/last-spell';
import type { Source } from './power-in-use';
import { usePower } from './use-power';

export interface Receivable extends Source {
  power: Power;
  friendly: boolean;
  homebrew?: boolean;
}

function fromSpell(spell: Spell): Power | undefined {
  // What is stolen must have a thief to go to.
  if (spell.steps.some((step) => step.do === 'theft')) return undefined;
  if (spell.contact) return { ...spell.contact, target: 'foe' };
  // The caster keeps the aura, and those under it get its condition.
  const steps = spell.steps.flatMap((step) =>
    step.do === 'effect' && step.aura ? [{ ...step, aura: undefined, condition: step.aura }] : [],
  );
  return steps.length > 0 ? { target: 'foes', steps } : spell;
}

/** Every spell, item and ability that one creature can use on another. */
export function receivables(book: Book): Receivable[] {
  const of = (origin: Source['origin'], id: string, entry: Listed<{ name: string }>, power?: Power): Receivable[] => {
    if (!power || power.target === 'self') return [];
    const friendly = power.target === 'ally' || power.target === 'party';
    return [{ name: entry.name, origin, topic: `${origin}/${id}`, power, friendly, homebrew: entry.homebrew }];
  };
  return [
    ...onOffer(allSpells(book)).flatMap(([id, spell]) => of('spell', id, spell, fromSpell(spell))),
    ...onOffer(book.items).flatMap(([id, item]) => of('item', id, item, item.use)),
    ...[...book.abilities].flatMap(([id, ability]) => of('ability', id, ability, ability.use)),
  ];
}

/** With `resisting`, the creature first rolls the check that the spell allows. Otherwise it has already failed it. */
export function* receive(scene: Scene, id: CreatureId, topic: string, resisting = false): Rolling<Scene> {
  const { power, name, origin, friendly } =
    receivables(scene.book).find((each) => each.topic === topic) ?? (yield* refuse('That is not in the book.'));
  const resist = resisting ? power.resist : undefined;
  yield* report({
    what: `${resist ? 'Resist' : 'Receive'} ${name}`,
    headline: name,
    tone: friendly ? 'good' : 'bad',
    topic,
  });
  yield* requireAlive(scene, id);
  if (power.only && !power.only.some((type) => type === foeAt(scene, id)?.kind.type))
    yield* forbid(`${nameOf(scene, id)} is not ${listed(power.only, 'or')}, so ${name} has no effect.`);
  const gates = { verdict: power.verdict, resist, check: power.target === 'ally' ? power.check : undefined };
  const casting = origin === 'spell' ? yield* newCasting(scene) : undefined;
  const after = yield* usePower(scene, power, { name, origin, topic, casting, told: true, targets: [id], gates }, true);
  if (after === scene && resist) yield* say(`${name} has no effect.`);
  if (!casting || after === scene) return after;
  const noted = withLastSpell(scene, after, casting, name);
  const { lastSpell } = creatureOf(noted, id);
  return change(noted, id, { lastSpell: lastSpell && { ...lastSpell, reached: [ELSEWHERE] } });
}

export function* receiveHealing(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Healed for ${amount}`, headline: 'Healing', tone: 'good', topic: 'rule/death' });
  yield* insist(checkRange('Healing', amount, RANGES.amount));
  yield* requireAlive(scene, id);
  const landed = yield* land(scene, id, { name: 'Healing', origin: 'table', marks: [{ do: 'heal', amount }] });
  yield* headWith(totalHeading);
  return landed;
}
