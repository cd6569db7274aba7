import './ui/theme.css';
import './ui/layout.css';
import { render } from 'preact';
import { earlyRows } from './app/early-read';
import { showFirst, showTheRest } from './app/first-screen';
import { isGamesMaster } from './app/heroes';
import { watchForInstall } from './app/install';
import { watchForMissingCode } from './app/reloading';
import { followHistory, openOn, route } from './app/routes';
import { startServices } from './app/services';
import { App } from './ui/shell/app';
import { dropDoubleTaps } from './ui/shell/double-taps';
import { dressPage } from './ui/shell/page-look';

function afterFirstScreen(): void {
  showTheRest();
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
  if (rows) showFirst(rows, route.value);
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
