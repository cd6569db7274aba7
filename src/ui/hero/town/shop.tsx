import { route } from '../../../app/browser/routes';
import { RANGES } from '../../../rules/crypt-master/model';
import { OptionButton } from '../../kit/controls';
import { AmountSheet } from '../../kit/forms/number-pad';
import { Rulings } from '../../kit/rulings/rulings';
import { act, doing, scene } from '../../phone';
import { Goods, Hirelings, Saleable } from './goods';
import { showChronicle } from './party-town';
import { PLACES, type Place, placeAt, shopsAt, TAVERN_TEXT } from './places';
import { Shrine } from './shrine';
import { TownBar } from './town-bar';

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
