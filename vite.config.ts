import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** In the page itself, so that it holds on any static host. The dev server's injected styles could not live with it. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
};

const shortcut = (name: string): { name: string; url: string } => ({ name, url: `./#/${name.toLowerCase()}` });

export default defineConfig({
  base: './',
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // All that the first screen needs goes in one file: one request, and it compresses better.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
  },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { clientsClaim: true, inlineWorkboxRuntime: true, globPatterns: ['**/*.{html,js,css,svg}'] },
      manifest: {
        name: 'Crypt Companion',
        short_name: 'Crypt',
        description: 'Your Crypt Master hero, dice and rulebook, on your phone and offline.',
        theme_color: '#17130f',
        background_color: '#17130f',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        shortcuts: ['Play', 'Spells', 'Table', 'Lookup'].map(shortcut),
      },
    }),
  ],
  test: { include: ['src/**/*.test.ts'], testTimeout: 30_000 },
});
