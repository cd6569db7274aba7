/** Built by scripts/emblems.ts. */
declare module 'virtual:emblem-outlines' {
  export const OUTLINES: Record<import('./emblems').EmblemId, string>;
}
