// What the GM does to the open room without a roll.

import { capitalized, counted } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { report } from '../../../results/telling';
import { EXIT_NAMES, featuresOf } from '../../dungeon/features';
import { exitsFrom } from '../../map/exits';
import type { FightCommand } from '../../model';
import { enemiesStanding } from '../../queries';
import { changeAdventure, forgotten, note } from '../../scene/runs';
import type { Scene } from '../../scene/scene';
import { requirePlace } from './endings';
import { livingParty, markAll } from './outcomes';

export function* setByHand(
  scene: Scene,
  { type, id }: FightCommand & { type: 'show' | 'unlock' | 'reset' },
): Rolling<Scene> {
  const { key, adventure, room } = yield* requirePlace(scene);
  const feature = featuresOf(adventure, room).find((each) => each.id === id);
  const exit = exitsFrom(adventure, room.id).find((each) => each.id === id);
  const name = feature?.name ?? (exit ? `the ${EXIT_NAMES[exit.kind]}` : yield* refuse('That is not in this room.'));
  const [verb, done] = { show: ['Reveal', 'revealed'], unlock: ['Unlock', 'unlocked'], reset: ['Reset', 'as it was'] }[
    type
  ];
  yield* report({ what: `${verb} ${name}`, headline: `${capitalized(name)}: ${done}` });
  if (type !== 'reset') return note(scene, key, type === 'show' ? 'found' : 'unlocked', [id]);
  const ids = [id, ...(feature?.success?.opens ?? [])];
  return changeAdventure(scene, key, (each) =>
    forgotten(forgotten(each, ['found'], [id]), ['done', 'missed', 'failed', 'closed', 'unlocked'], ids),
  );
}

/** Ruling 55: between fights, turns pass for the whole party. */
export function* passTime(scene: Scene, turns: number): Rolling<Scene> {
  const name = `${counted(turns, 'turn')} ${turns === 1 ? 'passes' : 'pass'}`;
  const topic = 'rule/turns';
  yield* report({ what: `Pass ${counted(turns, 'turn')}`, headline: name, topic });
  if (enemiesStanding(scene) > 0) yield* refuse('In a fight, each takes a turn in order.');
  return yield* markAll(scene, livingParty(scene), { name, origin: 'table', topic }, { do: 'time', turns });
}
