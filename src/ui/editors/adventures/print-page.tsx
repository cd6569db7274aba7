import { ChevronLeft } from 'lucide-preact';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import { Button, IconButton, Radios } from '../../kit/controls';
import { addressOf } from '../../kit/rooms/open-room';
import { Booklet, PlayersMap } from './booklet';
import { RoomsToPlayOn } from './rooms-to-play-on';

const PRINTS = [
  { id: 'booklet', label: 'GM’s booklet', detail: 'everything', Page: Booklet },
  { id: 'players', label: 'Players’ map', detail: 'what they know', Page: PlayersMap },
  { id: 'rooms', label: 'Rooms', detail: '25 mm squares', Page: RoomsToPlayOn },
] as const;

/** Shows what will be printed. On paper there is nothing else. */
export function PrintPage({ adventure, what }: { adventure: AdventureRecord; what: string }): VNode {
  const { id, Page } = PRINTS.find((each) => each.id === what) ?? PRINTS[0];
  return (
    <div class="stack print-page">
      <div class="stack tight no-print">
        <div class="row">
          <IconButton
            icon={ChevronLeft}
            label="Back to the adventure"
            onClick={() => goBack(addressOf(adventure.id))}
          />
          <Button text="Print" class="primary grow" onClick={() => print()} />
        </div>
        <Radios
          quiet
          legend="What to print"
          width={6}
          choices={PRINTS}
          value={id}
          onChange={(next) => go(addressOf(adventure.id, 'print', next), true)}
        />
        {id === 'rooms' && (
          <small>
            Print at 100%. If the ruler under a room is not 100 mm, change the printer’s scale to match. Foes and
            whatever is hidden are left off.
          </small>
        )}
      </div>
      <article class="printout">
        <Page {...adventure} />
      </article>
    </div>
  );
}
