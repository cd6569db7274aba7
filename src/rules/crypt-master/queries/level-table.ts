import { accepted, plainSigns, type Reading, readNumber, rejected } from '../../basics';
import { RANGES } from '../model';

/** Reads `100; 250; 1,000`, `100, 250, 500`, `100 250 500` or `50,120`. Where a comma could be either, it asks. */
export function readThresholds(typed: string): Reading<number[]> {
  const text = plainSigns(typed);
  if (/^\d{1,3}(,\d{3})+$/.test(text)) {
    return rejected(`“${text}” could be one number or several. Put a space after each comma, or leave the commas out.`);
  }
  const separator = text.includes(';') ? /;/ : /,\s/.test(text) ? /,\s/ : /\s/.test(text) ? /\s/ : /,/;
  const pieces = text.replace(/[,;]$/, '').split(separator);
  const words = pieces.filter((word) => word.trim());
  if (words.length >= RANGES.level[1]) return rejected(`There are only ${RANGES.level[1]} levels.`);
  const thresholds: number[] = [];
  for (const word of words) {
    const level = `Level ${thresholds.length + 2}`;
    const reading = readNumber(`${level}’s EXP`, word, [(thresholds.at(-1) ?? 0) + 1, RANGES.purse[1]]);
    if (!reading.ok) return reading;
    thresholds.push(reading.value);
  }
  return accepted(thresholds);
}
