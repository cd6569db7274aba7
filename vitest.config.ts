import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/**
 * Lets one test hold several phones. A module imported with `?phone=3` is that phone's own copy, as is every module of
 * `app` and `storage` that it imports in turn, Dexie included.
 */
const separatePhones: Plugin = {
  name: 'separate-phones',
  enforce: 'pre',
  async resolveId(source, importer) {
    const [path, query] = importer?.split('?') ?? [];
    if (!query?.startsWith('phone=') || path?.endsWith('own-dexie.fixture.ts')) return null;
    const resolved = await (source === 'dexie'
      ? this.resolve('/src/storage/own-dexie.fixture.ts')
      : this.resolve(source, path));
    return resolved && /\/src\/(app|storage)\//.test(resolved.id) ? `${resolved.id}?${query}` : resolved;
  },
};

export default defineConfig({
  plugins: [separatePhones],
  test: {
    chaiConfig: { truncateThreshold: 300 },
    include: ['src/**/*.test.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: '100%',
  },
});
