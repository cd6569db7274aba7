import { useEffect, useState } from 'preact/hooks';
import { codeFor, exportFile, linkFor } from '../../../app/backups/backups';
import { namesText } from '../../../app/backups/restores';
import { type SavedRecord, titleOf } from '../../../app/phone';
import { accepted, type Reading, rejected } from '../../../rules/basics';
import { phone, records } from '../../phone';
import { Button, Sheet } from '../controls';
import { ExportButtons, Outcome } from './export-buttons';
import { LongCode } from './qr-code';

/** Plain http has no clipboard, so the text is also there to select. */
export const copy = async (text: string): Promise<Reading<string>> =>
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => accepted('Copied.'),
    () => rejected('This browser will not copy it. Select the text, and copy it by hand.'),
  );

/** A share that was sent or cancelled needs no comment. */
const share = (url: string): Promise<Reading<string> | undefined> =>
  navigator.share({ url }).then(
    () => undefined,
    ({ name }) =>
      name === 'AbortError' ? undefined : rejected('The share sheet did not open. Copy the link instead.'),
  );

export const SelectableText = ({ label, text }: { label: string; text: string }): VNode => (
  <input type="text" readOnly aria-label={label} value={text} onFocus={(event) => event.currentTarget.select()} />
);

/** Who goes along with a hero, or stays behind. */
function companyText([first, ...along]: readonly SavedRecord[]): string {
  if (first?.kind !== 'hero') return '';
  const employer = 'hiredBy' in first.body && records.value.get(first.body.hiredBy ?? '');
  return [
    along.length > 0 && `${namesText(along.map(titleOf))} ${along.length === 1 ? 'goes' : 'go'} too.`,
    employer && `${titleOf(employer)}, who hired ${titleOf(first)}, stays on this phone.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function HandOverSheet({ title, travelling }: { title: string; travelling: readonly SavedRecord[] }): VNode {
  const [code, setCode] = useState<Reading<string>>();
  const [link, setLink] = useState('');
  const [outcome, setOutcome] = useState<Reading<string>>();
  useEffect(() => {
    codeFor(phone, travelling).then(async (made) => {
      setLink(made.ok ? await linkFor(made.value) : '');
      setCode(made);
    });
  }, [travelling]);
  const company = companyText(travelling);
  return (
    <Sheet title={`Hand over ${title}`}>
      {company && <p>{company}</p>}
      {code && !code.ok && <p>{code.reason}</p>}
      {code?.ok && (
        <>
          <LongCode link={link} code={code.value} />
          <small>
            You can also send the link. For an installed iPhone app, send the code and paste it under Settings. This
            phone keeps its own copy.
          </small>
          <SelectableText label="Link" text={link} />
          <div class="tiles" style={{ '--tile': '6rem' }}>
            {'share' in navigator && <Button text="Share link" onClick={() => share(link).then(setOutcome)} />}
            <Button text="Copy link" onClick={() => copy(link).then(setOutcome)} />
            <Button text="Copy code" onClick={() => copy(code.value).then(setOutcome)} />
          </div>
        </>
      )}
      <Outcome of={outcome} />
      <ExportButtons label="Send as a file" send={(way) => exportFile(phone, title, { records: travelling }, way)} />
    </Sheet>
  );
}
