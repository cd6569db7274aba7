import { hero } from '../rules/crypt-master/scene.fixture';
import { startBackup } from './backup-file';
import { FORMAT, upgrade } from './records';

export const heroRecord = (id, fields = {}, changedAt = 1000) =>
  upgrade({
    id,
    format: FORMAT,
    changedAt,
    game: 'crypt-master',
    kind: 'hero',
    body: hero('wizard', { name: 'Zoë 🗡', ...fields }),
  });

export const backupWith = (...records) => ({ records, unreadable: [], log: [] });

export const fileOf = (...records) => startBackup({ records }, 0).value.finish().text;

/** The text of a file, given the log oldest first. */
export function backupOf(backup, largest = undefined) {
  const writer = startBackup(backup, 0, largest).value;
  writer.addEarlier(backup.log.toReversed());
  return writer.finish();
}
