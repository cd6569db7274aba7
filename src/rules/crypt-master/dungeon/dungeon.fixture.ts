import fc from 'fast-check';
import { DROWNED_BELL } from '../adventure/drowned-bell';
import { run } from '../commands/fight/fight.fixture';
import { foes } from '../data/foes';
import { layOut } from '../map/lay-out';
import { FEATURE_KINDS, newRoom } from '../model/adventure';
import { change, foeIds } from '../scene/scene';
import { hero, sceneOf } from '../scene.fixture';

/** The heroes with an adventure, kept as `a`. The first is `me`. */
export const withAdventure = (adventure = DROWNED_BELL, heroes = { me: hero('knight') }) => ({
  ...sceneOf(heroes),
  adventures: new Map([['a', adventure]]),
});

export const opening = (id) => ({ type: 'open-room', room: { adventure: 'a', id } });
export const inRoom = (id, heroes = undefined, adventure = undefined) =>
  run(withAdventure(adventure, heroes), opening(id)).state;
export const adventureOf = (scene) => scene.adventures.get('a');
export const slay = (scene, ids = foeIds(scene)) => ids.reduce((sofar, id) => change(sofar, id, { damage: 99 }), scene);

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const flag = maybe(fc.constant(true));
const small = fc.nat(11);

const anyFeature = fc.record({
  kind: fc.constantFrom(...FEATURE_KINDS),
  hidden: maybe(fc.constantFrom('search', 'reveal')),
  when: maybe(fc.constantFrom('fight', 'last-foe', 'calm')),
  task: maybe(fc.record({ id: fc.constantFrom('lock', 'trap'), modifier: fc.constant(3) })),
  once: flag,
  save: maybe(fc.constant({ attribute: 'AGI' })),
  reveals: small,
  guards: small,
});
const anyRoom = fc.record({
  foes: fc.array(fc.record({ kindId: fc.constantFrom('goblin', 'orc', 'mimic'), lurking: flag }), { maxLength: 4 }),
  features: fc.array(anyFeature, { maxLength: 4 }),
  dark: flag,
  exit: fc.record({ back: small, locked: flag, secret: flag, kind: fc.constantFrom('door', 'door', 'gap', 'stairs') }),
});

/** Each id and each text is a word of its own, such as `<name r1f2>`, which can be looked for in what is sent. */
function roomOf({ foes: kinds, features, dark }, id, exit) {
  const parts = [...kinds.map((_, n) => `${id}m${n}`), ...features.map((_, n) => `${id}f${n}`), exit];
  const treasure = (of) => ({
    gold: '1d6',
    exp: 1,
    items: [{ item: `loot:<loot ${of}>`, name: `<loot ${of}>`, count: 1 }],
  });
  return {
    id,
    dark,
    name: `<name ${id}>`,
    readAloud: `<text ${id}>`,
    notes: `<notes ${id}>`,
    foes: kinds.map((foe, n) => ({ ...foe, id: parts[n], name: `<name ${parts[n]}>`, kind: foes[foe.kindId] })),
    features: features.map(({ reveals, guards, ...feature }, n) => {
      const own = `${id}f${n}`;
      return {
        ...feature,
        id: own,
        name: `<name ${own}>`,
        guards: feature.kind === 'trap' && parts[guards] !== own ? parts[guards] : undefined,
        success: { text: `<success ${own}>`, reveals: parts.slice(reveals, reveals + 1), treasure: treasure(own) },
        failure: { text: `<failure ${own}>`, steps: [{ do: 'afflict', ailment: 'disease' }] },
      };
    }),
  };
}

/** Rooms joined as a tree, with no map yet. */
export const anyPlan = (most = 6) =>
  fc.array(anyRoom, { minLength: 2, maxLength: most, size: 'max' }).map((rooms) => ({
    name: 'Any',
    notes: '<notes all>',
    rooms: rooms.map((room, n) => roomOf(room, `r${n}`, `x${Math.max(n, 1)}`)),
    exits: rooms.slice(1).map(({ exit: { back, ...exit } }, n) => ({
      ...exit,
      id: `x${n + 1}`,
      from: `r${Math.max(0, n - (back % 2))}`,
      to: `r${n + 1}`,
    })),
    endings: [{ id: 'end', name: '<name end>', text: '<text end>' }],
  }));

export const anyAdventure = anyPlan().map((plan) => layOut(plan));

export const withMiniatures = (scene) => ({ ...scene, fight: { ...scene.fight, onScreen: false } });

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Rooms of 20 features and three foes, in a row, where a lever in each unlocks the next. */
export const leversOf = (count) => ({
  name: `${count} rooms`,
  rooms: many(count, (n) => ({
    ...newRoom(
      `r${n}`,
      '',
      many(3, () => ({ kindId: 'goblin', kind: foes.goblin, own: { HP: 1 + n } })),
    ),
    layout: { at: [2 * (n % 13), 2 * Math.floor(n / 13)], width: 2, height: 2 },
    features: many(20, (f) => ({
      id: `r${n}f${f}`,
      name: `Lever ${f}`,
      kind: 'lever',
      needs: f > 0 ? [`r${n}f${f - 1}`] : undefined,
      success: f === 19 && n + 1 < count ? { opens: [`x${n}`] } : undefined,
    })),
  })),
  exits: many(count - 1, (n) => ({ id: `x${n}`, from: `r${n}`, to: `r${n + 1}`, kind: 'door', locked: true })),
});
