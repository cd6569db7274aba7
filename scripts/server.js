import { createServer } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * A server for one built app, not yet listening. It indexes the folder once, so no request can name a file outside it.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function appServer(folder) {
  const compress = compression();
  const files = sirv(folder, {
    etag: true,
    setHeaders(response, path) {
      // Assets have a hash in their names. Everything else must be checked each time, or an update never arrives.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => compress(request, response, () => files(request, response)));
}
