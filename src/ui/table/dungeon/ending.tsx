import { useEffect } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { hasFallen, isInTown } from '../../../rules/crypt-master/queries';
import { isWithoutGm } from '../../../rules/crypt-master/scene';
import { deedsOf, fateOf } from '../../../rules/crypt-master/wording/tale-text';
import { Button, dismiss, present, Sheet } from '../../kit/controls';
import { TaleCard } from '../../kit/heroes/tale';
import { forParty } from '../../kit/rooms/party-commands';
import { scene } from '../../phone';
import { PlayersMapSheet } from './map-sheets';

export function EndingCard({ view: { ending } }: { view: DungeonView }): VNode | null {
  const now = scene.value;
  if (!ending) return null;
  const { tale } = ending;
  const toTown = forParty({ type: 'to-town' });
  return (
    <div class="stack tight ending">
      <TaleCard tale={tale}>
        <p class="prose read-aloud">{ending.text}</p>
        <p>{fateOf(tale)}</p>
        <small>{deedsOf(tale)}</small>
      </TaleCard>
      {hasFallen(now) && (
        <p class="muted">
          This need not be the end. In town the Shrine raises the dead, and a stand-in plays on for free.
        </p>
      )}
      <div class="row">
        <Button text="Map" class="quiet" opens={<PlayersMapSheet />} />
        {now.host && !isWithoutGm(now) ? (
          <Button text="To town" to="shop" class="primary grow" />
        ) : (
          <Button text="To town" detail="to rest, shop and hear the rumors" class="primary grow" onClick={toTown} />
        )}
      </div>
    </div>
  );
}

function EndingSheet(): VNode | null {
  const view = dungeonInPlay(scene.value);
  const hasLeft = isInTown(scene.value);
  useEffect(() => {
    // Without an ending, it has been undone, or the next adventure has begun.
    if (!view?.ending || hasLeft) dismiss();
    if (hasLeft && isWithoutGm(scene.value)) go('table');
  });
  return view?.ending ? (
    <Sheet title={view.name}>
      <EndingCard view={view} />
    </Sheet>
  ) : null;
}

/** For a linked phone that is on another screen. One that hears of it late has the chronicle instead. */
export const showEnding = (): void => (isInTown(scene.value) ? undefined : present(<EndingSheet />));
