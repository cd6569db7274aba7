import './ui/shell/first-styles.css';
import { render } from 'preact';
import { watchForInstall } from './app/browser/install';
import { watchForMissingCode } from './app/browser/reloading';
import { followHistory, openOn } from './app/browser/routes';
import { startServices } from './app/browser/services';
import { liveTableLoaded } from './app/dispatch/live-table-calls';
import { isGamesMaster, wasRunningFight } from './app/hero-in-hand';
import { watchStorage } from './app/saving/saving';
import { dropDoubleTaps } from './launch/double-taps';
import { APP_READY } from './launch/early-input';
import { phone } from './ui/phone';
import { App } from './ui/shell/app';
import { dressPage, keepSnapshot } from './ui/shell/keep-snapshot';

// If it does not arrive, the header offers Reload.
const loadDevice = (): Promise<typeof import('./ui/shell/device') | undefined> =>
  import('./ui/shell/device').catch(() => undefined);

function afterFirstScreen(): void {
  startServices(phone);
  keepSnapshot();
  loadDevice().then((device) => device?.fitDevice());
}

async function start(): Promise<void> {
  // The later styles come with it. With nothing on screen yet, they cost no second layout.
  if (document.querySelector('.splash')) loadDevice();
  await watchStorage(phone);
  await liveTableLoaded(phone).catch(() => undefined);
  if (isGamesMaster(phone) || wasRunningFight(phone)) openOn('table');
  // The launch script may have started this before the page was all there.
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  for (const placeholder of document.querySelectorAll('.splash, template')) placeholder.remove();
  dressPage();
  // Where the launch script has shown Play or New hero, this takes over its elements.
  render(<App />, document.body);
  dispatchEvent(new Event(APP_READY));
  requestAnimationFrame(() => setTimeout(afterFirstScreen));
}

phone.loadLiveTable = () => import('./ui/table/live/table');
watchForMissingCode();
watchForInstall();
followHistory();
// In a build, the launch script has done this.
if (import.meta.env.DEV) dropDoubleTaps();
start();
