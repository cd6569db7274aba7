import type { VNode } from 'preact';
import type { Member } from '../../app/live/link';
import type { Membership } from '../../app/live/membership';
import { whyUnsent } from '../../app/live/publish';
import { bringHeroes, leaveTable, removePhone } from '../../app/live/session';
import { closing, dismiss, present, Sheet } from '../controls/sheet';
import { Problem } from './contacts';
import { Undelivered } from './delivery';
import { HeroChoice, playable } from './hero-choice';
import { members, membership, tabLock, table, trouble } from './table';

interface Parting {
  title: string;
  text: string;
  verb: string;
  act: () => unknown;
}

/** Undo cannot take these back, so they ask first. */
const ask = ({ title, text, verb, act }: Parting): void =>
  present(
    <Sheet
      key={title}
      title={title}
      closeLabel="Cancel"
      actions={
        <button type="button" class="primary" onClick={closing(act)}>
          {verb}
        </button>
      }
    >
      <p>{text}</p>
    </Sheet>,
  );

const removing = ({ id, label }: Member): Parting => ({
  title: `Remove ${label}?`,
  text: 'That phone keeps its heroes, and its code stops working. The others stay, and newcomers need the new code.',
  verb: 'Remove',
  act: () => removePhone(table, id),
});

const PARTINGS = {
  host: { verb: 'End the table', text: 'Every phone keeps its heroes. To play together again, all need a new code.' },
  player: { verb: 'Leave the table', text: 'Your heroes stay on this phone. To come back, you need the GM’s code.' },
};

export function PhoneList(): VNode {
  const { me, role } = membership.value ?? {};
  return (
    <ul class="stack tight" aria-label="Phones">
      {members.value.map((phone) => (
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
            <button
              type="button"
              class="verb"
              aria-label={`Remove ${phone.label}`}
              onClick={() => ask(removing(phone))}
            >
              Remove
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Seated({ role, heroes }: Membership): VNode {
  const parting = { ...PARTINGS[role], title: `${PARTINGS[role].verb}?`, act: () => leaveTable(table) };
  return (
    <>
      <Problem text={whyUnsent(table) || table.joinProblem.value || trouble.value} />
      <PhoneList />
      <Undelivered />
      {playable.value.length > 0 && <HeroChoice chosen={heroes} onChange={(ids) => bringHeroes(table, ids)} />}
      <button type="button" onClick={() => ask(parting)}>
        {parting.verb}
      </button>
    </>
  );
}

const OtherTab = (): VNode => (
  <>
    <p class="card">Another tab on this phone holds the link to the table. This one takes over when that one closes.</p>
    <button type="button" class="lit" onClick={tabLock.take}>
      Use this tab
    </button>
  </>
);

export function PhonesSheet(): VNode {
  const now = membership.value;
  const close = (): void => {
    table.dismissal.value = '';
    dismiss();
  };
  return (
    <Sheet title="Phones at the table" onClose={close}>
      {!now ? (
        <p>{table.dismissal.value || 'This phone is at no table.'}</p>
      ) : tabLock.elsewhere.value ? (
        <OtherTab />
      ) : (
        <Seated {...now} />
      )}
    </Sheet>
  );
}
