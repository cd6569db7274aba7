import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { leanDexie } from '../../scripts/lean-packages';
import { compileHint } from '../../vite.config';

/** Built with the app's own target, Dexie and kind of service worker. */
export const buildFloor = (outDir) =>
  build({
    root: 'tests/bench/floor',
    configFile: false,
    logLevel: 'error',
    base: './',
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      modulePreload: { polyfill: false },
    },
    plugins: [
      compileHint,
      leanDexie,
      VitePWA({ injectRegister: false, manifest: false, workbox: { clientsClaim: true, inlineWorkboxRuntime: true } }),
    ],
  });
