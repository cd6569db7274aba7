// The build runs this to draw New hero into the page.
import { render } from 'preact-render-to-string';
import { App } from './app';

export const html = render(<App />);
