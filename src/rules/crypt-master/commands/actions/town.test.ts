import { expect, test } from 'vitest';
import { ability, after, alone, hero, play, receiving, sceneOf, sheet, tryTo, using } from '../../scene.fixture';
import { afterTable, guest } from '../fight/fight.fixture';

const buy = (item) => ({ type: 'buy', item });
const sell = (item) => ({ type: 'sell', item });
const loot = (item) => ({ type: 'loot', found: { item } });
const equip = (item, on = true) => ({ type: 'equip', item, worn: on });
const HIRE = { type: 'hire', class: 'galen', id: 'galen' };
const QUEST = { type: 'new-quest' };

test.each([
  ['plate-mail', {}, 467, 350],
  ['mace', {}, 83, 62],
  ['fire-ash', {}, 50, 37],
  ['healing-potion', {}, 200, 100],
  ['healing-potion', { guildDiscount: true }, 133, 100],
])('rulings 20 and 38: a Knight buys %s under %j for %i and sells it for %i', (item, house, paid, got) => {
  const bought = after(alone('knight', { gold: 1000 }, house), buy(item));
  expect([sheet(bought).gold, sheet(after(bought, sell(item))).gold]).toEqual([1000 - paid, 1000 - paid + got]);
});

test('ruling 5: too little gold refuses a purchase, but loot is free', () => {
  expect(tryTo(alone('thief', { gold: 299 }), buy('broadsword')).reason).toBe('That takes 300 GP, and Thief has 299.');
  const found = after(alone('wizard'), { type: 'loot', found: { name: 'broadSword' } }, { type: 'gold', by: 42 });
  expect(sheet(found)).toMatchObject({ gold: 42, items: ['dagger', 'broadsword'] });
});

test('ruling 14: by house rule a remedy cures with no check', () => {
  const scene = alone('wizard', { carries: ['herbal-remedy'], ailments: ['poison'] }, { remedyAlwaysCures: true });
  expect(sheet(after(scene, using('herbal-remedy')))).toMatchObject({ ailments: [], items: ['dagger'] });
});

test.each([
  ['one body armor', ['chain-mail', 'plate-mail'], [equip('plate-mail')], { DEF: 4, Move: -3 }],
  ['no bonus outlives its source', ['plate-mail'], [equip('plate-mail', false)], { DEF: 1, DEX: 4, Move: 0 }],
  ['one helm, with armor and shield', ['small-helm', 'greathelm', 'shield', 'leather-armor'], [], { DEF: 4 }],
  ['no shield with two hands full', ['shield', 'battleaxe'], [equip('battleaxe')], { ATT: 5, DEF: 1 }],
  ['like amulets', ['amulet-of-strength', 'amulet-of-strength', 'amulet-of-agility'], [], { STR: 9, AGI: 6 }],
])('ruling 37: %s', (_, found, moves, expected) => {
  expect(sheet(after(alone('barbarian'), ...found.map(loot), ...moves))).toMatchObject(expected);
});

test('ruling 37: gear above the class’s grade is carried, and worn only if the GM overrules', () => {
  const scene = after(alone('wizard', { gold: 450 }), buy('chain-mail'));
  expect([sheet(scene).DEF, tryTo(scene, equip('chain-mail')).reason]).toEqual([1, expect.stringMatching('grade B')]);
  expect(sheet(play(scene, equip('chain-mail'), [], true).state).DEF).toBe(3);
});

test('ruling 37: throwing is no way round the grade', () => {
  const scene = alone('wizard', { carries: ['shinraken'] });
  expect(tryTo(scene, { type: 'attack', throws: 'shinraken' }).reason).toMatch('grade B');
});

test('items and gold pass between heroes', () => {
  const scene = sceneOf({ me: hero('knight', { gold: 50 }), ally: hero('wizard') });
  const give = (gift) => ({ type: 'give', to: 'ally', gift });
  const shared = after(scene, give({ item: 'leather-armor' }), give({ gold: 20 }));
  expect([sheet(shared), sheet(shared, 'ally')]).toMatchObject([
    { DEF: 1, gold: 30 },
    { DEF: 2, gold: 20 },
  ]);
  expect(tryTo(shared, give({ gold: 31 })).status).toBe('refused');
});

