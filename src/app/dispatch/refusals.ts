import { type Report, reportOf } from '../../rules/results/report';
import { newEntry, type Phone, type Shown } from '../phone';

export const OUTDATED = 'A newer version of the app has saved since this page opened. Reload to go on.';

export function showRefusal(phone: Phone, reason: string, about?: Partial<Report>, more?: Partial<Shown>): false {
  const { who = '', what = '', topic } = about ?? {};
  const report = reportOf({ who, what, topic, headline: 'Not done', lines: [reason] });
  phone.refusal.value = { ...newEntry(phone, report), ...more };
  return false;
}

export const showFault = (phone: Phone, error: unknown): false =>
  showRefusal(phone, error instanceof Error ? error.message : String(error));
