import * as v from 'valibot';
import { expect, test } from 'vitest';
import { span } from '../../parts';
import { allSpells } from '../book/all-spells';
import { spellSchema } from '../model/content';
import { sizesOf } from '../queries/spell-costs';
import { after, archmage, BOOK, casting, foe, NEXT, play, receiving, sceneOf, sheet } from '../scene.fixture';

// Each school by level, from 1 up. A star is a variable cost.
const LISTS = {
  Clerical: [
    'Protection 1, Lesser Curse 2, Minor Bless 2, Poison 2, Sleep 3',
    'Lesser Heal 3, Turn Undead *',
    'Detox 3, Haste 2, Righteous Anger 4',
    'Holy Vision 4, Smite Unholy 5',
    'Greater Curse 6, Dispel 6',
    'Major Blessing 8, Greater Heal 8',
    'Sanctuary 8, Judgment 12',
  ],
  Thaumaturgical: [
    'Detect Magic 2, Detect Traps 2, Mana Bolt 2, Light 3, Fear 3',
    'Dark Vision 2, Re-appear 3, Flame Arrows 4, Apportation *, Untrap 4, Vanish *',
    'Fireball 5, Ice Sphere 5, Great Light 5, Scry 6, Bridge *',
    'Wall of Fire *, Wall of Ice *, Minor Summoning 8, Wall of Sleep *, Invisibility 7, Pass Through Objects 8',
    'Explosion 10, Lightning 10, Pickpocket 8, Silence Magic 9, Confuse 8, Mage Sight 8, Web *, Poison Wind *',
    'Charm 11, Flame Wind *, Desoul 12, Tremor 12, Mass Invisibility 14, Slime *, Time Stop 12, Wizard Eye 13',
    'Mass Charm 20, Major Summoning 20, Foretell Future *',
  ],
  Bard: [
    'Battle Hymn 1, Haunting Melody 2, Courageous Ballad 2, Piercing Sonnet 2, Soothing Harmony 3, Rousing March 3, Feverish Beat 2',
  ],
};
const spells = [...allSpells(BOOK).values()];

test.each(Object.keys(LISTS))('the %s list holds its spells, at their levels and costs', (school) => {
  const printed = LISTS[school].flatMap((line, index) => line.split(', ').map((spell) => `${index + 1} ${spell}`));
  const held = spells
    .filter((spell) => spell.school === school)
    .map(({ level, name, cost }) => `${level} ${name} ${typeof cost === 'number' ? cost : '*'}`);
  expect(held).toEqual(printed);
});

test('every printed spell would pass as homebrew', () => {
  expect(spells.filter((spell) => !v.is(spellSchema, spell))).toEqual([]);
});

const WIND = { '1×2': 4, '2×2': 6, '2×3': 10 };
const WALL = { '1 square': 3, '4 squares': 9 };

test.each([
  ['turn-undead', { 'Class 1': 2, 'Class 3': 4 }],
  ['apportation', { 'Under 50 lb': 2, '50 to 99 lb': 3, '100 to 149 lb': 4 }],
  ['vanish', { 'Under 50 lb': 3, '200 to 249 lb': 7 }],
  ['bridge', { '1 square': 1, '7 squares': 7 }],
  ['wall-of-fire', WALL],
  ['wall-of-ice', WALL],
  ['wall-of-sleep', { '1 square': 2, '3 squares': 6 }],
  ['web', { '1 square': 4, '3 squares': 12 }],
  ['poison-wind', WIND],
  ['flame-wind', WIND],
  ['slime', { '1 foe': 5, '3 foes': 15 }],
  ['foretell-future', { 9: undefined, 10: 10, 25: 25, 26: undefined }],
])('%s costs %j', (id, costs) => {
  const sizes = sizesOf(allSpells(BOOK).get(id).cost);
  const costOf = (label) => sizes.find((size) => size.label === label)?.mana;
  expect(Object.keys(costs).map(costOf)).toEqual(Object.values(costs));
});

const wizard = sceneOf({ me: archmage('wizard') });
const MINOR = 'pit fiend,ratlord,Kanzu,genie,two Hellhounds,Earth,Nothing,3 skeletons,Water,Air,Fire,Drake';
const MAJOR = 'Daemon,Kaandu,Kaandu,Necron,Necron,Artai,Artai,Woldon,Woldon,Elder Dragon';

test.each([
  ['minor-summoning', 12, MINOR],
  ['major-summoning', 10, MAJOR],
])('%s rolls a d%i on its table', (id, sides, rows) => {
  for (const face of span(1, sides)) {
    const more = id === 'minor-summoning' && (face === 4 || face === 8) ? [3] : [];
    const { text, report } = play(wizard, casting(id), [1, face, ...more]);
    expect([text, report.rolls[1].sides]).toEqual([expect.stringContaining(rows.split(',')[face - 1]), sides]);
  }
});

test.each([
  [1, 'walls, for 1 damage', 1],
  [2, 'its own side', 0],
  [3, 'does nothing', 0],
  [4, 'attacks a hero', 0],
])('a confused foe rolls %i on a d4: %s', (face, words, damage) => {
  const { state, text, report } = play(after(sceneOf({ me: foe('orc') }), [receiving('confuse'), '2']), NEXT, [face]);
  expect([text, report.rolls[0].sides, sheet(state).damage]).toEqual([expect.stringContaining(words), 4, damage]);
});
