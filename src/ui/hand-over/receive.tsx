import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { switchHero } from '../../app/heroes';
import { isIphoneTab } from '../../app/install';
import { type Parcel, type Policy, planFor, readCode, restore } from '../../app/restores';
import { go } from '../../app/routes';
import { accepted, type Reading, rejected } from '../../rules/typed-input';
import { Field, Form, input } from '../controls/fields';
import { Conflicts } from '../settings/conflicts';
import { Outcome } from '../settings/outcome';
import { copy, SelectableText } from './hand-over-sheet';
import { Preview } from './preview';

const pasted = input('Code or link', '', accepted);

function PasteRoute({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  return (
    <div class="card stack tight">
      <p>
        <b>Have you installed the app?</b> On iPhone a link opens in Safari, which shares nothing with the installed
        app. Copy the code, open the app, and choose Settings, then Paste a code.
      </p>
      <SelectableText label="Code" text={code} />
      <button type="button" onClick={() => copy(code).then(setOutcome)}>
        Copy code
      </button>
      <Outcome of={outcome} />
    </div>
  );
}

function Offered({ parcel }: { parcel: Parcel }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  const plan = planFor(parcel, 'mine');
  const accept = async (policy: Policy): Promise<void> => {
    const done = await restore(parcel, policy);
    if (!done.ok) return setOutcome(done);
    pasted.text.value = '';
    const hero = [...done.value.changes.map(({ after }) => after), ...parcel.records].find(
      (record) => record?.kind === 'hero',
    );
    if (hero) switchHero(hero.id);
    go(hero ? 'play' : 'homebrew', true);
  };
  return (
    <>
      <Preview records={parcel.records} />
      {plan.ok && plan.value.conflicts.length > 0 && (
        <Conflicts conflicts={plan.value.conflicts} source="code" onChoose={accept} />
      )}
      {plan.ok && plan.value.conflicts.length === 0 && (
        <>
          {plan.value.changes.length === 0 && <p>This phone already has all of it.</p>}
          <button type="button" class="primary" onClick={() => accept('both')}>
            Accept
          </button>
        </>
      )}
      <Outcome of={plan.ok ? outcome : plan} />
      <a class="button outline" href="#/play">
        Not now
      </a>
    </>
  );
}

/** Shows what a link or a pasted code holds. Nothing is kept until it is accepted. */
export function Receive({ code }: { code: string }): VNode {
  const [parcel, setParcel] = useState<Reading<Parcel>>();
  const read = (text: string): Promise<void> => readCode(text).then(setParcel);
  useEffect(() => {
    if (code) read(code);
    else setParcel(undefined);
  }, [code]);
  if (parcel?.ok) {
    return (
      <>
        {code && isIphoneTab() && <PasteRoute code={code} />}
        <Offered parcel={parcel.value} />
      </>
    );
  }
  return (
    <Form submit="Read the code" onSubmit={() => read(pasted.text.value)}>
      <Outcome of={parcel && rejected(`That code was not read. ${parcel.reason} Nothing has changed.`)} />
      <Field of={pasted} rows={5} hint="Paste what the other phone sent. Line breaks and spaces do no harm." />
    </Form>
  );
}
