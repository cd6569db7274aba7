// A result shows its headline and first line, and the rest is a tap away. So the first line must be the one that matters.

import { listed } from '../basics';

/** The most characters that are read at a glance. */
export const GLANCE = 80;

export interface Line {
  text: string;
  /** `first` goes before all the others, and an `aside`, which only explains or confirms, after them. */
  place?: 'first' | 'aside';
  /** Makes it `Kay: text.` Several in a row of whom the same is said share one line, which reads `ofSeveral`. */
  name?: string;
  ofSeveral?: string;
}

const MOST_NAMED = 6;

function namedText({ text, ofSeveral = text }: Line, names: readonly string[]): string {
  const who = names.length > MOST_NAMED ? `${names.length} creatures` : listed(names);
  return `${who}: ${names.length > 1 ? ofSeveral : text}.`;
}

/** The lines of a result, in the order in which they are read. */
export function arranged(lines: readonly Line[]): string[] {
  const placed = (place: Line['place']): Line[] => lines.filter((line) => line.place === place);
  const runs: [Line, string[]][] = [];
  for (const line of [...placed('first').reverse(), ...placed(undefined), ...placed('aside')]) {
    const [last, names = []] = runs.at(-1) ?? [];
    if (line.name && last?.name && last.text === line.text) names.push(line.name);
    else runs.push([line, [line.name ?? '']]);
  }
  return runs.map(([line, names]) => (line.name ? namedText(line, names) : line.text));
}

/** Joins sentences, in order, into as few lines as can each be read at a glance. */
export function packed(sentences: readonly string[]): string[] {
  const lines: string[] = [];
  for (const sentence of sentences.filter(Boolean)) {
    const joined = `${lines.at(-1)} ${sentence}`;
    if (lines.length > 0 && joined.length <= GLANCE) lines[lines.length - 1] = joined;
    else lines.push(sentence);
  }
  return lines;
}
