import { describe, expect, test } from 'vitest';
import { explain, totalOf } from '../parts';
import { armorParts, checkChance, damageParts, pointsLeft, selectionParts, toHitParts } from './figures';
import { CASTES, summaryOfRealmz } from './hero';
import { heroWith, PLAN, play, tryTo } from './hero.fixture';

describe('creating and editing', () => {
  test('a new hero is unhurt and wears nothing', () => {
    const { state, report } = play(undefined, { type: 'create', plan: { ...PLAN, race: 'Dwarf', level: 3 } });
    expect(state).toMatchObject({ damage: 0, victory: 0, round: 1, worn: [] });
    expect(summaryOfRealmz(state)).toBe('Dwarf Fighter · level 3');
    expect(report.who).toBe('Bryn');
  });

  test.each([
    [undefined, { type: 'create', plan: { ...PLAN, brawn: 31 } }, 'Brawn must be a whole number from 1 to 30.'],
    [undefined, { type: 'create', plan: { ...PLAN, name: ' ' } }, 'Type a name first.'],
    [heroWith(), { type: 'create', plan: PLAN }, 'That hero already exists.'],
    [undefined, { type: 'hurt', amount: 1 }, 'That hero is no longer on this phone.'],
    [heroWith(), { type: 'edit', figures: { level: 0 } }, 'Level must be a whole number from 1 to 99.'],
    [heroWith(), { type: 'edit', figures: { damage: 21 } }, 'Damage taken must be a whole number from 0 to 20.'],
    [heroWith(), { type: 'hurt', amount: 1.5 }, 'Damage must be a whole number from 1 to 9,999.'],
    [heroWith(), { type: 'heal', amount: 1 }, 'Bryn is unhurt.'],
  ])('refusal %#', (hero, action, reason) => {
    expect(tryTo(hero, action)).toMatchObject({ status: 'refused', reason, overrulable: false });
  });

  test('stamina stops at 0 and at its most', () => {
    const down = play(heroWith(), { type: 'hurt', amount: 25 });
    expect(down.text).toBe('25 damage | 0 of 20 stamina left. Bryn is down.');
    expect(play(down.state, { type: 'heal', amount: 99 }).text).toBe('Healed 20 | 20 of 20 stamina.');
    expect(play(down.state, { type: 'edit', figures: { stamina: 8 } }).state.damage).toBe(8);
  });

  test('an edited race figure lasts until the race changes, and the base outlasts it', () => {
    const edit = { type: 'edit-check', check: 'Charm', base: 40, racial: 25 };
    const { state } = play(heroWith({ race: 'Elf' }), edit);
    expect(checkChance(state, 'Charm')).toEqual({ needs: 65, working: 'Base 40 + Elf (edited) 25' });
    const become = (race) => play(state, { type: 'edit-origin', caste: 'Monk', race }).state;
    expect(checkChance(become('Elf'), 'Charm').needs).toBe(65);
    expect(checkChance(become('Dwarf'), 'Charm').needs).toBe(55);
  });
});

describe('Victory Points', () => {
  const award = (fields, amount) => play(heroWith(fields), { type: 'award', amount });

  test('7,500 take a new Fighter to level 3, with 500 over', () => {
    const { state, text } = award({}, 7500);
    expect(state).toMatchObject({ level: 3, victory: 500 });
    expect(text).toContain('Level 3 | 500 of 6,000 toward level 4.');
  });

  test('a level needs its exact price', () => {
    expect(award({}, 2999).state).toMatchObject({ level: 1, victory: 2999 });
    expect(award({ victory: 2999 }, 1).state).toMatchObject({ level: 2, victory: 0 });
  });

  test('levels go on past 18, and stop at 99', () => {
    expect(award({ caste: 'Rogue', level: 18 }, 1_300_005).state).toMatchObject({ level: 20, victory: 5 });
    expect(award({ level: 99, victory: 5 }, 9_999_999).state).toMatchObject({ level: 99, victory: 9_999_999 });
  });

  test('a new level says what it brings', () => {
    const { text } = award({ caste: 'Crusader', level: 3 }, 100_500);
    expect(text).toContain('Gains 3/2 attacks a round, 2 selection points and turning.');
  });
});

