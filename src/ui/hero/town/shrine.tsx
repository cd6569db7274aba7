import { useState } from 'preact/hooks';
import { grouped, listed } from '../../../rules/basics';
import { healthText } from '../../../rules/crypt-master/commands/changes/health';
import { ailingText } from '../../../rules/crypt-master/commands/changes/ticker';
import type { Share } from '../../../rules/crypt-master/model';
import { deadHeroes, isDead, partyShares, raisingPrice, totalOfShares } from '../../../rules/crypt-master/queries';
import { heroIds, heroOf, isHere } from '../../../rules/crypt-master/scene';
import { Button, OptionButton } from '../../kit/controls';
import { FormSheet, fieldsFor, numberField } from '../../kit/forms';
import { PlayOn } from '../../kit/heroes/stand-in';
import { CreatureToken } from '../../kit/look';
import { Rulings } from '../../kit/rulings/rulings';
import { act, doing, scene } from '../../phone';
import { othersThan } from '../gear/purse';

const BY_HAND = '';

/** The other heroes, on this phone or a linked one, who have this much gold. */
const ableToPay = (id: string, gold: number): string[] =>
  heroIds(scene.value).filter((other) => other !== id && heroOf(scene.value, other).gold >= gold);

function SharesSheet({ id, price }: { id: string; price: number }): VNode {
  const payers = [BY_HAND, ...ableToPay(id, 1)];
  const labelOf = (payer: string): string => {
    const hero = payer === BY_HAND ? undefined : heroOf(scene.value, payer);
    return hero ? `${hero.name} (has ${grouped(hero.gold)})` : 'Others, by hand';
  };
  const { name, gold } = heroOf(scene.value, id);
  const raise = (paid: Record<string, number>): Promise<boolean> => {
    const shares = Object.entries(paid).map(([payer, gold]) => ({ payer: payer || undefined, gold }));
    return act({ on: 'creature', actor: id, type: 'raise', shares });
  };
  return (
    <FormSheet
      title={`Share the ${grouped(price)} GP`}
      submit="Raise"
      fields={fieldsFor(payers, (payer) => numberField(labelOf(payer), [0, price]))}
      onSubmit={raise}
    >
      <p>
        {name} has {grouped(gold)} GP, and pays whatever is left.
        {payers.some((payer) => scene.value.remote.has(payer)) && ' Heroes on linked phones are asked there.'}
      </p>
    </FormSheet>
  );
}

/** It names each purse that it will charge. */
function PartyPays({ id, cost, label }: { id: string; cost: number; label: string }): VNode | null {
  const shares = partyShares(scene.value, id, cost);
  const found = totalOfShares(shares);
  if (found === 0) return null;
  const payments = shares.map(({ payer, gold }) =>
    payer ? `${grouped(gold)} from ${heroOf(scene.value, payer).name}` : `${grouped(gold)} that you collect aloud`,
  );
  return (
    <OptionButton
      text={label}
      detail={found < cost ? `they have only ${grouped(found)} of ${grouped(cost)} GP` : listed(payments)}
      onClick={doing(id, { type: 'raise', shares: [], party: cost })}
    />
  );
}

function Raising({ id }: { id: string }): VNode {
  const hero = heroOf(scene.value, id);
  const price = raisingPrice(scene.value.book, hero);
  const short = Math.max(0, price - hero.gold);
  const raise = (...shares: Share[]) => doing(id, { type: 'raise', shares });
  const ownPrice = `${grouped(price)} GP, from their own purse`;
  const own = <OptionButton text={`Raise ${hero.name}`} detail={ownPrice} onClick={raise()} />;
  const patrons = short > 0 ? ableToPay(id, short).slice(0, 4) : [];
  return (
    <div class="stack tight">
      {short === 0 && own}
      {patrons.map((payer) => (
        <OptionButton
          text={`${heroOf(scene.value, payer).name} pays the rest`}
          key={payer}
          token={<CreatureToken id={payer} />}
          detail={`${grouped(short)} GP${scene.value.remote.has(payer) ? ', asked on their phone' : ''}`}
          onClick={raise({ payer, gold: short })}
        />
      ))}
      {short > 0 && short < price && <PartyPays id={id} cost={short} label="The party pays the rest" />}
      <PartyPays id={id} cost={price} label="The party pays it all" />
      <OptionButton
        text="Share the cost"
        detail="with heroes here, or players elsewhere"
        opens={<SharesSheet id={id} price={price} />}
      />
      {short > 0 && own}
      <PlayOn id={id} />
    </div>
  );
}

function Visitor({ id }: { id: string }): VNode {
  const { name } = heroOf(scene.value, id);
  const dead = isDead(scene.value, id);
  const service = (kind: 'heal' | 'cure', label: string): VNode => (
    <Button text={label} about={name} detail="free" onClick={doing(id, { type: 'shrine', service: kind })} />
  );
  return (
    <li class="card stack tight">
      <h3 class="row">
        <CreatureToken id={id} />
        {name}
      </h3>
      <small>
        {dead ? 'Dead' : [healthText(scene.value, id), ailingText(scene.value, id)].filter(Boolean).join(', ')}
      </small>
      {dead ? (
        <Raising id={id} />
      ) : (
        <div class="tiles" style={{ '--tile': '6rem' }}>
          {service('heal', 'Heal')}
          {service('cure', 'Cure')}
        </div>
      )}
    </li>
  );
}

export function Shrine({ id }: { id: string }): VNode {
  const needy = othersThan(id).filter(
    (other) => heroOf(scene.value, other).damage > 0 || ailingText(scene.value, other),
  );
  // The dead come first, and all keep their place once mended.
  const dead = deadHeroes(scene.value).filter((each) => isHere(scene.value, each));
  const [visitors] = useState(
    [...new Set([id, ...needy, ...dead])].sort((a, b) => Number(dead.includes(b)) - Number(dead.includes(a))),
  );
  const here = visitors.filter((other) => scene.value.creatures.has(other));
  return (
    <>
      <p class="muted">
        Healing and curing are free. Raising the dead costs {scene.value.book.raisingPrice} GP a level.
      </p>
      {visitors.length > 1 && (
        <Button text="Mend everyone living" class="lit" onClick={doing(id, { type: 'shrine', service: 'everyone' })} />
      )}
      <ul class="columns">
        {here.map((each) => (
          <Visitor key={each} id={each} />
        ))}
      </ul>
      <Rulings topic="town/shrine" />
    </>
  );
}
