// Leaves out the parts of packages that the app never uses, and that the bundler cannot tell are unused.
// The unit tests run on the same code, so a call to a missing part fails there.
import { fileURLToPath } from 'node:url';
import { type Plugin, parseAst } from 'vite';

type Cut = (code: string) => string;

const replacing =
  (unused: string | RegExp, instead = ''): Cut =>
  (code) => {
    const lean = code.replace(unused, instead);
    if (lean === code) throw new Error(`The package no longer has “${unused}”.`);
    return lean;
  };

/** Leaves a class with only these methods, and those whose names begin with `_`. */
const keeping =
  (name: string, methods: string): Cut =>
  (code) => {
    const found = parseAst(code).body.find((node) => node.type === 'ClassDeclaration' && node.id?.name === name);
    if (found?.type !== 'ClassDeclaration') throw new Error(`The package no longer has a class ${name}.`);
    const kept = found.body.body.filter((member) => {
      const key = 'key' in member && member.key.type === 'Identifier' ? member.key.name : '';
      return key.startsWith('_') || methods.split(' ').includes(key);
    });
    const body = kept.map(({ start, end }) => code.slice(start, end)).join('\n');
    return `${code.slice(0, found.body.start)}{${body}}${code.slice(found.body.end)}`;
  };

const lean = (name: string, file: RegExp, cuts: Cut[]): Plugin => ({
  name: `lean-${name}`,
  transform: { filter: { id: file }, handler: (source) => cuts.reduce((code, cut) => cut(code), source) },
});

export const leanDexie: Plugin = {
  ...lean('dexie', /dexie\/dist\/modern\/dexie\.mjs$/, [
    // Live queries, their cache and hooks. They would also look into every write, and tell other tabs of it.
    replacing(/this\.use\((cache\w*|observability|hooks)Middleware\);/g),
    replacing(/if \(wasCreated\) \{\s+const everything.*?(?=return db;)/s),
    replacing(/^if \(typeof dispatchEvent.*?^let propagatingLocally = false;/ms),
    replacing("typeof BroadcastChannel !== 'undefined'", 'false'),
    replacing(/propagateLocally\(\{ all.*/),
    replacing(/^props\(RangeSet\.prototype.*?^\}\);/ms),
    // Queries by a part of a compound index.
    replacing('this.use(virtualIndexMiddleware);', 'this._middlewares.dbcore = [];'),
    // Advice to programmers about schemas and upgrades.
    replacing(/console\.warn\(`.*`\);$/gm, ';'),
    // Helpers for add-ons, and for browsers that had no `async`.
    replacing(/^ {4}exists\(name\).*?(?=^ {4}ignoreTransaction)/ms),
    replacing(/^ {4}async: function.*?(?=^ {4}currentTransaction)/ms),
    replacing(/^ {4}derive: derive,.*?(?=^ {4}minKey)/ms),
    // Queries by anything but a key. `put` and `delete` are all the writing that the app does.
    replacing(/^ {8}if \(isArray\(indexOrCrit\)\).*?(?=^ {4}\})/ms),
    keeping('Table', 'get bulkGet put bulkPut delete bulkDelete clear where toArray toCollection'),
    keeping('Collection', 'clone limit reverse each toArray primaryKeys'),
    keeping('WhereClause', 'Collection below'),
  ]),
  // Its default entry is compiled down to ES5, and is larger and slower to start.
  config: () => ({ resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] } }),
};

/** The app draws a code's squares itself, and its codes are plain ASCII. */
export const leanQr: Plugin[] = [
  lean('qr-writer', /\/qr\/index\.js$/, [replacing(/if \(output === 'ascii'\).*?(?=return err)/s)]),
  lean('qr-reader', /\/qr\/decode\.js$/, [
    replacing(/(?<=^const ECI_ENCODINGS = \{).*?(?=^\};)/ms, "26: 'utf-8'"),
    replacing(/^ {4}async decodeAsync\(.*?^ {4}\}/ms),
  ]),
];

/** src/live/relay/socket.ts does its own pinging and reconnecting, and never counts events. */
export const leanNostr: Plugin = lean('nostr', /nostr-tools\/lib\/esm\/abstract-relay\.js$/, [
  replacing(/^ {2}(static async connect|async reconnect|waitFor\w+|async pingpong|async count\w*)\(.*?^ {2}\}/gms),
  replacing(/^ {8}const isReconnection.*?(?=^ {8}resolve\(\))/ms),
  replacing(/^ {8}case "COUNT".*?^ {8}\}/ms),
]);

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
