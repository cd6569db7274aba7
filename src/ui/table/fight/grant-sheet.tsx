import { useState } from 'preact/hooks';
import { capitalized } from '../../../rules/basics';
import type { Carried, FightCommand, Grant } from '../../../rules/crypt-master/model';
import { AILMENTS, ATTRIBUTES, ELSEWHERE, RANGES, TASKS } from '../../../rules/crypt-master/model';
import { checkName, granteesOf, isDead, living, presentGrantees } from '../../../rules/crypt-master/queries';
import { nameOf } from '../../../rules/crypt-master/scene';
import { fightersOf } from '../../../rules/crypt-master/turn/order';
import { Button, closing, dismiss, present, Radios, Sheet } from '../../kit/controls';
import { AmountSheet, Field, numberField, useForm } from '../../kit/forms';
import { CreatureToken, type EmblemId } from '../../kit/look';
import { act, scene } from '../../phone';
import { ItemField, itemField } from './found-items';

const EVERYONE = '*';

/** The GM calls for a check. A linked player rolls it on their own phone, and any other is asked aloud. */
export function AskSheet(): VNode {
  const now = scene.value;
  const party = living(now, fightersOf(now));
  const [who, setWho] = useState(EVERYONE);
  const choices = [{ id: EVERYONE, label: 'Everyone' }, ...party.map((id) => ({ id, label: nameOf(now, id) }))];
  const form = useForm({ modifier: numberField('Modifier', RANGES.stat) });
  const ask = (asked: (by: number) => Pick<Extract<FightCommand, { type: 'ask' }>, 'check' | 'task'>) => (): void => {
    const values = form.read();
    if (!values) return;
    const ids = who !== EVERYONE ? [who] : party.length > 0 ? party : [ELSEWHERE];
    dismiss();
    act({ on: 'fight', type: 'ask', ids, ...asked(values.modifier) });
  };
  return (
    <Sheet title="Ask for a check" topic="rule/checks" closeLabel="Cancel">
      {party.length > 1 && <Radios legend="Who rolls" width={6} choices={choices} value={who} onChange={setWho} />}
      <Field of={form.inputs.modifier} />
      <div class="tiles" style={{ '--tile': 'max(4rem, 30%)' }}>
        {ATTRIBUTES.map((attribute) => (
          <Button key={attribute} text={attribute} onClick={ask((by) => ({ check: { attribute, modifier: by } }))} />
        ))}
      </div>
      <div class="tiles">
        {TASKS.map((id) => (
          <Button
            text={now.book.tasks[id].name}
            detail={checkName(now.book.tasks[id].check)}
            key={id}
            class="quiet"
            onClick={ask((by) => ({ task: { id, modifier: by } }))}
          />
        ))}
      </div>
    </Sheet>
  );
}

const give = (ids: readonly string[], grant: Grant): Promise<boolean> =>
  act({ on: 'fight', type: 'grant', ids: [...ids], grant });

type Amounted = Extract<Grant, { amount: number }>['type'];

/** Each button that asks for an amount, with the verb that then gives it. */
const AMOUNTS: [label: string, type: Amounted, verb: string, emblem: EmblemId][] = [
  ['Healing', 'heal', 'Heal', 'power/heal'],
  ['Damage', 'hurt', 'Hurt', 'sign/wound'],
  ['Mana', 'restore', 'Restore', 'item/potion'],
  ['Gold', 'gold', 'Give', 'sign/gold'],
  ['EXP', 'exp', 'Give', 'sign/level'],
];

const forText = (ids: readonly string[]): string =>
  ids.length > 1 ? `for each of ${ids.length} heroes` : `for ${nameOf(scene.value, ids[0] ?? '') || 'each hero'}`;

