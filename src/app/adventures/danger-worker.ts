// Plays fights off the main thread. The page imports this file for its address, and the worker then runs the very files
// that the page has, so the rules are downloaded and cached once.

import type { Matchup } from '../../rules/crypt-master/simulator/bout';
import { type Danger, estimates } from '../../rules/crypt-master/simulator/danger';
import { type Difficulty, fill } from '../../rules/crypt-master/simulator/fill';

export const WORKER_URL = import.meta.url;

export interface Job {
  key: string;
  matchup: Matchup;
  /** Enough, unless it settles sooner. */
  fights: number;
}

export interface Progress {
  key: string;
  /** Missing if this fight cannot be played. */
  danger?: Danger;
}

export interface FillJob {
  matchup: Matchup;
  band: Difficulty;
  seed: number;
}

function serve(): void {
  let jobs: Job[] = [];
  const runs = new Map<string, { more: Generator<Danger, void>; fights: number }>();
  const played = ({ key }: Job): number => runs.get(key)?.fights ?? 0;
  // Work goes in slices, between which new jobs can arrive.
  const { port1, port2 } = new MessageChannel();
  let waking = false;
  const wake = (): void => {
    if (!waking) port2.postMessage(null);
    waking = true;
  };
  port1.onmessage = () => {
    waking = false;
    const [job] = jobs.filter((each) => played(each) < each.fights).sort((a, b) => played(a) - played(b));
    if (!job) return;
    const { key, matchup } = job;
    const more = runs.get(key)?.more ?? estimates(matchup);
    const danger = more.next().value ?? undefined;
    runs.set(key, { more, fights: !danger || danger.settled ? Infinity : danger.fights });
    postMessage({ key, danger } satisfies Progress);
    wake();
  };
  addEventListener('message', ({ data }: MessageEvent<Job[] | FillJob>) => {
    if (!Array.isArray(data)) return postMessage(fill(data.matchup, data.band, data.seed));
    jobs = data;
    wake();
  });
}

if (location.href === WORKER_URL) serve();
