// Emblems, tokens and colours.

export * from './creature-token';
export * from './emblem';
export * from './emblems';
export * from './item-look';
