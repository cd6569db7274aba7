import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { bookOf } from '../../../../rules/crypt-master/book/rulebook';
import { foes } from '../../../../rules/crypt-master/data/foes';
import { items } from '../../../../rules/crypt-master/data/items';
import { spells } from '../../../../rules/crypt-master/data/spells';
import { homebrewSchema } from '../../../../rules/crypt-master/model/content';
import { itemText } from '../../../../rules/crypt-master/wording/card-text';
import { cautionsAbout } from '../../../../rules/crypt-master/wording/power-text';
import { runs } from '../../../../rules/runs.fixture';
import { fieldsIn } from '../../../kit/forms/editor';
import { BLANKS, copiesFor } from '../starts';
import { homebrewForm } from './entries';

const book = bookOf();
const copies = Object.keys(BLANKS).flatMap((sort) => copiesFor(book, sort));
const copyOf = (name) => copies.findLast(({ entry }) => entry.name === name);
const everyRow = (rows) => rows.flatMap((row) => [row, ...everyRow(row.rows ?? [])]);

/** Works a form by its labels. Of several with one label, `at` says which. */
function open(start, typed = {}) {
  const { rows, value } = homebrewForm(book)(start, { path: '', typed });
  const fields = fieldsIn(rows);
  const field = (label, at = 0) => fields.filter((each) => each.label === label)[at];
  const changes = everyRow(rows).flatMap((row) => row.changes ?? []);
  return {
    typed,
    fields,
    field,
    changes,
    body: value,
    entry: value.entry,
    problems: fields.flatMap(({ problem }) => problem || []),
    cautions: cautionsAbout(book, value).join(' '),
    type: (label, text, at = 0) => open(start, { ...typed, [field(label, at).path]: text }),
    press: (label, at = 0) => open(start, changes.filter((each) => each.label === label)[at].typed),
  };
}

function otherTexts({ text, toggle, options, range }) {
  if (toggle) return [text ? '' : 'on'];
  if (options)
    return options
      .map(([id]) => id)
      .filter((id) => id !== text)
      .filter((_, at, all) => all.length <= 6 || at === 0 || at === all.length - 1);
  if (range) return [String(text === '' ? range[0] + 1 : Number(text) + (Number(text) < range[1] ? 1 : -1))];
  return ['7'];
}

/** Tries each field, and each that it brings into view. Gives how many edits it tried. */
function tryFields(start, form, seen = new Set()) {
  const fresh = form.fields.filter(({ path }) => !seen.has(path));
  const known = new Set([...seen, ...fresh.map(({ path }) => path)]);
  let tried = 0;
  for (const field of fresh) {
    for (const text of otherTexts(field)) {
      const edited = open(start, { ...form.typed, [field.path]: text });
      const where = `${start.entry.name}: ${field.path} = ${text}`;
      expect(JSON.stringify(edited.entry), where).not.toBe(JSON.stringify(form.entry));
      if (edited.problems.length === 0) {
        const saved = v.parse(homebrewSchema, edited.body);
        const shown = open(saved).fields.filter(({ label }) => label === field.label);
        expect(
          shown.map((each) => (field.toggle && each.text ? 'on' : each.text)),
          where,
        ).toContain(text);
      }
      tried += 1 + tryFields(start, edited, known);
    }
  }
  return tried;
}

describe('a copy', () => {
  test('of every printed spell, item and foe, saved untouched, is the same entry', () => {
    const printed = [spells, items, foes].flatMap(Object.values);
    expect(copies.map(({ entry }) => entry)).toEqual(expect.arrayContaining(printed));
    for (const start of copies) {
      const { body, problems, cautions } = open(start);
      expect([body, problems, cautions], start.entry.name).toEqual([start, [], '']);
    }
  });

  test.each(Object.keys(BLANKS))('of any %s takes an edit to any field, and shows it when opened again', (sort) => {
    const copies = copiesFor(book, sort);
    for (const start of copies.slice(0, runs(copies.length))) expect(tryFields(start, open(start))).toBeGreaterThan(10);
  });

  test('of Lightning shows its combat dice, and replaces them with what is typed', () => {
    const form = open(copyOf('Lightning'));
    expect(form.field('Damage').text).toBe('5c');
    expect(form.type('Damage', '2D6').entry.steps).toEqual([{ do: 'damage', amount: '2d6' }]);
    expect(form.type('Damage', '7 combat dice').entry.steps).toEqual([{ do: 'blast', dice: 7 }]);
  });

  test('of Flame Arrows, Elixir of Speed or Greater Curse changes the part that is edited', () => {
    const arrows = open(copyOf('Flame Arrows')).type('Arrows', '3').type('Combat dice each', '4c');
    expect(arrows.entry.steps).toEqual([{ do: 'volley', shots: '3', dice: '4', elemental: true }]);
    const elixir = open(copyOf('Elixir of Speed')).type('Turns', '5');
    expect(elixir.problems).toEqual([expect.stringContaining('turns or movement rolls')]);
    expect(elixir.type('Movement rolls', '').entry.use.steps).toEqual([
      { do: 'effect', turns: '5', modifiers: { Move: 4 } },
    ]);
    const [first, second] = spells['greater-curse'].steps;
    expect(open(copyOf('Greater Curse')).type('ATT', '-5', 1).entry.steps).toEqual([
      first,
      { ...second, modifiers: { ATT: -5, DEF: -2 } },
    ]);
    expect(copyOf('Greater Curse (ATT and DEF)').entry).toMatchObject({ turns: 3, modifiers: { ATT: -2, DEF: -2 } });
  });
});

