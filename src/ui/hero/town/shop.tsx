import { route } from '../../../app/browser/routes';
import { grouped } from '../../../rules/basics';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import { RANGES } from '../../../rules/crypt-master/model';
import { living, pooled } from '../../../rules/crypt-master/queries';
import { heroIds } from '../../../rules/crypt-master/scene';
import { deedsOf, fateOf } from '../../../rules/crypt-master/wording/tale-text';
import { Button, OptionButton, present, Sheet } from '../../kit/controls';
import { AmountSheet } from '../../kit/forms';
import { TaleCard } from '../../kit/heroes/tale';
import { Emblem } from '../../kit/look';
import { PlayNow } from '../../kit/rooms/play-now-button';
import { Rulings } from '../../kit/rulings/rulings';
import { act, doing, managing, scene } from '../../phone';
import { Goods, Hirelings, Saleable } from './goods';
import { PartyRow } from './party-row';
import { Shrine } from './shrine';
import { PLACES, type Place, PlaceLink, placeAt, shopsAt, TAVERN_TEXT, TownBar } from './town-bar';

// The Table between dungeons: what was won, who can grow, and where to go next.

function ChronicleSheet(): VNode {
  const { chronicle = [] } = scene.value.fight;
  return (
    <Sheet title="The chronicle">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: text alone still has to scroll from the keyboard. */}
      <div class="stack" tabIndex={0}>
        {chronicle.toReversed().map((tale, at) => (
          <TaleCard key={at} tale={tale}>
            <p>{fateOf(tale)}</p>
            <small>{deedsOf(tale)}</small>
          </TaleCard>
        ))}
      </div>
    </Sheet>
  );
}

const showChronicle = (): void => present(<ChronicleSheet />);

/** `rumors` lead to made dungeons, and `liveTable` to other phones. */
export function PartyTown({ rumors, liveTable }: Record<'rumors' | 'liveTable', VNode>): VNode {
  const now = scene.value;
  const tale = dungeonInPlay(now)?.ending?.tale;
  const party = heroIds(now);
  const [gold, hasDead] = [pooled(now), living(now, party).length < party.length];
  const purse = party.length > 0 && [
    ' · ',
    <b key="gold">{grouped(gold)} GP</b>,
    hasDead ? ' among the living' : ' to spend',
  ];
  const isWipedOut = party.length > 0 && living(now, party).length === 0;
  return (
    <>
      <div class="stack tight party-town">
        {tale && (
          <TaleCard tale={tale}>
            {isWipedOut ? (
              <p>Raise whoever you can afford, play on with stand-ins for free, or begin again with a new party.</p>
            ) : (
              <p>{[tale.lost ? 'Back in town' : hasDead ? 'Rested' : 'Rested and healed', purse]}</p>
            )}
          </TaleCard>
        )}
        <ul class="columns" aria-label="The party">
          {party.map((id) => (
            <PartyRow key={id} id={id} />
          ))}
        </ul>
        {isWipedOut && !now.host && <PlayNow detail="with a new party" />}
        {rumors}
        <div class="foot-bar">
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
      </div>
      {!now.host && (
        <div class="tiles">
          <Button text="Other adventures" class="quiet" to="adventures" />
          <Button text="Clear the Table" class="quiet" onClick={managing({ type: 'put-away' })} />
        </div>
      )}
      {liveTable}
    </>
  );
}

interface Props {
  id: string;
  /** The tavern's rumors, each of which leads to a made dungeon. */
  rumors: VNode;
}

function Tavern({ id, rumors }: Props): VNode {
  const pay = (gold: number): unknown => act({ on: 'creature', actor: id, type: 'gold', by: -gold });
  const bill = <AmountSheet title="The bill" range={[1, RANGES.purse[1]]} uses={[['Pay', pay]]} />;
  return (
    <>
      <p>{TAVERN_TEXT}</p>
      <div class="stack tight">
        <OptionButton text="Pay the bill" detail="any amount" opens={bill} />
        <OptionButton text="Set out on a new quest" onClick={doing(id, { type: 'new-quest' })} />
        {scene.value.fight.chronicle && <OptionButton text="The chronicle" onClick={showChronicle} />}
      </div>
      <Hirelings id={id} />
      {rumors}
      <Rulings topic="class/galen" />
    </>
  );
}

function Inside({ id, rumors, place }: Props & { place: Place }): VNode {
  if (place === PLACES.tavern) return <Tavern id={id} rumors={rumors} />;
  if (place === PLACES.shrine) return <Shrine id={id} />;
  const shops = shopsAt(place);
  return (
    <>
      {shops.length > 0 ? <Goods id={id} shops={shops} /> : <Saleable id={id} />}
      {shops.includes('Mage Guild') ? (
        <Hirelings id={id} wizards={place === PLACES.guild} />
      ) : (
        <Rulings topic={shops.length > 0 ? 'rule/equipment' : 'town/armory'} />
      )}
    </>
  );
}

/** The town, at whichever of its places the address names. */
export function Shop({ id, rumors }: Props): VNode {
  const place = placeAt(route.value);
  return (
    <>
      <TownBar id={id} at={place} />
      <Inside key={place.path} id={id} rumors={rumors} place={place} />
    </>
  );
}
