import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from './support/player';
import { DIST, serve } from './support/site';

const COMMAND = 'scripts/crypt-companion.js';
const PACKAGE = JSON.parse(readFileSync('package.json', 'utf8'));
const node = (flags, options) => promisify(execFile)(process.execPath, flags, options).catch((failure) => failure);
const run = (...flags) => node([COMMAND, ...flags]);

/** The command, running from a copy of only the files that a tarball holds. */
const running = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  command: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('.installed');
    for (const path of ['package.json', ...PACKAGE.files])
      cpSync(path === 'dist' ? DIST : path, join(folder, path), { recursive: true });
    const { port, stop } = await serve();
    await stop();
    const server = spawn(process.execPath, [join(folder, COMMAND), '--host', '127.0.0.1', '--port', `${port}`]);
    let printed = '';
    server.stdout.on('data', (more) => {
      printed += more;
    });
    const start = async (path, options) =>
      (await once(request({ host: '127.0.0.1', port, path, agent: false, ...options }).end(), 'response'))[0];
    const ask = async (path, options) => {
      const response = await start(path, options);
      return { status: response.statusCode, headers: response.headers, body: await text(response) };
    };
    try {
      await expect.poll(() => printed).toContain('plain http');
      await use({ port, printed, start, ask, dist: join(folder, 'dist') });
    } finally {
      server.kill();
    }
  },
});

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
  const [script] = (await command.ask('/')).body.match(/\/assets\/[^"]+\.js/);
  const headersOf = async (path) => (await command.ask(path, { headers: { 'Accept-Encoding': 'gzip' } })).headers;
  expect(await headersOf(script)).toMatchObject({ 'cache-control': 'max-age=31536000, immutable' });
  expect(await headersOf('/sw.js')).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' });
  expect(await headersOf('/assets/gone.js')).toMatchObject({ 'cache-control': 'no-store' });
});

running('it serves nothing outside the app, and no bad request ends it', async ({ command: { ask } }) => {
  const withHeader = (name, value) => ['/', { headers: { [name]: value } }];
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
  expect(await ask(...withHeader('Range', 'bytes=2-8'))).toMatchObject({ status: 206, body: 'doctype' });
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