describe('steps', () => {
  const item = open(BLANKS.item).type('Name', 'Flask');

  test('every kind can be added, and each of its fields edited', () => {
    const kinds = item.changes.map(({ typed }) => {
      const form = open(BLANKS.item, typed);
      tryFields(BLANKS.item, form);
      return form.entry.use.steps[0].do;
    });
    expect(new Set(kinds).size).toBe(item.changes.length);
    expect(kinds).toEqual(
      expect.arrayContaining(Object.values(spells).flatMap(({ steps }) => steps.map((step) => step.do))),
    );
  });

  test('keep their text when they move, and take it with them when they go', () => {
    const two = item.press('Damage').type('Damage', '3').press('Damage').type('Damage', '4', 1);
    const amounts = (form) => form.entry.use.steps.map(({ amount }) => amount);
    expect(amounts(two.press('Move up'))).toEqual(['4', '3']);
    expect(amounts(two.press('Remove'))).toEqual(['4']);
    expect(amounts(two.press('Remove', 1).press('Damage'))).toEqual(['3', '1d6']);
    expect(two.press('Remove').press('Remove').entry.use).toBeUndefined();
    const six = two.press('Damage').press('Damage').press('Damage').press('Damage');
    expect(six.changes.map(({ label }) => label)).not.toContain('Damage');
  });

  test('that harm aim at a foe, and that help at an ally, until a target is picked', () => {
    for (const label of ['Damage', 'Damage by combat dice', 'Volley of arrows', 'Kill outright', 'Inflict an ailment'])
      expect(item.press(label).entry.use.target).toBe('foe');
    expect(item.press('Healing').entry.use.target).toBe('ally');
    expect(open(copyOf('Healing Potion')).press('Remove').press('Damage').entry.use.target).toBe('foe');
    expect(open(BLANKS.spell).press('Remove').press('Healing').entry.target).toBe('ally');
    const cursed = item.press('Damage').type('Target', 'self');
    expect([cursed.entry.use.target, cursed.cautions]).toEqual(['self', expect.stringContaining('own side')]);
  });
});

test.each([
  ['Fireball', 'Damage', '5d100', /500 sides.*400/],
  ['Fireball', 'Damage', '1000', /999 at most.*1,000/],
  ['Fireball', 'Damage', '-3', /negative/],
  ['Fireball', 'Damage', '1d6 − 10', /negative/],
  ['Fireball', 'Damage', '-4c', /negative/],
  ['Fireball', 'Damage', '0', /reach 1/],
  ['Fireball', 'Damage', '4c+1', /stand alone/],
  ['Fireball', 'Damage', '100c', /1 to 99 combat dice/],
  ['Fireball', 'Damage', '2d', /sides/],
  ['Fireball', 'Mana', '-1', /0 to 999/],
  ['Haste', 'Turns', '-2', /negative/],
  ['Haste', 'Turns', '4c', /cannot be in combat dice/],
  ['Lesser Heal', 'Healing', '-1d4', /negative/],
  ['Lesser Heal', 'Healing', 'lots', /^(?!.*4c).*not a die/],
  ['Foretell Future', 'At most', '9', /under.*10/],
  ['Dagger', 'Price', '-30', /0 to 9,999,999/],
  ['Orc', 'Gold', '-5', /negative/],
])('%s refuses %s of %s, and says why', (name, label, text, reason) => {
  expect(open(copyOf(name)).type(label, text).problems).toEqual([expect.stringMatching(reason)]);
});

test('an entry saved with negative damage still opens, and shows what to mend', () => {
  const old = v.parse(homebrewSchema, {
    shelf: 'spell',
    entry: { ...spells.fireball, steps: [{ do: 'damage', amount: '−3' }] },
  });
  expect(open(old).field('Damage')).toMatchObject({ text: '−3', problem: 'Damage cannot be negative.' });
});

test('a caster that cannot pay for any of its spells is warned of', () => {
  const caster = open(copyOf('Orc')).type('Casts spells', 'on');
  expect(caster.cautions).toBe('With no mana it cannot cast: its cheapest spell costs 2.');
  expect(caster.type('Mana', '1').cautions).toContain('cannot cast');
  expect(caster.type('Mana', '2').cautions).toBe('');
});

test('an item can need an attribute, and its card says so', () => {
  const { entry } = open(copyOf('Longbow')).type('Needs a minimum attribute', 'on').type('At least', '8');
  expect(entry.needs).toEqual({ attribute: 'DEX', least: 8 });
  expect(itemText(book, entry)).toContain('Needs DEX 8 or more.');
});

test('a weapon that becomes a helm loses what only a weapon has, and gear keeps after use', () => {
  const helm = open(copyOf('Battleaxe')).type('Worn as', 'helm');
  expect(helm.entry).toEqual({
    ...items.battleaxe,
    slot: 'helm',
    reach: undefined,
    edge: undefined,
    twoHanded: undefined,
  });
  expect(helm.press('Healing').entry.kept).toBe(true);
});
