import { X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import { NAME_LENGTH } from '../../../rules/basics';
import { FIRST_DUNGEON, FIRST_OPENING } from '../../../rules/crypt-master/adventure/first-dungeon';
import { readyParty } from '../../../rules/crypt-master/adventure/ready-party';
import type { HeroPlan } from '../../../rules/crypt-master/model';
import { callingOf } from '../../../rules/crypt-master/scene';
import { questingParty } from '../../../rules/crypt-master/simulator/party';
import { act, book, phone, roster, scene } from '../../phone';
import { Button, dismiss, IconButton, Select, Sheet } from '../controls';
import { Form } from '../forms';
import { NAMES } from '../heroes/names';
import { heroLook, Token } from '../look';
import { NotInTheBook } from '../rulings/rulings';

// A ready party and the first dungeon, in one action.

/** `onChange` is given nothing when the hero is left out. */
const Recruit = ({ plan, onChange }: { plan: HeroPlan; onChange: (plan?: HeroPlan) => void }): VNode => (
  <li class="row wrap recruit">
    <Token {...heroLook(plan)} />
    <input
      aria-label={`Name of the ${book.value.classes.get(plan.class)?.name}`}
      required
      pattern=".*\S.*"
      maxLength={NAME_LENGTH}
      value={plan.name}
      onInput={({ currentTarget }) => onChange({ ...plan, name: currentTarget.value })}
    />
    <Select
      label={`Class of ${plan.name}`}
      value={plan.class}
      options={[...book.value.classes].filter(([, { fee }]) => !fee).map(([id, { name }]) => [id, name])}
      onChange={(chosen) => onChange({ ...plan, class: chosen })}
    />
    <IconButton icon={X} label={`Leave out ${plan.name}`} onClick={() => onChange()} />
  </li>
);

export function PlayNowSheet(): VNode {
  const now = scene.value;
  const [veterans] = useState(questingParty(now));
  // The ids are fixed here, so a second Begin cannot make a second party.
  const [id] = useState(newId);
  const [recruits, setRecruits] = useState(() => {
    const names = [...new Set(['Torvald', 'Tamsin', 'Keth', ...NAMES])].filter(
      (name) => !roster.value.some(({ body }) => body.name === name),
    );
    return readyParty(veterans, names).map((plan): [string, HeroPlan] => [newId(), plan]);
  });
  const begin = async (): Promise<void> => {
    dismiss();
    const party = Object.fromEntries(recruits);
    if (!(await act({ on: 'party', type: 'play-adventure', id, body: FIRST_DUNGEON, recruits: party }))) return;
    // The hero in hand may be one of a party that has died.
    const [first] = Object.keys(party);
    if (first && veterans.length === 0) await switchHero(phone, first);
    go('table');
  };
  const isEmpty = veterans.length + recruits.length === 0;
  const button = <Button text="Begin" type="submit" form="play-now" class="primary" disabled={isEmpty} />;
  return (
    <Sheet title={FIRST_DUNGEON.name} closeLabel="Cancel" actions={button}>
      <Form id="play-now" onSubmit={begin}>
        <p class="read-aloud">{FIRST_OPENING}</p>
        <small>
          <NotInTheBook /> Three short rooms. The app is the GM and the board, and teaches as you go.
        </small>
        <ul class="stack tight" aria-label="The party">
          {veterans.map((hero, at) => (
            <li key={at} class="row">
              <Token {...heroLook(hero)} /> <b>{hero.name}</b> <small>{callingOf(now.book, hero)}</small>
            </li>
          ))}
          {recruits.map(([key, plan], at) => (
            <Recruit
              key={key}
              plan={plan}
              onChange={(next) => setRecruits(next ? recruits.with(at, [key, next]) : recruits.toSpliced(at, 1))}
            />
          ))}
        </ul>
      </Form>
    </Sheet>
  );
}
