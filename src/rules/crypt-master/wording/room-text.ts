import { capitalized, grouped, listed } from '../../wording';
import { checkName } from '../figures/check-odds';
import { giftText } from '../kinds/marks';
import type { Obstacle, Room } from '../model/adventure';
import type { Treasure } from '../model/creature';
import type { Book } from '../scene/rulebook';
import { taskText } from './impact-text';
import { powerText } from './power-text';

/** `Pick a lock at −1`, `AGI + 1 check` */
export const trialText = (book: Book, { task, check }: Obstacle): string =>
  task ? capitalized(taskText(book, task)) : check ? `${checkName(check)} check` : 'No check';

export function obstacleText(book: Book, obstacle: Obstacle): string {
  const { task, check, steps } = obstacle;
  const when = task && book.tasks[task.id].fumbled ? 'On a critical failure: ' : task || check ? 'On a failure: ' : '';
  const harm = steps.length > 0 ? ` ${when}${powerText(book, { target: 'foe', steps })}` : '';
  return `${trialText(book, obstacle)}.${harm}`;
}

/** `Goblin ×3 and Old Tom` */
export function foesText(foes: Room['foes']): string {
  const names = foes.map((foe) => foe.name ?? foe.kind.name);
  return listed(
    [...new Set(names)].map((name) => {
      const count = names.filter((each) => each === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    }),
  );
}

export function treasureText({ gold, exp, items }: Treasure): string {
  const sums = [gold !== '0' && `${gold} GP`, exp > 0 && `${grouped(exp)} EXP`].filter((each) => each !== false);
  return listed([...sums, ...items.map((item) => giftText({ items: [item] }))]);
}
