// Create, roll, reload and go offline in WebKit, through Debian's webkit2gtk-driver, spoken to as plain WebDriver.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { appServer } from '../../scripts/server.js';

if (['WebKitWebDriver', 'xvfb-run'].some((program) => spawnSync('which', [program]).status !== 0)) {
  console.error('This test needs WebKit’s driver and Xvfb: apt-get install webkit2gtk-driver xvfb');
  process.exit(1);
}

async function listening() {
  const server = appServer('dist').listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

const site = await listening();
const spare = await listening();
const driverPort = spare.address().port;
spare.close();
const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${driverPort}`], {
  detached: true,
  stdio: 'ignore',
});

async function command(path, body, method = 'POST') {
  const response = await fetch(`http://127.0.0.1:${driverPort}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function eventually(check) {
  for (let tries = 1; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 100) throw error;
      await sleep(200);
    }
  }
}

try {
  await eventually(() => command('/status', undefined, 'GET'));
  const { sessionId } = await command('/session', { capabilities: {} });
  const session = (path, body = {}) => command(`/session/${sessionId}${path}`, body);
  const read = (expression) => session('/execute/sync', { script: `return ${expression}`, args: [] });
  const shows = (selector, pattern) =>
    eventually(async () => assert.match(await read(`document.querySelector('${selector}').textContent`), pattern));
  const click = (xpath) =>
    eventually(async () =>
      session(`/element/${Object.values(await session('/element', { using: 'xpath', value: xpath }))[0]}/click`),
    );

  await session('/url', { url: `http://127.0.0.1:${site.address().port}/` });
  await click('//button[.="Create hero"]');
  await click('//button[@aria-label="Hurt 1"]');
  await shows('output', /7 of 8 hit points/);
  await click('//button[starts-with(., "STR 8")]');
  await shows('output', /Rolled \d+, needed 8 or less/);
  const rolled = await read('document.querySelector("output").textContent');

  await session('/refresh');
  await shows('output', /STR check/);
  assert.equal(await read('document.querySelector("output").textContent'), rolled);

  await eventually(async () => assert.ok(await read('navigator.serviceWorker.controller !== null')));
  site.close();
  site.closeAllConnections();
  await session('/refresh');
  await click('//button[starts-with(., "Defend")]');
  await click('//button[@aria-label="9 skulls"]');
  await shows('output', /dies/);
  await click('//nav/a[.="Lookup"]');
  await shows('main', /How to play/);
  await command(`/session/${sessionId}`, undefined, 'DELETE');
  console.log('WebKit: created, rolled, reloaded and played offline.');
} finally {
  process.kill(-driver.pid);
  site.close();
}
