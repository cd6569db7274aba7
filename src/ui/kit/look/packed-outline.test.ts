import icons from '@iconify-json/game-icons/icons.json';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { outlineOf } from '../../../../scripts/emblems';
import { EMBLEMS } from './emblems';
import { pathOf } from './packed-outline';

function inkOf(width, body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 ${width} ${width}">${body}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels.filter((_, at) => at % 4 === 3);
}

test('no pixel of an emblem is much lighter or darker than in its picture', () => {
  const unlike = Object.values(EMBLEMS).filter((picture) => {
    const drawn = inkOf(168, `<path d="${pathOf(outlineOf(picture))}"/>`);
    return inkOf(512, icons.icons[picture].body).some((ink, at) => Math.abs(ink - drawn[at]) > 192);
  });
  expect(unlike).toEqual([]);
});
