// A whole fight in WebKit, with real dice and the server stopped, after a first visit on a failing connection.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { appServer } from '../../scripts/server.js';
import { eventually, withWebKit } from './driver.js';

const app = appServer(process.env.DIST ?? 'dist');
let failing = false;
const site = createServer((request, response) =>
  failing ? response.writeHead(503).end() : app.emit('request', request, response),
).listen(0, '127.0.0.1');
await once(site, 'listening');

function stopServer() {
  site.close();
  site.closeAllConnections();
}

async function play({ send, run, find, press, type }) {
  const tap = async (...names) => {
    for (const name of names) await press('button', String(name));
  };
  const reads = (role, name, pattern) =>
    eventually(async () => assert.match(await run('return arguments[0].textContent', await find(role, name)), pattern));
  const says = (pattern) => reads('status', 'Result', pattern);
  const meter = (name, value) =>
    eventually(async () =>
      assert.equal(await run('return arguments[0].ariaValueNow', await find('meter', name)), String(value)),
    );

  await send('/window/rect', { width: 450, height: 900 });
  await send('/url', { url: `http://127.0.0.1:${site.address().port}/` });
  await eventually(async () => assert.ok(await run('return navigator.serviceWorker.controller !== null')));

  // With the worker's cache emptied, Lookup's code has to come from the server, which fails for a while.
  await run('return caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))');
  await run('return navigator.serviceWorker.getRegistration().then((worker) => worker.unregister())');
  failing = true;
  await press('link', 'Lookup');
  await eventually(async () => assert.match(await run('return document.body.textContent'), /did not load/));
  failing = false;
  await tap('Reload');
  await type('searchbox', 'Search', 'poison');
  await reads('list', 'Results', /^Poison/);
  await run('return navigator.serviceWorker.ready.then(() => true)');
  await eventually(async () => assert.ok(await run('return navigator.serviceWorker.controller !== null')));

  stopServer();
  await send('/refresh', {});
  await press('link', 'Play');
  await tap('Table dice');
  await press('radio', 'Wizard');
  await press('radio', 'Elf');
  await type('textbox', 'Name', 'Ilyra');
  await tap('Create hero', 4, 5);
  await meter('Hit points', 3);
  await meter('Mana', 14);

  await tap('Move', 5);
  await says(/5 squares/);
  await tap('Attack 1');
  await says(/Roll 1 combat die/);
  await tap('Defend 1', '2 skulls', 1);
  await meter('Hit points', 2);
  await press('link', 'Spells');
  await tap('Cast Fireball', 13, 1, 2, 8);
  await says(/Success.*9 damage/);

  await send('/refresh', {});
  await says(/Success.*9 damage/);
  await press('link', 'Play');
  await meter('Mana', 9);
  await tap('Undo');
  await meter('Mana', 14);
  await tap('Poisoned', 'Next turn', 6);
  await meter('Hit points', 1);
  await tap('Next turn', 6);
  await says(/Ilyra.*(dies|dead)/);
  await tap('Undo');
  await meter('Hit points', 1);

  await tap('Table dice');
  await press('link', 'Table');
  await tap('Add foe', 'Orc', 'Done');
  await reads('list', 'Turn order', /Orc 1.*2\/2/);
  await tap('Hurt 1, Orc 1');
  await send('/refresh', {});
  await reads('list', 'Turn order', /Orc 1.*1\/2/);
  await tap('Hurt 1, Orc 1');
  await says(/Orc 1.*(dies|dead)/);
  await tap('More for the fight', 'End fight', 'End fight and pay');
  await send('/refresh', {});
  await eventually(() => find('button', 'Add foe'));
  await assert.rejects(find('list', 'Turn order'));
}

try {
  console.log(`WebKitGTK ${await withWebKit(play)}: recovered from a failed download, then played a fight offline.`);
} finally {
  stopServer();
}
