import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { go } from '../../app/routes';

function Fault({ error, retry }: { error: unknown; retry: () => void }): VNode {
  const [outcome, setOutcome] = useState('');
  const backUp = (): Promise<void> =>
    import('../../app/backups')
      .then((backups) => backups.backUpEverything())
      .then((reading) => setOutcome(reading.ok ? reading.value : reading.reason))
      .catch(() => setOutcome('The backup code did not load. Reload, then try again.'));
  const leave = (path: string) => (): void => {
    go(path);
    setTimeout(retry);
  };
  return (
    <div class="card stack" role="alert">
      <h2>This screen ran into a fault</h2>
      <p>Your heroes are as you left them.</p>
      <small>{error instanceof Error ? error.message : String(error)}</small>
      <div class="tiles">
        <button type="button" class="primary" onClick={leave('play')}>
          Back to Play
        </button>
        <button type="button" onClick={leave('heroes')}>
          Choose a hero
        </button>
        <button type="button" onClick={backUp}>
          Back up everything
        </button>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </div>
      <p>{outcome}</p>
    </div>
  );
}

/** What throws inside it shows a way back and a way to export, never a blank page. */
export function Boundary({
  children,
  frame,
}: {
  children: ComponentChildren;
  frame?: (body: VNode) => VNode;
}): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  if (!error) return children;
  const fault = <Fault error={error} retry={retry} />;
  return frame ? frame(fault) : fault;
}
