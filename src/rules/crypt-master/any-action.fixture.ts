import fc from 'fast-check';
import { allFoes } from './book/all-foes';
import { allSpells } from './book/all-spells';
import { receivables } from './commands/powers/use-power';
import { AILMENTS, ATTRIBUTES, COLOURS, CONDITIONS, MODIFIABLE, STATS, TASKS } from './model/vocabulary';
import { BOOK } from './scene.fixture';

/** Answers every request at random, the same way for the same seed: faces, totals, choices and skips. */
export function randomAnswerer(seed) {
  let state = seed >>> 0;
  const upTo = (most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return 1 + Math.floor((state / 2 ** 32) * most);
  };
  return (request) => {
    if (request.skippable && upTo(8) === 1) return 'skipped';
    if (request.kind === 'choice') {
      const pick = () => request.options[upTo(request.options.length) - 1].id;
      return { chosen: [...new Set(Array.from({ length: upTo(request.most) }, pick))] };
    }
    if (request.kind === 'combat' && upTo(2) === 1) return { total: upTo(request.count + 1) - 1 };
    return { faces: Array.from({ length: request.count }, () => upTo(request.sides ?? 6)) };
  };
}

const among = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const mostly = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 9 }, among(odd));
const keyIn = (shelf) => mostly(among(shelf.keys()), 'unknown', '');
const gift = fc.constant({ name: 'Loot', origin: 'table', marks: [{ do: 'gift', gold: 5 }] });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const number = (min, max) => mostly(between(min, max), 0, -1, 1.5, 999, 1e99, Number.NaN);
const changes = (stats, value) => fc.dictionary(among(stats), value, { maxKeys: 3, noNullPrototype: true });

/** The fields of every type of action, mostly sensible and sometimes not. `ids` are the creatures that they may name. */
export function actionFields(ids) {
  const id = among(ids);
  const flag = fc.boolean();
  const modifier = between(-4, 4);
  const amount = number(1, 6);
  const name = mostly(among(['Zoë 🗡', 'Ale', 'Ward']), '', 'a'.repeat(61));
  const ailment = among(AILMENTS);
  const spell = keyIn(allSpells(BOOK));
  const item = fc.oneof(keyIn(BOOK.items), among(['dagger', 'shortsword', 'shinraken', 'loot:Ale']));
  const origin = { class: keyIn(BOOK.classes), race: keyIn(BOOK.races) };
  const key = among(['spell/minor-bless', 'spell/sleep', 'item/elixir-of-speed', 'ability/battle-rage', 'custom/Ale']);
  const effect = fc.record({
    name,
    modifiers: changes(MODIFIABLE, number(-5, 5)),
    condition: maybe(among(CONDITIONS)),
    turns: maybe(number(0, 3)),
  });
  return {
    create: {
      plan: fc.record({ name, ...origin, level: number(1, 7), gold: number(0, 3000) }),
      paper: maybe(changes([...STATS, 'EXP'], number(1, 40))),
    },
    check: { attribute: among(ATTRIBUTES) },
    task: { task: among(TASKS) },
    try: { feature: among(['rope']) },
    steal: {},
    halted: { board: name, path: fc.constant([]), undone: fc.constant([]) },
    walk: { to: fc.tuple(between(0, 9), between(0, 8)) },
    hurt: { amount },
    heal: { amount },
    healed: { amount },
    exp: { amount: number(-50, 200) },
    mana: { by: number(-9, 20) },
    gold: { by: number(-200, 2000) },
    ailment: { ailment },
    suffer: { ailment },
    resist: { ailment, modifier, other: maybe(ailment) },
    attack: { throws: maybe(among(['dagger', 'shinraken'])), dice: maybe(modifier) },
    defend: { skulls: amount, dice: maybe(modifier), unblocked: flag },
    face: { kindId: keyIn(allFoes(BOOK)) },
    decline: { impact: gift },
    'give-back': { impact: gift },
    reclaim: { impact: gift, words: maybe(name) },
    'start-turn': { turn: fc.record({ fight: fc.constant('fight'), round: fc.nat(3) }) },
    reverse: { name, trace: fc.constant({ damage: -1, ailments: ['poison'] }) },
    land: {
      impact: among([
        [{ do: 'blow', damage: 2, elemental: true }],
        [{ do: 'gift', gold: 5, items: [{ item: 'ward', name: 'Ward', count: 2 }] }],
        [{ do: 'turn' }],
        [{ do: 'fight-over' }],
      ]).map((marks) => ({ name: 'Word', origin: 'table', marks })),
    },
    move: {},
    wounded: {},
    'next-turn': {},
    'roll-out': {},
    'end-fight': { gold: maybe(number(0, 50)), exp: maybe(number(0, 50)) },
    'new-quest': {},
    'serve-now': { hireling: id },
    answer: { id: fc.string() },
    cast: { spell, again: flag },
    pin: { spell },
    ability: { ability: keyIn(BOOK.abilities) },
    receive: { topic: among(receivables(BOOK).map(({ topic }) => topic)), resisting: flag },
    'add-effect': { effect },
    'end-effect': { key },
    'retime-effect': { key, left: number(0, 4) },
    loot: { found: fc.oneof(fc.record({ item }), fc.record({ name })), count: maybe(amount) },
    recount: { item, count: amount },
    equip: { item, worn: flag },
    use: { item, share: flag },
    drop: { item },
    buy: { item },
    sell: { item },
    give: { to: id, gift: fc.oneof(fc.record({ item, count: maybe(amount) }), fc.record({ gold: number(1, 100) })) },
    shrine: { service: among(['heal', 'cure', 'everyone']) },
    raise: { shares: fc.array(fc.record({ payer: maybe(id), gold: number(0, 100) }), { maxLength: 1 }) },
    hire: { class: mostly(fc.constantFrom('galen', 'hedda'), 'wizard'), id },
    'stand-in': {
      id,
      name: mostly(fc.constant('Wren'), ''),
      origin: fc.record({ class: mostly(fc.constant('bard'), 'galen'), race: fc.constant('elf') }),
    },
    'edit-stats': { own: changes(STATS, number(0, 12)) },
    'edit-counter': { counter: among(['level', 'exp', 'gold', 'turn']), value: number(0, 9) },
    'edit-origin': { origin: fc.record(origin) },
    'level-up': { gains: changes(STATS, number(-2, 3)) },
    bench: { benched: flag },
    colour: { colour: fc.constantFrom(...COLOURS) },
  };
}

const WEIGHTS = { raise: 3, 'serve-now': 4, cast: 10, ability: 4, receive: 4, use: 4, 'next-turn': 4, attack: 3 };

/** Any action by any of `ids`. Include an id that is not in the scene, so that heroes can be created and hired. */
export const anyAction = (ids) =>
  fc.oneof(
    ...Object.entries(actionFields(ids)).map(([type, fields]) => ({
      arbitrary: fc.record(
        { on: fc.constant('creature'), type: fc.constant(type), actor: among(ids), ...fields },
        { noNullPrototype: true },
      ),
      weight: WEIGHTS[type] ?? 1,
    })),
  );
