// Leaves out the parts of packages that the app never uses, and that the bundler cannot tell are unused.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** Live queries, their cache and hooks. They would also look into every write, and tell other tabs of it. */
const UNUSED_IN_DEXIE: [string, string][] = [
  ['this.use(cacheExistingValuesMiddleware);', ''],
  ['this.use(cacheMiddleware);', ''],
  ['this.use(observabilityMiddleware);', ''],
  ['this.use(hooksMiddleware);', ''],
  ['    liveQuery,\n    extendObservabilitySet,\n', ''],
  ["typeof BroadcastChannel !== 'undefined'", 'false'],
];

export const leanDexie: Plugin = {
  name: 'lean-dexie',
  // Its default entry is compiled down to ES5, and is larger and slower to start.
  config: () => ({ resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] } }),
  transform: {
    filter: { id: /dexie\/dist\/modern\/dexie\.mjs$/ },
    handler: (source) =>
      UNUSED_IN_DEXIE.reduce((code, [unused, instead]) => {
        if (!code.includes(unused)) throw new Error(`Dexie no longer has “${unused}”.`);
        return code.replace(unused, instead);
      }, source),
  },
};

/** Its default entry is compiled down to ES5 too. */
export const leanWorkbox: Plugin = {
  name: 'lean-workbox',
  config: () => ({
    resolve: { alias: [{ find: /^workbox-window$/, replacement: 'workbox-window/build/workbox-window.prod.mjs' }] },
  }),
};

const ICON = fileURLToPath(new URL('../src/ui/kit/look/icon.tsx', import.meta.url));

/** Lucide's icons keep their shapes, and the app's own small component draws them. */
export const leanIcons: Plugin = {
  name: 'lean-icons',
  transform: {
    filter: { id: /lucide-preact\/dist\/esm\/icons\/(?!index)/ },
    handler: (code) =>
      code
        .replace(
          /import createLucideIcon from .*/,
          `import { iconOf as createLucideIcon } from ${JSON.stringify(ICON)};`,
        )
        .replace(/,\s*key: "\w+"|^ {2}(name|size|aliases): .*[",\]\d]$|^__iconData\.node;/gm, ''),
  },
};
