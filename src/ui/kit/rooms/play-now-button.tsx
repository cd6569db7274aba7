import { Button, lazy } from '../controls';
import type { Look } from '../look';

const PlayNowSheet = lazy(async () => (await import('./play-now')).PlayNowSheet);

export const PlayNow = (face: { detail: string; look?: Pick<Look, 'emblem'>; class?: string }): VNode => (
  <Button text="Play now" class="lit" {...face} opens={<PlayNowSheet />} />
);
