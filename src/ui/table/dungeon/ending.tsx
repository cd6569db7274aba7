import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import { Button } from '../../kit/controls/button';
import { FigureList } from '../../kit/controls/figure-list';
import { dismiss, present, Sheet } from '../../kit/controls/sheet';
import { Emblem } from '../../kit/look/emblem';
import { currentHero, managing, scene } from '../../phone';
import { PlayersMapSheet } from './map-sheets';

export function EndingCard({ view: { name, ending } }: { view: DungeonView }): VNode | null {
  if (!ending) return null;
  return (
    <section class="card stack tight ending" aria-label={`The end of ${name}`}>
      <h3>
        <Emblem of={ending.lost ? 'sign/grave' : 'sign/level'} /> {ending.name}
      </h3>
      <p class="prose read-aloud">{ending.text}</p>
      <FigureList of={ending.summary} />
      <div class="tiles" style={{ '--tile': '5.5rem' }}>
        {currentHero.value && (
          <a class="button primary" href={ending.lost ? '#/shrine' : '#/shop'}>
            To town
          </a>
        )}
        <Button text="Map" class="quiet" onClick={() => present(<PlayersMapSheet />)} />
        {!scene.value.host && <Button text="Put it away" class="quiet" onClick={managing({ type: 'put-away' })} />}
      </div>
    </section>
  );
}

function EndingSheet(): VNode | null {
  const view = dungeonInPlay(scene.value);
  // It has been undone, or the next adventure has begun.
  useEffect(() => (view?.ending ? undefined : dismiss()));
  return view?.ending ? (
    <Sheet title={view.name}>
      <EndingCard view={view} />
    </Sheet>
  ) : null;
}

export const showEnding = (): void => present(<EndingSheet />);
