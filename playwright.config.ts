import { defineConfig } from '@playwright/test';
import { launching } from './tests/support/browser';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    // Tests of offline use and updates turn the worker back on. For the rest, precaching is only a wait.
    serviceWorkers: 'block',
    launchOptions: launching(),
  },
});
