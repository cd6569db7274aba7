import { computed } from '@preact/signals';
import { ArrowLeft, Search, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { go, goBack } from '../../app/browser/routes';
import { span } from '../../rules/basics';
import { answerIn } from '../../rules/reference/answer';
import { Button, IconButton } from '../kit/controls';
import { followTyping, leavesOutRealmz, lookUp, query, shown, typed } from './library';
import { Contents, PageAt, Results } from './page-at';

const PRACTICE = 'can i atack with a bow';

// The screen reads only these, which most keystrokes leave as they were.
const hasText = computed(() => Boolean(typed.value));
const offersRealmz = computed(() => Boolean(query.value) && leavesOutRealmz(query.value));

const Answers = (): VNode => (shown.value ? <Results {...shown.value} /> : <Contents />);

export function Lookup({ address }: { address: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);

  // After the screen has drawn and before the first keystroke, so that neither waits for the index.
  // Typing a question on the way also has the browser optimize the code that the first keystrokes will run.
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const length of span(1, PRACTICE.length)) {
        const found = lookUp(PRACTICE.slice(0, length));
        for (const entry of found.entries) answerIn(entry, found);
      }
    });
    return () => clearTimeout(timer);
  }, []);

  // New results start at the top, wherever the shell left the old ones.
  useLayoutEffect(() => followTyping(() => frame.current?.closest('main')?.scrollTo(0, 0)), []);

  // The link that was followed has gone, so focus goes to what it opened.
  useLayoutEffect(() => {
    if (address) frame.current?.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
  }, [address]);

  function type(text: string): void {
    typed.value = text;
    if (address) go('lookup');
  }
  function clear(): void {
    type('');
    box.current?.focus();
  }

  return (
    <div class="lookup stack" ref={frame}>
      <div class="top-bar search-bar row">
        {/* An installed iPhone app has no Back button of its own. */}
        {address && <IconButton icon={ArrowLeft} size={22} label="Go back" onClick={() => goBack('lookup')} />}
        <div class="search-box grow">
          <Search size={20} />
          <input
            ref={box}
            type="search"
            aria-label="Search"
            placeholder="Ask about any rule"
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="search"
            value={typed}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== 'Enter') return;
              if (address) type(typed.value);
              // The results are already there, under the phone's keyboard.
              if (matchMedia('(pointer: coarse)').matches) currentTarget.blur();
            }}
          />
          {hasText.value && <IconButton icon={X} size={20} label="Clear" onClick={clear} />}
        </div>
      </div>
      {address ? <PageAt key={address} address={address} /> : <Answers />}
      {!address && offersRealmz.value && <Button text="Search Realmz" onClick={() => type(`Realmz ${query.value}`)} />}
    </div>
  );
}
