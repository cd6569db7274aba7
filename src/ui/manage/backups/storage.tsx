import { useEffect, useState } from 'preact/hooks';
import { exportFile } from '../../../app/backups/backups';
import { discardUnreadable } from '../../../app/backups/earlier-copies';
import { install, isInstalled, isIphoneTab } from '../../../app/browser/install';
import { catchUp } from '../../../app/saving/saving';
import { counted } from '../../../rules/basics';
import { Block, Button } from '../../kit/controls';
import { ExportButtons } from '../../kit/sharing/export-buttons';
import { phone, storageFault, unread, unreadable, unsaved } from '../../phone';
import { DiscardButton } from './earlier-copies';

export function StorageFault(): VNode | null {
  if (!storageFault.value) return null;
  return (
    <div class="card stack tight warning">
      <p>
        <b>{storageFault.value}</b> {unread.value && 'Any heroes in it have not been read yet. '}Play goes on, but{' '}
        {counted(unsaved.value.length, 'action')} would be lost if this page closed. Back up now. Saving resumes by
        itself when it can.
      </p>
      <Button text="Try saving again" onClick={() => catchUp(phone)} />
    </div>
  );
}

export function UnreadableRecords(): VNode | null {
  if (unreadable.value.length === 0) return null;
  return (
    <Block title="Cannot be opened">
      <ul class="columns">
        {unreadable.value.map((record, index) => (
          <li key={index} class="card stack tight">
            <span class="label">
              <b>{record.name}</b> <small>Kept untouched, and in every backup: {record.reason}.</small>
            </span>
            <ExportButtons
              label={
                <>
                  Export<span class="unseen"> {record.name}</span>
                </>
              }
              send={(way) => exportFile(phone, record.name, { unreadable: [record] }, way)}
            />
            <DiscardButton name={record.name} discard={() => discardUnreadable(phone, record)} />
          </li>
        ))}
      </ul>
    </Block>
  );
}

export function Persistence(): VNode {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then(setPersistent);
  }, []);
  const ask = (): unknown => navigator.storage.persist().then(setPersistent);
  if (persistent) return <p class="muted">Storage is persistent: the browser will not clear it to make room.</p>;
  return (
    <>
      <small>
        Storage is not persistent: the browser may clear it when space runs short. Installing usually settles that.
      </small>
      {Boolean(navigator.storage?.persist) && <Button text="Ask the browser to keep it" class="quiet" onClick={ask} />}
    </>
  );
}

export function Installing(): VNode {
  if (isIphoneTab()) {
    return (
      <p>
        To install on iPhone, tap Share, then Add to Home Screen. Safari erases the storage of a site left unvisited for
        seven days, but spares installed apps. The installed app starts empty: back up here first, then restore there.
      </p>
    );
  }
  if (!isSecureContext)
    return <p>This address is plain http. It plays and saves, but installing and offline use need HTTPS.</p>;
  if (isInstalled()) return <p>The app is installed, and works offline.</p>;
  return install.value ? (
    <Button text="Install the app" onClick={install.value} />
  ) : (
    <small>To install, choose Install or Add to Home Screen in the browser’s menu.</small>
  );
}
