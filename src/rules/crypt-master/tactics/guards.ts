import { placeOn } from '../board/field';
import { isSafe } from '../board/moves';
import { reaches, sees, strikeReach } from '../board/reach';
import { sideOf } from '../forecasts/targets';
import { cheapest } from '../map/squares';
import type { CreatureId, Foe } from '../model';
import { living, stagesOver } from '../queries';
import { foeAt, isEnemy, type Scene } from '../scene/scene';
import { apart, type Mover } from './footwork';

// How a boss and its guards stand on the board.

const fellowsOf = (scene: Scene, id: CreatureId, test: (foe: Foe) => unknown): CreatureId[] =>
  living(scene, sideOf(scene, isEnemy(scene, id))).filter((each) => {
    const foe = foeAt(scene, each);
    return foe && each !== id && test(foe);
  });

/** In its first stage, a boss whose great blow carries leaves the fighting to its guards. */
export const keepsBack = (scene: Scene, id: CreatureId, { kind: { greatBlow } }: Foe): boolean =>
  greatBlow !== undefined &&
  greatBlow.area !== 'around' &&
  stagesOver(scene, id) === 0 &&
  fellowsOf(scene, id, ({ kind }) => kind.guard).length > 0;

/** In squares along rows and columns. */
const NEAR_ITS_BOSS = 2;

/** The square near its boss from which a guard can strike, and which hides that boss from most of its quarry. */
export function postOf(mover: Mover, quarry: readonly CreatureId[]): number | undefined {
  const { scene, field, id, at } = mover;
  const boss = placeOn(scene, fellowsOf(scene, id, (foe) => foe.boss)[0] ?? '');
  if (boss < 0) return undefined;
  const [moves, reach, places] = [mover.moves(), strikeReach(scene, id), quarry.map((each) => placeOn(scene, each))];
  const watchers = places.filter((place) => sees(field, place, boss, id));
  const worth = (post: number): number => {
    const posted = { ...field, pieces: field.pieces.with(post, 'guard') };
    const hidden = watchers.filter((place) => !sees(posted, place, boss, id)).length;
    const strikes = places.some((place) => reaches(field, reach, post, place, id));
    return 20 * hidden + 30 * Number(strikes) - Math.min(...places.map((place) => apart(field, post, place)));
  };
  const near = [at, ...moves.ends.filter((end) => isSafe(moves, end))].filter(
    (post) => apart(field, post, boss) <= NEAR_ITS_BOSS,
  );
  return cheapest(near, (post) => -worth(post));
}
