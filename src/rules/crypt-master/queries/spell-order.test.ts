import { expect, test } from 'vitest';
import { add, afterTable } from '../commands/fight/fight.fixture';
import { after, alone, NEXT } from '../scene.fixture';
import { spellsInOrder } from './spell-order';

const wizard = alone('wizard', { pinned: ['light', 'fireball'] });
const leading = (scene) =>
  spellsInOrder(scene, 'me')
    .slice(0, 4)
    .map(([id]) => id);

test('out of a fight, pinned spells lead, and the rest go by level', () => {
  expect(leading(wizard)).toEqual(['light', 'fireball', 'detect-magic', 'detect-traps']);
});

test.each([
  ['on the Table', afterTable(wizard, add('orc'))],
  ['on paper', after(wizard, NEXT)],
  ['against a named kind of foe', after(wizard, { type: 'face', kindId: 'orc' })],
])('in a fight %s, spells for a fight lead', (_, scene) => {
  expect(leading(scene)).toEqual(['fireball', 'mana-bolt', 'fear', 'flame-arrows']);
  expect(leading(after(scene, { type: 'end-fight' }))).toEqual(leading(wizard));
});
