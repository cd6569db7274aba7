// Finds calls that are newer than the oldest supported browsers. The build lowers syntax, but it cannot add a function.
// It goes by names, so it sees `URL.canParse` and `.toSorted(`, but not a new option or an old name on a new object.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** docs/hosting.md explains these. */
const OLDEST_BROWSERS = { safari: 16.4, safari_ios: 16.4, chrome: 111, chrome_android: 111, firefox: 121 };

/** Each is used only where the browser has it. */
const CHECKED_FIRST = ['navigator.share', 'navigator.canShare', 'navigator.wakeLock', 'navigator.vibrate'];
/** Valibot's and Dexie's, and not those of `Set` and `Iterator`. */
const NAMESAKES = ['.union(', '.toArray('];
/** The libraries in the build check for these before they use them. */
export const CHECKED_BY_LIBRARIES =
  /(from|to)(Base64|Hex)|Symbol\.dispose|moveBefore|userAgentData|setImmediate|captureStackTrace|\.databases\(/;

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */
/** @type {import('@mdn/browser-compat-data').CompatData} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** @type {(feature: Feature) => boolean} */
const isEverywhere = ({ __compat }) =>
  Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [Reflect.get(__compat?.support ?? {}, browser) ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, prefix, alternative_name: other }) =>
          !flags && !prefix && !other && Number.parseFloat(String(added).replace('≤', '')) <= oldest,
      ),
  );

/** The spellings to look for: `Name`, `Name.member`, `navigator.member` and `.method(`. */
function newerSpellings() {
  const [newer, older] = [new Set(), new Set()];
  const owners = /** @type {Record<string, Feature>} */ ({ ...data.api, ...data.javascript.builtins });
  for (const [owner, feature] of Object.entries(owners)) {
    (isEverywhere(feature) ? older : newer).add(owner);
    for (const [key, member] of Object.entries(feature)) {
      if (key === '__compat' || key === owner) continue;
      const name = key.replace(/_static$/, '');
      const spellings = [`${owner}.${name}`];
      if (/^(Navigator|Document|Window|Crypto|Performance)$/.test(owner))
        spellings.push(`${owner.toLowerCase()}.${name}`);
      if (owner === 'Window') spellings.push(name);
      // An interface that is itself too new is caught by its own name.
      if (name === key && (isEverywhere(feature) || owner === 'Iterator')) spellings.push(`.${name}(`);
      for (const each of spellings) (isEverywhere(/** @type {Feature} */ (member)) ? older : newer).add(each);
    }
  }
  return new Set([...newer].filter((each) => !older.has(each) && ![...CHECKED_FIRST, ...NAMESAKES].includes(each)));
}
const NEWER = newerSpellings();

/** @type {(code: string, pattern: RegExp) => string[]} */
const found = (code, pattern) => [...code.matchAll(pattern)].map(([, text = '']) => text.replace('?.', '.'));

/** The newer calls in these files. A function that they define themselves is taken to be theirs.
 * @type {(files: Record<string, string>) => string[]} */
export function newerCalls(files) {
  const defined =
    /(?:function\*? |const |class |[{,;}\n]\s*(?:async )?)([\w$]+)(?=\??:|\s?=[^=]|\([^()]*\)\s?[:{]|[,<]| ?\})/g;
  const own = new Set(
    Object.values(files).flatMap((code) => [...found(code, defined), ...found(code, /function\*? ([\w$]+)/g)]),
  );
  return Object.entries(files).flatMap(([name, code]) => {
    const members = found(code, /(?<![\w$])(?=([A-Za-z]\w*\??\.\w+))/g);
    // After the three dots of a spread comes a function, and not a method.
    const calls = found(code, /(?<![\w$]|(?<!\.\.)\.)(?:new )?([A-Za-z]\w+)\(/g).filter((each) => !own.has(each));
    const methods = found(code, /(?<!\.\.)(\.\w+\()/g).filter((each) => !own.has(each.slice(1, -1)));
    return [...new Set([...members, ...calls, ...methods])]
      .filter((each) => NEWER.has(each))
      .map((each) => `${name}: ${each}`);
  });
}

/** The properties in a style sheet that are newer, and that it does not also give with a prefix.
 * @type {(css: string) => string[]} */
export const newerProperties = (css) =>
  [...new Set(found(css, /[{;]\s*([a-z][a-z-]*):/g))].filter((name) => {
    const feature = data.css.properties?.[name];
    return feature && !isEverywhere(feature) && !css.includes(`-webkit-${name}:`);
  });

/** @type {(folder: string) => Record<string, string>} */
export const codeIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test|\.fixture)\.(tsx?|js)$/.test(name))
      .map((name) => [join(folder, name), readFileSync(join(folder, name), 'utf8')]),
  );
