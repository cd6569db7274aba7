// Taps and keystrokes that come before the app's code. The app takes over the very same elements, and they are then repeated.

/** The app sends this to the window once it has drawn itself. */
export const APP_READY = 'app-ready';

/** A keystroke, with all that its field then held, or else a tap. */
interface Early {
  on: HTMLElement;
  typed?: { value: string; start: number | null; end: number | null };
  /** What a tapped control said. */
  name?: string | null;
}

const nameOf = (control: HTMLElement): string | null => control.getAttribute('aria-label') ?? control.textContent;

function repeat({ on, typed }: Early): void {
  if (!typed || !(on instanceof HTMLInputElement)) on.click();
  else {
    on.value = typed.value;
    if (document.activeElement === on) on.setSelectionRange(typed.start, typed.end);
    on.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

function keepOffer(offer: Event): void {
  offer.preventDefault();
  addEventListener(APP_READY, () => dispatchEvent(offer));
}

export function keepEarlyInput(): void {
  const waiting: Early[] = [];
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let repeating = false;

  function onClick(event: Event): void {
    const on = (event.target as Element).closest<HTMLElement>('button, a');
    if (!on || repeating) return;
    event.preventDefault();
    event.stopPropagation();
    // With nothing to show that the first tap was heard, a second on the same button is only impatience.
    if (waiting.at(-1)?.on !== on || on.hasAttribute('data-counts')) waiting.push({ on, name: nameOf(on) });
  }

  function onInput({ target: on }: Event): void {
    if (!(on instanceof HTMLInputElement) || repeating) return;
    const typed = { value: on.value, start: on.selectionStart, end: on.selectionEnd };
    waiting.push(on.type === 'text' ? { on, typed } : { on });
  }

  async function repeatAll(): Promise<void> {
    // Another tab may have acted in the meantime. A tap is for the button that was seen, or for none.
    const isChanged = ({ on, name }: Early): boolean => name !== undefined && name !== nameOf(on);
    waiting.splice(0, waiting.length, ...waiting.filter((each) => !isChanged(each)));
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      repeating = true;
      repeat(next);
      repeating = false;
      // Each is drawn before the next, whose handler would otherwise hold old values. A field's drawing takes only a
      // microtask, so all of them are filled before the page is painted.
      const isTap = next.name !== undefined;
      if (waiting.length > 0) await new Promise<void>((resolve) => (isTap ? setTimeout(resolve) : resolve()));
    }
    listening.abort();
  }

  addEventListener('click', onClick, options);
  addEventListener('input', onInput, options);
  addEventListener(APP_READY, repeatAll);
  // The browser's one offer to install the app may come early too.
  addEventListener('beforeinstallprompt', keepOffer, { ...options, once: true });
}
