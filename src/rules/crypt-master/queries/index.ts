// Questions about a scene.

export * from './ability-use';
export * from './check-odds';
export * from './combat-odds';
export * from './effect-text';
export * from './entrants';
export * from './fight-state';
export * from './level-table';
export * from './levelling';
export * from './names';
export * from './new-hero';
export * from './paper-figures';
export * from './quests';
export * from './spell-costs';
export * from './spell-order';
export * from './spoils';
export * from './stats';
export * from './ticker-odds';
export * from './town';
export * from './views';
export * from './wares';
