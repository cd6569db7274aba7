import { hero } from '../rules/crypt-master/scene.fixture';
import { writeBackup } from './backup-file';
import { upgrade } from './records';

export const heroRecord = (id, fields = {}, changedAt = 1000) =>
  upgrade({
    id,
    format: 1,
    changedAt,
    game: 'crypt-master',
    kind: 'hero',
    body: hero('wizard', { name: 'Zoë 🗡', ...fields }),
  });

export const parcelOf = (...records) => ({ records, unreadable: [], log: [] });

export const fileOf = (...records) => writeBackup(parcelOf(...records), 0).value.text;
