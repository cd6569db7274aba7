// The controls that every screen is made of.

export * from './block';
export * from './button';
export * from './choices';
export * from './fit';
export * from './lazy';
export * from './notes';
export * from './play-controls';
export * from './preference-switches';
export * from './presenting';
export * from './recently-deleted';
export * from './sheet';
export * from './steady-list';
export * from './title';
