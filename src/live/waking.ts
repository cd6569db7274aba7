/**
 * Calls back when the phone wakes or changes network. Either can leave a socket dead without closing it.
 * Gives the function that stops it.
 */
export function onWaking(run: () => void): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  document.addEventListener('visibilitychange', () => document.hidden || run(), options);
  window.addEventListener('online', run, options);
  // Only Chrome has this. It also reports changes of speed, which do no harm.
  const network = Reflect.get(navigator, 'connection') as (EventTarget & { type?: string }) | undefined;
  let type = network?.type;
  const onChange = (): void => {
    if (network?.type !== type) run();
    type = network?.type;
  };
  network?.addEventListener('change', onChange, options);
  return () => stop.abort();
}
