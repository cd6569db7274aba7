// Forms, their fields and their editors.

export * from './combinators';
export * from './editor';
export * from './field-kinds';
export * from './fields';
export * from './form';
export * from './form-sheet';
export * from './gauge';
export * from './number-pad';
export * from './rows';
