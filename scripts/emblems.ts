import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../src/ui/kit/look/emblems.ts';

const MODULE = 'virtual:emblem-outlines';

/** The pictures are 512 units wide. None covers half as many of a phone's pixels, so 256 whole units are enough. */
function outlineOf(picture: string): string {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const smaller = icons[picture].body.replaceAll('<path', '<path transform="scale(0.5)"');
  const { data } = optimize(`<svg>${smaller}</svg>`, { floatPrecision: 0, plugins: ['convertPathData'] });
  return [...data.matchAll(/ d="([^"]+)"/g)].map(([, outline]) => outline).join('');
}

/** Takes the emblems' outlines from their package into one module. */
export const emblems: Plugin = {
  name: 'emblems',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    const outlines = Object.entries(EMBLEMS).map(([emblem, picture]) => [emblem, outlineOf(picture)]);
    return `export const OUTLINES = ${JSON.stringify(Object.fromEntries(outlines))};`;
  },
};
