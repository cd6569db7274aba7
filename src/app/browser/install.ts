import { signal } from '@preact/signals';

/** Set while the browser is willing to show its own install dialog. */
export const install = signal<(() => void) | undefined>(undefined);

export { isInstalled, isIphoneApp, isIphoneTab } from '../../launch/first-frame';

export function watchForInstall(): void {
  addEventListener('appinstalled', () => (install.value = undefined));
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as Event & { prompt: () => void }).prompt();
    };
  });
}
