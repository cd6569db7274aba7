import base from '../../playwright.config';
import { launchingWhole } from '../support/browser';

export default {
  ...base,
  testDir: '.',
  testMatch: '*.bench.ts',
  workers: 1,
  timeout: 1_200_000,
  use: { ...base.use, launchOptions: launchingWhole(), serviceWorkers: 'allow', reducedMotion: 'no-preference' },
};
