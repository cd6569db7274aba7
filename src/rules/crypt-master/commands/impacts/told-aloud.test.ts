import { expect, test } from 'vitest';
import { ATTACK, after, alone, casting, foe, hero, play, receiving, sceneOf, sheet, tryTo } from '../../scene.fixture';
import { afterTable, guest, run } from '../fight/fight.fixture';

const facing = (kindId) => ({ type: 'face', kindId });
const withGuests = (creatures) => afterTable(sceneOf(creatures), guest('Pat', 5, 0, 5), guest('Sam', 4, 0, 5));

test('ruling 41: a Bard who says that it is a Skeleton rolls 3 dice with a Mace, until the fight ends', () => {
  const told = after(alone('bard'), facing('skeleton'));
  expect([tryTo(alone('bard'), ATTACK).request.count, tryTo(told, ATTACK).request.count]).toEqual([2, 3]);
  expect(tryTo(after(told, { type: 'end-fight' }), ATTACK).request.count).toBe(2);
});

test('a Giant Scorpion’s poison is resisted at −1', () => {
  const stung = (die) =>
    sheet(after(alone('barbarian'), facing('giant-scorpion'), [{ type: 'defend', skulls: 2 }, 0, die]));
  expect([stung(6).ailments, stung(7).ailments]).toEqual([[], ['poison']]);
});

test('dice are added to or taken from one Attack or Defend', () => {
  expect(tryTo(alone('barbarian'), { ...ATTACK, dice: -1 }).request.count).toBe(2);
  expect(tryTo(alone('barbarian'), { type: 'defend', skulls: 2, dice: 2 }).request.count).toBe(3);
  expect(play(alone('barbarian'), { type: 'defend', skulls: 2, dice: -5 }).report.headline).toBe('2 damage');
});

test('a Fireball that is told aloud names itself and the Ward, and entering it offers the Ward', () => {
  const told = play(withGuests({ me: foe('enchanter') }), casting('fireball'), ['Pat', 1, [3, 3, 3]]);
  expect(told.text).toContain('Tell Pat: 9 damage, with no defence. It is Fireball, which a Ward can stop.');
  const warded = after(alone('knight', { carries: ['ward'] }), [receiving('fireball'), '9', 'Yes']);
  expect(sheet(warded)).toMatchObject({ damage: 0, items: ['shortsword', 'leather-armor'] });
});

test('Flame Arrows at two players says who takes which', () => {
  const arrows = ['Pat', 4, 2, 'Sam', 4, 1, 'Pat', 4, 3];
  const { text } = play(withGuests({ me: foe('enchanter') }), casting('flame-arrows'), ['Pat,Sam', 1, 3, ...arrows]);
  expect(text).toMatch(/Tell Pat: 2 and 3 damage, each defended separately.*Tell Sam: 1 damage/);
});

test('the GM asks one hero here for a check, and tells a player on paper', () => {
  const scene = withGuests({ me: hero('thief') });
  const ask = (ids) => ({ type: 'ask', ids, check: { attribute: 'DEX', modifier: -2 } });
  expect([6, 7].map((die) => run(scene, ask(['me']), [die]).report.headline)).toEqual(['Success', 'Failed']);
  expect(run(scene, ask(['Pat', 'Sam'])).text).toContain('Tell Pat and Sam: check DEX − 2.');
});
