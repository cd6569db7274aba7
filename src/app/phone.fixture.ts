import { effect } from '@preact/signals';
import { randomAnswerer } from '../rules/crypt-master/any-action.fixture';
import { readBackup, readCodes } from '../storage/backup-file';
import { readSaved } from '../storage/saves';
import { newStorage } from '../storage/storage.fixture';
import { codeFor, gatherEverything } from './backups/backups';
import { act } from './dispatch/act';
import { createPhone } from './phone';
import { rollDie } from './random';
import { prefer } from './saving/local-values';
import { refresh } from './saving/saving';

/** An empty phone. Given `another`, it is a second tab of that phone. */
export async function newPhone(another = undefined) {
  const storage = newStorage(another?.storage.options.indexedDB);
  const phone = createPhone({ storage, clock: Date.now, dice: rollDie });
  await refresh(phone);
  return phone;
}

/** An empty phone whose dice and choices all come from a seed. */
export async function seededPhone(seed = 1) {
  const phone = await newPhone();
  await prefer(phone, 'tableDice', true);
  const answer = randomAnswerer(seed);
  effect(() => phone.question.value?.reply(answer(phone.question.value.request)));
  return phone;
}

export const play = (phone, action) => act(phone, { on: 'actor' in action ? 'creature' : 'fight', ...action });

/** A rich hero of level 5. */
export const create = (phone, actor, heroClass, name = heroClass) =>
  play(phone, { type: 'create', actor, plan: { name, class: heroClass, race: 'elf', level: 5, gold: 2000 } });

/** A penniless Knight of level 1. */
export const createOn = (phone, actor, name = actor) =>
  play(phone, { type: 'create', actor, plan: { name, class: 'knight', race: 'human', level: 1, gold: 0 } });

const plain = (map) => JSON.parse(JSON.stringify(Object.fromEntries(map)));
export const shown = (phone) => plain(phone.records.value);
export const stored = async (phone) => plain((await readSaved(phone.storage)).records);

export const codeFrom = async (phone, id) =>
  (await readCodes((await codeFor(phone, [phone.records.value.get(id)])).value)).value[0];

export const backupFrom = async (phone) => readBackup((await gatherEverything(phone)).value.writer.finish().text).value;
