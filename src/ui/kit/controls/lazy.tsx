import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A component whose code is fetched when it is first shown. If that fails, it throws to the nearest Boundary. */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let started = false;
  const failed = (error: unknown) => (): never => {
    throw error;
  };
  return (props) => {
    if (!started)
      fetch()
        .catch(failed)
        .then((component) => (loaded.value = component));
    started = true;
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}
