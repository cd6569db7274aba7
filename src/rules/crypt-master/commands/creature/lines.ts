import { type Rolling, say } from '../../../dice/rolling';

// A result shows its headline and first line, and the rest is a tap away. So the first line must be the one that matters.

/** The most characters that are read at a glance. */
export const GLANCE = 80;

/** A line that only explains or confirms. It follows every line that tells something new. */
export function* aside(text: string): Rolling<void> {
  yield { kind: 'line', text, leads: false };
}

export function* withAsidesLast<T>(rule: Rolling<T>): Rolling<T> {
  const asides: string[] = [];
  let next = rule.next();
  while (!next.done) {
    const yielded = next.value;
    const isAside = yielded.kind === 'line' && yielded.leads === false;
    if (isAside) asides.push(yielded.text);
    next = rule.next(isAside ? undefined : yield yielded);
  }
  for (const text of asides) yield* say(text);
  return next.value;
}

/** For one of several who act at once: each line of the rule that does not name it begins with `name`. */
export function* about<T>(name: string, rule: Rolling<T>): Rolling<T> {
  let next = rule.next();
  while (!next.done) {
    const yielded = next.value;
    const isUnnamed = yielded.kind === 'line' && !yielded.text.includes(name);
    next = rule.next(yield isUnnamed ? { ...yielded, text: `${name}: ${yielded.text}` } : yielded);
  }
  return next.value;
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

export function* sayTogether(sentences: readonly string[]): Rolling<void> {
  for (const line of packed(sentences)) yield* say(line);
}
