// The content in play.

export * from './all-foes';
export * from './all-spells';
export * from './current-homebrew';
export * from './rulebook';
