import base from '../../playwright.config';

export default {
  ...base,
  testDir: '.',
  testMatch: ['take.ts', 'contact-sheets.ts'],
  use: { ...base.use, deviceScaleFactor: 1.5 },
};
