import { FileUp, QrCode } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type Backup, planFor, readBackupFile, readCodes, restore, type Verdicts } from '../../../app/backups/restores';
import { isIphoneTab } from '../../../app/browser/install';
import { go } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { type SavedRecord, titleOf } from '../../../app/phone';
import { accepted, counted, figure, grouped, lotText, type Reading, rejected } from '../../../rules/basics';
import { healthText } from '../../../rules/crypt-master/commands/changes/health';
import { HOUSE_RULE_TITLES } from '../../../rules/crypt-master/data/rulings';
import { HOUSE_SWITCHES, MODIFIABLE } from '../../../rules/crypt-master/model';
import { statOf } from '../../../rules/crypt-master/queries';
import { Button, OptionButton } from '../../kit/controls';
import { createForm, Field, Form, textField } from '../../kit/forms';
import { summaryOf } from '../../kit/heroes/summary';
import { Emblem } from '../../kit/look';
import { Outcome } from '../../kit/sharing/export-buttons';
import { copy, SelectableText } from '../../kit/sharing/hand-over-sheet';
import { LazyScanner } from '../../kit/sharing/lazy-scanner';
import { aloneWith, standingText } from '../../kit/versions/details';
import { phone } from '../../phone';
import { Conflicts } from '../backups/backups';

function detailsOf(record: SavedRecord, all: readonly SavedRecord[]): string[] {
  if (record.kind === 'homebrew') return [`Homebrew ${record.body.shelf}`];
  if (record.kind === 'adventure') return [`An adventure of ${counted(record.body.rooms.length, 'room')}`];
  if (record.kind === 'house-rules') {
    const on = HOUSE_SWITCHES.filter((key) => record.body[key]).map((key) => HOUSE_RULE_TITLES[key]);
    return on.length > 0 ? on : ['All switched off'];
  }
  if (record.kind !== 'hero') return [];
  if (record.game !== 'crypt-master') return [`Realmz: ${summaryOf(record)}`];
  const { body } = record;
  const scene = aloneWith(body, all);
  return [
    summaryOf(record),
    [healthText(scene, ''), `${body.mana} mana`, `${grouped(body.gold)} GP`, `${grouped(body.exp)} EXP`].join(' · '),
    MODIFIABLE.map((stat) => `${stat} ${figure(statOf(scene, '', stat))}`).join(' · '),
    body.gear.map(({ name, count }) => lotText(name, count)).join(', '),
  ];
}

const MOST_SHOWN = 40;

export const Preview = ({ records }: { records: readonly SavedRecord[] }): VNode => (
  <ul class="columns">
    {records.slice(0, MOST_SHOWN).map((record) => (
      <li key={record.id} class="card stack tight">
        <h2>{titleOf(record)}</h2>
        {detailsOf(record, records).map((detail) => (
          <p key={detail} class="muted">
            {detail}
          </p>
        ))}
      </li>
    ))}
    {records.length > MOST_SHOWN && <li>And {records.length - MOST_SHOWN} more.</li>}
  </ul>
);

const { pasted } = createForm({ pasted: textField('Code or link') }).inputs;

function PasteRoute({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  return (
    <div class="card stack tight">
      <p>
        <b>Have you installed the app?</b> On iPhone a link opens in Safari, which shares nothing with the installed
        app. Copy the code, open the app, and choose Settings, then Paste a code.
      </p>
      <SelectableText label="Code" text={code} />
      <Button text="Copy code" onClick={() => copy(code).then(setOutcome)} />
      <Outcome of={outcome} />
    </div>
  );
}

function Offered({ backup }: { backup: Backup }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  const plan = planFor(phone, backup);
  const accept = async (verdicts?: Verdicts): Promise<void> => {
    const done = await restore(phone, backup, 'code', verdicts);
    if (!done.ok) return setOutcome(done);
    const [hero] = done.value.heroes;
    if (hero) switchHero(phone, hero);
    const kinds = backup.records.map(({ kind }) => kind);
    go(kinds.includes('hero') ? 'play' : kinds.includes('adventure') ? 'adventures' : 'homebrew', true);
  };
  const conflicts = plan.ok ? plan.value.conflicts : [];
  return (
    <>
      {conflicts.length > 0 && <Conflicts backup={backup} conflicts={conflicts} source="code" onChosen={accept} />}
      <Preview records={backup.records} />
      {plan.ok && conflicts.length === 0 && (
        <>
          {plan.value.changes.length === 0 && <p>This phone already has all of it.</p>}
          <Button text="Accept" class="primary" onClick={() => accept()} />
        </>
      )}
      <Outcome of={plan.ok ? outcome : plan} />
      <Button text="Not now" class="quiet" to="play" />
    </>
  );
}

const Several = ({ backups, onPick }: { backups: readonly Backup[]; onPick: (backup: Backup) => void }): VNode => (
  <div class="stack tight">
    <p>That text holds {backups.length} different codes. Which one?</p>
    {backups.map((backup) => {
      const [first] = backup.records;
      if (!first) return null;
      const detail = standingText(first, backup.records);
      return <OptionButton key={backup} text={titleOf(first)} detail={detail} onClick={() => onPick(backup)} />;
    })}
  </div>
);

/** Shows what a link, a pasted code or a file holds. Nothing is kept until it is accepted. */
export function Receive({ code }: { code: string }): VNode {
  const [found, setFound] = useState<Reading<Backup[]>>();
  const [scanning, setScanning] = useState(false);
  const read = async (text: string): Promise<void> => {
    const reading = await readCodes(text);
    // Cleared, so that the next code is not pasted after this one.
    if (reading.ok) pasted.text = '';
    setFound(reading.ok ? reading : rejected(`That code was not read. ${reading.reason}`));
  };
  const open = async (picker: HTMLInputElement): Promise<void> => {
    const file = picker.files?.[0];
    const reading = file && (await readBackupFile(file));
    // Cleared, because choosing the same file twice sends no event.
    picker.value = '';
    if (reading)
      setFound(reading.ok ? accepted([reading.value]) : rejected(`That file was not read. ${reading.reason}`));
  };
  useEffect(() => {
    if (code) read(code);
    else setFound(undefined);
  }, [code]);
  if (found?.ok) {
    const [backup, another] = found.value;
    if (!backup || another) return <Several backups={found.value} onPick={(one) => setFound(accepted([one]))} />;
    return (
      <>
        {code && isIphoneTab() && <PasteRoute code={code} />}
        <Offered key={backup} backup={backup} />
      </>
    );
  }
  return (
    <Form submit="Read the code" onSubmit={() => read(pasted.text)}>
      <p class="stack notice-card muted">
        <Emblem of="menu/sheet" />A hero, an adventure or house rules, from another phone.
      </p>
      <Outcome of={found && rejected(`${found.reason} Nothing has changed.`)} />
      {scanning ? (
        <LazyScanner onText={read} />
      ) : (
        <Button icon={QrCode} text="Scan a QR code" onClick={() => setScanning(true)} />
      )}
      <label class="button file-picker">
        <FileUp size={18} />
        Open a file
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <Field of={pasted} rows={3} hint="Paste what the other phone sent. Line breaks and spaces do no harm." />
    </Form>
  );
}
