import * as v from 'valibot';
import { expect, test } from 'vitest';
import { IS_FULL } from '../../runs.fixture';
import { faultsOf } from '../dungeon/faults';
import { book, replayed } from '../generator/generator.fixture';
import { endOf, exitsFrom } from '../map/exits';
import { adventureSchema } from '../model/adventure';
import { isPlainLoot } from '../scene/carrying';
import { bandOf } from '../simulator/balance';
import { seasonedParty } from '../simulator/danger.fixture';
import { GOBLIN_POST } from './goblin-post';
import { WINTER_GUEST } from './winter-guest';

const WRITTEN = [
  { adventure: GOBLIN_POST, level: 2 },
  { adventure: WINTER_GUEST, level: 4 },
];

test.each(WRITTEN)('$adventure.name is sound, and all that it hides can be found with no GM', ({ adventure }) => {
  expect(v.parse(adventureSchema, adventure)).toEqual(adventure);
  expect(faultsOf(book, adventure)).toEqual([]);
  for (const room of adventure.rooms)
    for (const exit of exitsFrom(adventure, room.id)) expect(endOf(adventure, exit, room).side).toBeDefined();
  const features = adventure.rooms.flatMap((room) => room.features);
  const items = features.flatMap(({ success }) => success.treasure?.items ?? []);
  expect(items.filter((each) => !book.items.has(each.item) && !isPlainLoot(each))).toEqual([]);
  const revealed = features.flatMap(({ success }) => success.reveals ?? []);
  const hidden = [
    ...features.filter((each) => each.hidden === 'reveal'),
    ...adventure.rooms.flatMap(({ foes }) => foes).filter(({ kind }) => kind.lurks),
  ];
  expect(revealed).toEqual(expect.arrayContaining(hidden.map(({ id }) => id)));
});

test.runIf(IS_FULL).each(WRITTEN)(
  '$adventure.name is a risk at its lower level, and less of one at its higher',
  { timeout: 120_000 },
  ({ adventure, level }) => {
    const [lower, higher] = [level, level + 1].map((each) => replayed(seasonedParty(book, each), adventure, 150));
    expect(['Fair', 'Hard']).toContain(bandOf(lower));
    expect(['Easy', 'Fair']).toContain(bandOf(higher));
  },
);
