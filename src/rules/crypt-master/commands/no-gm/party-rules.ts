// The rules for what the players do in place of a GM.

import { listed } from '../../../basics';
import { choose, type Rolling, refuse, rolledByApp } from '../../../dice/rolling';
import { asPart, report, say, sayFirst, send } from '../../../results/telling';
import { endingsOf, LEFT } from '../../dungeon/endings';
import { withBoard } from '../../dungeon/room-board';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { ADVENTURE_NOTES, isOvertaken, withoutGmView } from '../../dungeon/without-gm';
import { AILMENTS, type HeroPlan, type Impact, type Mark, type PartyCommand, type SharedCommand } from '../../model';
import { bestInPack, living, presentGrantees } from '../../queries';
import { enemiesStanding, enemiesUnbeaten, hasFallen, hasFight, stragglerOf } from '../../queries/fight-state';
import { changeRun, note, placeNow, roomIn, withCarried, withEquipped } from '../../scene';
import {
  appPlaysFoes,
  change,
  changeFight,
  heroIds,
  heroOf,
  isWithoutGm,
  nameOf,
  ownHeroIds,
  place,
  type Scene,
} from '../../scene/scene';
import { playFoes, playOn } from '../../turn/play-foes';
import { requireAnswered } from '../../turn/waiting';
import { createHero } from '../changes/sheet';
import { endAdventure, livingParty, outOfRoom, requirePlace, uncover } from '../dungeon/outcomes';
import { goThrough, openRoom } from '../dungeon/rooms';
import { endTableFight } from '../fight/end-fight';
import { giveUpFight } from '../fight/foes-leaving';
import { deliverToEach, sendUndelivered } from '../impacts/deliver';

// Before a party's first dungeon, and after each.

/** What a ready-made hero is given beyond the class's own gear. It is not in the book. */
const GIFT = { item: 'healing-potion', name: 'Healing Potion', count: 1 };

/** Makes heroes who are ready to play. If they replace a party that has all died, that one sits out. */
export function* recruit(start: Scene, recruits: Record<string, HeroPlan>): Rolling<Scene> {
  let scene = start;
  if (living(start, heroIds(start)).length === 0)
    for (const id of ownHeroIds(start)) scene = change(scene, id, { benched: true });
  for (const [id, plan] of Object.entries(recruits)) {
    scene = yield* asPart(rolledByApp(createHero(scene, id, plan)));
    const hero = withCarried(heroOf(scene, id), GIFT);
    const [better] = bestInPack(scene.book, hero) ?? [];
    scene = place(scene, id, better ? withEquipped(scene.book, hero, better, true) : hero);
  }
  yield* report({ rolls: [] });
  yield* sayFirst(`${listed(living(scene, heroIds(scene)).map((id) => nameOf(scene, id)))}: good luck.`);
  return scene;
}

/** The Shrine heals and cures for free, and a night at the Tavern brings mana back. */
function* goToTown(start: Scene): Rolling<Scene> {
  const marks: Mark[] = [{ do: 'rest' }, ...AILMENTS.map((ailment): Mark => ({ do: 'cure', ailment }))];
  const impact: Impact = { name: 'A rest in town', origin: 'table', topic: 'town/shrine', marks };
  const rested = living(start, presentGrantees(start));
  const scene = yield* asPart(deliverToEach(start, rested, impact));
  yield* report({ headline: 'In town', topic: 'town/overview' });
  const words = rested.length > 0 ? 'The living are rested, healed and cured.' : 'The dead are carried to the Shrine.';
  yield* sayFirst(words);
  return changeFight(scene, { inTown: true });
}

type Of<Type> = Extract<PartyCommand, { type: Type }>;

/** It goes on from where the party stands, or starts over if it has ended. */
function* playAdventure(before: Scene, { id, body, recruits }: Of<'play-adventure'>): Rolling<Scene> {
  const start = recruits ? yield* recruit(before, recruits) : before;
  const saved = start.adventures?.get(id) ?? body ?? (yield* refuse('That adventure is no longer on this phone.'));
  const words = { what: `Play ${saved.name}` };
  yield* report({ ...words, who: 'The party', headline: 'The app is the GM now' });
  const resumed = saved.run?.ending || !saved.run?.opened?.length ? undefined : saved.run;
  // A run that a GM has begun, or that an earlier release saved, carries on as it was.
  const chosen = resumed?.withoutGm ? resumed.onScreen : start.fight.onScreen;
  const onScreen = resumed ? chosen : (chosen ?? true);
  const run = { ...(!saved.run?.ending && saved.run), withoutGm: true, onScreen };
  const room = roomIn(saved, run.at) ?? saved.rooms[0] ?? (yield* refuse(`${saved.name} has no rooms yet.`));

  const isOpen = placeNow(start)?.key === id;
  const adventures = new Map(start.adventures).set(id, { ...saved, run });
  let scene = changeFight({ ...start, adventures }, { veiled: undefined });
  if (!isOpen || saved.run?.ending)
    scene = yield* openRoom(isOpen ? outOfRoom(scene) : scene, { adventure: id, id: room.id });
  if (living(scene, heroIds(scene)).length === 0) yield* refuse('It takes a living hero to play.');
  yield* report(words);
  return scene;
}

