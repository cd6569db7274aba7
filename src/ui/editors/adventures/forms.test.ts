import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../../../rules/crypt-master/adventure/drowned-bell';
import { SHIPPED } from '../../../rules/crypt-master/adventure/shipped';
import { BOOK } from '../../../rules/crypt-master/scene.fixture';
import { fieldsIn } from '../../kit/forms/editor';
import { BLANK_FEATURES, featureForm } from './feature-form';
import { countdownForm } from './outcome-form';
import { foeForm, NO_TREASURE, treasureForm } from './part-forms';

const filled = (form, start, typed = {}) => form(start, { path: '', typed });
const problems = ({ rows }) => fieldsIn(rows).flatMap(({ problem }) => problem || []);

test('saving a form untouched changes nothing', () => {
  for (const adventure of SHIPPED) {
    for (const each of adventure.countdowns ?? [])
      expect(filled(countdownForm(BOOK, adventure), each).value).toEqual(each);
    for (const room of adventure.rooms) {
      for (const foe of room.foes) expect(filled(foeForm(foe.kind), foe).value).toEqual(foe);
      for (const feature of room.features)
        expect(filled(featureForm(BOOK, adventure, room, feature.id), feature).value).toEqual(feature);
    }
  }
});

test('a foe keeps its kind’s stages, guard and great blow until it is given its own', () => {
  const greatBlow = { name: 'Slam', area: 'burst', dice: 3 };
  const kind = { ...DROWNED_BELL.rooms[0].foes[0].kind, stages: ['It roars.'], guard: true, greatBlow };
  const foe = { id: 'f', kindId: 'own', kind };
  expect(filled(foeForm(kind), foe).value).toEqual(foe);
  expect(filled(foeForm(kind), foe, { stages: '', guard: '', 'greatBlow.dice': '5' }).value).toEqual({
    ...foe,
    stages: [],
    guard: false,
    greatBlow: { ...greatBlow, dice: 5 },
  });
});

test('a countdown brings foes, and names things in any room', () => {
  const start = { id: '', name: 'Tide', counts: 'time', from: 6, outcome: {} };
  const typed = {
    until: 'link-1',
    'until.link-1': 'mimic',
    'outcome.wanderers': 'foe-1',
    'outcome.wanderers.foe-1': 'orc',
  };
  expect(filled(countdownForm(BOOK, DROWNED_BELL), start, typed).value).toMatchObject({
    until: ['mimic'],
    outcome: { wanderers: [{ kindId: 'orc', kind: { name: 'Orc' } }] },
  });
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
