import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';

interface Props {
  name: string;
  value: string | number;
  /** How the figure adds up. */
  working?: string;
  onEdit: () => void;
}

/** A number that explains itself, and opens its editor. Rows go in a `figures` box. */
export const FigureRow = ({ name, value, working, onEdit }: Props): VNode => (
  <button type="button" class="figure-row" onClick={onEdit}>
    <span class="unseen">Edit </span>
    <span class="figure-name">{name}</span> <b>{value}</b> <small>{working}</small>
    <Pencil size={14} class="muted no-print" />
  </button>
);
