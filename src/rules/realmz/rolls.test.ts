import { describe, expect, test } from 'vitest';
import { readTotal, totalPrompt } from '../dice/requests';
import { span } from '../parts';
import { attacksThisRound, checkChance, hitChance, turningChance } from './figures';
import { heroWith, play, tryTo } from './hero.fixture';

describe('checks', () => {
  const locksmith = heroWith({ race: 'Furfoot', checks: [{ check: 'Pick Lock', base: 30 }] });

  test('a special action adds the race to the base', () => {
    const { text, report } = play(locksmith, { type: 'special', check: 'Pick Lock', hand: -5 }, [35]);
    expect(text).toBe('Success | Rolled 35, needed 35 or less.');
    expect(report.working).toBe('Base 30 + Furfoot 10 − Modifier 5');
  });

  test.each([
    [7, 60, 'Success | 3 damage', 3],
    [7, 61, 'Failed | 7 damage', 7],
    [1, 1, 'Success | 0 damage', 0],
    [0, 60, 'The effect is cancelled.', 0],
    [0, 61, 'The effect takes hold.', 0],
  ])('a Dwarf saves against %i heat with a %i', (harm, face, said, damage) => {
    const { state, text } = play(heroWith({ race: 'Dwarf' }), { type: 'save', check: 'Heat', harm }, [face]);
    expect(text).toContain(said);
    expect(state.damage).toBe(damage);
  });

  test('a hero who is down acts only if the table overrules', () => {
    expect(tryTo(heroWith({ damage: 20 }), { type: 'attack' })).toMatchObject({
      status: 'refused',
      overrulable: true,
    });
  });
});

describe('rounds', () => {
  test.each([
    ['Monk', 11, [2, 3, 2, 3]],
    ['Monk', 19, [3, 4, 3, 4]],
    ['Fighter', 5, [1, 2, 1, 2]],
    ['Fighter', 10, [2, 2, 2, 2]],
    ['Priest', 30, [1, 1, 1, 1]],
  ])('%s of level %i', (caste, level, expected) => {
    let hero = play(heroWith({ caste, level, round: 6 }), { type: 'new-battle' }).state;
    for (const attacks of expected) {
      expect(attacksThisRound(hero)).toBe(attacks);
      hero = play(hero, { type: 'next-round' }).state;
    }
  });
});

describe('attacks', () => {
  const attack = (fields, dice) => play(heroWith({ ...fields, foeArmor: 30 }), { type: 'attack' }, dice);
  const swordsman = { level: 20, brawn: 21, weapon: 'Sword, Long' };

  test('each hit adds Brawn to its die', () => {
    const { text, report } = attack(swordsman, [
      [35, 36, 2],
      [10, 1],
    ]);
    expect(text).toBe(
      'Success | 23 damage | 2 of 3 hit. Rolled 35, 36 and 2, needed 35 or less. | d10+6 a hit: 16 and 7.',
    );
    expect(report.working).toBe('Base 50 + Brawn bonus 15 − Armor 30');
  });

  test('real damage dice can be given as a total, or left to the table', () => {
    expect(attack(swordsman, [[1, 1, 99], 11]).report.total).toBe('23 damage');
    expect(attack(swordsman, [[1, 1, 99], 'skip']).text).toContain('Each hit does d10+6.');
  });

  test('a miss, or a bare hand, rolls no damage', () => {
    expect(attack({ weapon: 'Club' }, [21]).text).toBe('Failed | 0 of 1 hit. Rolled 21, needed 20 or less.');
    expect(attack({}, [1]).text).toContain('bare hands');
  });

  test('no hit does less than 0', () => {
    const weak = { level: 10, brawn: 3, damageBonus: -2, weapon: 'Club' };
    expect(
      attack(weak, [
        [1, 1],
        [1, 6],
      ]).report.total,
    ).toBe('3 damage');
  });

  test('Brawn helps a missile to hit, but not to hurt', () => {
    expect(attack({ brawn: 21, weapon: 'Bow' }, [35, 4]).report.total).toBe('4 damage');
  });

  test('a typed total of damage counts the bonus of every hit', () => {
    const { request } = tryTo(heroWith(swordsman), { type: 'attack' }, [[1, 99, 1]]);
    expect(totalPrompt(request)).toContain('2d10+12');
    expect(attack(swordsman, [[1, 99, 1], readTotal(request, '23').value]).report.total).toBe('23 damage');
  });

  test('the foe’s armor holds from round to round, and goes with the battle', () => {
    const after = (...actions) => actions.reduce((hero, action) => play(hero, action).state, heroWith()).foeArmor;
    const set = { type: 'set-foe-armor', amount: 30 };
    expect(after(set, { type: 'step-foe-armor', amount: -1 }, { type: 'next-round' })).toBe(29);
    expect(after(set, { type: 'new-battle' })).toBeUndefined();
  });

  test('a Throwing Star is two rolls of a d4', () => {
    const hero = heroWith({ brawn: 18, weapon: 'Throwing Star' });
    expect(tryTo(hero, { type: 'attack' }, [[1, 1]]).request).toMatchObject({ count: 2, sides: 4 });
  });
});

