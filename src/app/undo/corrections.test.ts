import { expect, test } from 'vitest';
import { act, redo, undo } from '../dispatch/act';
import { newPhone } from '../phone.fixture';
import { prefer } from '../saving/local-values';
import { correct } from './corrections';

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
  const perform = (deed) => act(phone, { on: 'creature', actor: 'Kay', ...deed });
  await perform({ type: 'create', plan, paper: { Mana: 14 } });
  await prefer(phone, 'tableDice', true);
  const report = () => phone.result.value.report;
  const correctDie = (roll, die) => correct(phone, report().rolls[roll].key, die);
  return { phone, perform, report, correctDie, hero: () => phone.records.value.get('Kay').body };
}

test('one die is corrected, the others are kept, and one Undo takes back the whole', async () => {
  const { phone, perform, report, correctDie, hero } = await phoneWith('wizard');
  answering(phone, [5], [3], [4, 7]);
  await perform({ type: 'cast', spell: 'mana-bolt' });
  expect(report().total).toBe('11 damage');
  const mistyped = phone.result.value.id;
  const asked = answering(phone, [2]);
  await correctDie(2, 1);
  expect(asked.map(({ request }) => [request.count, request.sides])).toEqual([[1, 8]]);
  expect([report().total, hero().mana, phone.result.value.undoes]).toEqual(['6 damage', 12, mistyped]);
  expect(report().what).toContain('corrected');
  await undo(phone);
  expect([hero().mana, phone.head.value.undo.length]).toEqual([14, 1]);
  await redo(phone);
  expect([report().total, hero().mana]).toEqual(['6 damage', 12]);
});

test('a correction asks only for the dice that it newly needs', async () => {
  const { phone, perform, report, correctDie } = await phoneWith('wizard');
  answering(phone, [20]);
  await perform({ type: 'cast', spell: 'mana-bolt' });
  const asked = answering(phone, [2], [1], [3, 3]);
  await correctDie(0, 0);
  expect([asked.length, report().headline, report().total]).toEqual([3, 'Success', '6 damage']);
});

test('a corrected check keeps the modifier that it was rolled with, and leaves the next one alone', async () => {
  const { phone, perform, report, correctDie } = await phoneWith('barbarian');
  phone.modifier.value = -2;
  answering(phone, [2]);
  await perform({ type: 'check', attribute: 'STR' });
  expect(phone.modifier.value).toBe(0);
  phone.modifier.value = 3;
  answering(phone, [7]);
  await correctDie(0, 0);
  expect([report().headline, phone.modifier.value]).toEqual(['Failed', 3]);
});

test('Undo brings back the offers that the action took the place of', async () => {
  const { phone, perform, report } = await phoneWith('ranger');
  answering(phone, { total: 0 }, [12]);
  await perform({ type: 'defend', skulls: 1 });
  const { offers } = report();
  await act(phone, offers[1].action);
  await undo(phone);
  expect(report().offers).toEqual(offers);
});

test('leaving a question after the app has rolled finishes the action with those dice', async () => {
  const { phone, perform, report, hero } = await phoneWith('wizard', 7);
  await prefer(phone, 'tableDice', false);
  for (const kindId of ['orc', 'orc']) await act(phone, { on: 'fight', type: 'add-foe', kindId });
  phone.dice = () => 2;
  const asked = answering(phone, { chosen: phone.scene.value.fight.seats }, 'cancel');
  expect(await perform({ type: 'cast', spell: 'flame-arrows' })).toBe(true);
  expect([asked[0].sofar, asked[1].sofar.headline]).toEqual([undefined, 'Success']);
  expect([report().headline, hero().mana]).toEqual(['Success', 10]);
});