/** With foes standing, the party can only run back to a room that it knows. */
function* moveOn(start: Scene, { exit, leader = '' }: Of<'move-on'>): Rolling<Scene> {
  const { key, room } = yield* requirePlace(start);
  const here = roomHere(dungeonInPlay(start));
  const isKnown = here?.exits.some(({ id, to }) => id === exit && to);
  const foes = enemiesStanding(start) + (exit ? (here?.foes.length ?? 0) : 0);
  if (foes > 0 && !isKnown) yield* refuse('The foes bar the way on.');
  // Either way the serial rises, which makes it a new situation even in a room where the party has been.
  const scene = hasFight(start)
    ? yield* endTableFight(start)
    : changeFight(start, { serial: (start.fight.serial ?? 0) + 1 });
  if (!exit) return yield* openRoom(scene, { adventure: key, id: room.id });
  const party = livingParty(scene);
  // Asking who goes first would give a trap away.
  return yield* goThrough(scene, exit, party.includes(leader) ? leader : party[0]);
}

function* conclude(scene: Scene): Rolling<Scene> {
  const place = yield* requirePlace(scene);
  if (hasFallen(scene)) return yield* endAdventure(scene);
  const { isWon } = withoutGmView(scene, place);
  const endings = isWon ? endingsOf(place.adventure).filter(({ lost }) => !lost) : [LEFT];
  const options = endings.map(({ id, name }) => ({ id, label: name }));
  const chosen = options.length > 1 && (yield* choose('ending', 'How does it end?', options));
  return yield* endAdventure(scene, chosen || options[0]?.id);
}

function* readNotes(scene: Scene, { whole }: Of<'read-notes'>): Rolling<Scene> {
  const { key, adventure, room } = yield* requirePlace(scene);
  yield* report({ what: 'Look at the GM notes', headline: 'The GM notes' });
  yield* say((whole ? adventure.notes : room.notes) || 'There are none, but something here is hidden.');
  return note(scene, key, 'read', [whole ? ADVENTURE_NOTES : room.id]);
}

function* bringIn(scene: Scene, { id }: Of<'bring-in'>): Rolling<Scene> {
  const place = yield* requirePlace(scene);
  const { name } =
    withoutGmView(scene, place).unrevealed.find((each) => each.id === id) ??
    (yield* refuse('That is not hidden here.'));
  yield* report({ what: `Reveal ${name}`, headline: `${name} is revealed` });
  return yield* uncover(scene, place.key, [id]);
}

function* takeLoot(start: Scene): Rolling<Scene> {
  const spared = enemiesUnbeaten(start) > 0 && (stragglerOf(start) ?? (yield* refuse('A foe is still standing.')));
  const scene = spared ? yield* giveUpFight(start, spared, 'yielded') : start;
  return yield* rolledByApp(endTableFight(scene));
}

type Request<Shape> = [what: string, rule: (scene: Scene, command: Shape) => Rolling<Scene>];

const REQUESTS: { [Type in SharedCommand['type']]: Request<SharedCommand & { type: Type }> } = {
  'play-foes': ['Play the foes', (scene, orders) => (scene.fight.board ? playOn : playFoes)(scene, orders)],
  'move-on': ['Go on', moveOn],
  'take-loot': ['Take the loot', takeLoot],
  conclude: ['End the adventure', conclude],
  'to-town': ['Go to town', goToTown],
  'read-notes': ['Look at the GM notes', readNotes],
  'bring-in': ['Reveal it', bringIn],
};

/** Any phone may ask for these, and the host does each once. */
function* doForTable(scene: Scene, command: SharedCommand): Rolling<Scene> {
  const [what, rule] = REQUESTS[command.type] as Request<SharedCommand>;
  yield* report({ what, headline: what });
  const isAllowed = command.type === 'play-foes' ? appPlaysFoes(scene) : command.type === 'to-town' && !scene.host;
  if (!isAllowed && !isWithoutGm(scene)) yield* refuse('That is for the GM to do.');
  if (scene.host) {
    yield* send({ command, words: `Tell the host: ${what.toLowerCase()}.` });
    return scene;
  }
  if (isOvertaken(scene, command)) yield* refuse('That has already been done.');
  return yield* rule(scene, command);
}

function* partyRule(scene: Scene, command: PartyCommand): Rolling<Scene> {
  yield* report({ who: 'The party' });
  if ('at' in command) return yield* doForTable(scene, command);
  if (scene.host) yield* refuse('At a live table, the hosting phone runs the adventure.');
  if (command.type === 'play-adventure') return yield* playAdventure(scene, command);
  yield* requireAnswered(scene);
  if (command.type === 'hand-back') {
    yield* report({ what: 'Hand over to a GM', headline: 'This phone is the GM’s now' });
    const kept = changeFight(scene, { onScreen: scene.fight.board ? true : scene.fight.onScreen });
    return changeRun(kept, (yield* requirePlace(scene)).key, { withoutGm: undefined });
  }
  const foesByApp = !scene.fight.foesByApp || undefined;
  const what = foesByApp ? 'Hand the foes to the app' : 'Take the foes back';
  yield* report({ who: 'Table', what, headline: `The ${foesByApp ? 'app' : 'GM'} plays the foes` });
  return changeFight(scene, { foesByApp });
}

export function* performForParty(scene: Scene, command: PartyCommand): Rolling<Scene> {
  return withBoard(yield* sendUndelivered(yield* partyRule(scene, command)));
}