describe('spells', () => {
  test.each([
    [{ caste: 'Crusader', level: 10, judgement: 16 }, [8, 4, 6]],
    [{ caste: 'Priest', level: 4, judgement: 17 }, [12, 8, 6]],
    [{ caste: 'Sorcerer', level: 4, knowledge: 16 }, [12, 4, 6]],
    [{ caste: 'Enchanter', level: 4, knowledge: 16, judgement: 30 }, [12, 4, 6]],
    [{ caste: 'Priest', level: 1, judgement: 3 }, [3]],
    [{ caste: 'Crusader', level: 6, judgement: 20 }, [0]],
    [{ caste: 'Monk', level: 20, knowledge: 20 }, [0]],
  ])('selection points of %o', (fields, amounts) => {
    expect(selectionParts(heroWith(fields)).map(({ amount }) => amount)).toEqual(amounts);
  });

  test('learning spends points, and forgetting returns them', () => {
    const priest = heroWith({ caste: 'Priest', level: 4, judgement: 17 });
    const { state } = play(priest, { type: 'learn', name: ' Ward ', level: 5 });
    expect(pointsLeft(state)).toBe(8);
    expect(tryTo(state, { type: 'learn', name: 'Smite', level: 4 }).reason).toBe(
      'A level 4 spell costs 10 selection points, and Bryn has 8.',
    );
    expect(tryTo(state, { type: 'learn', name: 'ward', level: 1 }).reason).toBe('Bryn already knows ward.');
    expect(tryTo(state, { type: 'learn', name: 'Wish', level: 8 }).reason).toContain('from 1 to 7');
    expect(play(state, { type: 'forget', name: 'Ward' }).state).toEqual(priest);
  });
});

test.each(CASTES)('Brawn 21 for the %s', (caste) => {
  const hero = heroWith({ caste, brawn: 21 });
  const expected = ['Fighter', 'Archer', 'Crusader'].includes(caste) ? [15, 6] : [10, 3];
  expect([totalOf(toHitParts(hero)), totalOf(damageParts(hero))]).toEqual(expected);
});

describe('gear', () => {
  const wear = (item) => ({ type: 'wear', item, worn: true });
  const dressed = (fields, ...items) => items.reduce((hero, item) => play(hero, wear(item)).state, heroWith(fields));

  test('the armor rating explains itself', () => {
    const parts = armorParts(dressed({ agility: 17 }, 'Chain', 'Helm, Steel', 'Shield'));
    expect(totalOf(parts)).toBe(30);
    expect(explain(parts)).toBe('Chain 15 + Steel Helm 3 + Shield 6 + Agility bonus 6');
    expect(totalOf(armorParts(heroWith({ agility: 24 })))).toBe(20);
  });

  test('a piece replaces the one in its slot, and its bonus goes with it', () => {
    const hero = dressed({}, 'Chain', 'Cloak', 'Plate');
    expect(hero.worn).toEqual(['Cloak', 'Plate']);
    expect(play(hero, { ...wear('Plate'), worn: false }).text).toBe('Armor rating 2');
  });

  test.each([
    [{ caste: 'Rogue' }, wear('Plate'), 'Plate is not for the Rogue caste, only for Fighter, Crusader and Priest.'],
    [
      { caste: 'Priest' },
      { type: 'wield', item: 'Bow' },
      'Bow is not for the Priest caste, only for Fighter and Archer.',
    ],
    [{ weapon: 'Halberd' }, wear('Shield'), 'Halberd takes two hands, which leaves none for a shield.'],
    [{ worn: ['Shield'] }, { type: 'wield', item: 'Bow' }, 'Bow takes two hands, which leaves none for a shield.'],
  ])('%o is refused %o until overruled', (fields, action, reason) => {
    expect(tryTo(heroWith(fields), action)).toMatchObject({ status: 'refused', reason, overrulable: true });
    const { state } = play(heroWith(fields), action, [], true);
    expect([state.weapon, ...state.worn]).toContain(action.item);
  });

  test('an unknown piece is kept, and adds nothing', () => {
    const hero = dressed({ worn: ['Mithril'] }, 'Chain');
    expect(hero.worn).toEqual(['Mithril', 'Chain']);
    expect(totalOf(armorParts(hero))).toBe(15);
  });
});

test.each([
  [2999, 1, 2999, 'Victory Points 2,999'],
  [3000, 2, 0, 'Level 2'],
  [7500, 3, 500, 'Level 3'],
])(
  'a new Fighter edited to %i Victory Points is level %i with %i, as if awarded them',
  (victory, level, left, said) => {
    const { state, report } = play(heroWith(), { type: 'edit', figures: { victory } });
    expect([state.level, state.victory, report.headline]).toEqual([level, left, said]);
  },
);
