import base from '../playwright.config';

export default { ...base, testDir: '.', grep: /@full|@matrix/, grepInvert: undefined, metadata: { full: true } };
