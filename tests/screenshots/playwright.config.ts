import base from '../../playwright.config';

export default { ...base, testDir: '.', testMatch: 'take.ts', use: { ...base.use, deviceScaleFactor: 1.5 } };
