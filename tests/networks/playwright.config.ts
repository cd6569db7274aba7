import base from '../../playwright.config';

export default { ...base, testDir: '.', testMatch: '*.networks.ts', workers: 1, timeout: 240_000 };
