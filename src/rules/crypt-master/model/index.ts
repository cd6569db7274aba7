// The shapes of all that is saved or sent.

export * from './adventure';
export * from './board';
export * from './chronicle';
export * from './commands';
export * from './content';
export * from './creature';
export * from './dungeon-view';
export * from './encounter';
export * from './fight';
export * from './impact';
export * from './party-commands';
export * from './vocabulary';
