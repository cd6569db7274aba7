import { expect, test } from 'vitest';
import { workingOf } from '../../queries/stats';
import { alignmentOf } from '../../scene/class-and-gear';
import { after, alone, NEXT, play, receiving, sceneOf, sheet, tryTo } from '../../scene.fixture';

const create = (plan, paper) => ({
  type: 'create',
  plan: { name: 'Zed', class: 'wizard', race: 'elf', level: 1, gold: 0, ...plan },
  paper,
});
const NOBODY = sceneOf({});

test('ruling 15: a new Elf Wizard and a new Dwarf Knight match the worked examples', () => {
  const elf = { HP: 3, mana: 14, STR: 3, CON: 3, DEX: 6, INT: 10, AGI: 5, CHA: 5, ATT: 1, DEF: 1 };
  const dwarf = { HP: 7, Mana: 0, STR: 9, CON: 8, DEX: 4, INT: 3, AGI: 4, CHA: 7, ATT: 3, DEF: 2 };
  expect(sheet(after(NOBODY, [create(), [4, 5]]))).toMatchObject(elf);
  expect(sheet(after(NOBODY, create({ class: 'knight', race: 'dwarf' })))).toMatchObject(dwarf);
});

test.each([
  { name: '' },
  { level: 0 },
  { gold: -1 },
  { race: 'gnome' },
  { class: 'galen' },
  { class: 'paladin', alignment: 'evil' },
])('%j is refused', (plan) => {
  expect(tryTo(NOBODY, create(plan)).status).toBe('refused');
});

test('a paper sheet stands as written, with no roll and no race added twice', () => {
  const paper = { HP: 5, Mana: 18, INT: 10, CON: 4 };
  expect(sheet(after(NOBODY, create({}, { ...paper, EXP: 40 })))).toMatchObject({ ...paper, mana: 18, exp: 40 });
});

test('a paper sheet brings its wounds and spent mana, and gear only when asked', () => {
  const paper = { HP: 5, Mana: 18, damage: 2, manaLeft: 0 };
  expect(sheet(after(NOBODY, create({}, paper)))).toMatchObject({ damage: 2, mana: 0, Mana: 18, items: [] });
  expect(sheet(after(NOBODY, create({}, { kit: true }))).items).toEqual(['dagger']);
  expect(tryTo(NOBODY, create({}, { ...paper, damage: 6 })).reason).toContain('Damage taken');
  expect(tryTo(NOBODY, create({}, { ...paper, manaLeft: 19 })).reason).toContain('Mana left');
});

test.each([
  ['wizard', undefined, 'good'],
  ['thief', undefined, 'neutral'],
  ['thief', 'evil', 'evil'],
])('ruling 47: a %s who chose %s is %s', (id, alignment, expected) => {
  expect(alignmentOf(NOBODY.book, { class: id, alignment })).toBe(expected);
});

test('a critical and a level are moments, and a plain result is none', () => {
  const check = (face) => play(alone('knight'), { type: 'check', attribute: 'STR' }, [face]).report.moment;
  expect([1, 2, 11, 12].map(check)).toEqual(['triumph', undefined, undefined, 'fumble']);
  expect(play(alone('knight'), { type: 'level-up', gains: {} }).report.moment).toBe('level');
});

test('a number explains itself, and an edit bakes in no bonus', () => {
  const blessed = after(alone('wizard', { race: 'elf' }), receiving('minor-bless'));
  expect(workingOf(blessed, 'me', 'DEX')).toBe('Wizard 5 + Elf 1 + Minor Bless 1');
  expect(sheet(after(blessed, { type: 'edit-stats', own: { STR: 4 } }, NEXT, NEXT, NEXT)).STR).toBe(4);
});

test.each([
  { type: 'edit-stats', own: { HP: 2 } },
  { type: 'edit-origin', origin: { class: 'wizard', race: 'human' } },
  { type: 'level-up', gains: { HP: -3 } },
])('a death by $type is announced', (action) => {
  expect(play(alone('barbarian', { damage: 5 }), action).report.deaths).toEqual(['Barbarian']);
});

test('ruling 22: a level is raised by hand, with the GM’s gains, and raises nobody from the dead', () => {
  const UP = { type: 'level-up', gains: { HP: 2, Mana: 3, INT: 1 } };
  expect(sheet(after(alone('wizard'), UP))).toMatchObject({ level: 2, HP: 6, Mana: 15, mana: 15, INT: 9 });
  expect(sheet(after(alone('wizard', { damage: 4 }), UP)).dead).toBe(true);
});

test.each([
  [true, 99, false],
  [true, 100, true],
  [false, 100, false],
])('ruling 22: with own thresholds %s, %i EXP announces level 2: %s', (ownLevelTable, amount, announced) => {
  const { state, text } = play(alone('thief', {}, { ownLevelTable, thresholds: [100, 250] }), { type: 'exp', amount });
  expect([text.includes('level 2'), sheet(state).level]).toEqual([announced, 1]);
});
