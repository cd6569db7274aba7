// Debian's Firefox in a namespace, with the few steps of `playerOn` that these tests use. Playwright needs a newer one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';

const PORT = 9222;
/** It refuses the camera, so that it hides its addresses as it does for someone who pastes a code. */
const PREFERENCES = 'user_pref("permissions.default.camera", 2); user_pref("network.proxy.type", 0);';

/** Runs in the page. */
function withControl(name, action, value) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (each) => (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).trim();
  const control = [...within.querySelectorAll('button, input')].find((each) => nameOf(each).startsWith(name));
  if (control && action === 'click') control.click();
  if (control && action === 'fill')
    Object.assign(control, { value }).dispatchEvent(new Event('input', { bubbles: true }));
  return action === 'read' ? control?.value : Boolean(control);
}

export async function launchFirefox(namespace, folder, url) {
  const inside = (...command) => spawn('ip', ['netns', 'exec', namespace, ...command]);
  const profile = mkdtempSync(join(folder, 'firefox-'));
  writeFileSync(join(profile, 'user.js'), PREFERENCES);
  const firefox = inside('firefox-esr', '--headless', '--profile', profile, '--remote-debugging-port', `${PORT}`);
  await new Promise((resolve) =>
    createInterface(firefox.stderr).on('line', (line) => /BiDi listening/.test(line) && resolve()),
  );
  // Its port is in the other namespace.
  const pipe = inside(
    process.execPath,
    '-e',
    `process.stdin.pipe(net.connect(${PORT}, '127.0.0.1')).pipe(process.stdout)`,
  );
  const createConnection = () => Duplex.from({ readable: pipe.stdout, writable: pipe.stdin });
  const socket = new WebSocket(`ws://127.0.0.1:${PORT}/session`, { createConnection }).on('error', () => undefined);
  await once(socket, 'open');

  const waiting = [];
  socket.on('message', (data) => {
    const reply = JSON.parse(String(data));
    waiting[reply.id]?.(reply);
  });
  async function send(method, params) {
    const reply = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    );
    if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
    return reply.result;
  }
  await send('session.new', { capabilities: { alwaysMatch: { acceptInsecureCerts: true } } });
  const { context } = await send('browsingContext.create', { type: 'tab' });

  async function until(inPage, ...given) {
    const expression = `(${inPage})(...${JSON.stringify(given)})`;
    let value = null;
    const look = async () => {
      value = (await send('script.evaluate', { expression, target: { context }, awaitPromise: false })).result?.value;
      return value;
    };
    await expect.poll(look, { intervals: [50], timeout: 60_000, message: String(given) }).toBeTruthy();
    return value;
  }
  const tap = (name) => until(withControl, name, 'click');
  const field = (name) => ({
    fill: (text) => until(withControl, name, 'fill', text),
    inputValue: () => until(withControl, name, 'read'),
  });
  const goto = (to) => send('browsingContext.navigate', { context, url: to, wait: 'complete' });
  const open = (path) => goto(`${url}#/${path}`);
  return {
    ...{ tap, pick: tap, field, open },
    page: { goto, waitForTimeout: sleep, waitForFunction: until },
    async create(heroClass, { name }) {
      await open('new');
      await tap(heroClass);
      await field('Name').fill(name);
      await tap('Create hero');
      await until(() => location.hash === '#/play');
    },
    async close() {
      for (const each of [pipe, firefox]) each.kill();
      await once(firefox, 'exit');
    },
  };
}
