// The steps that undo other magic.
import { choose, chooseSome, confirm, type Rolling, say } from '../../../dice/rolling';
import { checkName } from '../../figures/check-odds';
import type { Check, Spell } from '../../model/content';
import type { CreatureId, Effect } from '../../model/creature';
import { allSpells } from '../../scene/all-spells';
import { creatureOf, foeIds, heroIds, nameOf, type Scene } from '../../scene/scene';
import { check } from '../basic/checks';
import { lift } from '../basic/effects';
import { ELSEWHERE, isHere } from './aim';

const spellsOn = (scene: Scene, id: CreatureId): Effect[] =>
  creatureOf(scene, id).effects.filter(({ origin }) => origin === 'spell');

const enchanted = (scene: Scene): CreatureId[] =>
  [...heroIds(scene), ...foeIds(scene)].filter((id) => spellsOn(scene, id).length > 0);

function* holds(scene: Scene, { name, caster }: Effect, save: Check): Rolling<boolean> {
  if (!caster || !isHere(scene, caster))
    return yield* confirm('todo', `Does the caster of ${name} pass ${checkName(save)}?`);
  return (yield* check(scene, caster, save, `to keep ${name}`)).passed;
}

/** Ends each spell in the area whose caster cannot hold it. One check serves all that one casting left. */
export function* dispel(start: Scene, save: Check): Rolling<Scene> {
  yield* say(`Tell the GM: each spell in the area ends unless its caster passes ${checkName(save)}.`);
  const options = enchanted(start).map((id) => ({
    id,
    label: nameOf(start, id),
    detail: spellsOn(start, id)
      .map(({ name }) => name)
      .join(', '),
  }));
  if (options.length === 0) return start;
  const caught = yield* chooseSome(
    'todo',
    'Who is in the area?',
    [...options, { id: ELSEWHERE, label: 'None of these' }],
    options.length + 1,
  );
  const verdicts = new Map<string, boolean>();
  let scene = start;
  for (const id of caught.filter((each) => each !== ELSEWHERE)) {
    for (const effect of spellsOn(scene, id)) {
      const casting = `${effect.topic} ${effect.caster}`;
      const held = verdicts.get(casting) ?? (yield* holds(scene, effect, save));
      verdicts.set(casting, held);
      yield* say(`${effect.name} on ${nameOf(scene, id)} ${held ? 'holds' : 'ends'}.`);
      if (!held) scene = lift(scene, id, ({ key }) => key === effect.key);
    }
  }
  return scene;
}

/** Cancels the spell just cast. If it left an effect on this phone, that goes from everyone who has it. */
export function* counter(scene: Scene): Rolling<Scene> {
  const bearers = enchanted(scene);
  const spellAt = (topic: string): Spell | undefined => allSpells(scene.book).get(topic.replace('spell/', ''));
  const spells = new Map(
    bearers.flatMap((id) => spellsOn(scene, id).map(({ topic = '', name }) => [topic, spellAt(topic)?.name ?? name])),
  );
  const options = [...[...spells].map(([id, label]) => ({ id, label })), { id: ELSEWHERE, label: 'Another spell' }];
  const topic = spells.size > 0 ? yield* choose('todo', 'Which spell was just cast?', options) : ELSEWHERE;
  yield* say(
    topic === ELSEWHERE ? 'Tell them: the spell just cast does nothing.' : `${spells.get(topic)} is cancelled.`,
  );
  const countered = (effect: Effect): boolean => effect.topic === topic;
  return bearers
    .filter((id) => spellsOn(scene, id).some(countered))
    .reduce((sofar, id) => lift(sofar, id, countered), scene);
}
