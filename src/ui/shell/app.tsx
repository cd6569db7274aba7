import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reload } from '../../app/browser/reloading';
import { go, route, tookOver } from '../../app/browser/routes';
import { noteOnTable } from '../../app/hero-in-hand';
import { CreatureGone } from '../../rules/crypt-master/scene';
import { Button, dismiss, lazy, presented, Sheet } from '../kit/controls';
import { LevelUpButton } from '../kit/heroes/level-up-button';
import { hasCard } from '../kit/live-extras';
import { Result } from '../kit/result/result';
import { currentHero, head, phone, question, refusal, result } from '../phone';
import { Header, Tabs } from './header';
import { type Screen, screenAt } from './screens';

const ExportButtons = lazy(async () => (await import('../kit/sharing/export-buttons')).ExportButtons);

function Fault({ error, retry }: { error: unknown; retry: () => void }): VNode {
  // The backup's own code may be what failed to load, and the way back must still show.
  const [noBackup] = useErrorBoundary();
  const [notReloaded, setNotReloaded] = useState<string>();
  const leave = (path: string) => (): void => {
    go(path);
    setTimeout(retry);
  };
  return (
    <div class="card stack" role="alert">
      <h2>This screen ran into a fault</h2>
      <p>Your heroes are as you left them.</p>
      <small>{notReloaded ?? (error instanceof Error ? error.message : String(error))}</small>
      <div class="tiles">
        <Button text="Back to Play" class="primary" onClick={leave('play')} />
        <Button text="Choose a hero" onClick={leave('heroes')} />
        <Button text="Reload" onClick={() => reload(phone).then(setNotReloaded)} />
      </div>
      {!noBackup && <ExportButtons label="Back up everything" />}
    </div>
  );
}

interface BoundaryProps {
  children: ComponentChildren;
  frame?: (body: VNode) => VNode;
  /** Called instead, if all that is wrong is that a creature has left. */
  onGone?: () => void;
}

/** What throws inside it shows a way back and a way to export, never a blank page. */
export function Boundary({ children, frame, onGone }: BoundaryProps): ComponentChildren {
  const [error, retry] = useErrorBoundary((thrown) => (thrown instanceof CreatureGone ? onGone?.() : undefined));
  if (!error) return children;
  if (onGone && error instanceof CreatureGone) return null;
  const fault = <Fault error={error} retry={retry} />;
  return frame ? frame(fault) : fault;
}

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
  // A refusal is left behind, which uncovers the result before it. That is not new either.
  const seen = (): unknown[] => (tookOver(path) || isReload ? [undefined] : [result.peek()?.id, head.peek().last?.id]);
  const onArrival = useMemo(seen, [path.split('/')[0]]);
  const justUndone = path === 'play' && head.value.redo.length > 0;
  const blank = onArrival.includes(result.value?.id) && !justUndone && !hasCard();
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

export const App = (): VNode => (
  <Boundary>
    <Shell />
  </Boundary>
);
