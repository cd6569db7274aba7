import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../../../rules/crypt-master/adventure/drowned-bell';
import { BOOK } from '../../../rules/crypt-master/scene.fixture';
import { fieldsIn } from '../../kit/forms/editor';
import { BLANK_FEATURES, featureForm } from './feature-form';
import { foeForm, NO_TREASURE, treasureForm } from './part-forms';

const filled = (form, start, typed = {}) => form(start, { path: '', typed });
const problems = ({ rows }) => fieldsIn(rows).flatMap(({ problem }) => problem || []);

test('saving a form untouched changes nothing', () => {
  for (const room of DROWNED_BELL.rooms) {
    for (const foe of room.foes) expect(filled(foeForm(foe.kind), foe).value).toEqual(foe);
    for (const feature of room.features)
      expect(filled(featureForm(BOOK, DROWNED_BELL, room, feature.id), feature).value).toEqual(feature);
  }
});

test('a trap takes what it guards, a check to escape it, and combat dice', () => {
  const form = featureForm(BOOK, DROWNED_BELL, DROWNED_BELL.rooms[1], '');
  const typed = { guards: 'gate', save: 'on', 'save.modifier': '− 2', 'failure.steps.0.amount': '3c' };
  expect(filled(form, BLANK_FEATURES.trap, typed).value).toEqual({
    ...BLANK_FEATURES.trap,
    name: 'Trap',
    guards: 'gate',
    save: { attribute: 'AGI', modifier: -2 },
    failure: { steps: [{ do: 'blast', dice: 3 }] },
  });
});

test('a new feature that is made a lock keeps nothing of a trap', () => {
  const form = featureForm(BOOK, DROWNED_BELL, DROWNED_BELL.rooms[1], '');
  expect(filled(form, BLANK_FEATURES.trap, { kind: 'lock' }).value).toEqual({
    id: '',
    name: 'Lock',
    kind: 'lock',
    task: { id: 'lock', modifier: 0 },
  });
});

test('gold is read as people type it, or refused with its cause', () => {
  const gold = (text) => filled(treasureForm(BOOK), NO_TREASURE, { gold: text });
  expect(['2D6 + 10 GP', '1,250', ' ', '40gp'].map((text) => gold(text).value.gold)).toEqual([
    '2d6+10',
    '1250',
    '0',
    '40',
  ]);
  expect(problems(gold('-5'))).toEqual(['Gold cannot be negative.']);
  expect(problems(gold('lots'))[0]).toContain('“lots” is not a die');
});

test('a Mimic is hidden unless the GM says otherwise', () => {
  const [mimic] = DROWNED_BELL.rooms[2].foes;
  expect(filled(foeForm(mimic.kind), mimic, { lurking: '', 'own.HP': '2' }).value).toEqual({
    ...mimic,
    lurking: false,
    own: undefined,
  });
});
