import { computed, signal } from '@preact/signals';
import { ArrowLeft, Search, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { go, goBack } from '../../app/browser/routes';
import { search } from '../../rules/reference/search';
import { counted } from '../../rules/wording';
import { Button, IconButton } from '../kit/controls/button';
import { Contents } from './contents';
import { indexFor, leavesOutRealmz, playing } from './library';
import { PageAt } from './page-at';
import { Results } from './results';

/** Kept here, so that it survives a change of tab. */
const typed = signal('');
const query = computed(() => typed.value.trim());
const found = computed(() => (query.value ? search(indexFor(query.value), query.value, playing.value) : undefined));

export function Lookup({ address }: { address: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const answers = address ? undefined : found.value;

  // After the screen has drawn and before the first keystroke, so that neither waits for the index.
  // A few searches on the way also have the browser optimize the code that the first keystrokes will run.
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const query of ['s', 'de', 'a fire bal', 'how do i atack with a bow'])
        search(indexFor(query), query, playing.value);
    });
    return () => clearTimeout(timer);
  }, []);

  // The link that was followed has gone, so focus goes to what it opened.
  useLayoutEffect(() => {
    if (address) frame.current?.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
  }, [address]);

  // New results start at the top, wherever the shell left the old ones. Scrolling waits for the frame, to cost no layout.
  const retyped = useRef(false);
  useEffect(() => {
    if (address || !retyped.current) return;
    retyped.current = false;
    frame.current?.closest('main')?.scrollTo(0, 0);
  }, [address, query.value]);

  function type(text: string): void {
    retyped.current = text.trim() !== query.value || Boolean(address);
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
            value={typed.value}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== 'Enter') return;
              if (address) type(typed.value);
              // The results are already there, under the phone's keyboard.
              if (matchMedia('(pointer: coarse)').matches) currentTarget.blur();
            }}
          />
          {typed.value && <IconButton icon={X} size={20} label="Clear" onClick={clear} />}
        </div>
      </div>
      <p class={answers?.nearest ? 'muted' : 'unseen'} aria-live="polite">
        {answers &&
          (answers.nearest
            ? 'Nothing matches that. These are the nearest entries.'
            : `${counted(answers.entries.length, 'result')}, led by ${answers.entries[0]?.title}`)}
      </p>
      {address ? (
        <PageAt key={address} address={address} />
      ) : answers ? (
        <>
          <Results found={answers} query={query.value} />
          {leavesOutRealmz(query.value) && (
            <Button text="Search Realmz" class="outline" onClick={() => type(`Realmz ${query.value}`)} />
          )}
        </>
      ) : (
        <Contents />
      )}
    </div>
  );
}
