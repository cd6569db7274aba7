import { lazy } from '../controls/lazy';

export const MakeSheet = lazy(async () => (await import('./make-sheet')).MakeSheet);
