// Builds index.html: the first styles, the launch script and New hero are all in the page, so it paints from one request.
import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { emblems } from './emblems.ts';
import { leanIcons } from './lean-packages.ts';

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/**
 * In the page itself, so that it holds on any static host. Sockets are for the live table's relays, which any host may
 * choose: only one on this device, or the app's own, can go unencrypted. Style attributes are for the snapshot of Play.
 */
const policyFor = (script: string, style: string): string =>
  `default-src 'self'; script-src 'self' 'sha256-${hashOf(script)}'; style-src 'self' 'sha256-${hashOf(style)}'; style-src-attr 'unsafe-inline'; connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*; object-src 'none'; base-uri 'none'; form-action 'none'`;

async function bundled(config: InlineConfig): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    ...config,
    build: { ...config.build, write: false },
  });
  return [built as Rolldown.RolldownOutput].flat()[0]?.output[0].code ?? '';
}

/** Runs the app with no heroes, in just enough of a browser. It is an iPhone's, whose advice the launch script takes out. */
async function newHeroHtml(): Promise<string> {
  const code = await bundled({
    plugins: [
      emblems,
      leanIcons,
      {
        name: 'no-lazy-code',
        enforce: 'pre',
        resolveId: (id, _, { kind }) => (kind === 'dynamic-import' ? { id, external: true } : null),
      },
    ],
    ssr: { noExternal: true, target: 'webworker' },
    build: { ssr: 'src/ui/shell/prerender.tsx', rolldownOptions: { output: { format: 'iife', name: 'page' } } },
  });
  const browser = {
    location: { hash: '' },
    history: {},
    navigator: { userAgent: 'iPhone' },
    matchMedia: () => ({}),
    crypto,
    setTimeout,
  };
  return runInNewContext(`${code}; page.html`, browser);
}

/** `firstTap` names the lazy file that, with its imports, has what a hero's first taps need. */
export function firstPage(target: string[], firstTap: string): Plugin[] {
  let style = '';
  // Before Vite links the first styles from the page, or from lazy code.
  const takeStyles: Plugin = {
    name: 'first-styles',
    apply: 'build',
    generateBundle: {
      order: 'pre',
      handler(_, bundle) {
        const sheets = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)?.viteMetadata
          ?.importedCss;
        style = [...(sheets ?? [])].map((name) => (bundle[name] as Rolldown.OutputAsset).source).join('');
        for (const name of sheets ?? []) delete bundle[name];
        sheets?.clear();
      },
    },
  };
  const writePage: Plugin = {
    name: 'first-page',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const entry = chunks.find(({ isEntry }) => isEntry);
        const page = bundle['index.html'];
        if (!entry || page?.type !== 'asset') throw new Error('The build has no page.');
        const filesOf = ({ fileName, imports }: Rolldown.OutputChunk): string[] => [fileName, ...imports];
        const later = chunks.filter(({ name }) => name === firstTap).flatMap(filesOf);
        const listed = (names: string[]): string => JSON.stringify(names.map((name) => `./${name}`));
        const script = await bundled({
          define: { APP_FILES: listed(filesOf(entry)), TAP_FILES: listed(later) },
          build: {
            target,
            modulePreload: false,
            rolldownOptions: { input: 'src/launch/launch.ts', output: { format: 'iife' } },
          },
        });
        const newHero = await newHeroHtml();
        page.source = String(page.source)
          .replace(/\s*<script.*/g, '')
          .replace('<html', `<html data-build="${hashOf(Object.keys(bundle).join() + style).slice(0, 8)}"`)
          .replace(
            '<title>',
            `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}" />\n    <meta name="code" content="${chunks.map(({ fileName }) => fileName).join(' ')}" />\n    <title>`,
          )
          .replace('</head>', () => `<script>${script}</script><style>${style}</style></head>`)
          .replace('<body>', () => `<body><template>${newHero}</template>`);
      },
    },
  };
  return [takeStyles, writePage];
}
