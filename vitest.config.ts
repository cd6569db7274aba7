import { defineConfig } from 'vitest/config';
import { leanDexie, leanMessages, leanNostr, leanQr, leanSpellings, leanValibot } from './scripts/lean-packages.ts';

export default defineConfig({
  plugins: [leanDexie, leanNostr, leanQr, leanMessages, leanSpellings, leanValibot],
  test: {
    server: { deps: { inline: ['dexie', 'minisearch', 'nostr-tools', 'valibot', /\/(qr|@noble|@scure)\//] } },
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
