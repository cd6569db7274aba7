import { IDBFactory } from 'fake-indexeddb';
import { readBackup } from '../storage/backup-file';

let opened = 0;

/** A phone with modules and storage of its own. Given `another`, it is a second tab of that phone. */
export async function newPhone(another = undefined) {
  const phone = await import(/* @vite-ignore */ `./whole-phone.fixture.ts?phone=${++opened}`);
  phone.disk.indexedDB = another?.disk.indexedDB ?? new IDBFactory();
  await phone.refresh();
  return phone;
}

export const createOn = (phone, id, name = id) =>
  phone.act({
    on: 'creature',
    actor: id,
    type: 'create',
    plan: { name, class: 'knight', race: 'human', level: 1, gold: 0 },
  });

export const codeFrom = async (phone, id) =>
  (await phone.readCodes((await phone.codeFor([phone.records.value.get(id)])).value)).value[0];

export const backupFrom = async (phone) =>
  readBackup((await phone.gatherEverything()).value.writer.finish().text).value;
