import { useMemo } from 'preact/hooks';
import { version } from '../../../../package.json';
import { ownRelay } from '../../../app/browser/own-server';
import { update } from '../../../app/browser/reloading';
import { chosenServers, readChoice } from '../../../app/live/session/chosen-servers';
import { THEMES } from '../../../app/preferences';
import { prefer } from '../../../app/saving/local-values';
import type { Servers } from '../../../live/servers';
import { capitalized } from '../../../rules/basics';
import { Block, Button, PreferenceSwitches, Radios } from '../../kit/controls';
import { createForm, Field, textField } from '../../kit/forms';
import { HouseRules } from '../../kit/rulings/house-rules';
import { phone, preferences } from '../../phone';
import { Backups } from '../backups/backups';
import { EarlierCopies } from '../backups/earlier-copies';
import { Installing, Persistence, StorageFault, UnreadableRecords } from '../backups/storage';

const HINTS: Record<keyof Servers, string> = {
  relays:
    'Nostr relays that link the phones when you host, one a line. Your table and its link follow a change. Blank means none.',
  ice: 'They help phones on different networks to connect directly: stun:host:port, or turn:name:password@host:port. Blank means none.',
};

function ServerField({ kind, label }: { kind: keyof Servers; label: string }): VNode {
  const saved = chosenServers(preferences.value)[kind].join('\n');
  const { list } = useMemo(() => createForm({ list: textField(label) }, () => ({ list: saved })).inputs, [saved]);
  const save = (): void => {
    const reading = readChoice(kind, list.text);
    if (!reading.ok) list.problem = `Not saved. ${reading.reason}`;
    else if (list.text !== saved) prefer(phone, kind, reading.value.join('\n'));
  };
  return (
    <div onFocusOut={save} autocapitalize="none" spellcheck={false}>
      <Field of={list} rows={3} hint={HINTS[kind]} />
    </div>
  );
}

function ServerFields(): VNode {
  const { relays, ice } = preferences.value;
  const reset = (): Promise<unknown> =>
    Promise.all([prefer(phone, 'relays', undefined), prefer(phone, 'ice', undefined)]);
  return (
    <>
      <ServerField kind="relays" label="Relays" />
      <ServerField kind="ice" label="STUN and TURN servers" />
      <Button
        text={ownRelay() ? 'Use this server’s own relay' : 'Use the public servers'}
        disabled={relays === undefined && ice === undefined}
        onClick={reset}
      />
    </>
  );
}

export function Settings(): VNode {
  const themes = THEMES.map((id) => ({ id, label: capitalized(id) }));
  const setTheme = (theme: (typeof THEMES)[number]): unknown => prefer(phone, 'theme', theme);
  return (
    <div class="blocks settings">
      <Block title="Backups">
        <StorageFault />
        <Backups />
      </Block>
      <UnreadableRecords />
      <EarlierCopies />
      <Block title="This phone">
        <Radios legend="Theme" width={5} choices={themes} value={preferences.value.theme} onChange={setTheme} />
        <PreferenceSwitches of={['letScreenSleep', 'silentBoard', 'readAloud']} />
        <Persistence />
        <Installing />
      </Block>
      <Block title="House rules">
        <HouseRules />
        <Button text="Homebrew and sharing" to="homebrew" />
      </Block>
      <Block title="Live table">
        <PreferenceSwitches of={['silent', 'autoDefend']} />
        <ServerFields />
      </Block>
      <Block title="About">
        <small>
          Crypt Companion {version}. No account and no server: nothing leaves this phone unless you export it, or host
          or join a table. Crypt Master belongs to its author, and Realmz to Fantasoft.
        </small>
        <small>
          The emblems are by Lorc, Delapouite and the other artists of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, simplified and recoloured.
        </small>
        {update.value && <small>A new version is ready. It waits until you tap Update app.</small>}
      </Block>
    </div>
  );
}