test('ruling 23: the Shrine heals and cures for free', () => {
  const scene = alone('thief', { damage: 5, ailments: ['poison', 'disease'], gold: 7 });
  const well = after(scene, { type: 'shrine', service: 'heal' }, { type: 'shrine', service: 'cure' });
  expect(sheet(well)).toMatchObject({ damage: 0, ailments: [], gold: 7 });
});

test('ruling 23: a raising costs 100 GP a level, which the party may share', () => {
  const me = hero('wizard', { level: 3, damage: 4, mana: 0, ailments: ['poison'], gold: 100 });
  const scene = sceneOf({ me, ally: hero('thief', { gold: 200 }) });
  expect(tryTo(scene, { type: 'raise', shares: [] }).reason).toMatch('300 GP');
  const raised = after(scene, { type: 'raise', shares: [{ payer: 'ally', gold: 150 }, { gold: 60 }] });
  expect(sheet(raised)).toMatchObject({ damage: 0, mana: 12, ailments: [], gold: 10 });
  expect(sheet(raised, 'ally').gold).toBe(50);
});

test('ruling 23: a new quest refills mana, clears spells and restores abilities; damage and ailments stay', () => {
  const worn = alone('bard', { mana: 1, damage: 2, ailments: ['disease'] });
  const rested = after(worn, receiving('charm'), receiving('haste'), ability('pacify'), QUEST);
  expect(sheet(rested)).toMatchObject({ mana: 7, effects: [], spent: [], damage: 2, ailments: ['disease'] });
});

test.each([false, true])('ruling 40: Galen costs 500 GP and leaves with the quest (sitting out: %s)', (benched) => {
  const hired = after(alone('knight', { gold: 1000 }), HIRE, { ...loot('ward'), actor: 'galen' }, QUEST);
  expect(tryTo(hired, { ...HIRE, id: 'twin' }).reason).toMatch('already');
  const parted = after(hired, { type: 'bench', actor: 'galen', benched }, { type: 'end-fight' }, QUEST);
  expect([...parted.creatures.keys()]).toEqual(['me']);
  expect(sheet(parted)).toMatchObject({ gold: 500, items: ['shortsword', 'leather-armor', 'ward'] });
  expect(sheet(after(parted, HIRE)).gold).toBe(0);
});

const fallen = (...purses) =>
  sceneOf({
    me: hero('wizard', { level: 3, damage: 4, gold: 50 }),
    ...Object.fromEntries(purses.map((gold, at) => [at, hero('thief', { name: `Thief ${at}`, gold })])),
  });
const partyPays = (party) => ({ type: 'raise', shares: [], party });

test.each([
  [250, [500, 500], [0, 375, 375]],
  [300, [20, 500, 500], [50, 0, 360, 360]],
  [250, [100, 100, 100], [0, 17, 17, 16]],
])('when the party pays %i from purses of %j, the purses end at %j', (cost, purses, left) => {
  const raised = after(fallen(...purses), partyPays(cost));
  expect(sheet(raised).dead).toBe(false);
  expect(['me', ...purses.keys()].map((id) => sheet(raised, String(id)).gold)).toEqual(left);
});

test('a party that cannot pay raises nobody, and a lone hero has no party unless the player says so', () => {
  expect(tryTo(fallen(100, 0), partyPays(250)).reason).toBe('That takes 250 GP, and the rest of the party has 100.');
  expect(tryTo(fallen(), partyPays(250)).reason).toBe('That takes 250 GP, and the rest of the party has 0.');
  const told = 'Tell the party: pay 250 gold.';
  expect(play(afterTable(fallen(), guest('Pat', 5, 0, 5)), partyPays(250)).report.lines[0]).toBe(told);
  expect(play(fallen(), { type: 'raise', shares: [{ gold: 250 }] }).report.lines[0]).toBe(told);
});

test.each([
  [buy('dagger'), 'buy'],
  [sell('dagger'), 'sell'],
  [HIRE, 'hire'],
  [{ type: 'check', attribute: 'STR' }, 'roll'],
  [{ type: 'task', task: 'search' }, 'roll'],
  [{ type: 'resist', ailment: 'poison' }, 'roll'],
])('the dead are refused %j, unless the table overrules', (action, verb) => {
  expect(tryTo(alone('wizard', { damage: 4, gold: 500 }), action)).toMatchObject({
    overrulable: true,
    reason: `Wizard is dead and cannot ${verb}.`,
  });
});
