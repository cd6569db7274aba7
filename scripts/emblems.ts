import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { packOutline } from '../src/ui/kit/look/packed-outline.ts';
import { shapesOf } from './outlines.ts';

/** The first page is built too, and needs the same ones. */
const outlines = new Map<string, string>();

export function outlineOf(picture: string): string {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  if (!icons[picture]) throw new Error(`The game-icons package has no “${picture}”.`);
  const outline = outlines.get(picture) ?? packOutline(shapesOf(icons[picture].body));
  outlines.set(picture, outline);
  return outline;
}

/** Puts each emblem's outline in place of the name of its picture. */
export const emblems: Plugin = {
  name: 'emblems',
  enforce: 'pre',
  transform: {
    filter: { id: /kit\/look\/emblems\.ts$/ },
    handler: (code) => code.replace(/(?<=': )'(.+?)'/g, (_, picture) => JSON.stringify(outlineOf(picture))),
  },
};
