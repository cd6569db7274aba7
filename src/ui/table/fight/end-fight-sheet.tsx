import { useState } from 'preact/hooks';
import { counted, grouped, listed } from '../../../rules/basics';
import { RANGES, type Reward } from '../../../rules/crypt-master/model';
import { enemiesUnbeaten, hasFallen } from '../../../rules/crypt-master/queries/fight-state';
import { goldRange, type Spoils, shareOf, spoilsOf, treasureWon } from '../../../rules/crypt-master/queries/spoils';
import { nameOf } from '../../../rules/crypt-master/scene';
import { giftText } from '../../../rules/crypt-master/traits/marks';
import { writeDice } from '../../../rules/dice/notation';
import { Button, dismiss, Sheet, Switch } from '../../kit/controls';
import { Fields, optionalNumber, useDialogForm } from '../../kit/forms';
import { CreatureToken, lookAt } from '../../kit/look';
import { act, scene } from '../../phone';
import { FoundItems, itemField } from './found-items';

const between = (least: number, most: number): string =>
  least === most ? grouped(least) : `${grouped(least)}–${grouped(most)}`;

function Shares({ spoils }: { spoils: Spoils }): VNode {
  const { sharers, exp, items } = spoils;
  const [least, most] = goldRange(spoils);
  if (hasFallen(scene.value)) return <p>The party has fallen. Nobody is left to take the loot.</p>;
  if (sharers.length === 0) return <p class="muted">No hero is in the fight, so the shares will be read out.</p>;
  return (
    <ul class="shares" aria-label="Who gets what">
      {sharers.map((id, place) => {
        const share = (total: number): number => shareOf(total, sharers.length, place);
        const theirs = giftText({ items: items.filter(({ to }) => to === id) });
        return (
          <li key={id} class="line" data-colour={lookAt(scene.value, id)?.colour}>
            <CreatureToken id={id} />
            <span class="label">
              <b class="tint">{nameOf(scene.value, id)}</b> {theirs && <small>{theirs}</small>}
            </span>{' '}
            <span>
              {between(share(least), share(most))} GP · {grouped(share(exp))} EXP
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Haul({ spoils }: { spoils: Spoils }): VNode {
  const [least, most] = goldRange(spoils);
  const toRoll = spoils.hoards.filter(({ dice }) => dice.terms.length > 0);
  const standing = enemiesUnbeaten(scene.value);
  return (
    <div class="card stack tight haul">
      <h3>
        {between(least, most)} GP · {grouped(spoils.exp)} EXP
      </h3>
      <small>
        {spoils.slain.length > 0 && `${counted(spoils.slain.length, 'foe')} defeated. `}
        {standing > 0 && `Nothing for ${counted(standing, 'foe')} still standing. `}
        {toRoll.length > 0 &&
          `Gold still to roll: ${listed(toRoll.map(({ from, dice }) => `${writeDice(dice)} from ${from}`))}.`}
      </small>
    </div>
  );
}

/** Shows who gets what, then rolls the gold and pays, as one action. */
export function EndFightSheet(): VNode {
  const now = scene.value;
  const [form, forget] = useDialogForm(
    `End fight ${now.fight.serial ?? 0}`,
    {
      gold: optionalNumber('More gold', RANGES.purse),
      exp: optionalNumber('Bonus EXP', RANGES.purse),
      item: itemField('Add an item'),
    },
    { gold: 0, exp: 0 },
  );
  const { inputs } = form;
  const [chosen, choose] = useState<Reward>({});
  const spoils = spoilsOf(now, { ...chosen, gold: form.value.gold, exp: form.value.exp });
  const pay = async (): Promise<void> => {
    const values = form.read();
    if (!values) return;
    const { gold, exp, item } = values;
    const items = item ? [...spoils.items, item] : spoils.items;
    dismiss();
    if (await act({ on: 'fight', type: 'end-fight', leaveTreasure: chosen.leaveTreasure, gold, exp, items })) forget();
  };
  const treasure = treasureWon(now);
  const takeTreasure = (on: boolean): void => {
    const found = treasure?.items ?? [];
    const others = spoils.items.filter(({ item }) => !found.some((each) => each.item === item));
    choose({ leaveTreasure: !on, items: on ? [...found, ...others] : others });
  };
  const verb = hasFallen(now) ? 'End the fight' : 'End fight and pay';
  const confirm = <Button text={verb} class="primary" onClick={pay} />;
  return (
    <Sheet title="End fight" topic="rule/experience" closeLabel="Cancel" actions={confirm} onCancel={forget}>
      <Haul spoils={spoils} />
      <Shares spoils={spoils} />
      {treasure && <Switch text="They take the treasure" on={!chosen.leaveTreasure} onChange={takeTreasure} />}
      <Fields of={{ gold: inputs.gold, exp: inputs.exp }} />
      <FoundItems spoils={spoils} typed={inputs.item} onChange={(items) => choose({ ...chosen, items })} />
    </Sheet>
  );
}
