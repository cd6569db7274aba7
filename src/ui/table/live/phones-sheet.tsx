import type { Membership } from '../../../app/live/membership';
import { whyUnsent } from '../../../app/live/publish';
import { bringHeroes, leaveTable } from '../../../app/live/session/session';
import { Button, dismiss, PreferenceSwitches, Sheet } from '../../kit/controls';
import { Problem } from '../../kit/sharing/export-buttons';
import { Contacts } from './contacts';
import { isSecondCopy, MoveHero } from './extras';
import { HeroChoice, playable } from './join';
import { WaysIn } from './live-table';
import { OnTheirWay } from './on-their-way';
import { askBeforeParting, PhoneList } from './phone-list';
import { membership, tabLock, table, trouble } from './table';

const PARTINGS = {
  host: {
    verb: 'End the table',
    text: 'Every phone keeps its heroes. To play together again, all need a new code. A phone that is away is told when it next finds this one.',
  },
  player: { verb: 'Leave the table', text: 'Your heroes stay on this phone. To come back, you need the table’s code.' },
};

function AtTable({ role, heroes, me }: Membership): VNode {
  const servers = table.running.value?.keys.servers;
  const title = `${PARTINGS[role].verb}?`;
  const parting = { ...PARTINGS[role], member: role === 'host' ? undefined : me, title, act: () => leaveTable(table) };
  return (
    <>
      <Problem text={whyUnsent(table) || table.joinProblem.value || trouble.value} />
      <PhoneList />
      <OnTheirWay />
      <WaysIn />
      {heroes.filter(isSecondCopy).map((id) => (
        <MoveHero key={id} id={id} />
      ))}
      <PreferenceSwitches of={['silent', 'autoDefend']} />
      {playable.value.length > 0 && <HeroChoice chosen={heroes} onChange={(ids) => bringHeroes(table, ids)} />}

      {role === 'player' && servers && <Contacts doing="This table" servers={servers} />}
      <Button text={parting.verb} onClick={() => askBeforeParting(parting)} />
    </>
  );
}

const OtherTab = (): VNode => (
  <>
    <p class="card">Another tab on this phone holds the link to the table. This one takes over when that one closes.</p>
    <Button text="Use this tab" class="lit" onClick={tabLock.take} />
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
        <>
          <p>{table.dismissal.value || 'This phone is at no table.'}</p>
          <OnTheirWay />
        </>
      ) : tabLock.elsewhere.value ? (
        <OtherTab />
      ) : (
        <AtTable {...now} />
      )}
    </Sheet>
  );
}
