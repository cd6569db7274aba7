// What ends with a fight, and what ends with a quest.
import { offer, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { listed } from '../../../wording';
import { isDead, statOf } from '../../figures/stats';
import { type CreatureId, type Effect, type Hero, isHero } from '../../model/creature';
import {
  change,
  changeFight,
  classOf,
  foeIds,
  heroIds,
  heroOf,
  isHeroAt,
  nameOf,
  type Scene,
  without,
} from '../../scene/scene';
import { ailingText, canRollOut } from '../basic/turn';
import { acquire, changePurse } from './items';

function standDown(scene: Scene, id: CreatureId): Scene {
  const hero = heroOf(scene, id);
  return change(scene, id, {
    turn: 0,
    toggled: [],
    spent: hero.spent.filter((ability) => !scene.book.abilities.get(ability)?.peaceful),
    effects: hero.effects.filter((effect) => !effect.endsWithFight),
    gear: hero.gear.map(({ thrown: _, ...carried }) => carried),
    unconfirmedHit: undefined,
  });
}

/** The fight is over for these heroes. */
export function* leaveFight(start: Scene, ids: readonly CreatureId[]): Rolling<Scene> {
  for (const id of ids) {
    const { name, gear, effects, ailments } = heroOf(start, id);
    const thrown = gear.filter((carried) => carried.thrown).map((carried) => carried.name);
    if (thrown.length > 0) yield* say(`${name} picks up the ${listed(thrown)}.`);
    for (const effect of effects.filter((each) => each.endsWithFight)) yield* say(`${effect.name} ends.`);
    if (ailments.length > 0 && !isDead(start, id)) yield* say(`${name} is still ${ailingText(start, id)}.`);
    if (canRollOut(start, id)) {
      yield* offer(ids.length > 1 ? `Roll turns for ${name}` : 'Roll turns', {
        on: 'creature',
        type: 'roll-out',
        actor: id,
      });
    }
  }
  return ids.reduce(standDown, start);
}

export function* endFight(scene: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/turns' });
  const after = yield* leaveFight(scene, [id]);
  if (canRollOut(after, id)) yield* say('You can keep rolling turns until cured, or down to 1 hit point.');
  return after;
}

/** An unspent elixir and an open-ended effect of the table's own are no spells, and stay. */
const outlastsQuest = ({ origin, turns, moves }: Effect): boolean =>
  origin === 'custom' ? turns === undefined : origin === 'item' && moves !== undefined;

/** A mercenary leaves with what he came with, and hands the rest to his employer or, failing that, to another hero. */
function* dismiss(start: Scene, id: CreatureId, mercenary: Hero, heirs: readonly CreatureId[]): Rolling<Scene> {
  const own = classOf(start.book, mercenary)?.gear ?? [];
  const given = mercenary.gear
    .map((carried) => ({ ...carried, count: carried.count - own.filter((item) => item === carried.item).length }))
    .filter(({ count }) => count > 0);
  yield* say(`${mercenary.name} takes his leave.`);
  let scene = changeFight(without(start, [id]), { seats: start.fight.seats.filter((seat) => seat !== id) });
  if (given.length + mercenary.gold === 0) return scene;
  const heir =
    [mercenary.hiredBy ?? '', ...heirs].find((each) => isHeroAt(scene, each) && !heroOf(scene, each).hiredBy) ??
    (yield* refuse(`${mercenary.name} has nobody to hand his gold and gear to. Bring back or create a hero first.`));
  for (const carried of given) {
    yield* say(`He hands ${carried.name} to ${nameOf(scene, heir)}.`);
    scene = yield* acquire(scene, heir, carried);
  }
  if (mercenary.gold > 0) yield* say(`He hands ${mercenary.gold} gold to ${nameOf(scene, heir)}.`);
  return yield* changePurse(scene, heir, mercenary.gold);
}

/** For one hero and whoever they hired or, with `everyone`, for all on this phone who are on the quest. */
export function* newQuest(start: Scene, id: CreatureId, everyone = false): Rolling<Scene> {
  yield* report({ what: 'New quest', headline: 'A new quest begins', tone: 'good', topic: 'rule/turns' });
  yield* say('Mana is full, spells have worn off and abilities are ready. Damage and ailments stay.');
  if (everyone) yield* report({ who: 'Everyone' });
  if (foeIds(start).length > 0) yield* say('A fight is still open on the Table.');
  const leader = heroOf(start, id).hiredBy ?? id;
  // A mercenary's quest ends with his employer's, even while he sits out.
  const hired = [...start.creatures].flatMap(([each, other]) => (isHero(other) && other.hiredBy ? [each] : []));
  const all = [...new Set([id, ...heroIds(start), ...hired])];
  const going = all.filter(
    (each) => everyone || each === id || each === leader || heroOf(start, each).hiredBy === leader,
  );
  let scene = start;
  for (const each of going) {
    const hero = heroOf(scene, each);
    const rested = { mana: statOf(scene, each, 'Mana'), spent: [], effects: hero.effects.filter(outlastsQuest) };
    scene = hero.hiredBy
      ? yield* dismiss(scene, each, hero, [...all, ...start.creatures.keys()])
      : change(standDown(scene, each), each, rested);
  }
  const other = all.find((each) => !going.includes(each));
  if (other) yield* offer('For everyone', { on: 'creature', type: 'new-quest', actor: other, everyone: true });
  return scene;
}
