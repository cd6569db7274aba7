import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../../rules/crypt-master/adventure/drowned-bell';
import { BOOK } from '../../rules/crypt-master/scene.fixture';
import { fieldsIn } from '../homebrew/form/editor';
import { NEW_OBSTACLE, obstacleForm } from './obstacle-form';
import { foeForm, NO_TREASURE, treasureForm } from './part-forms';

const filled = (form, start, typed = {}) => form(start, { path: '', typed });
const problems = ({ rows }) => fieldsIn(rows).flatMap(({ problem }) => problem || []);

test('saving a form untouched changes nothing', () => {
  for (const { foes, obstacles, treasure } of DROWNED_BELL.rooms) {
    for (const foe of foes) expect(filled(foeForm(foe.kind), foe).value).toEqual(foe);
    for (const obstacle of obstacles) expect(filled(obstacleForm, obstacle).value).toEqual(obstacle);
    expect(filled(treasureForm(BOOK), treasure).value).toEqual(treasure);
  }
});

test('a trap takes a check, a modifier, combat dice and an ailment', () => {
  expect(
    filled(obstacleForm, NEW_OBSTACLE, { trial: 'AGI', modifier: '− 2', damage: '3c', ailment: 'poison' }).value,
  ).toEqual({
    name: 'Trap',
    check: { attribute: 'AGI', modifier: -2 },
    steps: [
      { do: 'blast', dice: 3 },
      { do: 'afflict', ailment: 'poison' },
    ],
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
