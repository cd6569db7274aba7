import { expect, test } from 'vitest';
import { span } from '../parts';
import { heroWith, play, tryTo } from './hero.fixture';

const torches = { name: 'Torch', count: 2 };
const rope = { name: 'Rope', count: 1 };
const laden = heroWith({ pack: [torches, rope] });

test.each([
  [{ type: 'stow', name: ' Gold ', count: 1500 }, 'Gold ×1,500', [torches, rope, { name: 'Gold', count: 1500 }]],
  [{ type: 'stow', name: 'torch', count: 3 }, 'Torch ×5', [{ name: 'Torch', count: 5 }, rope]],
  [{ type: 'set-count', name: 'Torch', count: 40 }, 'Torch ×40', [{ name: 'Torch', count: 40 }, rope]],
  [{ type: 'set-count', name: 'Torch', count: 0 }, 'No Torch left', [rope]],
  [{ type: 'use-up', name: 'Torch' }, 'Torch', [{ name: 'Torch', count: 1 }, rope]],
  [{ type: 'use-up', name: 'Rope' }, 'No Rope left', [torches]],
])('%j says “%s”', (deed, text, pack) => {
  expect(play(laden, deed)).toMatchObject({ text, state: { pack } });
});

test('a hero who was saved with no pack can start one', () => {
  expect(play(heroWith(), { type: 'stow', ...rope }).state.pack).toEqual([rope]);
});

test.each([
  [{ type: 'stow', name: ' ', count: 1 }, 'Type a name', 'name'],
  [{ type: 'stow', name: 'Torch', count: 9_999_999 }, '9,999,999', 'count'],
  [{ type: 'set-count', name: 'Torch', count: -1 }, 'from 0', 'count'],
  [{ type: 'use-up', name: 'Lamp' }, 'carries no Lamp', undefined],
])('%j is refused', (deed, reason, field) => {
  expect(tryTo(laden, deed)).toMatchObject({ reason: expect.stringContaining(reason), field });
});

test('a full pack takes more of what it has, and nothing new', () => {
  const full = heroWith({ pack: span(1, 200).map((each) => ({ name: `Key ${each}`, count: 1 })) });
  expect(tryTo(full, { type: 'stow', ...rope }).reason).toContain('200 kinds');
  expect(play(full, { type: 'stow', name: 'Key 7', count: 1 }).text).toBe('Key 7 ×2');
});
