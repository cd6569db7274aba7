import { listed } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { happened, offer, say, sayFirst, sayOf } from '../../../results/telling';
import { type Carried, type CreatureId, type Effect, ELSEWHERE, type Quest } from '../../model';
import { endText, isDead, statOf } from '../../queries';
import {
  awaitsQuest,
  hirelingsOf,
  isSettingOut,
  isStandIn,
  leaderOf,
  lentCount,
  ownGear,
  questOf,
} from '../../queries/quests';
import { change, heroOf, isHere, isHeroAt, nameOf, ownHeroIds, type Scene, subjectOf, without } from '../../scene';
import { acquire, changePurse } from './belongings';
import { ailingText, canRollOut } from './ticker';

// What ends with a fight.

export function clearFightState(scene: Scene, id: CreatureId): Scene {
  const hero = heroOf(scene, id);
  const isAlly = (target: string): boolean => target === ELSEWHERE || isHeroAt(scene, target);
  return change(scene, id, {
    turn: 0,
    ailingSince: hero.ailingSince && Object.fromEntries(hero.ailments.map((ailment) => [ailment, 0])),
    toggled: [],
    spent: hero.spent.filter((ability) => !scene.book.abilities.get(ability)?.peaceful),
    effects: hero.effects.filter((effect) => !effect.endsWithFight),
    gear: hero.gear.map(({ thrown: _, ...carried }) => carried),
    recent: hero.recent.map((casting) => (casting.targets.every(isAlly) ? casting : { ...casting, targets: [] })),
    unconfirmedHit: undefined,
    facing: undefined,
    lastSpell: undefined,
    missesTurn: undefined,
    thisTurn: undefined,
    actedInFight: undefined,
  });
}

/** This creature has fought, so neither it nor its hirelings are still setting out. */
export const withQuestUnderWay = (start: Scene, id: CreatureId): Scene =>
  [id, ...hirelingsOf(start, id)]
    .filter((each) => isHeroAt(start, each) && isHere(start, each) && isSettingOut(start, each))
    .reduce((scene, each) => change(scene, each, { quest: { number: questOf(heroOf(scene, each)).number } }), start);

export function* leaveFight(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { name, gear, effects, ailments } = heroOf(scene, id);
  const thrown = gear.filter((carried) => carried.thrown).map((carried) => carried.name);
  if (thrown.length > 0) yield* say(`${name} picks up the ${listed(thrown)}.`);
  for (const effect of effects.filter((each) => each.endsWithFight)) yield* sayOf(name, endText(effect));
  if (ailments.length > 0 && !isDead(scene, id)) yield* sayFirst(`${name} is still ${ailingText(scene, id)}.`);
  if (canRollOut(scene, id)) {
    const label = ownHeroIds(scene).length > 1 ? `Roll turns for ${name}` : 'Roll turns';
    yield* offer(label, { on: 'creature', type: 'roll-out', actor: id });
  }
  return clearFightState(withQuestUnderWay(scene, id), id);
}

// A quest begins and ends for a hero and its hirelings together (rulings 23, 49 and 63).

export function* requireOwned(scene: Scene, id: CreatureId, { item, name, count }: Carried, wanted = 1): Rolling<void> {
  const hero = heroOf(scene, id);
  if (count - lentCount(scene.book, hero, item) < wanted)
    yield* refuse(`The ${name} is only lent to ${hero.name}, and cannot be sold or given.`);
}

/** An unspent elixir and an open-ended effect of the table's own are not spells, so they stay. */
const outlastsQuest = ({ origin, turns, moves }: Effect): boolean =>
  origin === 'custom' ? turns === undefined : origin === 'item' && moves !== undefined;

/** A hireling leaves with what he came with, and hands the rest to his employer or, failing that, to another hero. */
function* dismiss(start: Scene, id: CreatureId): Rolling<Scene> {
  const hireling = heroOf(start, id);
  const given = ownGear(start.book, hireling);
  yield* say(`${hireling.name} leaves the party.`);
  let scene = without(start, [id]);
  if (given.length + hireling.gold === 0) return scene;
  const heir =
    [hireling.hiredBy ?? '', ...ownHeroIds(scene), ...scene.creatures.keys()].find(
      (each) => isHere(scene, each) && isHeroAt(scene, each) && !heroOf(scene, each).hiredBy,
    ) ?? (yield* refuse(`${hireling.name} has nobody to hand gold and gear to. Bring back or create a hero first.`));
  for (const carried of given) {
    yield* say(`${nameOf(scene, heir)} is handed the ${carried.name}.`);
    scene = yield* acquire(scene, heir, carried);
  }
  if (hireling.gold > 0) yield* say(`${nameOf(scene, heir)} is handed ${hireling.gold} gold.`);
  return yield* changePurse(scene, heir, hireling.gold);
}

function setOut(scene: Scene, id: CreatureId, quest: Quest): Scene {
  const effects = heroOf(scene, id).effects.filter(outlastsQuest);
  return change(clearFightState(scene, id), id, { quest, mana: statOf(scene, id, 'Mana'), spent: [], effects });
}

const ownHirelings = (scene: Scene, id: CreatureId): CreatureId[] =>
  hirelingsOf(scene, id).filter((each) => isHere(scene, each));

/** Spells end, and the hirelings who served in it leave, unless they are `staying`. */
export function* endQuest(start: Scene, id: CreatureId, staying: CreatureId[] = []): Rolling<Scene> {
  if (!isHeroAt(start, id)) return start;
  const hero = heroOf(start, id);
  let scene = change(start, id, {
    quest: { ...questOf(hero), stage: 'over' },
    effects: hero.effects.filter(outlastsQuest),
  });
  for (const each of ownHirelings(start, id))
    if (!awaitsQuest(start, each) && !staying.includes(each)) scene = yield* dismiss(scene, each);
  return scene;
}

/** Mana is full, abilities are ready and spells end. `joined` is the id of an adventure's quest, which begins only once. */
export function* beginQuest(start: Scene, member: CreatureId, joined?: string): Rolling<Scene> {
  if (!isHeroAt(start, member)) return yield* refuse('Only a hero has a quest.');
  const id = isHere(start, leaderOf(start, member)) ? leaderOf(start, member) : member;
  const hero = heroOf(start, id);
  const last = questOf(hero);
  if (joined && last.joined === joined) return start;
  // Its employer is gone, and with that its quest.
  if (hero.hiredBy) return yield* dismiss(start, id);
  // New quest in town, and then an adventure's first room, are one setting out.
  const settingOut = ownHirelings(start, id).filter((each) => joined && isSettingOut(start, each));
  let scene = yield* endQuest(start, id, settingOut);
  const [number, stage] = [last.number + 1, joined ? undefined : ('setting out' as const)];
  for (const each of ownHirelings(scene, id)) {
    const isNeedless = isStandIn(scene.book, heroOf(scene, each)) && !isDead(scene, id);
    if (!isNeedless) yield* say(`${nameOf(scene, each)} comes along.`, joined ? 'aside' : undefined);
    scene = isNeedless ? yield* dismiss(scene, each) : setOut(scene, each, { number, stage });
  }
  yield* happened({ type: 'quest-began', who: subjectOf(scene, id) });
  if (!isDead(scene, id)) yield* sayOf(hero.name, 'full mana, abilities ready and spells ended', { place: 'aside' });
  return setOut(scene, id, { number, joined: joined ?? last.joined });
}
