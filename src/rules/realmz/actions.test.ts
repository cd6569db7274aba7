import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { resolve } from '../dice/resolve';
import { span } from '../parts';
import { runs } from '../runs.fixture';
import { perform } from './actions';
import { ARMOR, WEAPONS } from './data/gear';
import { armorOn } from './figures';
import { CASTES, RACES, RANGES, realmzHeroSchema } from './hero';
import { heroWith, PLAN } from './hero.fixture';
import { realmzEntries } from './reference';
import { SAVES, SPECIAL_ACTIONS } from './vocabulary';

const oneOf = (values) => fc.constantFrom(...values);
const number = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 7 }) },
  { weight: 2, arbitrary: fc.integer({ min: -120, max: 120 }) },
  { weight: 1, arbitrary: oneOf([0, 1.5, Number.NaN, 1e99, 999, 9999, 9_999_999]) },
);
const name = oneOf(['Ward', 'Zoë 🗡', 'constructor', ' ', 'x'.repeat(61)]);
const idOf = (items) => oneOf([...items.map(({ id }) => id), 'Mithril']);
const origin = { caste: oneOf(CASTES), race: oneOf(RACES) };

const ACTIONS = {
  create: { plan: fc.constant(PLAN) },
  hurt: { amount: number },
  heal: { amount: number },
  award: { amount: number },
  special: { check: oneOf(SPECIAL_ACTIONS), modifier: number },
  save: { check: oneOf(SAVES), harm: number, modifier: number },
  attack: { modifier: number },
  'set-foe-armor': { amount: number },
  'step-foe-armor': { amount: number },
  stow: { things: fc.array(fc.record({ name, count: number }), { maxLength: 3 }) },
  'set-count': { name, count: number },
  'use-up': { name },
  turn: { groups: fc.array(fc.record({ toughness: number, count: number }), { maxLength: 7 }), modifier: number },
  'next-round': {},
  'new-battle': {},
  wear: { item: idOf(ARMOR), worn: fc.boolean() },
  wield: { item: fc.option(idOf(WEAPONS), { nil: undefined }) },
  learn: { name, level: number },
  forget: { name },
  edit: { figures: fc.dictionary(oneOf(Object.keys(RANGES)), number, { maxKeys: 3 }) },
  'edit-check': { check: oneOf([...SPECIAL_ACTIONS, ...SAVES]), base: number, racial: number },
  'edit-origin': origin,
};
const anyCreatureAction = fc.oneof(
  ...Object.entries(ACTIONS).map(([type, fields]) => fc.record({ ...fields, type: fc.constant(type) })),
);
const anyHero = fc.record({
  ...origin,
  level: fc.integer({ min: 1, max: 99 }),
  brawn: fc.integer({ min: 1, max: 30 }),
});

test('any run of actions leaves a hero that can be saved, and a result that can be read', () => {
  const done = new Set();
  const steps = fc.array(fc.tuple(anyCreatureAction, fc.nat(), fc.boolean()), { minLength: 20, maxLength: 60 });
  const property = fc.property(anyHero, steps, (fields, run) => {
    let hero = heroWith(fields);
    for (const [action, luck, overruled] of run) {
      const dice = ({ count, sides }, index) => ({
        faces: span(1, count).map((die) => 1 + ((luck + 37 * (die + index)) % sides)),
      });
      const outcome = resolve(perform(Object.freeze(hero), { ...action, actor: 'a' }), dice, {
        overruled,
        modifier: action.modifier,
      });
      expect(outcome.report.who).toBe('Bryn');
      if (outcome.status === 'refused') continue;
      expect(outcome.status).toBe('done');
      done.add(action.type);
      hero = outcome.state;
      expect(v.parse(realmzHeroSchema, JSON.parse(JSON.stringify(hero)))).toEqual(hero);
      expect(hero.damage).toBeLessThanOrEqual(hero.stamina);
      expect(new Set(armorOn(hero).map(({ slot }) => slot)).size).toBe(hero.worn.length);
      expect(outcome.report.headline).not.toBe('');
      const said = JSON.stringify(outcome.report);
      expect(said).not.toMatch(/NaN|undefined|Infinity/);
      expect(said.match(/Success|Failed/g) ?? []).toHaveLength(Number('modifier' in action));
    }
  });
  fc.assert(property, { seed: 8, numRuns: runs(200) });
  expect(Object.keys(ACTIONS).filter((type) => !done.has(type))).toEqual(['create']);
});

test('Lookup has every table, and its links lead somewhere', () => {
  const entries = realmzEntries();
  const ids = entries.map(({ id }) => id);
  expect(new Set(ids).size).toBe(12 + 8 + 9 + 31 + 16);
  expect(ids).toEqual(expect.arrayContaining(entries.flatMap(({ see = [] }) => see)));
  for (const { columns, rows } of entries.flatMap(({ tables = [] }) => tables)) {
    expect(rows.filter((row) => row.length !== columns.length)).toEqual([]);
  }
  const rowsOf = (id) => entries.find((entry) => entry.id === `realmz/${id}`).tables.flatMap(({ rows }) => rows);
  const pages = {
    'special-actions': 6,
    saves: 7,
    'victory-points': 18,
    'spell-points': 11,
    brawn: 15,
    armor: 16,
    agility: 14,
    attacks: 24,
    weapons: 31,
    turning: 12,
  };
  for (const [id, rows] of Object.entries(pages)) expect(rowsOf(id), id).toHaveLength(rows);
  expect(rowsOf('weapons').at(-1)).toEqual(['Throwing Star', '1–4 twice (listed as 1–6)', 1, 'Fighter and Monk']);
  expect(rowsOf('caste/monk').at(-1)).toEqual(['18+', '900,000']);
});
