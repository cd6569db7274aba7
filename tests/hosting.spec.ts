import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { expect, playerOn, test } from './support/player';
import { DIST, offlineReady, serve } from './support/site';

const executablePath = process.env.CHROMIUM;

test('the app is installable, and works offline under a sub-path', async ({ site: _ }, testInfo) => {
  cpSync(DIST, testInfo.outputPath('host/games/crypt'), { recursive: true });
  const host = await serve(testInfo.outputPath('host'));
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    executablePath,
    serviceWorkers: 'allow',
  });
  const player = playerOn(await context.newPage(), `${host.url}games/crypt/`);
  await player.create('Cleric');
  await offlineReady(player.page);
  const device = await context.newCDPSession(player.page);
  expect((await device.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await host.stop();
  expect((await player.page.reload()).fromServiceWorker()).toBe(true);
  await player.tab('Spells');
  await expect(player.button('Cast Lesser Heal')).toBeVisible();
  await context.close();
});

test('it plays and saves over plain http', async ({ site }) => {
  const browser = await chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP phone.test 127.0.0.1', '--no-proxy-server'],
  });
  const player = playerOn(await browser.newPage(), `http://phone.test:${site.port}/`);
  await player.create('Knight');
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.act('Hurt 1');
  await player.page.reload();
  await player.meter('Hit points', 6);
  await player.open('settings');
  await expect(player.page.getByRole('main')).toContainText('plain http');
  await browser.close();
});

test.describe('the command', () => {
  const COMMAND = 'scripts/crypt-companion.js';
  const run = (...flags) => promisify(execFile)(process.execPath, [COMMAND, ...flags]).catch((failure) => failure);

  test('has help and a version', async () => {
    expect((await run('--help')).stdout).toContain('--port N');
    expect((await run('--version')).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  });

  test('fails clearly on a busy port, a bad port and an unknown flag', async ({ site }) => {
    expect(await run('--host', '127.0.0.1', '--port', `${site.port}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already in use'),
    });
    expect(await run('--port', '80a')).toMatchObject({ code: 1, stderr: expect.stringContaining('1 to 65535') });
    expect(await run('--prot')).toMatchObject({ code: 1, stderr: expect.stringContaining('--help') });
  });

  test('prints its address and a QR code, and serves nothing outside the app', async () => {
    const { port, stop } = await serve();
    await stop();
    const server = spawn(process.execPath, [COMMAND, '--host', '127.0.0.1', '--port', `${port}`]);
    let printed = '';
    server.stdout.on('data', (text) => {
      printed += text;
    });
    try {
      await expect.poll(() => printed).toContain('plain http');
      expect(printed).toMatch(new RegExp(`http://127.0.0.1:${port}/[^█]+█`));
      const statusOf = async (path) =>
        (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;
      const paths = ['/', '/../package.json', '/%2e%2e/package.json', '/assets/..%2f..%2fpackage.json', '/%'];
      expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404]);
    } finally {
      server.kill();
    }
  });
});
