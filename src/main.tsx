import { wasRunningFight } from './app/heroes';
import { phone } from './ui/phone';
import './ui/theme.css';
import './ui/layout.css';
import { render } from 'preact';
import { earlyRows } from './app/browser/early-read';
import { watchForInstall } from './app/browser/install';
import { watchForMissingCode } from './app/browser/reloading';
import { followHistory, openOn, route } from './app/browser/routes';
import { startServices } from './app/browser/services';
import { isGamesMaster } from './app/heroes';
import { showFirst, showTheRest } from './app/saving/first-screen';
import { App } from './ui/shell/app';
import { dropDoubleTaps } from './ui/shell/double-taps';
import { dressPage } from './ui/shell/page-look';

function afterFirstScreen(): void {
  showTheRest(phone);
  startServices(phone);
  // If it does not arrive, the header offers Reload.
  import('./ui/shell/device').then(
    ({ fitDevice }) => fitDevice(),
    () => undefined,
  );
}

phone.loadLiveTable = () => import('./ui/live/table');
watchForMissingCode();
watchForInstall();
followHistory();
dropDoubleTaps();
earlyRows.then(async (rows) => {
  if (rows) showFirst(phone, rows, route.value);
  else
    await import('./app/saving/saving').then(
      ({ catchUp }) => catchUp(phone),
      () => undefined,
    );
  if (isGamesMaster(phone) || wasRunningFight(phone)) openOn('table');
  if (route.value !== 'play') showTheRest(phone);
  document.querySelector('.splash')?.remove();
  dressPage();
  render(<App />, document.body);
  // After the first frame, and well before a thumb can land.
  requestAnimationFrame(() => setTimeout(afterFirstScreen, 50));
});
