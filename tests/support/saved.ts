// Saved games for tests to start from. The app's own commands make them, on a phone in Node with seeded dice.
import { act } from '../../src/app/dispatch/act';
import { switchHero } from '../../src/app/hero-in-hand';
import { newPhone } from '../../src/app/phone.fixture';
import { newId } from '../../src/app/random';
import { prefer } from '../../src/app/saving/local-values';
import { seededDie } from '../../src/rules/dice/seeded-dice';

// The tests of `npm test` take what they need of the source from here.
export { DROWNED_BELL } from '../../src/rules/crypt-master/adventure/drowned-bell';
export { FIRST_DUNGEON } from '../../src/rules/crypt-master/adventure/first-dungeon';
export { foes } from '../../src/rules/crypt-master/data/foes';
export { newRoom } from '../../src/rules/crypt-master/model/adventure';
export { NO_FIGHT } from '../../src/rules/crypt-master/model/fight';
export { FORMAT } from '../../src/storage/records';
export { fileOf } from '../../src/storage/records.fixture';

const idOf = (name) => name.toLowerCase().replaceAll(' ', '-');

/** Plays on a phone with no screen. A command that is refused, or lacks an answer, throws. */
function gameOn(phone) {
  const game = {
    phone,
    /** The answers are the ids of choices and, with Table dice on, the faces of dice. */
    async act(command, ...answers) {
      const stop = phone.question.subscribe((question) => {
        if (!question) return;
        const { request, reply } = question;
        if (answers.length === 0) reply('cancel');
        else if (request.kind === 'choice') reply({ chosen: [answers.shift()] });
        else reply({ faces: answers.splice(0, request.count) });
      });
      const done = await act(phone, command);
      stop();
      if (!done) throw new Error(`Not done: ${JSON.stringify([command, phone.refusal.value?.report ?? 'no answer'])}`);
    },
    /** A command for the hero in hand. */
    hero: (type, fields, ...answers) =>
      game.act({ on: 'creature', actor: phone.currentHero.value.id, type, ...fields }, ...answers),
    fight: (type, fields, ...answers) => game.act({ on: 'fight', type, ...fields }, ...answers),
    prefer: (key, value) => prefer(phone, key, value),
    tableDice: (on = true) => game.prefer('tableDice', on),
    /** As `player.create`. Gives the hero's id. */
    async create(heroClass, { race = 'Human', name = heroClass, level = 1, gold = 0, mana = [] } = {}) {
      const [actor, plan] = [newId(), { name, class: idOf(heroClass), race: idOf(race), level, gold }];
      await game.act({ on: 'creature', actor, type: 'create', plan }, ...mana);
      await switchHero(phone, actor);
      return actor;
    },
  };
  return game;
}

/** The database that a phone has after `play`: its layout and its rows. */
async function savedAfter(play) {
  const phone = Object.assign(await newPhone(), { dice: seededDie(1) });
  await play(gameOn(phone));
  const database = phone.storage.connection;
  const stores = await Promise.all(
    database.tables.map(async (table) => ({
      name: table.name,
      keyPath: table.schema.primKey.keyPath || null,
      indexes: table.schema.indexes.map(({ name, keyPath, unique, multi }) => [
        name,
        keyPath,
        { unique, multiEntry: multi },
      ]),
      keys: await table.toCollection().primaryKeys(),
      rows: await table.toArray(),
    })),
  );
  return { name: database.name, version: database.backendDB().version, stores };
}

/** Runs in the page. */
const writeDatabase = ({ name, version, stores }) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    let isNew = false;
    opening.onupgradeneeded = () => {
      isNew = true;
      for (const { name, keyPath, indexes, keys, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        for (const [at, row] of rows.entries()) store.put(row, keyPath ? undefined : keys[at]);
      }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.close();
      if (isNew) resolve();
      else reject(new Error('A saved game needs a phone that has not opened the app yet.'));
    };
  });

/** Gives a new phone what `play` saves. */
export async function saveTo({ page, url }, play) {
  // The icon is on the app's origin, and runs none of it.
  const [saved] = await Promise.all([savedAfter(play), page.goto(`${url}icon.svg`)]);
  await page.evaluate(writeDatabase, saved);
}
