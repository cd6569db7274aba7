import { lazy } from '../controls/lazy';

export const MakeSheet = lazy(async () => (await import('./make-sheet')).MakeSheet);
export const Rumours = lazy(async () => (await import('./rumours')).Rumours);
