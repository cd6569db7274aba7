import { createServer, STATUS_CODES } from 'node:http';
import { join, resolve, sep } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';

/** @type {(response: import('node:http').ServerResponse, status: number, headers?: Record<string, string>) => void} */
function refuse(response, status, headers) {
  // A rebuild can take a file away while it is being sent.
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(STATUS_CODES[status]);
}

/**
 * A server for one built app, not yet listening. It reads the folder afresh for each request, so it follows a rebuild.
 * @param {string} folder
 * @returns {import('node:http').Server}
 */
export function appServer(folder) {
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
  return createServer((request, response) => {
    try {
      compress(request, response, () =>
        files(request, response, (error) => refuse(response, error?.status ?? 404, error?.headers)),
      );
    } catch {
      // An address that cannot be parsed.
      refuse(response, 400);
    }
  });
}
