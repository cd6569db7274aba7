import { counted, listed } from '../../../basics';
import { choose, type Rolling, refuse } from '../../../dice/rolling';
import { report, send } from '../../../results/telling';
import { allFoes, allSpells, onOffer } from '../../book';
import { isDefeated, isFound, isLive, stateOf } from '../../dungeon/features';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { beyond, exitsFrom, exitsOf, roomsFrom } from '../../map/exits';
import { cheapest } from '../../map/squares';
import type { CreatureId, DungeonView, FeatureKind, FeatureView, OrderOf, Power, Room, Sense } from '../../model';
import { SENSES } from '../../model';
import { enemiesStanding, living } from '../../queries';
import type { Place, Scene } from '../../scene';
import { foeAt, foeIds, isHeroAt, isWithoutGm, nameOf } from '../../scene';
import { changeRun, foesLeft, has, isLurking, note, placeNow, roomIn, roomName } from '../../scene/runs';
import { type Occasion, tell, uncover } from './outcomes';
import { allHidden, bringToLight, hiddenFeatures, secretExits, settle } from './settling';

// Ruling 62: with no GM, the app answers what a spell would ask of one, and refuses what could do nothing.

/** The kinds of feature that each of these spells is cast on. */
const WORKS_ON: Record<string, FeatureKind[]> = { untrap: ['trap'], apportation: ['chest', 'lever'] };

const featuresFor = (view: DungeonView | undefined, spell: string): FeatureView[] =>
  (roomHere(view)?.features ?? []).filter(
    ({ kind, state, waits }) => WORKS_ON[spell]?.includes(kind) && isLive(state) && (kind === 'trap' || !waits),
  );

/** It reads only what the players know, so a refusal gives nothing away. */
function whyUseless(scene: Scene, id: string, { steps }: Power): string | undefined {
  const kinds = WORKS_ON[id];
  if (kinds && featuresFor(dungeonInPlay(scene), id).length === 0)
    return `No ${listed(kinds, 'or')} here can be worked on.`;
  if (id === 'vanish') return 'With no GM, nobody looks for an object, so hiding one would do nothing.';
  const hasAnimal = living(scene, foeIds(scene)).some((foe) => foeAt(scene, foe)?.kind.type === 'Animal');
  if (id === 'elixir-of-beastspeak' && !hasAnimal) return 'There is no animal here to talk with.';
  const isIdle = steps.some((step) => step.do === 'summon') && enemiesStanding(scene) === 0;
  return isIdle ? 'A helper stays only for a fight, and there is none.' : undefined;
}

export function* requireSomeUse(scene: Scene, topic: string, power: Power): Rolling<void> {
  const why = isWithoutGm(scene) && whyUseless(scene, topic.split('/')[1] ?? '', power);
  if (why) yield* refuse(why);
}

const lurkersIn = ({ book }: Scene, { adventure, room }: Place): string[] =>
  foesLeft(adventure, room).flatMap((foe) => (isLurking(book, adventure, foe) ? foe.id : []));

function detectMagic(scene: Scene, place: Place, occasion: Occasion): Rolling<Scene> {
  const { adventure, room } = place;
  const live = room.features.filter((each) => isLive(stateOf(adventure, each)));
  const items = [room.treasure, ...live.map(({ success }) => success?.treasure)].flatMap((each) => each?.items ?? []);
  const signs = [
    lurkersIn(scene, place).length > 0 && 'something here is not what it seems',
    items.some(({ item }) => scene.book.items.get(item)?.shop === 'Mage Guild') && 'a thing of magic lies here',
    foesLeft(adventure, room).some(({ kind }) => kind.magic) && 'a foe here can cast spells',
  ].filter((sign) => sign !== false);
  const answer = signs.length > 0 ? `Yes: ${listed(signs)}.` : 'No: nothing here is magical or disguised.';
  return tell(scene, occasion, answer);
}

export function* reappear(scene: Scene, place: Place, occasion: Occasion): Rolling<Scene> {
  const [things, lurkers] = [allHidden(place), lurkersIn(scene, place)];
  const isNew = secretExits(place).length > 0 || hiddenFeatures(place).some((each) => !isFound(place.adventure, each));
  const lit = isNew || lurkers.length === 0 ? yield* bringToLight(scene, place, occasion, things) : scene;
  return yield* uncover(lit, place.key, lurkers);
}

/** The mana from which a foretelling also tells of traps, and then of secrets. */
const [FOR_TRAPS, FOR_SECRETS] = [15, 20];

