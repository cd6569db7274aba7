// Emblems, tokens and colours.

export * from './condition-emblems';
export * from './creature-look';
export * from './creature-token';
export * from './emblem';
export * from './emblems';
export * from './hero-look';
export * from './item-look';
export * from './spell-look';
export * from './topic-look';
