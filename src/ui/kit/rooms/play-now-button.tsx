import type { VNode } from 'preact';
import { Button } from '../controls/button';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';

const PlayNowSheet = lazy(async () => (await import('./play-now')).PlayNowSheet);

export const PlayNow = ({ detail }: { detail: string }): VNode => (
  <Button text="Play now" detail={detail} class="lit" onClick={() => present(<PlayNowSheet />)} />
);
