import { useEffect, useState } from 'preact/hooks';
import { startMaking } from '../../../app/adventures/maker-worker';
import type { Order } from '../../../rules/crypt-master/generator/draft';
import type { Adventure, Hero } from '../../../rules/crypt-master/model';
import { ownHeroIds, prefersScreen, type Scene } from '../../../rules/crypt-master/scene/scene';
import { questingParty, sampleParty } from '../../../rules/crypt-master/simulator/party';
import { book, scene } from '../../phone';

// Making a dungeon, for the sheet that orders one and for a rumor.

export type Wish = Pick<Order, 'seed' | 'length' | 'difficulty'>;

export function partyToSuit(): Hero[] {
  const questing = questingParty(scene.value);
  return questing.length > 0 ? questing : sampleParty(book.value);
}

interface Props {
  wish: Wish;
  /** Gives whether the dungeon was kept. */
  keep: (adventure: Adventure) => Promise<boolean>;
  onFault: () => void;
}

/** Works for as long as it is shown. */
export function Making({ wish, keep, onFault }: Props): VNode {
  const [share, setShare] = useState(0);
  useEffect(() => {
    const order = { ...wish, book: book.value, party: partyToSuit(), onScreen: isMadeForScreen(scene.value) };
    return startMaking(order, setShare, async (made) => (made && (await keep(made.adventure))) || onFault());
  }, []);
  return (
    <>
      <small>Playing it through, and adjusting the foes…</small>
      <progress aria-label="Making the dungeon" value={share} />
    </>
  );
}

/** With no GM, play starts on the screen's board unless the table has chosen miniatures. */
const isMadeForScreen = (now: Scene): boolean =>
  prefersScreen(now) || (now.fight.onScreen ?? ownHeroIds(now).length > 0);

export const NOT_MADE = 'The dungeon could not be made. Reload to try again.';
