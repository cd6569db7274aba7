import type { Listed } from '../../../app/live/others';
import { removePhone } from '../../../app/live/session/session';
import { Button, closing, present, Sheet } from '../../kit/controls';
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
export const askBeforeParting = ({ title, text, verb, act, member }: Parting): void =>
  present(
    <Sheet
      key={title}
      title={title}
      closeLabel="Cancel"
      actions={<Button text={verb} class="primary" onClick={closing(act)} />}
    >
      <p>{text}</p>
      <LeftOver member={member} />
    </Sheet>,
  );

const removing = ({ id, label }: Listed): Parting => ({
  title: `Remove ${label}?`,
  text: 'That phone keeps its heroes, and its code stops working. The others stay, and newcomers need the new code.',
  verb: 'Remove',
  member: id,
  act: () => removePhone(table, id),
});

const remove = (phone: Listed): unknown => askBeforeParting(removing(phone));

export function PhoneList(): VNode {
  const { me, role } = membership.value ?? {};
  return (
    <ul class="stack tight" aria-label="Phones">
      {phones.value.map((phone) => (
        <li key={phone.id} class="line">
          <span class="label">
            <b>{phone.label}</b>{' '}
            <small>
              {phone.id === me
                ? 'This phone'
                : phone.relayed
                  ? 'Live, through a relay'
                  : phone.inReach
                    ? 'Live'
                    : 'Out of reach'}
            </small>
          </span>
          {role === 'host' && phone.id !== me && (
            <Button text="Remove" class="verb" aria-label={`Remove ${phone.label}`} onClick={() => remove(phone)} />
          )}
        </li>
      ))}
    </ul>
  );
}
