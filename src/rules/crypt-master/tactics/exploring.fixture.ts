// What a party with no foe before it would do next, for tests that play whole adventures. It reads only the players' view.

import { roomHere } from '../dungeon/views';
import type { DungeonView, FeatureView, RoomView } from '../model/dungeon-view';
import { statOf } from '../queries/stats';
import { creatureOf, type Scene } from '../scene/scene';
import { heroesAble } from './heroes';

/** The ids of features and exits, or one of these. */
export const SEARCH = 'lead/search';
export const FIGHT_AGAIN = 'lead/fight';
export const READ_NOTES = 'lead/notes';
export const CONCLUDE = 'lead/end';

/** What is worth doing in a room. Several are equally good. */
type Wish = (room: RoomView) => string[];

const canTry = ({ waits, kind, task, check }: FeatureView): boolean => !waits && (kind !== 'trap' || !!(task ?? check));

const features =
  (state: FeatureView['state'], test: (feature: FeatureView) => unknown): Wish =>
  (room) =>
    room.features.flatMap((each) => (each.state === state && canTry(each) && test(each) ? each.id : []));

const first =
  (wish: Wish): Wish =>
  (room) =>
    wish(room).slice(0, 1);

const inTurn =
  (...wishes: Wish[]): Wish =>
  (room) =>
    wishes.map((wish) => wish(room)).find((ids) => ids.length > 0) ?? [];

const newWays: Wish = ({ exits }) => exits.flatMap(({ id, to, locked }) => (to || locked ? [] : id));
const retry = first(features('missed', ({ kind }) => kind !== 'trap'));

const fresh = inTurn(
  first(features('untouched', ({ kind }) => kind === 'trap')),
  ({ searched, missed }) => (searched || missed ? [] : [SEARCH]),
  first(features('untouched', ({ brings }) => !brings)),
);

const onward = inTurn(
  features('untouched', ({ brings }) => brings === 'ending'),
  newWays,
  (room) => (room.exits.some(({ to, locked }) => locked && !to) ? retry(room) : []),
);

/** What is wished for here or, failing that, the exit that leads to the nearest room where something is. */
function towards({ rooms }: DungeonView, here: RoomView, wish: Wish): string[] {
  const firstExits = new Map<number, string | undefined>([[here.number, undefined]]);
  for (const [number, exit] of firstExits) {
    const room = rooms.find((each) => each.number === number);
    if (!room) continue;
    if (wish(room).length > 0) return exit ? [exit] : wish(room);
    // The party does not pass through foes that it has run from.
    for (const { id, to, locked } of room.foes.length > 0 && exit ? [] : room.exits)
      if (to && !locked && !firstExits.has(to)) firstExits.set(to, exit ?? id);
  }
  return [];
}

/** A weary party has lost some HP or mana. In a wounded one, a hero is down to half of their HP. */
type Health = 'fresh' | 'weary' | 'wounded';

const rest = features('untouched', ({ brings }) => brings === 'rest');
const shutChests = features('missed', ({ kind }) => kind === 'chest');

/** There is always something, since a party can always turn back. */
export function leadsIn(scene: Scene, view: DungeonView): string[] {
  const health = healthOf(scene);
  const here = roomHere(view);
  if (!here) return [CONCLUDE];
  const { notes, isWon } = view.withoutGm ?? {};
  const anywhere =
    (wish: Wish): Wish =>
    () =>
      towards(view, here, (room) => (room.foes.length > 0 ? [] : wish(room)));
  const lead = inTurn(
    ({ foes }) => (foes.length > 0 ? [FIGHT_AGAIN] : []),
    (room) => (health === 'wounded' ? rest(room) : []),
    fresh,
    (room) => (health === 'fresh' ? [] : rest(room)),
    (room) => {
      const next = anywhere(inTurn(fresh, onward))(room);
      return next.length > 0 ? [...new Set([...shutChests(room), ...next])] : [];
    },
    () => towards(view, here, ({ foes }) => (foes.length > 0 ? [FIGHT_AGAIN] : [])),
    () => (isWon ? [CONCLUDE] : []),
    anywhere(
      inTurn(
        retry,
        features('untouched', () => true),
      ),
    ),
    () => (notes?.needed && notes.text === undefined ? [READ_NOTES] : []),
    anywhere(({ searched }) => (searched ? [] : [SEARCH])),
    () => [CONCLUDE],
  );
  return lead(here);
}

function healthOf(scene: Scene): Health {
  const heroes = heroesAble(scene).map((id) => ({ id, ...creatureOf(scene, id) }));
  if (heroes.some(({ id, damage }) => 2 * damage >= statOf(scene, id, 'HP'))) return 'wounded';
  return heroes.some(({ id, damage, mana }) => damage > 0 || mana < statOf(scene, id, 'Mana')) ? 'weary' : 'fresh';
}
