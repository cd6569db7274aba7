import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import { reload } from '../../app/browser/reloading';
import { go } from '../../app/browser/routes';
import { CreatureGone } from '../../rules/crypt-master/scene/scene';
import { Button, lazy } from '../kit/controls';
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
  onGone,
}: {
  children: ComponentChildren;
  frame?: (body: VNode) => VNode;
  /** Called instead, if all that is wrong is that a creature has left. */
  onGone?: () => void;
}): ComponentChildren {
  const [error, retry] = useErrorBoundary((thrown) => (thrown instanceof CreatureGone ? onGone?.() : undefined));
  if (!error) return children;
  if (onGone && error instanceof CreatureGone) return null;
  const fault = <Fault error={error} retry={retry} />;
  return frame ? frame(fault) : fault;
}
