import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { reload } from '../../app/browser/reloading';
import { go } from '../../app/browser/routes';
import { Button } from '../kit/controls/button';
import { lazy } from '../kit/controls/lazy';
import { phone } from '../phone';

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