function factsOf({ book }: Scene, { key, adventure }: Place, room: Room, paid: number): string[] {
  const foes = foesLeft(adventure, room).filter((foe) => paid >= FOR_SECRETS || !isLurking(book, adventure, foe));
  const traps = room.features.filter(({ kind }) => kind === 'trap').length;
  const isSecret = secretExits({ key, adventure, room }).length > 0;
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

// The spells that find things out, or take a trap away.

/** Finds all that a search would, and shows the rooms next door with the foes that stand in them. */
function* seeThroughWalls(start: Scene, place: Place, occasion: Occasion): Rolling<Scene> {
  const { key, adventure, room } = place;
  const near = exitsFrom(adventure, room.id).map((exit) => beyond(exit, room.id));
  const unopened = adventure.rooms.filter(({ id }) => near.includes(id) && !has(adventure, 'opened', id));
  const foes = unopened.flatMap((each) => each.foes).filter((foe) => !isLurking(start.book, adventure, foe));
  const seen = [...unopened, ...foes].map(({ id }) => id);
  let scene = note(start, key, 'seen', seen);
  if (unopened.length > 0) {
    const sight = `${counted(unopened.length, 'room')} beyond the walls, with ${foes.length > 0 ? counted(foes.length, 'foe') : 'no foe'}`;
    scene = yield* tell(scene, occasion, `The map now shows ${sight}.`);
  }
  return yield* bringToLight(scene, place, occasion, allHidden(place));
}

function* scry(scene: Scene, place: Place, occasion: Occasion, kindId = ''): Rolling<Scene> {
  const { key, adventure } = place;
  const far = roomsFrom(exitsOf(adventure), place.room.id);
  const matches = adventure.rooms.flatMap((room) =>
    room.foes.filter((foe) => foe.kindId === kindId && !isDefeated(scene, place, foe.id)).map((foe) => ({ room, foe })),
  );
  const nearest = cheapest(matches, ({ room }) => far.get(room.id) ?? far.size);
  if (!nearest) return yield* tell(scene, occasion, 'There is none on this map.');
  const { room, foe } = nearest;
  const where = room === place.room ? 'in this room' : `${counted(far.get(room.id) ?? far.size, 'room')} away`;
  const told = yield* tell(scene, occasion, `The nearest ${foe.kind.name} is ${where}, and is now on the map.`);
  return yield* uncover(note(told, key, 'seen', [room.id, foe.id]), key, [foe.id]);
}

type Sensing = Omit<OrderOf<'sense'>, 'on' | 'type'>;
type Rule = (scene: Scene, place: Place, occasion: Occasion, sensing: Sensing) => Rolling<Scene>;

/** A GM answers these, where there is one. */
const IN_PLACE_OF_GM = {
  'detect-magic': detectMagic,
  're-appear': reappear,
  // With nobody at it, its trap has nobody to spring at.
  apportation: (scene, place, _, { target }) => settle(scene, place, { feature: target }, { verdict: 'passed' }),
  'foretell-future': (scene, place, occasion, { paid }) => foretell(scene, place, occasion, paid),
  'elixir-of-beastspeak': (scene, place, occasion) => foretell(scene, place, occasion),
} satisfies Partial<Record<Sense, Rule>>;

const hiddenTraps = (place: Place): string[] =>
  hiddenFeatures(place).flatMap(({ id, kind }) => (kind === 'trap' ? id : []));

const RULES: Record<Sense, Rule> = {
  ...IN_PLACE_OF_GM,
  'detect-traps': (scene, place, occasion) => bringToLight(scene, place, occasion, hiddenTraps(place)),
  untrap: (scene, place, occasion, { target: trap }) =>
    place.room.features.some(({ id, kind }) => id === trap && kind === 'trap')
      ? settle(scene, place, { feature: trap }, { verdict: 'passed' }, occasion.by)
      : tell(scene, occasion, 'No trap is known here.'),
  'holy-vision': seeThroughWalls,
  'mage-sight': seeThroughWalls,
  scry: (scene, place, occasion, { target }) => scry(scene, place, occasion, target),
  'wizard-eye': (scene, { key }, occasion) =>
    tell(changeRun(scene, key, { eye: occasion.by }), occasion, 'The whole map waits on the Table, for one look.'),
};

const spellName = (scene: Scene, spell: Sense): string =>
  (allSpells(scene.book).get(spell) ?? scene.book.items.get(spell))?.name ?? spell;

function* sense(scene: Scene, sensing: Sensing): Rolling<Scene> {
  const { id, spell } = sensing;
  const place = placeNow(scene);
  if (!place) return scene;
  const cause = { name: spellName(scene, spell), origin: 'table', topic: `spell/${spell}` } as const;
  const occasion: Occasion = { key: place.key, room: place.room.id, cause, by: id, tried: { verdict: 'passed' } };
  return yield* RULES[spell](scene, place, occasion, sensing);
}

/** Word from a linked caster's phone. */
export function* hearSpell(scene: Scene, sensing: Sensing): Rolling<Scene> {
  const name = spellName(scene, sensing.spell);
  yield* report({ who: nameOf(scene, sensing.id), what: name, headline: name, topic: `spell/${sensing.spell}` });
  return yield* sense(scene, sensing);
}

function* chooseTarget(scene: Scene, view: DungeonView, spell: Sense): Rolling<string | undefined> {
  const kinds = onOffer(allFoes(scene.book)).map(([id, { name }]) => ({ id, name }));
  const options = (spell === 'scry' ? kinds : featuresFor(view, spell)).map(({ id, name }) => ({ id, label: name }));
  return options.length > 1 ? yield* choose('sought', `${spellName(scene, spell)}: which?`, options) : options[0]?.id;
}

/** What a spell that has worked does to the open room. Nothing, for any other spell, or with no room open. */
export function* castOnDungeon(scene: Scene, id: CreatureId, topic: string, paid?: number): Rolling<Scene | undefined> {
  const spell = SENSES.find((each) => topic.endsWith(`/${each}`) && (isWithoutGm(scene) || !(each in IN_PLACE_OF_GM)));
  const view = spell && isHeroAt(scene, id) ? dungeonInPlay(scene) : undefined;
  if (!spell || !view?.here || view.ending) return undefined;
  const sensing = { id, spell, paid, target: yield* chooseTarget(scene, view, spell) };
  if (!scene.host) return yield* sense(scene, sensing);
  const words = `Tell the host: ${nameOf(scene, id)} casts ${spellName(scene, spell)}.`;
  yield* send({ command: { on: 'fight', type: 'sense', ...sensing }, words });
  return scene;
}

/** The caster has had its look. */
export function* closeEye(scene: Scene): Rolling<Scene> {
  yield* report({ what: 'Wizard Eye', headline: 'The vision fades', topic: 'spell/wizard-eye' });
  if (scene.host)
    yield* send({ command: { on: 'fight', type: 'close-eye' }, words: 'Tell the host: you have had your look.' });
  return changeRun(scene, placeNow(scene)?.key ?? '', { eye: undefined });
}
