// Marks that a dungeon and its thieves leave.

import { type Rolling, roll, rollAmount } from '../../../dice/rolling';
import { happened, headline, report, say, sayOf } from '../../../results/telling';
import { CHECK_DIE, type CreatureId, ELSEWHERE, type Foe, type Impact, type Mark, type MarkOf } from '../../model';
import { statOf } from '../../queries';
import type { Scene } from '../../scene';
import { change, creatureOf, foeAt, looseGearOf, nameOf, queueImpact, subjectOf, takeAway } from '../../scene';
import { giftText } from '../../traits/marks';
import { VERDICT_NAMES } from '../../wording/room-text';
import { rollTrial, tellHost, verdictOf } from '../changes/checks';
import { heal, healthText } from '../changes/health';

export function* answerAttempt(scene: Scene, id: CreatureId, { attempt }: MarkOf<'attempt'>): Rolling<Scene> {
  return yield* tellHost(scene, id, attempt, yield* rollTrial(scene, id, attempt));
}

export function* tellStory(scene: Scene, _: CreatureId, { text, tried }: MarkOf<'story'>): Rolling<Scene> {
  const { face, verdict } = tried ?? {};
  const passed = verdict === 'passed';
  if (face) yield* report({ ...verdictOf({ face, passed }), rolls: [{ sides: CHECK_DIE, faces: [face] }] });
  else if (verdict) yield* headline(VERDICT_NAMES[verdict], passed ? 'good' : 'bad');
  if (text) yield* say(text);
  return scene;
}

export function* takeRest(start: Scene, id: CreatureId, mark: MarkOf<'rest'>): Rolling<Scene> {
  const { damage, name } = creatureOf(start, id);
  const mana = statOf(start, id, 'Mana');
  const scene = change(heal(start, id, Math.min(mark.heal ?? damage, damage)), id, { mana });
  if (mark.heal !== 0) yield* sayOf(name, `${healthText(scene, id)}${mana > 0 ? ', and full mana' : ''}`);
  else if (mana > 0) yield* sayOf(name, 'all mana is back');
  return scene;
}

/** Ruling 53: a foe loses the last thing that it stole or else its gold, which is then no part of the loot. */
function* robFoe(scene: Scene, id: CreatureId, { name, kind, stolen = [] }: Foe, to: string): Rolling<Scene> {
  const items = stolen.slice(-1).map(({ owner: _, ...item }) => item);
  const gold = items.length > 0 ? 0 : (yield* rollAmount(`gold/${kind.gold}`, kind.gold, `Gold from ${name}`)).total;
  const gift: Mark = { do: 'gift', ...(gold > 0 ? { gold } : { items }) };
  const isEmpty = gold <= 0 && items.length === 0;
  yield* say(isEmpty ? `${name} has nothing to take.` : `${name} is robbed of ${giftText(gift)}.`);
  const left = stolen.length > 1 ? stolen.slice(0, -1) : undefined;
  // A looter has nothing left to run with.
  const job = kind.job === 'looter' ? undefined : kind.job;
  const robbed = change(scene, id, items.length > 0 ? { stolen: left } : { kind: { ...kind, gold: '0', job } });
  if (isEmpty) return robbed;
  return queueImpact(robbed, { to, impact: { name: `Taken from ${name}`, origin: 'table', marks: [gift] } });
}

/** Ruling 53: a hero loses one item, at random, that is not worn or in hand. A spare of what is in hand can go. */
export function* sufferTheft(scene: Scene, id: CreatureId, { by = ELSEWHERE, ...impact }: Impact): Rolling<Scene> {
  const foe = foeAt(scene, id);
  if (foe) return yield* robFoe(scene, id, foe, by);
  const [victim, thief] = [nameOf(scene, id), nameOf(scene, by) || 'The thief'];
  const pack = looseGearOf(creatureOf(scene, id));
  const hint = pack.map(({ name }, index) => `${index + 1}: ${name}`).join(', ');
  const face = pack.length > 1 ? (yield* roll('theft', 1, pack.length, 'What is stolen', { hint })).total : 1;
  const taken = pack[face - 1];
  if (!taken) {
    yield* say(`${victim} has nothing loose to steal.`);
    return scene;
  }
  yield* happened({ type: 'robbed', who: subjectOf(scene, id), by: thief, item: taken.name });
  const item = { item: taken.item, name: taken.name, count: 1 };
  const word: Impact = { ...impact, by: id, marks: [{ do: 'stolen', item }] };
  return queueImpact(takeAway(scene, id, taken.item), { to: by, impact: word, listener: 'the GM' });
}

export function keepStolen(scene: Scene, id: CreatureId, { item }: MarkOf<'stolen'>, { by }: Impact): Scene {
  const thief = foeAt(scene, id);
  return thief && by ? change(scene, id, { stolen: [...(thief.stolen ?? []), { ...item, owner: by }] }) : scene;
}
