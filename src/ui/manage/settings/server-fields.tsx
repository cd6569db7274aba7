import { useMemo } from 'preact/hooks';
import { ownRelay } from '../../../app/browser/own-server';
import { chosenServers, readChoice } from '../../../app/live/session/chosen-servers';
import { prefer } from '../../../app/saving/local-values';
import type { Servers } from '../../../live/servers';
import { Button } from '../../kit/controls';
import { textField } from '../../kit/forms/field-kinds';
import { Field } from '../../kit/forms/fields';
import { createForm } from '../../kit/forms/form';
import { phone, preferences } from '../../phone';

function ServerField({ kind, label, hint }: { kind: keyof Servers; label: string; hint: string }): VNode {
  const saved = chosenServers(preferences.value)[kind].join('\n');
  const { list } = useMemo(() => createForm({ list: textField(label) }, () => ({ list: saved })).inputs, [saved]);
  const save = (): void => {
    const reading = readChoice(kind, list.text);
    if (!reading.ok) list.problem = `Not saved. ${reading.reason}`;
    else if (list.text !== saved) prefer(phone, kind, reading.value.join('\n'));
  };
  return (
    <div onFocusOut={save} autocapitalize="none" spellcheck={false}>
      <Field of={list} rows={3} hint={hint} />
    </div>
  );
}

export function ServerFields(): VNode {
  const { relays, ice } = preferences.value;
  const reset = (): Promise<unknown> =>
    Promise.all([prefer(phone, 'relays', undefined), prefer(phone, 'ice', undefined)]);
  return (
    <>
      <ServerField
        kind="relays"
        label="Relays"
        hint="Nostr relays that link the phones when you host, one a line. Your table and its link follow a change. Blank means none."
      />
      <ServerField
        kind="ice"
        label="STUN and TURN servers"
        hint="They help phones on different networks to connect directly: stun:host:port, or turn:name:password@host:port. Blank means none."
      />
      <Button
        text={ownRelay() ? 'Use this server’s own relay' : 'Use the public servers'}
        disabled={relays === undefined && ice === undefined}
        onClick={reset}
      />
    </>
  );
}
