import { lazy } from '../controls/lazy';

/** The decoder is large, so it loads with the camera. */
export const LazyScanner = lazy(async () => (await import('./scanner')).Scanner);
