import './app/early-read';
import './ui/theme.css';
import './ui/layout.css';
import { render } from 'preact';
import { earlyRows } from './app/early-read';
import { isGamesMaster } from './app/heroes';
import { watchForInstall } from './app/install';
import { showSaved } from './app/phone';
import { watchForMissingCode } from './app/reloading';
import { followHistory, openOn } from './app/routes';
import { startServices } from './app/services';
import { opened } from './storage/opening';
import { App } from './ui/shell/app';
import { dropDoubleTaps } from './ui/shell/double-taps';
import { dressPage } from './ui/shell/page-look';

function afterFirstScreen(): void {
  startServices();
  // If it does not arrive, the header offers Reload.
  import('./ui/shell/device').then(
    ({ fitDevice }) => fitDevice(),
    () => undefined,
  );
}

watchForMissingCode();
watchForInstall();
followHistory();
dropDoubleTaps();
earlyRows.then(async (rows) => {
  if (rows) showSaved(opened(rows));
  else
    await import('./app/saving').then(
      ({ catchUp }) => catchUp(),
      () => undefined,
    );
  if (isGamesMaster()) openOn('table');
  document.querySelector('.splash')?.remove();
  dressPage();
  render(<App />, document.body);
  // After the first frame, and well before a thumb can land.
  requestAnimationFrame(() => setTimeout(afterFirstScreen, 50));
});
