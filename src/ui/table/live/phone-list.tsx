import type { Listed } from '../../../app/live/others';
import { removePhone } from '../../../app/live/session/session';
import { Button, closing, Label, present, Sheet } from '../../kit/controls';
import { LeftOver } from './on-their-way';
import { membership, phones, table } from './table';

interface Parting {
  title: string;
  text: string;
  verb: string;
  act: () => unknown;
  /** The phone that is leaving. Missing when the whole table ends. */
  member?: string;
}

/** Undo cannot take these back, so they ask first. */
export function askBeforeParting({ title, text, verb, act, member }: Parting): void {
  const button = <Button text={verb} class="primary" onClick={closing(act)} />;
  present(
    <Sheet key={title} title={title} closeLabel="Cancel" actions={button}>
      <p>{text}</p>
      <LeftOver member={member} />
    </Sheet>,
  );
}

const removing = ({ id, label }: Listed): Parting => ({
  title: `Remove ${label}?`,
  text: 'That phone keeps its heroes, and its code stops working. The others stay, and newcomers need the new code.',
  verb: 'Remove',
  member: id,
  act: () => removePhone(table, id),
});

const remove = (phone: Listed): unknown => askBeforeParting(removing(phone));

const linkText = ({ relayed, inReach }: Listed): string =>
  relayed ? 'Live, through a relay' : inReach ? 'Live' : 'Out of reach';

export function PhoneList(): VNode {
  const { me, role } = membership.value ?? {};
  return (
    <ul class="stack tight" aria-label="Phones">
      {phones.value.map((phone) => (
        <li key={phone.id} class="line">
          <Label name={phone.label} detail={phone.id === me ? 'This phone' : linkText(phone)} />
          {role === 'host' && phone.id !== me && (
            <Button text="Remove" class="verb" aria-label={`Remove ${phone.label}`} onClick={() => remove(phone)} />
          )}
        </li>
      ))}
    </ul>
  );
}
