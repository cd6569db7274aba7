import { capitalized, checkLength, checkRange, readName } from '../../../basics';
import { freshId, insist, type Rolling, refuse } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import type { CreatureId, Effect, PresetEffect } from '../../model';
import { MODIFIABLE, MOST_EFFECTS, PROSE_LENGTH, RANGES } from '../../model';
import { effectText, GREAT_BLOW, isRouted, shownBlow } from '../../queries';
import { change, creatureOf, type Scene } from '../../scene';
import { hindranceOf } from '../../turn/state';

/** The same effect again renews its duration; different effects add up. A boss that is held or routed loses its great blow. */
export function* addEffect(start: Scene, id: CreatureId, effect: Effect): Rolling<Scene> {
  const { effects, name } = creatureOf(start, id);
  const index = effects.findIndex(({ key }) => key === effect.key);
  if (index < 0 && effects.length >= MOST_EFFECTS)
    yield* refuse(`${name} already has ${MOST_EFFECTS} effects. End one first.`);
  const scene = change(start, id, { effects: index < 0 ? [...effects, effect] : effects.with(index, effect) });
  const isStopped = shownBlow(scene, id) && (hindranceOf(scene, id, 'attack') || isRouted(scene, id));
  return isStopped ? lift(scene, id, ({ key }) => key === GREAT_BLOW) : scene;
}

export const lift = (scene: Scene, id: CreatureId, ends: (effect: Effect) => boolean): Scene =>
  change(scene, id, { effects: creatureOf(scene, id).effects.filter((effect) => !ends(effect)) });

/** A homebrew effect, known by `presetId`, renews itself. One that is typed in is a new effect each time. */
export function* addPresetEffect(
  scene: Scene,
  id: CreatureId,
  preset: PresetEffect,
  presetId?: string,
): Rolling<Scene> {
  const name = yield* insist(readName(preset.name));
  const { modifiers, condition, aura, moves, note, turns } = preset;
  yield* insist(checkRange('Turns', turns ?? 0, RANGES.turns));
  yield* insist(checkRange('Movement rolls', moves ?? 1, [1, RANGES.turns[1]]));
  yield* insist(checkLength('A note', note ?? '', PROSE_LENGTH));
  for (const stat of MODIFIABLE) yield* insist(checkRange(stat, modifiers?.[stat] ?? 0, RANGES.stat));
  const key = `custom/${presetId ?? (yield* freshId())}`;
  const effect: Effect = { key, name, origin: 'custom', modifiers, condition, aura, moves, note, turns };
  yield* report({ what: `Add ${name}`, headline: name, topic: 'rule/effects' });
  yield* say(`${capitalized(effectText(scene.book, effect, turns))}.`);
  return yield* addEffect(scene, id, effect);
}

function* effectAt(scene: Scene, id: CreatureId, key: string): Rolling<Effect> {
  return (
    creatureOf(scene, id).effects.find((effect) => effect.key === key) ?? (yield* refuse('That effect has ended.'))
  );
}

export function* endEffect(scene: Scene, id: CreatureId, key: string): Rolling<Scene> {
  const { name, topic } = yield* effectAt(scene, id, key);
  yield* report({ what: `End ${name}`, headline: `${name} ends`, topic });
  return lift(scene, id, (effect) => effect.key === key);
}

/** Edits what is left of an effect: its movement rolls if it counts those, otherwise its turns. */
export function* retimeEffect(scene: Scene, id: CreatureId, key: string, left: number): Rolling<Scene> {
  const effect = yield* effectAt(scene, id, key);
  const unit = effect.moves === undefined ? 'turns' : 'moves';
  yield* insist(checkRange(`The ${unit} left`, left, [Number(unit === 'moves'), RANGES.turns[1]]));
  yield* report({ what: `Edit ${effect.name}`, headline: effect.name, topic: 'rule/effects' });
  yield* say(`${capitalized(unit)} left: ${left}.`);
  return yield* addEffect(scene, id, { ...effect, [unit]: left });
}
