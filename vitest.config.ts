import { defineConfig } from 'vitest/config';
import { leanDexie, leanMessages, leanNostr, leanQr, leanSpellings } from './scripts/lean-packages.ts';

export default defineConfig({
  plugins: [leanDexie, leanNostr, leanQr, leanMessages, leanSpellings],
  test: {
    server: { deps: { inline: ['dexie', 'minisearch', 'nostr-tools', /\/(qr|@noble)\//] } },
    chaiConfig: { truncateThreshold: 300 },
    include: ['src/**/*.test.ts'],
    // No test is judged by its speed.
    testTimeout: 600_000,
    // Loading every module again for each file would take a third of the time.
    isolate: false,
    pool: 'threads',
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: '100%',
  },
});
