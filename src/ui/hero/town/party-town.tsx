import type { ComponentChildren } from 'preact';
import { grouped, sum } from '../../../rules/basics';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import { living, poolersOf } from '../../../rules/crypt-master/queries';
import { heroIds, heroOf } from '../../../rules/crypt-master/scene/scene';
import { deedsOf, fateOf } from '../../../rules/crypt-master/wording/tale-text';
import { Button, present, Sheet } from '../../kit/controls';
import { TaleCard } from '../../kit/heroes/tale';
import { Emblem } from '../../kit/look';
import { PlayNow } from '../../kit/rooms/play-now-button';
import { managing, scene } from '../../phone';
import { PartyRow } from './party-row';
import { PLACES } from './places';
import { PlaceLink } from './town-bar';

// The Table between dungeons: what was won, who can grow, and where to go next.

function ChronicleSheet(): VNode {
  const { chronicle = [] } = scene.value.fight;
  return (
    <Sheet title="The chronicle">
      {chronicle.toReversed().map((tale, at) => (
        <TaleCard key={at} tale={tale}>
          <p>{fateOf(tale)}</p>
          <small>{deedsOf(tale)}</small>
        </TaleCard>
      ))}
    </Sheet>
  );
}

export const showChronicle = (): void => present(<ChronicleSheet />);

/** `rumors` lead to made dungeons, and `children` follow them. */
export function PartyTown({ rumors, children }: { rumors: VNode; children: ComponentChildren }): VNode {
  const now = scene.value;
  const tale = dungeonInPlay(now)?.ending?.tale;
  const party = heroIds(now);
  const gold = sum(poolersOf(now).map((id) => heroOf(now, id).gold));
  const isWipedOut = party.length > 0 && living(now, party).length === 0;
  return (
    <>
      <div class="stack tight">
        {tale && (
          <TaleCard tale={tale}>
            {isWipedOut ? (
              <p>Raise whoever you can afford, play on with stand-ins for free, or begin again with a new party.</p>
            ) : (
              <p>Rested and healed{party.length > 0 && [' · ', <b key="gold">{grouped(gold)} GP</b>, ' to spend']}</p>
            )}
          </TaleCard>
        )}
        <ul class="columns" aria-label="The party">
          {party.map((id) => (
            <PartyRow key={id} id={id} />
          ))}
        </ul>
        {isWipedOut && !now.host && <PlayNow detail="with a new party" />}
        <div class="tiles street">
          {[PLACES.armory, PLACES.guild, PLACES.tavern, PLACES.shrine].map((place) => (
            <PlaceLink key={place.path} place={place} />
          ))}
          <button type="button" class="two-line" data-colour="gold" onClick={showChronicle}>
            <Emblem of="sign/level" />
            Chronicle
          </button>
        </div>
      </div>
      {rumors}
      {!now.host && (
        <div class="tiles">
          <Button text="Other adventures" class="quiet" to="adventures" />
          <Button text="Clear the Table" class="quiet" onClick={managing({ type: 'put-away' })} />
        </div>
      )}
      {children}
    </>
  );
}
