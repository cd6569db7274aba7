import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../src/ui/look/emblems.ts';

/** The pictures are 512 units wide and never shown at half that, so whole units are enough. */
function sprite(): string {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const paths = Object.entries(EMBLEMS).map(([id, picture]) =>
    icons[picture].body.replace('<path', `<path id="${id}"`),
  );
  return optimize(`<svg xmlns="http://www.w3.org/2000/svg">${paths.join('')}</svg>`, {
    floatPrecision: 0,
    plugins: ['convertPathData'],
  }).data;
}

/** Takes the emblems from their package into one file, which compresses a third better than one for each. */
export const emblems: Plugin = {
  name: 'emblems',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'emblems.svg', source: sprite() });
  },
  configureServer({ middlewares }) {
    middlewares.use('/emblems.svg', (_, response) => response.setHeader('Content-Type', 'image/svg+xml').end(sprite()));
  },
};
