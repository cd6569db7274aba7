import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { go, route, tookOver } from '../../app/browser/routes';
import { noteOnTable } from '../../app/hero-in-hand';
import { dismiss, lazy, presented, Sheet } from '../kit/controls';
import { LevelUpButton } from '../kit/heroes/level-up-button';
import { hasCard } from '../kit/live-extras';
import { Result } from '../kit/result/result';
import { currentHero, head, phone, question, refusal, result } from '../phone';
import { Boundary } from './boundary';
import { Header } from './header';
import { type Screen, screenAt } from './screens';
import { Tabs } from './tabs';

const QuestionSheet = lazy(async () => (await import('./questions/question')).QuestionSheet);

/** Where each address was scrolled to, so that Back returns to the same place. */
const places = new Map<string, number>();

/** A long press on a button opens the Lookup entry of its term, since a tap already rolls it. */
function lookUpTerm(event: MouseEvent): void {
  const topic = (event.target as Element).closest<HTMLElement>('[data-topic]')?.dataset.topic;
  if (!topic) return;
  event.preventDefault();
  go(`lookup/${topic}`);
}

const launch = globalThis.performance?.getEntriesByType('navigation')[0];
/** After a reload, the first screen shows the last result, so that it is plain what was saved. */
let isReload = (launch as PerformanceNavigationTiming | undefined)?.type === 'reload';

/** Under a screen with no place of its own for results. It takes no room until there is a new one. */
function Dock({ path }: { path: string }): VNode {
  const onArrival = useMemo(() => (tookOver(path) || isReload ? undefined : result.peek()?.id), [path.split('/')[0]]);
  const justUndone = path === 'play' && head.value.redo.length > 0;
  const blank = result.value?.id === onArrival && !justUndone && !hasCard();
  return (
    <aside class={blank ? '' : 'dock'} aria-label="Last action">
      <Result blank={blank} hero={path.startsWith('table') ? undefined : currentHero.value?.id}>
        {!blank && <LevelUpButton />}
      </Result>
    </aside>
  );
}

function Main({ path, screen }: { path: string; screen: Screen }): VNode {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.title = `${screen.title} · Crypt Companion`;
    const place = places.get(path);
    if (main.current && (place || main.current.dataset.scrolled)) main.current.scrollTop = place ?? 0;
  }, [path, screen.title]);
  const remember = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.dataset.scrolled = 'yes';
    places.set(path, currentTarget.scrollTop);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a screen of text alone still has to scroll from the keyboard.
    <main tabIndex={0} ref={main} onScroll={remember} onContextMenu={lookUpTerm}>
      <h1 class={screen.titled ? '' : 'unseen'}>{screen.title}</h1>
      <Boundary key={screen.title}>{screen.body}</Boundary>
    </main>
  );
}

function Sheets(): VNode {
  const framed = (body: VNode): VNode => <Sheet title="A fault">{body}</Sheet>;
  return (
    <>
      {presented.value && (
        <Boundary key={presented.value} frame={framed} onGone={dismiss}>
          {presented.value}
        </Boundary>
      )}
      {question.value && <QuestionSheet question={question.value} />}
    </>
  );
}

function Shell(): VNode {
  const path = route.value;
  const screen = screenAt(path);
  // A refusal concerns the screen and the hero that it was given on.
  useLayoutEffect(() => {
    refusal.value = undefined;
  }, [path.split('/')[0], currentHero.value?.id]);
  useLayoutEffect(() => {
    isReload = false;
    if (/^(play|table)/.test(path)) noteOnTable(phone, path !== 'play');
  }, [path]);
  return (
    <>
      <Header />
      <Main path={path} screen={screen} />
      {!screen.hasResult && <Dock path={path} />}
      <Tabs />
      <Sheets />
    </>
  );
}

export function App(): VNode {
  return (
    <Boundary>
      <Shell />
    </Boundary>
  );
}
