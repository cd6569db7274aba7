import { signal } from '@preact/signals';

/** Set while the browser is willing to show its own install dialog. */
export const install = signal<(() => void) | undefined>(undefined);

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Object(navigator).standalone === true;

/** iPads call themselves Macs, but only iOS has `standalone` and a touch screen together. */
const isIphone = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) || ('standalone' in navigator && navigator.maxTouchPoints > 1);

export const isIphoneApp = (): boolean => isIphone() && isInstalled();
export const isIphoneTab = (): boolean => isIphone() && !isIphoneApp();

export function watchForInstall(): void {
  addEventListener('appinstalled', () => {
    install.value = undefined;
  });
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as Event & { prompt: () => void }).prompt();
    };
  });
}
