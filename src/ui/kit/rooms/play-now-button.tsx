import { Button, lazy } from '../controls';

const PlayNowSheet = lazy(async () => (await import('./play-now')).PlayNowSheet);

export const PlayNow = ({ detail }: { detail: string }): VNode => (
  <Button text="Play now" detail={detail} class="lit" opens={<PlayNowSheet />} />
);
