// Adding foes to the fight, and revealing, renaming or promoting them.

import { counted, lengthOf, listed, NAME_LENGTH, readName, span } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { headline, report, say, send } from '../../../results/telling';
import { allFoes, kindOf, sourceOf } from '../../book';
import { type Entrant, type Foe, FRESH, type OrderOf, STATS } from '../../model';
import type { Scene } from '../../scene';
import { change, changeFight, foeAt, foeIds, isInFight, lurkerIds, nameOf, note, place, without } from '../../scene';
import { joinFight, requireRoom, withoutRounds } from './joining';

/** Foes of one name are numbered together, even if they are of different kinds. No two get the same name. */
function nameFor(scene: Scene, { kindId, kind, name }: Entrant): Pick<Foe, 'name' | 'number'> {
  const namesakes = scene.fight.numbered.filter((each) => each.kindId === kindId || each.name === kind.name);
  let number = Math.max(0, ...namesakes.map(({ last }) => last)) + 1;
  if (name && !isTaken(scene, name)) return { name, number };
  const stem = name && lengthOf(name) <= NAME_LENGTH ? name : kind.name;
  while (isTaken(scene, `${stem} ${number}`)) number++;
  return { name: `${stem} ${number}`, number };
}

const isTaken = (scene: Scene, name: string): boolean =>
  [...scene.fight.seats, ...lurkerIds(scene)].some((id) => nameOf(scene, id) === name);

type Arrival = Entrant & Pick<Foe, 'summoned' | 'from'>;

const lurks = (scene: Scene, entrant: Arrival): boolean =>
  entrant.lurking ?? (kindOf(scene.book, entrant).lurks === true && !entrant.summoned);

/** An entrant as a fresh foe, of its kind as the book now has it. */
export function foeFrom(scene: Scene, entrant: Arrival): Foe {
  const { kindId, summoned, from, own = {} } = entrant;
  const kind = kindOf(scene.book, entrant);
  const edits = STATS.map((stat) => [stat, (own[stat] ?? kind.stats[stat]) - kind.stats[stat]]).filter(([, by]) => by);
  const label = from ? 'Adventure' : 'Edited';
  return {
    ...FRESH,
    ...nameFor(scene, { ...entrant, kind }),
    kindId,
    kind,
    boss: entrant.boss ?? (sourceOf(kindId) === 'boss' || undefined),
    summoned,
    from,
    lurking: lurks(scene, entrant) || undefined,
    level: kind.level,
    mana: Math.max(0, own.Mana ?? kind.stats.Mana),
    adjustments: edits.length > 0 ? [{ id: 'edited', label, changes: Object.fromEntries(edits) }] : [],
  };
}

/** Lurking foes are not reported and are numbered last, so that the players cannot infer them. */
export function* placeFoes(start: Scene, entrants: readonly Arrival[]): Rolling<Scene> {
  const isOpposed = entrants.some((each) => !lurks(start, each) && !each.summoned?.forHeroes);
  let scene = isOpposed ? withoutRounds(start) : start;
  for (const entrant of entrants.toSorted((a, b) => Number(lurks(start, a)) - Number(lurks(start, b)))) {
    yield* requireRoom(scene);
    const foe = foeFrom(scene, entrant);
    const { kindId, kind, number } = foe;
    const id = [kindId, number, scene.fight.serial].filter(Boolean).join('.');
    const others = scene.fight.numbered.filter((counter) => counter.kindId !== kindId);
    scene = changeFight(place(scene, id, foe), { numbered: [...others, { kindId, name: kind.name, last: number }] });
    if (!foe.lurking) scene = yield* joinFight(scene, id);
  }
  return scene;
}

export function* addFoes(start: Scene, foes: readonly Entrant[]): Rolling<Scene> {
  const scene = yield* placeFoes(start, foes);
  const names = [...scene.creatures].flatMap(([id, { name }]) => (start.creatures.has(id) ? [] : name));
  for (const id of lurkerIds(scene))
    if (!start.creatures.has(id)) yield* say(`${nameOf(scene, id)} is hidden until you reveal it.`);
  const added = names.length === 1 ? names.join() : counted(names.length, 'foe');
  yield* report({ what: `Add ${added}`, headline: `${added} added` });
  return scene;
}

export function* reveal(scene: Scene, id: string): Rolling<Scene> {
  const foe = foeAt(scene, id);
  if (!foe?.lurking) return yield* refuse('That one is not hidden.');
  yield* report({ what: `Reveal ${foe.name}`, headline: `${foe.name} is revealed`, topic: `foe/${foe.kindId}` });
  const found = foe.from ? note(scene, foe.from.adventure, 'found', [foe.from.id]) : scene;
  return yield* joinFight(change(withoutRounds(found), id, { lurking: undefined }), id);
}

export function* renameFoe(scene: Scene, id: string, typed: string): Rolling<Scene> {
  const foe = foeAt(scene, id) ?? (yield* refuse('That foe has left the fight.'));
  yield* report({ what: `Rename ${foe.name}` });
  const name = yield* insist(readName(typed));
  if (name !== foe.name && isTaken(scene, name)) yield* refuse(`Someone in the fight is already called ${name}.`);
  yield* headline(`${foe.name} is now ${name}`);
  return change(scene, id, { name });
}

export function* toggleBoss(scene: Scene, id: string): Rolling<Scene> {
  const { name, boss } = foeAt(scene, id) ?? (yield* refuse('Only a foe can be a boss.'));
  const headline = `${name} is ${boss ? 'no longer ' : ''}a boss`;
  yield* report({ what: `Boss mark on ${name}`, headline, topic: 'ability/assassinate' });
  return change(scene, id, { boss: !boss });
}

// Ruling 48: a summoned creature from the bestiary joins the fight on its summoner's side.

type Summons = Omit<OrderOf<'summon'>, 'on' | 'type'>;

export function* summon(scene: Scene, summons: Summons): Rolling<Scene> {
  const { kindId, count, summoned } = summons;
  const kind = allFoes(scene.book).get(kindId) ?? (yield* refuse('That foe is not in the book.'));
  if (scene.host) {
    const words = `Tell the host: add ${counted(count, kind.name)}, ${summoned.forHeroes ? 'on your side' : 'against you'}.`;
    yield* send({ command: { on: 'fight', type: 'summon', ...summons }, words });
    return scene;
  }
  const entrants = span(1, count).map(() => ({ kindId, kind, summoned }));
  const after = yield* placeFoes(scene, entrants);
  const names = foeIds(after).flatMap((id) => (isInFight(scene, id) ? [] : nameOf(after, id)));
  yield* say(`${listed(names)} ${count > 1 ? 'join' : 'joins'} the order.`);
  return after;
}

/** Sends away whatever one casting called. */
export function* unsummon(start: Scene, casting: string): Rolling<Scene> {
  const called = foeIds(start).filter((id) => foeAt(start, id)?.summoned?.casting === casting);
  if (called.length === 0) return start;
  const names = listed(called.map((id) => nameOf(start, id)));
  if (start.host) {
    yield* send({ command: { on: 'fight', type: 'unsummon', casting }, words: `Tell the host: remove ${names}.` });
    return start;
  }
  yield* say(`${names} ${called.length > 1 ? 'vanish' : 'vanishes'}.`);
  return changeFight(without(start, called), { seats: start.fight.seats.filter((id) => !called.includes(id)) });
}
