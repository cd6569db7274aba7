import { expect, test, vi } from 'vitest';
import { newPhone } from './phones.fixture';

/** Answers a phone's questions from a list, and notes what was asked. */
function answering(phone, ...replies) {
  const asked = [];
  const timer = setInterval(() => {
    const question = phone.question.value;
    if (!question || asked.at(-1)?.serial === question.serial) return;
    asked.push(question);
    const reply = replies.shift();
    question.reply(Array.isArray(reply) ? { faces: reply } : reply);
    if (replies.length === 0) clearInterval(timer);
  });
  return asked;
}

async function phoneWith(heroClass, level = 1) {
  const phone = await newPhone();
  const plan = { name: 'Kay', class: heroClass, race: 'human', level, gold: 0 };
  const act = (deed) => phone.act({ on: 'creature', actor: 'Kay', ...deed });
  await act({ type: 'create', plan, paper: { Mana: 14 } });
  await phone.prefer('tableDice', true);
  const report = () => phone.result.value.report;
  const correct = (roll, die) => phone.correct(report().rolls[roll].key, die);
  return { phone, act, report, correct, hero: () => phone.records.value.get('Kay').body };
}

test('one die is corrected, the others are kept, and one Undo takes back the whole', async () => {
  const { phone, act, report, correct, hero } = await phoneWith('wizard');
  answering(phone, [5], [3], [4, 7]);
  await act({ type: 'cast', spell: 'mana-bolt' });
  expect(report().total).toBe('11 damage');
  const mistyped = phone.result.value.id;
  const asked = answering(phone, [2]);
  await correct(2, 1);
  expect(asked.map(({ request }) => [request.count, request.sides])).toEqual([[1, 8]]);
  expect([report().total, hero().mana, phone.result.value.undoes]).toEqual(['6 damage', 12, mistyped]);
  expect(report().what).toContain('corrected');
  await phone.undo();
  expect([hero().mana, phone.head.value.undo.length]).toEqual([14, 1]);
  await phone.redo();
  expect([report().total, hero().mana]).toEqual(['6 damage', 12]);
});

test('a correction asks only for the dice that it newly needs', async () => {
  const { phone, act, report, correct } = await phoneWith('wizard');
  answering(phone, [20]);
  await act({ type: 'cast', spell: 'mana-bolt' });
  const asked = answering(phone, [2], [1], [3, 3]);
  await correct(0, 0);
  expect([asked.length, report().headline, report().total]).toEqual([3, 'Success', '6 damage']);
});

test('a corrected check keeps the modifier that it was rolled with, and leaves the next one alone', async () => {
  const { phone, act, report, correct } = await phoneWith('barbarian');
  phone.modifier.value = -2;
  answering(phone, [2]);
  await act({ type: 'check', attribute: 'STR' });
  expect(phone.modifier.value).toBe(0);
  phone.modifier.value = 3;
  answering(phone, [7]);
  await correct(0, 0);
  expect([report().headline, phone.modifier.value]).toEqual(['Failed', 3]);
});

test('Undo brings back the offers that the action took the place of', async () => {
  const { phone, act, report } = await phoneWith('ranger');
  answering(phone, { total: 0 }, [12]);
  await act({ type: 'defend', skulls: 1 });
  const { offers } = report();
  await phone.act(offers[1].action);
  await phone.undo();
  expect(report().offers).toEqual(offers);
});

test('leaving a question after the app has rolled finishes the action with those dice', async () => {
  const { phone, act, report, hero } = await phoneWith('wizard', 7);
  await phone.prefer('tableDice', false);
  for (const kindId of ['orc', 'orc']) await phone.act({ on: 'fight', type: 'add-foe', kindId });
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((words) => words.fill(1));
  const asked = answering(phone, { chosen: phone.scene.value.fight.seats }, 'cancel');
  expect(await act({ type: 'cast', spell: 'flame-arrows' })).toBe(true);
  vi.restoreAllMocks();
  expect([asked[0].sofar, asked[1].sofar.headline]).toEqual([undefined, 'Success']);
  expect([report().headline, hero().mana]).toEqual(['Success', 10]);
});
