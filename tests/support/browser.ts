import { findChromium, findHeadlessShell } from '../../scripts/chromium.js';

/** Chromium heeds only the last such list, so this one repeats what the tests need of Playwright's. */
const FEATURES_OFF = [
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'MediaRouter',
  'OptimizationHints',
  // Each new window would start processes for an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  // Or for a page that never comes.
  'SpareRendererForSitePerProcess',
  // Two contexts cannot look up each other's mDNS names.
  'WebRtcHideLocalIpsWithMdns',
];

/** How every test starts Chromium. It resolves no outside name, so no test can reach a public relay or STUN server. */
export const launching = (...args) => ({
  executablePath: findHeadlessShell(),
  args: [
    '--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    `--disable-features=${FEATURES_OFF}`,
    ...args,
  ],
});

/** For what only a whole browser has, such as installing the app, and for the benchmark. */
export const launchingWhole = (...args) => ({ ...launching(...args), executablePath: findChromium() });

/** These let two contexts reach each other over WebRTC. */
export const LINKING = ['--allow-loopback-in-peer-connection'];
