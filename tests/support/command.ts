import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from './player';
import { DIST, serve } from './site';

export const COMMAND = 'scripts/crypt-companion.js';
export const PACKAGE = JSON.parse(readFileSync('package.json', 'utf8'));

/** Adds the command to a test, running from a copy of only the files that a tarball holds. */
export const withCommand = (test) =>
  test.extend({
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
