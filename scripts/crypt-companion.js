#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { encodeQR } from 'qr';
import { EVERY_ADDRESS, hostsForPhones } from './addresses.js';
import { appServer } from './server.js';

const PORT = '4173';

const HELP = `Usage: crypt-companion [--port N] [--host H]

Serves Crypt Companion to this computer and to phones on its network, with a
relay on the same port, so that a live table needs no internet.

  --port N   the port to listen on (default ${PORT})
  --host H   the address to listen on (default ${EVERY_ADDRESS}, every address)
  --version  print the version
  --help     print this help

A browser keeps heroes by address and port, so use the same ones every time.`;

const PLAIN_HTTP = `For a live table, open Table and choose Host a table. It needs no internet.
To make this computer the board, choose Be a shared screen there instead.

Over plain http a phone can play and save, but it cannot install the app, open
it offline or keep its screen awake, and others on the network could tamper with
the app as it loads. HTTPS mends all of that: see docs/hosting.md.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(`crypt-companion: ${message}`);
  process.exit(1);
};

/** @returns {{ port: string, host: string, help?: boolean, version?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: PORT },
        host: { type: 'string', default: EVERY_ADDRESS },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\nSee crypt-companion --help.`);
  }
}

/** @type {(host: string) => string[]} */
function hostsFor(host) {
  if (host !== EVERY_ADDRESS && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return ['localhost', ...hostsForPhones(host)];
}

/** @type {(host: string, port: number) => void} */
function serve(host, port) {
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(folder)) fail('the app is not built. Run npm run build first.');
  const server = appServer(folder, { withRelay: true });
  server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    // Once it is listening, an error concerns only one connection.
    if (server.listening) return;
    fail(
      error.code === 'EADDRINUSE'
        ? `port ${port} is already in use. Stop what is using it, or choose another with --port; heroes saved at one port do not show at another.`
        : `cannot listen on ${host}, port ${port} (${error.code}).`,
    );
  });
  server.listen(port, host, () => {
    const addresses = hostsFor(host).map((name) => `http://${name}:${port}/`);
    const forPhones = addresses[1] ?? addresses[0] ?? '';
    console.log(`Crypt Companion is at\n${addresses.map((address) => `  ${address}`).join('\n')}\n`);
    console.log(`${encodeQR(forPhones, 'ascii', { ecc: 'low' })}${forPhones}\n\n${PLAIN_HTTP}`);
  });
}

const { port, host, help, version } = readOptions();
if (help) console.log(HELP);
else if (version) console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
else if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535)
  fail(`--port takes a number from 1 to 65535, not "${port}".`);
else if (!host) fail('--host needs an address.');
else serve(host, Number(port));
