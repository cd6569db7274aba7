// How two versions of a record differ, in rows that a player can read.

import { namesText } from '../../../app/backups/restores';
import type { SavedRecord } from '../../../app/phone';
import { type Detail, detailsOf, standingOf } from './details';

export interface Version {
  record: SavedRecord;
  /** Holds the homebrew that it may use. */
  beside: readonly SavedRecord[];
}

export interface Row {
  name: string;
  values: [string, string];
  differs: boolean;
}

const [LONGEST_VALUE, LEAD_IN] = [60, 15];

/** A long text is shown from just before the first place where it differs from the other. */
function excerpt(text: string, other: string): string {
  const [own, others] = [[...text], [...other]];
  if (Math.max(own.length, others.length) <= LONGEST_VALUE) return text || 'None';
  const parting = own.findIndex((letter, index) => letter !== others[index]);
  const from = Math.max(0, (parting < 0 ? own.length : parting) - LEAD_IN);
  const lead = own.slice(0, from).join('');
  const start = from === 0 ? 0 : lead.search(/\S{0,15}$/u);
  const rest = [...text.slice(start)];
  const first = rest.slice(0, LONGEST_VALUE).join('');
  const shown = rest.length > LONGEST_VALUE ? first.replace(/(\s\S{0,15})?$/u, '…') : first;
  return `${start > 0 ? '…' : ''}${shown}` || 'None';
}

function rowsOf(first: readonly Detail[], second: readonly Detail[]): Row[] {
  const valueIn = (details: readonly Detail[], name: string): string =>
    details.flatMap(([each, value]) => (each === name ? value : [])).join('; ');
  return [...new Set([...first, ...second].map(([name]) => name))].map((name) => {
    const [one, other] = [valueIn(first, name), valueIn(second, name)];
    return { name, values: [excerpt(one, other), excerpt(other, one)], differs: one !== other };
  });
}

/** The main figures of both versions, then every detail in which they differ. */
export const compared = (first: Version, second: Version): Row[] => [
  ...rowsOf(standingOf(first.record, first.beside), standingOf(second.record, second.beside)),
  ...rowsOf(detailsOf(first.record, first.beside), detailsOf(second.record, second.beside)).filter(
    ({ differs }) => differs,
  ),
];

/** `Gold, Mana and Notes`; empty if no row differs. */
export const differencesText = (first: Version, second: Version): string =>
  namesText(compared(first, second).flatMap(({ name, differs }) => (differs ? name : [])));
