// Draws the app's PNG icons from public/icon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const rounded = readFileSync('public/icon.svg', 'utf8');
// Phones cut these to their own shape, so the background fills the square and the emblem keeps to the middle.
const padded = rounded.replace('viewBox="0 0 100 100"', 'viewBox="-8 -8 116 116"');

/** @type {[name: string, size: number, svg: string, background?: string][]} */
const icons = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, padded, '#17130f'],
  ['apple-touch-icon', 180, rounded, '#17130f'],
];

for (const [name, value, svg, background] of icons) {
  writeFileSync(`public/${name}.png`, new Resvg(svg, { background, fitTo: { mode: 'width', value } }).render().asPng());
}
