// Parts of a phone that desktop Chromium lacks, behaving as their documentation says. Each is an init script, and
// leaves a handle on `window` for the test to play the phone's side.

export const IPHONE = {
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1',
};

/** WebKit's: refused until one request comes from a tap, refused off screen, and dropped on leaving the screen. */
export function webKitWakeLock() {
  const locks = new Set();
  let tapped = false;
  let allowed = false;
  const drop = () => {
    for (const lock of locks) lock.release();
  };
  const show = (shown) => {
    Object.defineProperty(document, 'hidden', { value: !shown, configurable: true });
    if (!shown) drop();
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.wakeLock = { held: () => locks.size, refusals: 0, drop, show };
  addEventListener('click', ({ isTrusted }) => (tapped ||= isTrusted), true);
  navigator.wakeLock.request = async () => {
    allowed ||= tapped;
    if (!allowed || document.hidden) {
      window.wakeLock.refusals++;
      throw new DOMException('Permission was denied', 'NotAllowedError');
    }
    const lock = Object.assign(new EventTarget(), {
      released: false,
      async release() {
        lock.released = true;
        if (locks.delete(lock)) lock.dispatchEvent(new Event('release'));
      },
    });
    locks.add(lock);
    return lock;
  };
}

/** Safari's: the page keeps its size, and only `visualViewport` tells what is covered and how far the page slid. */
export function safariKeyboard() {
  const view = Object.assign(new EventTarget(), { offsetTop: 0, scale: 1 });
  let covered = 0;
  Object.defineProperty(view, 'height', { get: () => (innerHeight - covered) / view.scale });
  Object.defineProperty(window, 'visualViewport', { value: view });
  window.keyboard = ({ height = 0, slid = 0, scale = 1 }) => {
    covered = height;
    view.scale = scale;
    view.dispatchEvent(new Event('resize'));
    view.offsetTop = slid;
    view.dispatchEvent(new Event('scroll'));
  };
}

/**
 * Android's: it opens once for each recent tap, takes `.txt` but not `.json` although `canShare` accepts both, and
 * settles only when the player has chosen.
 */
export function androidShareSheet() {
  let tapped = false;
  addEventListener('click', ({ isTrusted }) => (tapped ||= isTrusted), true);
  const sheet = { showing: undefined, tapHasExpired: false };
  window.shareSheet = sheet;
  navigator.canShare = (data) => Boolean(data?.url || data?.text || data?.files?.length);
  navigator.share = async ({ url, files = [] }) => {
    if (sheet.showing) throw new DOMException('An earlier share has not yet completed', 'InvalidStateError');
    const allowed = tapped && !sheet.tapHasExpired && files.every(({ name }) => name.endsWith('.txt'));
    tapped = false;
    if (!allowed) throw new DOMException('Permission denied', 'NotAllowedError');
    sheet.showing = url ?? files[0].text();
    await new Promise((send, reject) => {
      Object.assign(sheet, { send, cancel: () => reject(new DOMException('Share canceled', 'AbortError')) });
    }).finally(() => {
      sheet.showing = undefined;
    });
  };
}

/** Chrome's: its own banner shows unless prevented, and each offer can prompt once, from a tap. */
export function chromeInstallOffer() {
  window.installer = {
    prompts: 0,
    offer() {
      let used = false;
      const event = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), {
        async prompt() {
          if (used || !navigator.userActivation.isActive) throw new DOMException('Not now', 'NotAllowedError');
          used = true;
          window.installer.prompts++;
          return { outcome: 'dismissed' };
        },
      });
      return { bannerShown: dispatchEvent(event) };
    },
    installFromMenu: () => dispatchEvent(new Event('appinstalled')),
  };
}
