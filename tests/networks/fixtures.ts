// The app on a static HTTPS host, a strict relay and coturn, all on the test's internet; and browsers behind routers.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { appServer } from '../../scripts/server.js';
import { playerOn } from '../support/player';
import { startRelay } from '../support/relay';
import { DIST } from '../support/site';
import { launchFirefox } from './firefox';
import { openInternet, SERVER } from './topology';

export const APP = `https://${SERVER}/`;
export const RELAY = `wss://${SERVER}:7000`;
export const STUN = `stun:${SERVER}:3478`;
export const TURN = `turn:table:secret@${SERVER}:3478`;

export const test = base.extend({
  internet: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      openInternet();
      const cwd = mkdtempSync(join(tmpdir(), 'crypt-networks-'));
      execSync(`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=${SERVER} -keyout key -out cert`, {
        cwd,
        stdio: 'ignore',
      });
      const keys = { key: readFileSync(join(cwd, 'key')), cert: readFileSync(join(cwd, 'cert')) };
      const app = appServer(DIST);
      const site = createServer(keys, (...asked) => app.emit('request', ...asked)).listen(443, SERVER);
      const secure = createServer(keys).listen(7000, SERVER);
      const relay = await startRelay({ server: secure, perMinute: 30 });
      const flags = `-n -a -u table:secret -r test -L ${SERVER} --no-tls --no-dtls --no-cli -l log --pidfile pid -b db`;
      const coturn = spawn('turnserver', flags.split(' '), { cwd, stdio: 'ignore' });
      await use({ folder: cwd });
      coturn.kill();
      await Promise.all([once(coturn, 'exit'), relay.stop()]);
      for (const server of [site, secure]) server.close();
      rmSync(cwd, { recursive: true });
    },
    { scope: 'worker', auto: true },
  ],
  /** Opens a browser in a namespace. Unlike in the other tests it hides its addresses behind mDNS names, as phones do. */
  phoneAt: async ({ internet: { folder } }, use) => {
    const browsers = [];
    await use(async (namespace, { browser, url = APP, args = [] } = {}) => {
      if (browser === 'firefox') return browsers[browsers.push(await launchFirefox(namespace, folder, url)) - 1];
      const executablePath = join(folder, namespace);
      writeFileSync(executablePath, `#!/bin/sh\nexec ip netns exec ${namespace} ${findChromium()} "$@"`, {
        mode: 0o755,
      });
      browsers.push(
        await chromium.launch({ executablePath, args: ['--no-proxy-server', '--ignore-certificate-errors', ...args] }),
      );
      return playerOn(await browsers.at(-1).newPage(), url);
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },
});
