import { guestAt, heroIds, isInFight, type Scene } from '../scene/scene';

/** Everyone whom the GM can give something: heroes here and on linked phones, and players who are not linked. */
export const granteesOf = (scene: Scene): string[] => [...heroIds(scene), ...scene.fight.guests.map(({ id }) => id)];

/** Those of them who have not been removed from the order. */
export const presentGrantees = (scene: Scene): string[] =>
  granteesOf(scene).filter((id) => (guestAt(scene, id) ? isInFight(scene, id) : !scene.fight.removed?.includes(id)));
