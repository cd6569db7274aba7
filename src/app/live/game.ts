import { effect, untracked } from '@preact/signals';
import { heroIds, isInFight } from '../../rules/crypt-master/scene/scene';
import { dispatch } from '../dispatch';
import { scene } from '../heroes';
import { records } from '../phone';
import { watchInbox } from './inbox';
import { publish } from './link';
import type { Membership } from './membership';
import { membership } from './membership';
import { shareNews } from './news';
import { watchOutbox } from './outbox';
import { mail } from './post';
import { rulesOf, viewsOf } from './views';

import './table-view';

/** Publishes a section whenever what it is made from changes. */
const publishing = (name: string, make: (member: Membership) => unknown): (() => void) =>
  effect(() => {
    const value = membership.value && make(membership.value);
    untracked(() => publish(name, value));
  });

/** The host seats each hero as it comes to the table. One whom the GM then removes stays out until it is brought again. */
function seatNewcomers(): () => void {
  const heroesThere = (): string[] => heroIds(scene.value).filter((id) => scene.value.remote.has(id));
  let known = untracked(heroesThere);
  return effect(() => {
    const there = heroesThere();
    const ids = there.filter((id) => !known.includes(id) && !isInFight(scene.value, id));
    known = there;
    if (ids.length > 0) dispatch({ command: { on: 'fight', type: 'add-allies', ids }, answers: [], unattended: true });
  });
}

/**
 * Runs when this tab takes up the link as a member of a table, with `membership` set and `publish` ready. What it gives
 * runs when the tab puts the link down, for whatever reason.
 */
export function startGame(): () => void {
  const member = membership.peek();
  if (!member) return () => undefined;
  const stops = [
    publishing('rules', (now) => rulesOf(records.value, now, mail.value.out)),
    publishing('views', (now) => viewsOf(scene.value, now)),
    watchOutbox(),
    watchInbox(),
    shareNews(member),
    ...(member.role === 'host' ? [seatNewcomers()] : []),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
