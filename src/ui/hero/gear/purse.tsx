import { Coins } from 'lucide-preact';
import { grouped } from '../../../rules/basics';
import { heroOf, ownHeroIds } from '../../../rules/crypt-master/scene';
import { lazy, present } from '../../kit/controls';
import { scene } from '../../phone';

const GoldSheet = lazy(async () => (await import('./item-sheet')).GoldSheet);

/** The other heroes on this phone. */
export const othersThan = (id: string): string[] => ownHeroIds(scene.value).filter((other) => other !== id);

export const Purse = ({ id }: { id: string }): VNode => (
  <button type="button" class="lit" onClick={() => present(<GoldSheet id={id} />)}>
    <Coins size={18} />
    <span class="unseen">Gold: </span>
    <span>{grouped(heroOf(scene.value, id).gold)} GP</span>
  </button>
);
