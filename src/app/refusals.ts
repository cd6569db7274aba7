import type { Report } from '../rules/dice/report';
import { reportOf } from '../rules/dice/report';
import type { Shown } from './phone';
import { newEntry, refusal } from './phone';

export const OUTDATED = 'A newer version of the app has saved since this page opened. Reload to go on.';

export function showRefusal(reason: string, about: Partial<Report> = {}, more: Partial<Shown> = {}): void {
  const { who = '', what = '', topic } = about;
  const report = reportOf({ who, what, topic, headline: 'Not done', lines: [reason] });
  refusal.value = { ...newEntry(report), ...more };
}

export function showFault(error: unknown): false {
  showRefusal(error instanceof Error ? error.message : String(error));
  return false;
}
