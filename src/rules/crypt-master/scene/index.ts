// The scene, and the ways to read and change it.

export * from './carrying';
export * from './class-and-gear';
export * from './conditions';
export * from './runs';
export * from './scene';
