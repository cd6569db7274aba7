import { lazy } from '../controls/lazy';

export const MakeSheet = lazy(async () => (await import('./make-sheet')).MakeSheet);
export const Rumors = lazy(async () => (await import('./rumors')).Rumors);
