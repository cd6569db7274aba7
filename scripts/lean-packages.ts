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

/** Says how a condition always comes out, so that the bundler drops the other branch. */
const always = (condition: string | RegExp): Cut => replacing(condition, 'true');
const never = (condition: string | RegExp): Cut => replacing(condition, 'false');

/** Removes every method with one of these names that is indented this far. */
const dropping = (indent: number, methods: string): Cut[] =>
  methods.split(' ').map((name) => replacing(new RegExp(`^ {${indent}}${name}\\(.*?^ {${indent}}\\},?`, 'gms')));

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
    never("typeof BroadcastChannel !== 'undefined'"),
    replacing(/^ +\w+: \[hook\w+Chain, nop\],$/gm),
    never("args === 'asap'"),
    never("'mutatedParts' in idbtrans"),
    replacing('const globalEvents = Events(', 'const globalEvents = /* @__PURE__ */ Events('),
    replacing(/propagateLocally\(\{ all.*/),
    replacing(/^props\(RangeSet\.prototype.*?^\}\);/ms),
    // Queries by a part of a compound index.
    replacing('this.use(virtualIndexMiddleware);', 'this._middlewares.dbcore = [];'),
    // Advice to programmers about schemas and upgrades, and its debugging mode.
    replacing(/^var debug = .*?;/ms, 'const debug = false;'),
    replacing(/^function setDebug.*?^\}|^setDebug.*?;/gms),
    replacing(/console\.warn\(`.*`\);$/gm, ';'),
    // Helpers for add-ons, and for browsers that had no `async`, `getAll`, `WeakRef` or list of databases.
    replacing(
      /(?<=^props\(Dexie, \{).*?^Dexie\.maxKey.*?$/ms,
      'vip, Promise: DexiePromise, addons: [], dependencies: domDeps });',
    ),
    replacing('returnValue = awaitIterator(returnValue);'),
    replacing(/(?<=hasGetAll: tables\.length > 0) &&.*?604\)/s),
    replacing(/^ {4}if \(typeof navigator[^{]*\{\s+db\._hasGetAll = false;\s+\}/m),
    always(/typeof FinalizationRegistry.*?WeakRef !== 'undefined'/s),
    replacing('_onDatabaseCreated(db._deps, dbName)'),
    ...dropping(4, 'waitFor hasBeenClosed hasFailed dynamicallyOpened'),
    replacing(/^ {4}delete\(closeOptions.*?^ {4}\}/ms),
    // Databases with no declared tables, upgrades of their rows, keys that count up, and Y.js documents.
    never(/(?<![\w.])state\.autoSchema/g),
    ...dropping(4, 'upgrade'),
    never('contentUpgrade && version._cfg.version > oldVersion'),
    never(/keyPath && auto/g),
    replacing(/setByKeyPath\(obj, keyPath, lastResult\);/g),
    replacing(/\.then\(\(res\) => builtInDeletionTrigger\(this, \S+ res\)\)/g),
    // Queries by anything but a key. `put` and `delete` are all the writing that the app does.
    replacing(/^ {8}if \(isArray\(indexOrCrit\)\).*?(?=^ {4}\})/ms),
    keeping('Table', 'get bulkGet put bulkPut delete bulkDelete clear where toArray toCollection'),
    ...dropping(4, '_write _addAlgorithm _iterate'),
    keeping('Collection', 'limit reverse toArray primaryKeys'),
    keeping('WhereClause', 'Collection below'),
    replacing(/^ {8}this\._(cmp|descending|max|min) = .*/gm),
    // With no filters, a range of keys is always read in one request.
    always(/isPlainKeyRange\(ctx, true\) && ctx\.limit > 0/g),
    replacing(/^ {8}addReplayFilter\(this\._ctx, \(\) => \{\s+var rowsLeft.*?true\);/ms),
    ...dropping(12, 'count'),
    replacing(/^ {12}openCursor,$/m),
  ]),
  // Its default entry is compiled down to ES5, and is larger and slower to start.
  config: () => ({ resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] } }),
};

