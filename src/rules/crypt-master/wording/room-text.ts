import { capitalized, grouped, listed, tallied } from '../../basics';
import type { Book } from '../book';
import type { Entrant, FeatureKind, FeatureState, Treasure, Trial } from '../model';
import { checkName } from '../queries';
import { giftText } from '../traits/marks';
import { taskText } from './impact-text';

/** `Pick a lock at −1`, `AGI + 1 check`, or nothing. */
export const trialText = (book: Book, { task, check }: Trial): string =>
  task ? capitalized(taskText(book, task)) : check ? `${checkName(check)} check` : '';

export const VERDICT_NAMES = { passed: 'Success', failed: 'Failed', fumbled: 'Critical failure' };

const DONE = { trap: 'Disarmed', lock: 'Open', chest: 'Opened', lever: 'Used', captive: 'Freed', choice: 'Done' };

/** Empty for a feature that nobody has touched. */
export const stateText = (kind: FeatureKind, state: FeatureState): string =>
  ({
    untouched: '',
    missed: kind === 'trap' ? 'Still set' : 'Tried',
    done: DONE[kind],
    failed: kind === 'trap' ? 'Sprung' : 'Failed',
    closed: kind === 'lock' ? 'Open' : 'Ruled out',
  })[state];

export const tooLateText = ({ name, kind }: { name: string; kind: FeatureKind }, state: FeatureState): string =>
  `${name}: already ${stateText(kind, state).toLowerCase()}.`;

/** `Goblin ×3 and Old Tom` */
export const foesText = (foes: readonly Entrant[]): string =>
  listed(tallied(foes.map((foe) => foe.name ?? foe.kind.name)));

export function treasureText({ gold, exp, items }: Treasure): string {
  const sums = [gold !== '0' && `${gold} GP`, exp > 0 && `${grouped(exp)} EXP`].filter((each) => each !== false);
  return listed([...sums, ...items.map((item) => giftText({ items: [item] }))]);
}
