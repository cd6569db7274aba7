import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { hostsForPhones } from '../scripts/addresses.js';
import { RELAY_LIMITS } from '../scripts/relay.js';
import { COMMAND, PACKAGE, withCommand } from './support/command';
import { expect, test } from './support/player';

const node = (flags, options) => promisify(execFile)(process.execPath, flags, options).catch((failure) => failure);
const run = (...flags) => node([COMMAND, ...flags]);

const running = withCommand(test);

test('it has help and a version', async () => {
  expect((await run('--help')).stdout).toContain('--port N');
  expect((await run('--version')).stdout.trim()).toBe(PACKAGE.version);
});

test('it fails clearly on a busy port, a bad port and an unknown flag', async ({ site }) => {
  expect(await run('--host', '127.0.0.1', '--port', `${site.port}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already in use'),
  });
  expect(await run('--port', '80a')).toMatchObject({ code: 1, stderr: expect.stringContaining('1 to 65535') });
  expect(await run('--prot')).toMatchObject({ code: 1, stderr: expect.stringContaining('--help') });
});

running('it prints its address and a QR code, and lets only hashed files be cached', async ({ command }) => {
  expect(command.printed).toMatch(new RegExp(`http://127.0.0.1:${command.port}/[^█]+█`));
  const [script] = (await command.ask('/')).body.match(/\/assets\/[\w-]+\.js/);
  const headersOf = async (path) => (await command.ask(path, { headers: { 'Accept-Encoding': 'gzip' } })).headers;
  expect(await headersOf(script)).toMatchObject({ 'cache-control': 'max-age=31536000, immutable' });
  expect(await headersOf('/sw.js')).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
  expect(await headersOf('/assets/gone.js')).toMatchObject({ 'cache-control': 'no-store' });
});

running('it serves nothing outside the app, and no bad request ends it', async ({ command: { ask } }) => {
  const withHeader = (name, value) => ['/icon.svg', { headers: { [name]: value } }];
  const answers = [
    [403, '/../package.json'],
    [403, '/%2e%2e/package.json'],
    [403, '/assets/..%2f..%2fpackage.json'],
    [400, '/%'],
    [400, '/%00'],
    [404, '/assets/'],
    [404, `/${'x'.repeat(5000)}`],
    [405, '/', { method: 'POST' }],
    [416, ...withHeader('Range', 'bytes=9-1')],
    [416, ...withHeader('Range', 'bytes=999999-')],
    [200, ...withHeader('Range', 'nonsense')],
    [412, ...withHeader('If-Match', '"other"')],
    [200, ...withHeader('Accept-Encoding', ';;q=')],
  ];
  for (const [status, ...asked] of answers) expect((await ask(...asked)).status, JSON.stringify(asked)).toBe(status);
  expect(await ask(...withHeader('Range', 'bytes=1-3'))).toMatchObject({ status: 206, body: 'svg' });
});

running('it follows a rebuild, even in the middle of a download', async ({ command: { ask, start, dist } }) => {
  writeFileSync(join(dist, 'large.bin'), Buffer.alloc(20_000_000));
  const download = await start('/large.bin');
  rmSync(dist, { recursive: true });
  expect((await ask('/')).status).toBe(404);
  download.destroy();
  mkdirSync(dist);
  writeFileSync(join(dist, 'index.html'), 'Rebuilt');
  writeFileSync(join(dist, 'new.js'), 'New');
  expect([(await ask('/')).body, (await ask('/new.js')).body]).toEqual(['Rebuilt', 'New']);
});

test.describe('its relay', () => {
  async function connect({ port }) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`);
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(String(data))));
    await once(socket, 'open');
    /** Gives the relay's next reply. */
    const say = async (message) => {
      socket.send(typeof message === 'string' ? message : JSON.stringify(message));
      await once(socket, 'message');
      return heard.at(-1);
    };
    return Object.assign(socket, { heard, say });
  }
  const event = (topic, more) => ['EVENT', { id: 'e', kind: 20_001, tags: [['x', topic]], content: 'hi', ...more }];

  running('passes an event to those who name its topic, keeps nothing, and outlives nonsense', async ({ command }) => {
    const [sender, listener, nosy, late] = await Promise.all([1, 2, 3, 4].map(() => connect(command)));
    await listener.say(['REQ', 's', { '#x': ['table'] }]);
    await nosy.say(['REQ', 's', {}]);
    const nonsense = ['', '{', 'null', '7', '[]', '["EVENT"]', '["EVENT",null]', '["REQ",{}]', '['.repeat(60_000)];
    for (const text of nonsense) expect((await sender.say(text))[0]).toBe('NOTICE');
    for (const more of [{ kind: 1 }, { tags: 7 }, { tags: [null] }, { content: {} }])
      expect(await sender.say(event('table', more))).toEqual(['OK', 'e', false, expect.stringContaining('blocked')]);
    expect(await sender.say(event('table'))).toEqual(['OK', 'e', true, '']);
    for (const each of [listener, nosy, late]) await each.say(['REQ', 'again', { '#x': ['table'] }]);
    await expect.poll(() => listener.heard).toContainEqual(['EVENT', 's', event('table')[1]]);
    expect([...nosy.heard, ...late.heard].map(([type]) => type)).toEqual(['EOSE', 'EOSE', 'EOSE']);
  });

  running('keeps to its limits', async ({ command }) => {
    const [large, greedy, fast] = await Promise.all([1, 2, 3].map(() => connect(command)));
    large.send(JSON.stringify(event('table', { content: 'x'.repeat(RELAY_LIMITS.messageBytes) })));
    expect((await once(large, 'close'))[0]).toBe(1009);
    for (let count = 0; count < RELAY_LIMITS.subscriptions; count++) await greedy.say(['REQ', `s${count}`, {}]);
    expect((await greedy.say(['REQ', 'more', {}]))[0]).toBe('CLOSED');
    for (let count = 0; count <= RELAY_LIMITS.messagesPerMinute; count++) fast.send(JSON.stringify(event('table')));
    await expect.poll(() => fast.heard.length).toBe(RELAY_LIMITS.messagesPerMinute + 1);
    expect(fast.heard.slice(-2).map((reply) => reply[3])).toEqual(['', 'rate-limited: too many messages']);
    await Promise.all(Array.from({ length: RELAY_LIMITS.connections - 2 }, () => connect(command)));
    await expect(connect(command)).rejects.toThrow('503');
    expect((await command.ask('/')).body).toContain('crypt-companion-relay');
  });
});

test('phones are sent to the computer’s Wi-Fi address, and not to a container’s', () => {
  const card = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const cards = { lo: card('127.0.0.1', true), docker0: card('172.17.0.1'), wlan0: card('10.0.0.7') };
  expect(['0.0.0.0', '127.0.0.1', '10.0.0.9'].map((host) => hostsForPhones(host, cards)[0])).toEqual([
    '10.0.0.7',
    undefined,
    '10.0.0.9',
  ]);
});

test.describe('installing', () => {
  /** Runs the installer in an empty project, as if on the given Node, with an `npm` that only says that it ran. */
  function installer() {
    const cwd = test.info().outputPath();
    mkdirSync(join(cwd, 'node_modules'));
    writeFileSync(join(cwd, 'package-lock.json'), '{}');
    writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho installed', { mode: 0o755 });
    writeFileSync(join(cwd, 'npm.cmd'), '@echo installed');
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    return (version) => {
      const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
      return node(['--import', pretend, resolve('scripts/install.js')], { cwd, env });
    };
  }

  test('it refuses a Node on which Vite cannot start', async () => {
    const vite = JSON.parse(readFileSync('node_modules/vite/package.json', 'utf8'));
    expect(PACKAGE.engines.node).toBe(vite.engines.node);
    const installOn = installer();
    for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])
      expect(await installOn(version)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`Node ${version}. It needs Node 22.12 or later`),
      });
  });

  test('it installs again only when Node has changed', async () => {
    const installOn = installer();
    const said = [];
    for (const version of ['20.19.0', '20.19.0', '22.12.0', '24.0.0', '24.0.0'])
      said.push((await installOn(version)).stderr.trim());
    expect(said).toEqual(['installed', '', 'installed', 'installed', '']);
  });
});