/** The app draws a code's squares itself, and its codes are plain ASCII. */
export const leanQr: Plugin[] = [
  lean('qr-writer', /\/qr\/index\.js$/, [
    replacing(/if \(output === 'ascii'\).*?(?=return err)/s),
    // Checks of options that the app leaves alone.
    replacing(/^ {4}asString\(text, .*?(?=^ {4}const ecc)/ms, 'let ver;'),
    replacing(
      /^ {4}if \(!LENGTH_BITS\[encoding\]\).*?(?=^ {4}const dataLen)/ms,
      'const utf8 = new TextEncoder().encode(text);',
    ),
    always(/(?<=if \()ver === undefined|opts\.scale === undefined/g),
  ]),
  lean('qr-reader', /\/qr\/decode\.js$/, [
    replacing(/(?<=^const ECI_ENCODINGS = \{).*?(?=^\};)/ms, "26: 'utf-8'"),
    // The scanner gives no options, so there are no callbacks, pauses or second tries.
    replacing(/^ +validateOpts\(\w+\);/gm),
    never(
      /(?<=if \()(ctx\.|this\.)?opts\.(pointsOnDetect|imageOn\w+)|(?<=if \()this\.points|(?<![(\w])cooperative(?= \?)|(?<=if \()cooperative/g,
    ),
    always(/(?<=if \()mandatory(?=\))/),
    replacing('const parts = deferText ? [] : undefined;', 'const parts = undefined;'),
    ...dropping(4, 'async.decodeAsync processImage report'),
    // It wants one code from each picture, and then throws the reader away.
    replacing(/^ {20}const padding = 3\.5.*?(?=^ {16}\})/ms),
    replacing(/(this\.exclude\(layer\)|scanner\.clean\(\));/g),
    ...dropping(4, 'exclude excluded clean'),
    // A canvas gives four bytes to a pixel.
    never(/named !== undefined|step === [123]/g),
  ]),
];

/** src/live/relay/socket.ts does its own pinging and reconnecting, and never counts events. */
export const leanNostr: Plugin = lean('nostr', /nostr-tools\/lib\/esm\/abstract-relay\.js$/, [
  replacing(/^ {2}(static async connect|async reconnect|waitFor\w+|async pingpong|async count\w*)\(.*?^ {2}\}/gms),
  replacing(/^ {8}const isReconnection.*?(?=^ {8}resolve\(\))/ms),
  replacing(/^ {8}case "COUNT".*?^ {8}\}/ms),
  never(/(?<=if \()(this\.(enableReconnect|reconnectTimeoutHandle|pingIntervalHandle|onauth)|opts\?\.\w+)/g),
  // Nor does it ask for an idle socket to be closed.
  ...dropping(2, 'clearIdleTimeout scheduleIdleClose'),
  replacing(/^ {2}(ping|idle|reconnect|resubscribe|ongoing)\w+( = .*)?;$/gm),
  replacing(/^ +this\.(relay\.)?(clearIdleTimeout|scheduleIdleClose|idleSince|ongoingOperations).*;$/gm),
]);

/** These packages explain a wrong argument to its programmer. The app catches what they throw, and never shows it. */
export const leanMessages: Plugin = lean('messages', /node_modules\/(@noble|@scure|qr|fflate)\/.*\.js$/, [
  (code) => code.replace(/(throw new \w*Error)\(.*\);$/gm, '$1();').replace('msg || ec[ind]', ''),
]);

/** The app sets no messages or language for all schemas, checks nothing asynchronously, and hands no schema to another library. */
export const leanValibot: Plugin = lean('valibot', /valibot\/dist\/index\.mjs$/, [
  replacing(/^\tschema\["~standard"\] = .*?^\t\};/ms),
  replacing(/^\t\t(reference: .*|async: false,|lang: config.*)$/gm),
  replacing(/(?<=context\.message) \?\? .*getGlobalMessage.*;/, ';'),
]);

/** Lookup's list of spellings is built once, and then only searched. */
export const leanSpellings: Plugin = lean('spellings', /minisearch\/dist\/es\/SearchableMap\.js$/, [
  ...dropping(4, 'clear delete forEach get get.size update fetch static.fromObject'),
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
