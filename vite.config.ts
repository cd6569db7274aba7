import { defineConfig, type Plugin } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { emblems } from './scripts/emblems.ts';
import { firstPage } from './scripts/first-page.ts';
import {
  leanDexie,
  leanIcons,
  leanMessages,
  leanNostr,
  leanQr,
  leanSpellings,
  leanValibot,
  leanWorkbox,
} from './scripts/lean-packages.ts';
import { plainExports } from './scripts/plain-exports.ts';

/** The oldest supported browsers, which docs/hosting.md explains. scripts/newer-calls.js has them too. */
const BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];

/**
 * A few files compress far better than one for each screen. A module goes to the first group that claims it, and takes
 * its unclaimed imports along.
 */
const CHUNKS = [
  // The workers run these four files as they are, so they must hold nothing that needs a page.
  { name: 'book', tags: ['$initial' as const], test: /src\/rules\/(crypt-master|dice|results)\// },
  { name: 'commands', test: /crypt-master\/commands\/perform\.|dice\/resolve\./ },
  {
    name: 'simulator',
    test: /crypt-master\/(simulator\/|tactics\/|map\/lay-out\.|adventure\/writing\.)|\/(danger-worker|workers)\./,
  },
  { name: 'maker', test: /crypt-master\/generator\/|\/maker-worker\./ },
  { name: 'app', tags: ['$initial' as const] },
  {
    name: 'rules',
    test: /app\/undo\/|late-saves|forms\/(form-sheet|number-pad)|creature\/(combat-sheets|task-sheet)|shell\/(device|hero-menu|questions)|turn\/waiting\.tsx|kit\/look\/|sound\/tunes\.|live\/(servers|membership|session\/chosen-servers)\.|codes\/packed-code|lucide|\.css$/,
  },
  { name: 'screens', test: /ui\/hero\/|kit\/(creature|result|heroes)\/|kit\/controls\/block/ },
  { name: 'realmz', test: /(rules|ui)\/realmz\/(?!reference)/ },
  { name: 'lookup', test: /ui\/lookup\// },
  // All that a linked phone needs before it draws Play.
  { name: 'link', test: /table\/live\/(table|link-status)\./ },
  {
    name: 'table',
    test: /ui\/manage\/|hand-over-sheet|live\/(contacts|live-table)\.|ui\/table\/(?!live)|kit\/(rooms|board|sound)\//,
  },
  { name: 'editors', test: /ui\/editors\/|adventure\/editing\./ },
  { name: 'joining', test: /(src|table|app)\/live\/|sharing\/scanner\./ },
];

const BEHIND_AN_INDEX =
  /src\/(rules\/(\w+\.ts|crypt-master\/(model|book|scene|queries)\/)|ui\/kit\/(controls|forms|look)\/.*\.tsx?$)/;

/** Has Chrome compile a file whole, off the main thread, instead of a function at a time under the first tap. */
export const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** `npm run screenshots` takes these. */
const screenshot = (name: string): ManifestOptions['screenshots'][number] => ({
  src: `screenshots/${name}.jpg`,
  type: 'image/jpeg',
  ...(name === 'tablet' ? { sizes: '1536x1152', form_factor: 'wide' } : { sizes: '585x1170', form_factor: 'narrow' }),
});

const shortcut = (name: string): { name: string; url: string } => ({ name, url: `./#/${name.toLowerCase()}` });

export default defineConfig({
  base: './',
  // `h(tag, props, ...children)` compresses better than the calls that name `children`.
  oxc: {
    jsx: { runtime: 'classic', pragma: '__h', pragmaFrag: '__Fragment' },
    jsxInject: "import { h as __h, Fragment as __Fragment } from 'preact'",
  },
  build: {
    target: BROWSERS,
    assetsInlineLimit: 0,
    // Safari remembers a failed `modulepreload` even through a reload (WebKit bug 270357), so there are none.
    modulePreload: false,
    rolldownOptions: {
      // An import from an index brings only the modules that it names, so the rest can still load later.
      treeshake: { moduleSideEffects: [{ test: BEHIND_AN_INDEX, sideEffects: false }] },
      output: { codeSplitting: { groups: CHUNKS }, generatedCode: { symbols: false }, topLevelVar: false },
    },
  },
  plugins: [
    compileHint,
    plainExports,
    firstPage(BROWSERS, 'rules'),
    emblems,
    leanDexie,
    leanIcons,
    leanNostr,
    leanQr,
    leanMessages,
    leanSpellings,
    leanValibot,
    leanWorkbox,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { clientsClaim: true, inlineWorkboxRuntime: true, globPatterns: ['**/*.{html,js,css,svg}'] },
      manifest: {
        name: 'Crypt Companion',
        short_name: 'Crypt',
        description: 'Your Crypt Master hero, dice and rulebook, on your phone and offline.',
        theme_color: '#14110d',
        background_color: '#14110d',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        screenshots: ['play', 'spells', 'live', 'dungeon', 'table', 'lookup', 'tablet'].map(screenshot),
        shortcuts: ['Play', 'Spells', 'Table', 'Lookup'].map(shortcut),
      },
    }),
  ],
});
