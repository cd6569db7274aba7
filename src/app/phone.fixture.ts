import 'fake-indexeddb/auto';
import { effect } from '@preact/signals';
import { randomAnswerer } from '../rules/crypt-master/any-action.fixture';
import { inTransaction } from '../storage/database';
import { readSaved } from '../storage/saves';
import { act } from './act';
import { records } from './phone';
import { prefer } from './preferences';
import { question } from './questions';
import { refresh } from './saving';

/** An empty phone whose dice and choices all come from a seed. Gives the function that stops answering. */
export async function freshPhone(seed = 1) {
  await inTransaction('rw', (database) => Promise.all(database.tables.map((table) => table.clear())));
  records.value = new Map();
  await refresh();
  await prefer('tableDice', true);
  const answer = randomAnswerer(seed);
  return effect(() => question.value?.reply(answer(question.value.request)));
}

export const play = (action) => act({ on: 'actor' in action ? 'creature' : 'fight', ...action });

export const create = (actor, heroClass, name = heroClass) =>
  play({ type: 'create', actor, plan: { name, class: heroClass, race: 'elf', level: 5, gold: 2000 } });

const plain = (map) => JSON.parse(JSON.stringify(Object.fromEntries(map)));
export const shown = () => plain(records.value);
export const stored = async () => plain((await readSaved()).records);
