// The steps that undo other magic.

import { choose, chooseSome, confirm, type Rolling, refuse } from '../../../dice/rolling';
import { say } from '../../../results/telling';
import { isAmong } from '../../map/squares';
import { type Check, type CreatureId, type Effect, ELSEWHERE, type LastSpell } from '../../model';
import { checkName } from '../../queries';
import { creatureOf, foeIds, guestAt, heroIds, isWithoutGm, nameOf, type Scene } from '../../scene';
import { check } from '../changes/checks';
import { unsummon } from '../fight/foes';
import { latestSpell } from '../impacts/last-spell';
import { markEach, type PowerInUse } from './power-in-use';

const spellsOn = (scene: Scene, id: CreatureId): Effect[] =>
  creatureOf(scene, id).effects.filter(({ origin }) => origin === 'spell');

function* holds(scene: Scene, { key, name, caster = '' }: Effect, save: Check): Rolling<boolean> {
  if (scene.creatures.has(caster)) return (yield* check(scene, caster, save, `to keep ${name}`)).passed;
  return yield* confirm(`holds/${key}`, `Does the caster of ${name} pass ${checkName(save)}?`);
}

/** Those whom the table says are in the area, of those who bear a spell. */
function* askWhoIsIn(scene: Scene, save: Check): Rolling<readonly string[]> {
  if (!isWithoutGm(scene))
    yield* say(`Tell the GM: each spell in the area ends unless its caster passes ${checkName(save)}.`);
  const options = [...heroIds(scene), ...foeIds(scene)].flatMap((id) => {
    const names = spellsOn(scene, id).map(({ name }) => name);
    const detail = names.join(', ');
    return detail ? { id, label: nameOf(scene, id), detail } : [];
  });
  if (options.length === 0) return [];
  const none = { id: ELSEWHERE, label: 'None of these' };
  const caught = yield* chooseSome('area', 'Who is in the area?', [...options, none], options.length + 1);
  return caught.filter((each) => each !== ELSEWHERE);
}

/** Ends each spell in the area whose caster cannot hold it. One check serves all that one casting left. */
export function* dispel(start: Scene, save: Check, use: PowerInUse): Rolling<Scene> {
  const [{ squares }, { board }] = [use, start.fight];
  // On the board, a wall is where it stands, and not where its caster does.
  const isInArea = (id: string, { stands }: Effect): boolean =>
    !squares ||
    (stands ? (stands.board === board?.id ? stands.squares : []) : [board?.at[id]]).some(
      (at) => at && isAmong(squares, at),
    );
  const caught = squares ? [...heroIds(start), ...foeIds(start)] : yield* askWhoIsIn(start, save);
  const verdicts = new Map<string, boolean>();
  let scene = start;
  for (const id of caught) {
    for (const effect of spellsOn(scene, id).filter((each) => isInArea(id, each))) {
      const casting = `${effect.topic} ${effect.caster}`;
      const held = verdicts.get(casting) ?? (yield* holds(scene, effect, save));
      verdicts.set(casting, held);
      yield* say(`${effect.name} on ${nameOf(scene, id)} ${held ? 'holds' : 'ends'}.`);
      if (!held) scene = yield* markEach(scene, use, { do: 'lift', key: effect.key }, [id]);
    }
  }
  return scene;
}

/** The casting that a Dispel Scroll would take back, if this phone has seen it. */
function* justCast(scene: Scene): Rolling<LastSpell | undefined> {
  const latest = latestSpell(scene);
  if (!latest || latest.countered) return undefined;
  const seesAll =
    (foeIds(scene).length > 0 || isWithoutGm(scene)) && !scene.fight.seats.some((id) => guestAt(scene, id));
  if (seesAll) return latest;
  const other = { id: ELSEWHERE, label: 'Another spell' };
  const chosen = yield* choose('countered', 'Which spell was just cast?', [
    { id: latest.id, label: latest.name },
    other,
  ]);
  return chosen === latest.id ? latest : undefined;
}

/** Ruling 43: takes back all that the latest spell did, wherever it did it, and nothing else. */
export function* counter(start: Scene, use: PowerInUse): Rolling<Scene> {
  const spell = yield* justCast(start);
  if (!spell) {
    if (isWithoutGm(start)) yield* refuse('No spell has just been cast.');
    yield* say('Tell them: the spell just cast does nothing.');
    return start;
  }
  yield* say(`${spell.name} is cancelled. Its mana stays spent.`);
  const touched = [...start.creatures].flatMap(([id, { lastSpell }]) =>
    lastSpell?.id === spell.id ? [id, ...(lastSpell.reached ?? [])] : [],
  );
  const targets = [...new Set(touched)].filter((id) => id === ELSEWHERE || nameOf(start, id));
  const cause = { ...use, name: spell.name, gates: undefined, listener: 'them' };
  const scene = yield* markEach(start, cause, { do: 'counter', casting: spell.id }, targets);
  return yield* unsummon(scene, spell.id);
}
