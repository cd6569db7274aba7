import { readFileSync } from 'node:fs';

const face = (family, file, weight, style = 'normal') => {
  const data = readFileSync(`node_modules/@fontsource/${file}/files/${file}-latin-${weight}-${style}.woff2`, 'base64');
  return { family, data, weight: String(weight), style };
};

const FACES = [
  ...[400, 500, 600, 700].map((weight) => face('Roboto', 'roboto', weight)),
  face('Noto Serif', 'noto-serif', 700),
  face('Noto Serif', 'noto-serif', 400, 'italic'),
];

/** Has a page draw in Android's fonts, whatever this computer has. */
export const usePhoneFonts = (page) =>
  page.addInitScript((faces) => {
    for (const { family, data, ...traits } of faces)
      document.fonts.add(
        new FontFace(
          family,
          Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
          traits,
        ),
      );
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':root { --sans: Roboto, sans-serif; --serif: "Noto Serif", serif }');
    document.adoptedStyleSheets = [sheet];
  }, FACES);
