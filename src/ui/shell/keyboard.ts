// Chrome shrinks the page for its keyboard, as `interactive-widget` asks. Safari lays its keyboard over the page and
// slides the page about, and only `visualViewport` tells which part still shows.

/** In CSS pixels. Less than this is a toolbar or a scrollbar. */
const SMALLEST_KEYBOARD = 50;
/** With less room, a sheet's title and foot would leave its fields only a sliver. */
const CRAMPED = 220;

export function stayAboveKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const root = document.documentElement;
  const follow = ({ type }: { type: string }): void => {
    // A pinch shrinks the view too, and then the player must be free to pan.
    if (view.scale > 1.01 || root.clientHeight - view.height < SMALLEST_KEYBOARD) {
      delete root.dataset.keyboard;
      return;
    }
    root.dataset.keyboard = view.height < CRAMPED ? 'cramped' : 'up';
    root.style.setProperty('--view-top', `${view.offsetTop}px`);
    root.style.setProperty('--view-height', `${view.height}px`);
    if (type === 'resize') document.querySelector(':is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' });
  };
  view.addEventListener('resize', follow);
  view.addEventListener('scroll', follow);
  // The keyboard may have come up before this code did.
  if (document.activeElement !== document.body) follow({ type: 'resize' });
}
