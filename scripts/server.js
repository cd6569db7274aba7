import { readFile } from 'node:fs/promises';
import { createServer, STATUS_CODES } from 'node:http';
import { join, resolve, sep } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { hostsForPhones } from './addresses.js';
import { newRelay } from './relay.js';

/** @type {(response: import('node:http').ServerResponse, status: number, headers?: Record<string, string>) => void} */
function refuse(response, status, headers) {
  // A rebuild can take a file away while it is being sent.
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(STATUS_CODES[status]);
}

/** Tells the app that its own address has a relay. See src/app/browser/own-server.ts. */
const RELAY_TAG = '<meta name="crypt-companion-relay" />';

/** @typedef {(request: import('node:http').IncomingMessage, response: import('node:http').ServerResponse) => unknown} Answer */

/** @type {(request: import('node:http').IncomingMessage) => string} */
const pathOf = ({ url = '' }) => url.replace(/\?.*/, '');

/** @type {(response: import('node:http').ServerResponse, type: string, body: string) => void} */
function reply(response, type, body) {
  response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache', 'X-Content-Type-Options': 'nosniff' });
  response.end(body);
}

/** A page opened at localhost asks this, to make links that open on phones. Nobody else is told.
 * @type {(server: import('node:http').Server) => Answer} */
const tellAddress = (server) => (request, response) => {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const isLocal = /^(::1|(::ffff:)?127\..*)$/.test(request.socket.remoteAddress ?? '');
  const [host] = isLocal && !request.headers['x-forwarded-for'] ? hostsForPhones(address) : [];
  reply(response, 'text/plain', host ? `http://${host}:${port}/` : '');
};

/**
 * Serves one built app with a relay at `/relay`, or without one as a static host would. It is not yet listening. It
 * reads the folder afresh for each request, so it follows a rebuild.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function appServer(folder, { withRelay = false } = {}) {
  const assets = join(resolve(folder), 'assets', sep);
  // Its types ask for Express's request and response, but it needs only Node's.
  const compress = /** @type {serveStatic.RequestHandler<import('node:http').ServerResponse>} */ (
    // A range counts the file's own bytes.
    compression({ filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response) })
  );
  const files = serveStatic(folder, {
    fallthrough: false,
    setHeaders(response, path) {
      // Assets have a hash in their names. Everything else must be checked each time, or an update never arrives.
      response.setHeader('Cache-Control', path.startsWith(assets) ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  /** @type {Map<string, Answer>} */
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = /^(GET|HEAD)$/.test(request.method ?? '') && pages.get(pathOf(request));
    try {
      compress(request, response, () =>
        page
          ? page(request, response)
          : files(request, response, (error) => refuse(response, error?.status ?? 404, error?.headers)),
      );
    } catch {
      // An address that cannot be parsed.
      refuse(response, 400);
    }
  });
  if (!withRelay) return server;

  /** @type {Answer} */
  const index = (_, response) =>
    readFile(join(folder, 'index.html'), 'utf8').then(
      (html) => reply(response, 'text/html; charset=utf-8', html.replace('<title>', `${RELAY_TAG}<title>`)),
      () => refuse(response, 404),
    );
  pages.set('/', index).set('/index.html', index).set('/address-for-phones', tellAddress(server));
  const relay = newRelay();
  return server.on('close', relay.close).on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (pathOf(request) === '/relay') relay.upgrade(request, stream, head);
    else stream.destroy();
  });
}
