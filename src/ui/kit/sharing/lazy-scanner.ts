import { lazy } from '../controls';

/** The decoder is large, so it loads with the camera. */
export const LazyScanner = lazy(async () => (await import('./scanner')).Scanner);
