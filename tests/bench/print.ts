import { fastest, percentile } from './measure';

const rounded = (value) => Number(value.toPrecision(3));

function printRow(figure, value, aim, holds, detail) {
  console.log([figure.padEnd(44), value.padEnd(10), aim.padEnd(16), holds ? 'holds ' : 'MISSED', detail].join(' '));
}

export const print = (figure, value, limit, unit, detail = '') =>
  printRow(figure, `${rounded(value)}${unit}`, `at most ${limit}${unit}`, value <= limit, detail);

export const printAtLeast = (figure, value, limit, unit, detail = '') =>
  printRow(figure, `${rounded(value)}${unit}`, `at least ${limit}${unit}`, value >= limit, detail);

/** `times` and `bases` were taken turn about. The spread is the middle half of the ratios of those pairs. */
export function printRatio(figure, times, bases, limit, summary = fastest) {
  const ratios = times.map((time, round) => time / bases[round]);
  const spread = [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2)).join(' to ');
  const [time, base] = [times, bases].map(summary);
  print(figure, time / base, limit, '×', `${Math.round(time)} ms against ${Math.round(base)} ms; spread ${spread}`);
}
