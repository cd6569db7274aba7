import { once } from 'node:events';
import { appServer } from '../../scripts/server.js';

export const DIST = process.env.DIST ?? 'dist';

/** Serves a build on loopback, with the server that the package ships. */
export async function serve(folder = DIST, port = 0, compressed = false) {
  const server = appServer(folder).listen(port, '127.0.0.1');
  // Compressing the app again for every test is only a wait.
  if (!compressed) server.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
  await once(server, 'listening');
  const taken = server.address().port;
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { port: taken, url: `http://127.0.0.1:${taken}/`, stop };
}

/** Waits until the service worker has cached the app and controls the page. */
export const offlineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
