// What both games and every screen use: the fields of a schema, sums, typed input and wording.

export * from './fields';
export * from './parts';
export * from './typed-input';
export * from './wording';
