import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ['src/**/*.test.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: '100%',
  },
});
