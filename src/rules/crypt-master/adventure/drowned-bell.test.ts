import * as v from 'valibot';
import { expect, test } from 'vitest';
import { kindOf } from '../book/all-foes';
import { faultsOf } from '../dungeon/faults';
import { adventureSchema } from '../model/adventure';
import { BOOK } from '../scene.fixture';
import { estimates } from '../simulator/danger';
import { dangerOf } from '../simulator/danger.fixture';
import { sampleParty } from '../simulator/party';
import { DROWNED_BELL } from './drowned-bell';

const { rooms } = DROWNED_BELL;

test('the Sexton keeps his own picture, though he is a Skeleton of the book', () => {
  const [marl] = DROWNED_BELL.rooms.at(-1).foes;
  expect(kindOf(BOOK, marl)).toMatchObject({ name: 'Skeleton', picture: 'lich' });
});

test('it is a sound adventure, whose treasure is in the book', () => {
  expect(v.parse(adventureSchema, DROWNED_BELL)).toEqual(DROWNED_BELL);
  expect(faultsOf(BOOK, DROWNED_BELL)).toEqual([]);
  const items = rooms.flatMap(({ features }) => features.flatMap(({ success }) => success.treasure?.items ?? []));
  expect(items.map(({ item }) => item).filter((item) => !BOOK.items.has(item))).toEqual([
    'loot:Saint Orrin’s silver clapper',
  ]);
});

test.each([[['knight', 'thief', 'cleric', 'wizard']], [['barbarian', 'ranger', 'bard']]])(
  'new heroes are safe on the way, and at some risk from the boss: %s',
  (classes) => {
    const dangers = rooms
      .filter(({ foes }) => foes.length > 0)
      .map(({ foes }) =>
        dangerOf(
          sampleParty(BOOK, classes),
          foes.filter(({ lurking }) => !lurking),
          { fights: 200 },
        ),
      );
    const boss = dangers.pop();
    for (const { wins, death, damage } of dangers) {
      expect(wins).toBeGreaterThan(0.97);
      expect(death).toBeLessThan(0.08);
      expect(damage).toBeLessThan(boss.damage);
    }
    expect(boss.wins).toBeGreaterThan(0.88);
    expect(boss.death).toBeGreaterThan(0.04);
    expect(boss.death).toBeLessThan(0.4);
  },
);

test('the loft is worse in the dark', () => {
  const { foes } = rooms[3];
  const damage = (dark) => {
    for (const each of estimates({ book: BOOK, party: sampleParty(BOOK), foes, dark }))
      if (each.fights >= 200) return each.damage;
  };
  expect(damage(true)).toBeGreaterThan(1.1 * damage(false));
});
