// Ruling 62: with no GM, the app answers what a spell would ask of one, and refuses what could do nothing.

import { counted, listed } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { isExitKnown, isFound, isLive, stateOf } from '../../dungeon/features';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { exitsFrom, exitsOf, roomsFrom } from '../../map/exits';
import type { DungeonView, FeatureKind, FeatureView, Power, Room } from '../../model';
import { enemiesStanding, living } from '../../queries';
import { foesLeft, has, isLurking, type Place, roomIn, roomName } from '../../scene/runs';
import { foeAt, foeIds, isWithoutGm, type Scene } from '../../scene/scene';
import { type Occasion, tell, uncover } from './outcomes';
import { bringToLight, hiddenFeatures, secretExits } from './settling';

/** The kinds of feature that each of these spells is cast on. */
const WORKS_ON: Record<string, FeatureKind[]> = { untrap: ['trap'], apportation: ['chest', 'lever'] };

export const featuresFor = (view: DungeonView | undefined, spell: string): FeatureView[] =>
  (roomHere(view)?.features ?? []).filter(
    ({ kind, state, waits }) => WORKS_ON[spell]?.includes(kind) && isLive(state) && (kind === 'trap' || !waits),
  );

/** It reads only what the players know, so a refusal gives nothing away. */
function whyUseless(scene: Scene, id: string, { steps }: Power): string | undefined {
  const kinds = WORKS_ON[id];
  if (kinds && featuresFor(dungeonInPlay(scene), id).length === 0)
    return `No ${listed(kinds, 'or')} here can be worked on.`;
  if (id === 'vanish') return 'With no GM, nobody looks for an object, so hiding one would do nothing.';
  if (
    id === 'elixir-of-beastspeak' &&
    !living(scene, foeIds(scene)).some((foe) => foeAt(scene, foe)?.kind.type === 'Animal')
  )
    return 'There is no animal here to talk with.';
  return steps.some((step) => step.do === 'summon') && enemiesStanding(scene) === 0
    ? 'A helper stays only for a fight, and there is none.'
    : undefined;
}

export function* requireSomeUse(scene: Scene, topic: string, power: Power): Rolling<void> {
  const why = isWithoutGm(scene) && whyUseless(scene, topic.split('/')[1] ?? '', power);
  if (why) yield* refuse(why);
}

const lurkersIn = ({ book }: Scene, { adventure, room }: Place): string[] =>
  foesLeft(adventure, room).flatMap((foe) => (isLurking(book, adventure, foe) ? foe.id : []));

export function detectMagic(scene: Scene, place: Place, occasion: Occasion): Rolling<Scene> {
  const { adventure, room } = place;
  const live = room.features.filter((each) => isLive(stateOf(adventure, each)));
  const items = [room.treasure, ...live.map(({ success }) => success?.treasure)].flatMap((each) => each?.items ?? []);
  const signs = [
    lurkersIn(scene, place).length > 0 && 'something here is not what it seems',
    items.some(({ item }) => scene.book.items.get(item)?.shop === 'Mage Guild') && 'a thing of magic lies here',
    foesLeft(adventure, room).some(({ kind }) => kind.magic) && 'a foe here can cast spells',
  ].filter((sign) => sign !== false);
  return tell(
    scene,
    occasion,
    signs.length > 0 ? `Yes: ${listed(signs)}.` : 'No: nothing here is magical or disguised.',
  );
}

export function* reappear(scene: Scene, place: Place, occasion: Occasion): Rolling<Scene> {
  const [things, lurkers] = [
    [...hiddenFeatures(place).map(({ id }) => id), ...secretExits(place)],
    lurkersIn(scene, place),
  ];
  const isNew = secretExits(place).length > 0 || hiddenFeatures(place).some((each) => !isFound(place.adventure, each));
  const lit = isNew || lurkers.length === 0 ? yield* bringToLight(scene, place, occasion, things) : scene;
  return yield* uncover(lit, place.key, lurkers);
}

/** The mana from which a foretelling also tells of traps, and then of secrets. */
const [FOR_TRAPS, FOR_SECRETS] = [15, 20];

function factsOf({ book }: Scene, { adventure }: Place, room: Room, paid: number): string[] {
  const foes = foesLeft(adventure, room).filter((foe) => paid >= FOR_SECRETS || !isLurking(book, adventure, foe));
  const traps = room.features.filter(({ kind }) => kind === 'trap').length;
  const isSecret = exitsFrom(adventure, room.id).some((exit) => !isExitKnown(adventure, exit));
  return [
    foes.length > 0
      ? `${counted(foes.length, 'foe')} (${listed([...new Set(foes.map(({ kind }) => kind.name))])})`
      : 'no foe in sight',
    ...(paid >= FOR_TRAPS ? [traps > 0 ? counted(traps, 'trap') : 'no trap'] : []),
    ...(paid >= FOR_SECRETS ? [isSecret ? 'a secret way out' : 'no secret way out'] : []),
  ];
}

/** Tells of the nearest room that the party has not opened. */
export function foretell(scene: Scene, place: Place, occasion: Occasion, paid = 0): Rolling<Scene> {
  const { adventure, room } = place;
  const ahead = [...roomsFrom(exitsOf(adventure), room.id).keys()].find((id) => !has(adventure, 'opened', id));
  const next = roomIn(adventure, ahead);
  const text = next
    ? `Ahead lies ${roomName(adventure, next)}, with ${listed(factsOf(scene, place, next, paid))}.`
    : 'No room is left that the party has not seen.';
  return tell(scene, occasion, text);
}
