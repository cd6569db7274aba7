import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../src/ui/look/emblems.ts';

/** Each emblem's file. The pictures are 512 units wide and never shown at half that, so whole units are enough. */
function emblemFiles(): Map<string, string> {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  return new Map(
    Object.entries(EMBLEMS).map(([id, picture]) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[picture].body}</svg>`;
      return [`emblems/${id}.svg`, optimize(svg, { floatPrecision: 0 }).data];
    }),
  );
}

/** Takes the emblems from their package, as small files that load when they are shown. */
export const emblems: Plugin = {
  name: 'emblems',
  generateBundle() {
    for (const [fileName, source] of emblemFiles()) this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer({ middlewares }) {
    for (const [fileName, source] of emblemFiles())
      middlewares.use(`/${fileName}`, (_, response) => response.setHeader('Content-Type', 'image/svg+xml').end(source));
  },
};
