import { defineConfig } from '@playwright/test';
import { LINKING, launching } from './tests/support/browser';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  // tests/full.config.ts runs these.
  grepInvert: /@full/,
  fullyParallel: true,
  forbidOnly: true,
  // Tests spend much of their time waiting for frames and timers, so two cores keep four busy.
  workers: 4,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    // Tests of offline use and updates turn the worker back on. For the rest, precaching is only a wait.
    serviceWorkers: 'block',
    launchOptions: launching(...LINKING),
  },
});
