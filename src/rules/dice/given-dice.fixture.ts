import { resolve } from './resolve';

let actions = 0;

/**
 * Answers requests from a list: a number is one die (or a count of combat dice that score), an array is each face,
 * a string is a choice (comma-separated for several), and `'skip'` skips the rest. They stand for real dice, unless
 * `terms` has `appDice`.
 */
export function attempt(rule, given = [], terms = {}) {
  let used = 0;
  const resolution = resolve(
    rule,
    (request) => {
      if (request.unasked && !terms.appDice) return 'skipped';
      const value = given[used];
      if (value === undefined) return undefined;
      used++;
      if (value === 'skip') return 'skipped';
      if (typeof value === 'string') return { chosen: value.split(',').filter(Boolean) };
      if (Array.isArray(value)) return { faces: value };
      return request.kind === 'dice' && request.count === 1 ? { faces: [value] } : { total: value };
    },
    { seed: `id${++actions}.`, ...terms },
  );
  return { ...resolution, unused: given.slice(used) };
}

export const textOf = (report) =>
  [
    report.headline,
    report.total,
    ...report.deaths.map((name) => `${name} dies`),
    ...(report.losses ?? []),
    ...report.lines,
  ]
    .filter(Boolean)
    .join(' | ');

/** Runs a rule to its end, and insists that it asked for exactly the given answers. */
export function finish(rule, given = [], terms = {}) {
  const outcome = attempt(rule, given, terms);
  if (outcome.status === 'refused') throw new Error(`Refused: ${outcome.reason}`);
  if (outcome.status === 'needs') throw new Error(`Still needs: ${JSON.stringify(outcome.request)}`);
  if (outcome.unused.length) throw new Error(`Never asked for: ${JSON.stringify(outcome.unused)}`);
  return { state: outcome.state, report: outcome.report, text: textOf(outcome.report) };
}
