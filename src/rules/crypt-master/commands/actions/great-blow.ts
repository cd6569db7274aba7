import { chooseSome, type Rolling, rollCombat } from '../../../dice/rolling';
import { happened, say } from '../../../results/telling';
import { caughtIn, greatBlowSquares } from '../../board/areas';
import { fieldOf, placeOn } from '../../board/field';
import { enemiesOf } from '../../forecasts/targets';
import type { CreatureId, GreatBlow, Impact } from '../../model';
import { GREAT_BLOW, isRouted, shownBlow, stagesOver } from '../../queries';
import { foeAt, nameOf, type Scene, subjectOf } from '../../scene';
import { hindranceOf } from '../../turn/state';
import { addEffect, lift } from '../changes/effects';
import { deliverToEach } from '../impacts/deliver';

// A boss shows its great blow as its turn ends, and the blow falls as its next begins.

const withoutBlow = (scene: Scene, id: CreatureId): Scene =>
  shownBlow(scene, id) ? lift(scene, id, ({ key }) => key === GREAT_BLOW) : scene;

/** Where the table is to mark it, with miniatures. */
const PLACES: Record<GreatBlow['area'], (target: string) => string> = {
  line: (target) => `along the row, column or diagonal nearest to ${target}`,
  burst: (target) => `on the 3×3 squares about ${target}`,
  around: () => 'on the eight squares around it',
};

/** One that can do nothing, or has nobody to aim at, loses the blow that it had shown. */
export function* showGreatBlow(start: Scene, id: CreatureId, quarry: readonly CreatureId[]): Rolling<Scene> {
  const { name: who, kind, turn } = foeAt(start, id) ?? {};
  const [scene, field, { board }] = [withoutBlow(start, id), fieldOf(start), start.fight];
  const target = quarry[(turn ?? 0) % quarry.length];
  if (!kind?.greatBlow || !target || hindranceOf(scene, id, 'attack') || isRouted(scene, id)) return scene;
  const { name, area } = kind.greatBlow;
  const squares = field && placeOn(scene, id) >= 0 ? greatBlowSquares(scene, field, id, kind.greatBlow, quarry) : [];
  if (field && squares.length === 0) return scene;
  const note = `it falls ${field ? 'on any hero on the red squares' : PLACES[area](nameOf(scene, target))}`;
  yield* say(`${who} readies ${name}. Next turn ${note}${field ? '' : ': mark them now'}.`);
  const shown = { key: GREAT_BLOW, name: `${name}, next turn`, origin: 'custom', topic: 'rule/bosses' } as const;
  return yield* addEffect(scene, id, { ...shown, note, stands: board && { board: board.id, squares } });
}

const NOBODY = { id: 'nobody', label: 'Nobody', alone: true };

function* whoIsCaught(scene: Scene, id: CreatureId, name: string): Rolling<string[]> {
  const [field, enemies] = [fieldOf(scene), enemiesOf(scene, id)];
  if (field)
    return caughtIn(field, shownBlow(scene, id)?.stands?.squares ?? []).filter((each) => enemies.includes(each));
  const options = [NOBODY, ...enemies.map((each) => ({ id: each, label: nameOf(scene, each) }))];
  const question = `${name} falls. Who is on its squares?`;
  const chosen = yield* chooseSome(`${GREAT_BLOW}/${id}`, question, options, enemies.length);
  return enemies.filter((each) => chosen.includes(each));
}

/** It takes none of the turn, and spares its own side. One roll serves all whom it catches, and each defends alone. */
export function* landGreatBlow(start: Scene, id: CreatureId): Rolling<Scene> {
  const { name = '', dice = 0 } = foeAt(start, id)?.kind.greatBlow ?? {};
  if (!shownBlow(start, id) || hindranceOf(start, id, 'attack')) return start;
  const [who, caught] = [subjectOf(start, id), yield* whoIsCaught(start, id, name)];
  const scene = withoutBlow(start, id);
  const count = caught.length > 0 ? dice + stagesOver(scene, id) : 0;
  const { total: skulls } = yield* rollCombat(`${GREAT_BLOW}/${id}/dice`, count, ['skull'], name);
  yield* happened({ type: 'great-blow', who, name, caught: caught.map((each) => subjectOf(start, each)), skulls });
  const marks: Impact['marks'] = [{ do: 'blow', damage: skulls }];
  const impact: Impact = { name, origin: 'attack', topic: 'rule/bosses', by: id, marks };
  return skulls > 0 ? yield* deliverToEach(scene, caught, impact) : scene;
}
