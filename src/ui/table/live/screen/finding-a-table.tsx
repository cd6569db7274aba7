// Both ends of giving a shared screen its table: the screen shows a code, and a phone reads it.

import { useEffect, useState } from 'preact/hooks';
import { go } from '../../../../app/browser/routes';
import { chosenServers, serversFromHere } from '../../../../app/live/session/chosen-servers';
import { type ScreenCode, writeTableCode } from '../../../../live/codes';
import { newSecret } from '../../../../live/keys';
import { awaitInvitation, inviteScreen } from '../../../../live/relay/screen-call';
import { Button } from '../../../kit/controls';
import { Problem } from '../../../kit/sharing/export-buttons';
import { QrCode } from '../../../kit/sharing/qr-code';
import { preferences } from '../../../phone';
import { Contacts } from '../contacts';
import { NO_RELAYS, NoRelays, useHosting } from '../host-sheet';
import { useLink } from '../shown-code';
import { membership, phones, trouble } from '../table';

export const CodeToScan = ({ link }: { link: string }): VNode | null =>
  link ? (
    <a class="screen-code" href={link} onClick={(event) => event.preventDefault()}>
      <QrCode text={link} />
    </a>
  ) : null;

export function AwaitingTable(): VNode {
  const [code] = useState({ screen: newSecret(16), servers: chosenServers(preferences.value) });
  const link = useLink(code);
  useEffect(() => awaitInvitation(code, async (to) => go(`join/${await writeTableCode(to)}/screen`, true)), []);
  if (code.servers.relays.length === 0) return <NoRelays />;
  return (
    <div class="shared-screen lobby">
      <CodeToScan link={link} />
      <div class="stack">
        <h2>Host, scan this</h2>
        <p>
          Use the phone that runs the game: the GM’s or, with no GM, any player’s. This screen then shows its table.
        </p>
        <Contacts doing="This screen" servers={code.servers} />
        <a href="#/table">Back to the Table</a>
      </div>
    </div>
  );
}

const screensInReach = (): number => phones.value.filter(({ screen, inReach }) => screen && inReach).length;

function Inviting({ code }: { code: ScreenCode }): VNode {
  const to = useHosting(chosenServers(preferences.value));
  const [before] = useState(screensInReach);
  const hasCome = screensInReach() > before;
  useEffect(() => to && inviteScreen({ ...code, servers: serversFromHere(code.servers) }, to), [to?.invite]);
  useEffect(() => (hasCome ? go('table', true) : undefined), [hasCome]);
  return (
    <>
      <Problem text={to?.servers.relays.length === 0 ? NO_RELAYS : trouble.value} />
      <p role="status">Looking for the screen… If it has been reloaded, scan its new code.</p>
    </>
  );
}

export function ShowOnScreen({ code }: { code: ScreenCode }): VNode {
  const [asked, setAsked] = useState(false);
  if (asked) return <Inviting code={code} />;
  return (
    <>
      <p>This is the code of a shared screen. It will show what the players know, and the code to join by.</p>
      <Button
        text={membership.value ? 'Show the table on that screen' : 'Host a table on that screen'}
        class="primary"
        onClick={() => setAsked(true)}
      />
      <Contacts doing="That" servers={code.servers} />
    </>
  );
}
