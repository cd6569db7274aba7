import base from '../../playwright.config';

export default {
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 1_200_000,
  use: { ...base.use, serviceWorkers: 'allow', reducedMotion: 'no-preference' },
};