function amountSheet(ids: readonly string[], [label, type, verb]: (typeof AMOUNTS)[number]): VNode {
  const use = (how: Amounted) => (amount: number) => give(ids, { type: how, amount });
  const uses: [string, (amount: number) => unknown][] = [[verb, use(type)]];
  if (type === 'restore') uses.push(['Drain', use('drain')]);
  const most = type === 'gold' || type === 'exp' ? RANGES.purse[1] : RANGES.amount[1];
  return <AmountSheet title={`${label} ${forText(ids)}`} range={[1, most]} uses={uses} />;
}

function GrantItemSheet({ ids }: { ids: readonly string[] }): VNode {
  const amount = useForm({ count: numberField('How many', RANGES.amount) }, { count: 1 });
  const { typed } = useForm({ typed: itemField('Item') }).inputs;
  const pick = (item: Carried): void => {
    const values = amount.read();
    if (!values) return;
    dismiss();
    give(ids, { type: 'item', item: { ...item, ...values } });
  };
  return (
    <Sheet title={`An item ${forText(ids)}`} closeLabel="Cancel">
      <Field of={amount.inputs.count} />
      <ItemField of={typed} submit="Give as typed" onPick={pick} />
    </Sheet>
  );
}

interface WhoProps {
  all: readonly string[];
  chosen: readonly string[];
  onChange: (ids: readonly string[]) => void;
}

function Who({ all, chosen, onChange }: WhoProps): VNode {
  const now = scene.value;
  const isEveryone = chosen.length === all.length;
  const toggleAll = (): unknown => onChange(isEveryone ? [] : all);
  return (
    <fieldset>
      <legend>Who gets it</legend>
      <div class="tiles" style={{ '--tile': '8.5rem' }}>
        {all.map((id) => (
          <label key={id} class="button radio pictured">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={() => onChange(all.filter((each) => chosen.includes(each) !== (each === id)))}
            />
            <CreatureToken id={id} />
            <span>
              {nameOf(now, id)} {isDead(now, id) && <small>dead</small>}
            </span>
          </label>
        ))}
        {all.length > 2 && <Button text={isEveryone ? 'Nobody' : 'Everyone'} class="quiet" onClick={toggleAll} />}
      </div>
    </fieldset>
  );
}

/** It starts with everyone chosen or, given `to`, with only that hero. */
export function GrantSheet({ to }: { to?: string }): VNode {
  const all = granteesOf(scene.value);
  const [chosen, choose] = useState<readonly string[]>(to ? [to] : presentGrantees(scene.value));
  const ids = all.length > 0 ? all.filter((id) => chosen.includes(id)) : [ELSEWHERE];
  const button = (label: string, emblem: EmblemId, onClick: () => void, detail?: string): VNode => (
    <Button text={label} look={{ emblem }} detail={detail} key={label} disabled={ids.length === 0} onClick={onClick} />
  );
  const atOnce = (grant: Grant): (() => void) => closing(() => give(ids, grant));
  return (
    <Sheet title="Grant" closeLabel="Cancel">
      {all.length > 0 ? (
        <Who all={all} chosen={ids} onChange={choose} />
      ) : (
        <p class="muted">No hero is on the Table, so it will be read out.</p>
      )}
      <div class="tiles" style={{ '--tile': 'max(7rem, 40%)' }}>
        {button('Full rest', 'condition/asleep', atOnce({ type: 'rest' }), 'HP and mana')}
        {button('New quest', 'sign/move', atOnce({ type: 'new-quest' }), 'mana, abilities')}
        {AMOUNTS.map((each) => button(each[0], each[3], () => present(amountSheet(ids, each))))}
        {button('Level', 'sign/boss', atOnce({ type: 'level' }), 'up by one')}
        {AILMENTS.flatMap((ailment) => [
          button(capitalized(ailment), `condition/${ailment}`, atOnce({ type: 'afflict', ailment })),
          button(`Cure ${ailment}`, 'school/Clerical', atOnce({ type: 'cure', ailment })),
        ])}
        {button('Item', 'item/other', () => present(<GrantItemSheet ids={ids} />))}
      </div>
    </Sheet>
  );
}
