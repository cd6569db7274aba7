import type { Rolling } from '../../../dice/rolling';
import { headline, roll, say, sayOf } from '../../../dice/rolling';
import { statOf } from '../../figures/stats';
import type { CreatureId } from '../../model/creature';
import type { Impact, MarkOf } from '../../model/impact';
import { ELSEWHERE } from '../../model/vocabulary';
import { takeAway } from '../../scene/carrying';
import type { Scene } from '../../scene/scene';
import { atHand, change, creatureOf, foeAt, gearOf, nameOf, queueImpact } from '../../scene/scene';
import { VERDICT_NAMES } from '../../wording/room-text';
import { rollTrial, tellHost } from '../basic/checks';
import { heal, healthText } from '../basic/health';

// Marks that a dungeon and its thieves leave.

export function* answerAttempt(scene: Scene, id: CreatureId, { attempt }: MarkOf<'attempt'>): Rolling<Scene> {
  return yield* tellHost(scene, id, attempt, yield* rollTrial(scene, id, attempt));
}

export function* tellStory(scene: Scene, _: CreatureId, { text, verdict }: MarkOf<'story'>): Rolling<Scene> {
  if (verdict) yield* headline(VERDICT_NAMES[verdict], verdict === 'passed' ? 'good' : 'bad');
  if (text) yield* say(text);
  return scene;
}

export function* takeRest(start: Scene, id: CreatureId, mark: MarkOf<'rest'>): Rolling<Scene> {
  const { damage, name } = creatureOf(start, id);
  const mana = statOf(start, id, 'Mana');
  const scene = change(heal(start, id, Math.min(mark.heal ?? damage, damage)), id, { mana });
  yield* sayOf(name, `${healthText(scene, id)}${mana > 0 ? ', and full mana' : ''}`);
  return scene;
}

/** Ruling 53: one item, at random, that is not worn or in hand. A spare of what is in hand can go. */
export function* sufferTheft(scene: Scene, id: CreatureId, { by = ELSEWHERE, ...impact }: Impact): Rolling<Scene> {
  const [victim, thief] = [nameOf(scene, id), nameOf(scene, by) || 'The thief'];
  const pack = gearOf(creatureOf(scene, id)).filter((carried) => atHand(carried) > Number(carried.equipped === true));
  const hint = pack.map(({ name }, index) => `${index + 1}: ${name}`).join(', ');
  const face = pack.length > 1 ? (yield* roll('theft', 1, pack.length, 'What is stolen', { hint })).total : 1;
  const taken = pack[face - 1];
  yield* say(taken ? `${thief} steals ${victim}’s ${taken.name}.` : `${victim} has nothing loose to steal.`);
  if (!taken) return scene;
  const item = { item: taken.item, name: taken.name, count: 1 };
  const word: Impact = { ...impact, by: id, marks: [{ do: 'stolen', item }] };
  return queueImpact(takeAway(scene, id, taken.item), { to: by, impact: word, listener: 'the GM' });
}

export function keepStolen(scene: Scene, id: CreatureId, { item }: MarkOf<'stolen'>, { by }: Impact): Scene {
  const thief = foeAt(scene, id);
  return thief && by ? change(scene, id, { stolen: [...(thief.stolen ?? []), { ...item, owner: by }] }) : scene;
}
