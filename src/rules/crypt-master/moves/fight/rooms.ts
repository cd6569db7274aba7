import { diceOf, writeDice } from '../../../dice/notation';
import type { Rolling } from '../../../dice/rolling';
import { choose, refuse, report, say } from '../../../dice/rolling';
import { fightersOf } from '../../figures/turn-order';
import type { FightCommand } from '../../model/commands';
import type { Treasure } from '../../model/creature';
import type { Scene } from '../../scene/scene';
import { changeFight, heroIds, isEnemy, isInFight } from '../../scene/scene';
import { addAllies } from './combatants';
import { placeFoes } from './foes';
import { endTableFight } from './loot';

type Opening = Extract<FightCommand, { type: 'open-room' }>;

const isRunning = (scene: Scene): boolean =>
  scene.fight.rooms !== undefined ||
  scene.fight.fallen.length > 0 ||
  [...scene.creatures.keys()].some((id) => isEnemy(scene, id));

function pooled(a: Treasure | undefined, b: Treasure | undefined): Treasure | undefined {
  if (!a || !b) return a ?? b;
  const [first, second] = [diceOf(a.gold), diceOf(b.gold)];
  const gold = writeDice({ terms: [...first.terms, ...second.terms], bonus: first.bonus + second.bonus });
  return { gold, exp: a.exp + b.exp, items: [...a.items, ...b.items] };
}

function* makeWay(scene: Scene, name: string): Rolling<Scene> {
  if (!isRunning(scene)) return scene;
  const way = yield* choose('running-fight', `Open ${name}: a fight is still running`, [
    { id: 'end', label: 'End it first', detail: 'shares out its loot now' },
    { id: 'join', label: 'Make it one fight', detail: 'the foes and treasure of both' },
  ]);
  if (way !== 'end') return scene;
  yield* say('The last fight is over.');
  return yield* endTableFight(scene);
}

/** Adds a room's foes and the party to the fight. The fight goes to players' phones, so it keeps only the room's ids. */
export function* openRoom(start: Scene, { room, name, foes, treasure }: Opening): Rolling<Scene> {
  const words = { what: `Open ${name}`, headline: name, topic: 'rule/initiative' };
  yield* report(words);
  if (start.fight.rooms?.some(({ adventure, id }) => adventure === room.adventure && id === room.id))
    yield* refuse(`${name} is already open, on the Table.`);
  let scene = yield* makeWay(start, name);
  // Guests stay in the order between fights, so one who is not in it was removed on purpose.
  const joining = heroIds(scene).filter((id) => !isInFight(scene, id));
  if (joining.length > 0) scene = yield* addAllies(scene, joining);
  scene = yield* placeFoes(scene, foes);
  yield* report({ ...words, total: undefined, tone: 'plain' });
  yield* say(
    fightersOf(scene).length > 0
      ? 'The party is seated.'
      : 'Nobody is here to fight yet: use Add hero, or host a table.',
  );
  const { rooms = [], treasure: earlier } = scene.fight;
  return changeFight(scene, { rooms: [...rooms, room], treasure: pooled(earlier, treasure) });
}
