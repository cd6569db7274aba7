import { findChromium } from '../../scripts/chromium.js';

/** How every test starts Chromium. It resolves no outside name, so no test can reach a public relay or STUN server. */
export const launching = (...args) => ({
  executablePath: findChromium(),
  args: [
    '--host-resolver-rules=MAP phone.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    ...args,
  ],
});

/** These let two contexts reach each other over WebRTC. */
export const LINKING = ['--disable-features=WebRtcHideLocalIpsWithMdns', '--allow-loopback-in-peer-connection'];
