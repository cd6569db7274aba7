// Checking records is most of what a crowded phone adds to a launch, so Play is drawn from those that it shows.

import type { Rows } from '../../storage/first-read';
import { opened } from '../../storage/opening';
import type { Phone } from '../phone';
import { showSaved } from '../phone';

/** Takes in the records that the first screen did without. Nothing may be changed or saved before this. */
export function showTheRest(phone: Phone): void {
  if (phone.saving.firstRead) showSaved(phone, opened(phone.saving.firstRead));
  phone.saving.firstRead = undefined;
}

/** On Play, adventures wait, and so do heroes who are neither in hand nor in the fight. */
export function showFirst(phone: Phone, [meta, rows]: Rows, path: string): void {
  const inHand = meta.find(({ key }) => key === 'hero')?.value;
  const shown = [inHand].concat(rows.map(Object).find(({ kind }) => kind === 'fight')?.body?.seats);
  const first = rows.filter((row) => {
    const { id, kind } = Object(row);
    return path !== 'play' || (kind === 'hero' ? shown.includes(id) : kind !== 'adventure');
  });
  showSaved(phone, opened([meta, first]));
  phone.saving.firstRead = first.length < rows.length ? [meta, rows] : undefined;
  if (!inHand || phone.currentHero.value?.id !== inHand) showTheRest(phone);
}
