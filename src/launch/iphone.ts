export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Object(navigator).standalone === true;

/** iPads call themselves Macs, but only iOS has `standalone` and a touch screen together. */
const isIphone = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) || ('standalone' in navigator && navigator.maxTouchPoints > 1);

export const isIphoneApp = (): boolean => isIphone() && isInstalled();
export const isIphoneTab = (): boolean => isIphone() && !isIphoneApp();