describe('turning', () => {
  const crusader = heroWith({ caste: 'Crusader', level: 8 });

  test('a level 8 Crusader against toughness 4', () => {
    const { text } = play(crusader, { type: 'turn', groups: [{ toughness: 4, count: 4 }] }, [[10, 11, 40, 41]]);
    expect(text).toBe(
      'Success | 1 turned, 2 destroyed, 1 unmoved | Toughness 4, needed 40 or less. Rolled 10 turned, 11 destroyed, 40 destroyed, 41 unmoved.',
    );
  });

  test('each group has its own chance', () => {
    const groups = [
      { toughness: 1, count: 1 },
      { toughness: 11, count: 1 },
    ];
    expect(play(crusader, { type: 'turn', groups }, [50, 50]).report.total).toBe('1 destroyed, 1 unmoved');
  });

  test.each([
    [4, 1],
    [8, 5],
  ])('a Crusader of level %i turns as a Priest of level %i', (level, priestLevel) => {
    expect(turningChance({ ...crusader, level }, 2)).toEqual(
      turningChance(heroWith({ caste: 'Priest', level: priestLevel }), 2),
    );
  });

  test.each([
    ['Crusader', 3],
    ['Fighter', 99],
  ])('a %s of level %i cannot', (caste, level) => {
    expect(tryTo(heroWith({ caste, level }), { type: 'turn', groups: [{ toughness: 1, count: 1 }] }).reason).toContain(
      'Only a Priest',
    );
  });
});

describe('the odds shown match all hundred rolls', () => {
  const rollsThat = (said, hero, action) =>
    span(1, 100).filter((face) => play(hero, action, [face]).text.includes(said)).length;

  test.each([
    ['Gnome', 'special', 'Sneak Attack', 0, 0],
    ['Dwarf', 'special', 'Detect Secret', 20, 35],
    ['Orc', 'save', 'Charm', 0, 35],
    ['Elf', 'save', 'Charm', 10, 100],
  ])('%s, %s %s', (race, type, check, modifier, expected) => {
    const hero = heroWith({ race });
    expect(checkChance(hero, check, modifier).needs).toBe(expected);
    expect(rollsThat('Success', hero, { type, check, hand: modifier, harm: 4 })).toBe(expected);
  });

  test.each([
    [0, 65],
    [30, 35],
    [90, 5],
    [-50, 100],
  ])('to hit armor rating %i', (foeArmor, expected) => {
    const hero = heroWith({ brawn: 21 });
    expect(hitChance(hero, foeArmor).needs).toBe(expected);
    expect(rollsThat('Success', { ...hero, foeArmor }, { type: 'attack' })).toBe(expected);
  });

  test.each([
    [1, 1, 15, 0],
    [5, 4, 40, 10],
    [1, 9, 0, 0],
    [20, 1, 100, 70],
  ])('a Priest of level %i, toughness %i', (level, toughness, needs, turns) => {
    const hero = heroWith({ caste: 'Priest', level });
    const action = { type: 'turn', groups: [{ toughness, count: 1 }] };
    expect(turningChance(hero, toughness)).toMatchObject({ needs, turns });
    expect([rollsThat('Success', hero, action), rollsThat('turned', hero, action)]).toEqual([needs, turns]);
  });
});
