import './ui/theme.css';
import './ui/layout.css';
import { render } from 'preact';
import { watchForInstall } from './app/install';
import { openPhone } from './app/phone';
import { followHistory } from './app/routes';
import { startServices } from './app/services';
import { loadEveryScreen } from './ui/controls/lazy';
import { App } from './ui/shell/app';
import { dropDoubleTaps } from './ui/shell/double-taps';

watchForInstall();
followHistory();
dropDoubleTaps();
openPhone().then(() => {
  document.querySelector('.splash')?.remove();
  render(<App />, document.body);
  // After the first frame, and well before a thumb can land.
  requestAnimationFrame(() => setTimeout(() => startServices(loadEveryScreen), 50));
});
