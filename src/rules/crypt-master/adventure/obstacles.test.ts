import { expect, test } from 'vitest';
import { run } from '../moves/fight/fight.fixture';
import { alone, sheet } from '../scene.fixture';

const ask = (id, ids = ['me']) => ({
  type: 'ask',
  ids,
  name: 'Needle',
  task: { id, modifier: 0 },
  steps: [{ do: 'damage', amount: '2', undefendable: true }],
});

// A knight's DEX is 5: a lock needs 2 or less, and a trap 1.
test.each([
  ['lock', 2, 0, 'The lock opens.'],
  ['lock', 3, 2, 'takes 2'],
  ['trap', 1, 0, 'The trap is disarmed.'],
  ['trap', 11, 0, 'The trap is still set.'],
  ['trap', 12, 2, 'takes 2'],
])('a %s on a roll of %i does %i damage', (task, face, damage, words) => {
  const { state, report } = run(alone('knight'), ask(task), [face]);
  expect(sheet(state).damage).toBe(damage);
  expect(report.lines.join(' ')).toContain(words);
});

test('a trap that is told aloud says that only a critical failure sets it off', () => {
  expect(run(alone('knight'), ask('trap', ['elsewhere'])).report.lines[0]).toContain(
    'disarm a trap, and on a critical failure, 2 damage',
  );
});

test('a trial told aloud is an order to roll, and claims no damage before it is rolled', () => {
  const ducking = { ...ask('lock', ['me', 'elsewhere']), task: undefined, check: { attribute: 'AGI' } };
  const { report } = run(alone('knight'), ducking, [2]);
  expect(report.lines).toEqual([
    'Tell them: check AGI, and on a failure, 2 damage, with no defence.',
    expect.stringContaining('Knight passes'),
  ]);
  expect([report.total, run(alone('knight'), ducking, [11]).report.total]).toEqual([undefined, '2 damage']);
});
