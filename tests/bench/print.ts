import { fastest, percentile } from './measure';

const rounded = (value) => Number(value.toPrecision(3));

export function print(figure, value, limit, unit, detail = '') {
  const columns = [figure.padEnd(44), `${rounded(value)}${unit}`.padEnd(10), `at most ${limit}${unit}`.padEnd(16)];
  console.log([...columns, value <= limit ? 'holds ' : 'MISSED', detail].join(' '));
}

/** `times` and `bases` were taken turn about. The spread is the middle half of the ratios of those pairs. */
export function printRatio(figure, times, bases, limit, summary = fastest) {
  const ratios = times.map((time, round) => time / bases[round]);
  const spread = [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2)).join(' to ');
  const [time, base] = [times, bases].map(summary);
  print(figure, time / base, limit, '×', `${Math.round(time)} ms against ${Math.round(base)} ms; spread ${spread}`);
}
