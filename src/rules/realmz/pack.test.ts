import { expect, test } from 'vitest';
import { span } from '../parts';
import { readThings } from './gear';
import { heroWith, play, tryTo } from './hero.fixture';

const torches = { name: 'Torch', count: 2 };
const rope = { name: 'Rope', count: 1 };
const stowing = (...things) => ({ type: 'stow', things });
const laden = heroWith({ pack: [torches, rope] });

test.each([
  [stowing({ name: ' Gold ', count: 1500 }), 'Gold ×1,500', [torches, rope, { name: 'Gold', count: 1500 }]],
  [stowing({ name: 'torch', count: 3 }), 'Torch ×5', [{ name: 'Torch', count: 5 }, rope]],
  [{ type: 'set-count', name: 'Torch', count: 40 }, 'Torch ×40', [{ name: 'Torch', count: 40 }, rope]],
  [{ type: 'set-count', name: 'Torch', count: 0 }, 'No Torch left', [rope]],
  [{ type: 'use-up', name: 'Torch' }, 'Torch', [{ name: 'Torch', count: 1 }, rope]],
  [{ type: 'use-up', name: 'Rope' }, 'No Rope left', [torches]],
])('%j says “%s”', (action, text, pack) => {
  expect(play(laden, action)).toMatchObject({ text, state: { pack } });
});

test('a hero who was saved with no pack can start one', () => {
  expect(play(heroWith(), stowing(rope)).state.pack).toEqual([rope]);
});

test.each([
  [stowing({ name: ' ', count: 1 }), 'Type a name', undefined],
  [stowing({ name: 'Torch', count: 9_999_999 }), '9,999,999', 'count'],
  [{ type: 'set-count', name: 'Torch', count: -1 }, 'from 0', 'count'],
  [{ type: 'use-up', name: 'Lamp' }, 'carries no Lamp', undefined],
])('%j is refused', (action, reason, field) => {
  expect(tryTo(laden, action)).toMatchObject({ reason: expect.stringContaining(reason), field });
});

test('a full pack takes more of what it has, and nothing new', () => {
  const full = heroWith({ pack: span(1, 200).map((each) => ({ name: `Key ${each}`, count: 1 })) });
  expect(tryTo(full, stowing(rope)).reason).toContain('200 kinds');
  expect(play(full, stowing({ name: 'Key 7', count: 1 })).text).toBe('Key 7 ×2');
});

test('a typed list is counted into the pack as one action, with gold in one row', () => {
  const find = (hero, typed) => play(hero, stowing(...readThings(hero, typed).value));
  const { state, report } = find(laden, '20 arrows, 3 torches and 50 coins');
  expect(report.lines).toEqual(['arrows ×20, Torch ×3 and Gold ×50.']);
  expect(find(state, 'gold 1,000 and an arrow').state.pack).toEqual([
    { name: 'Torch', count: 5 },
    rope,
    { name: 'arrows', count: 21 },
    { name: 'Gold', count: 1050 },
  ]);
  const withCoins = heroWith({ pack: [{ name: 'Coins', count: 5 }] });
  expect(find(withCoins, '10 gp').state.pack).toEqual([{ name: 'Coins', count: 15 }]);
});
