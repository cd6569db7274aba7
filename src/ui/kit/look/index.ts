// Emblems, tokens and colours.

export * from './creature-token';
export * from './emblem';
export * from './emblems';
export * from './hero-look';
export * from './item-look';
export * from './topic-look';
