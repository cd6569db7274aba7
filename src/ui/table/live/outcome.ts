import { impactIn, type Message } from '../../../app/live/messages/outbox';
import type { Line } from '../../kit/result/story';

/** What a phone made of a message, from the line of its log that took it. Deaths are reported separately. */
export function outcomeOf(message: Message, { entry: { report }, struck }: Line, phone: string): string {
  const { who, headline, total } = report;
  if (struck) return `${phone} undid it.`;

  const impact = impactIn(message);
  // The rest of what the host did is for other phones.
  if (!impact) return `${headline}.`;
  const isNews = headline !== impact.name && !impact.marks.some((mark) => mark.do === 'turn');
  // The sender's own result already tells the story.
  const stories = impact.marks.flatMap((mark) => (mark.do === 'story' ? mark.text : []));
  const lines = report.lines.filter((line) => !stories.includes(line));
  const lead = [isNews && headline, total].filter(Boolean).join(', ');
  if (lines.length === 0) return lead ? `${who}: ${lead}.` : `Delivered to ${phone}.`;
  const verdict = isNews && stories.length > 0 ? [`${headline}.`] : [];
  if (lines[0]?.startsWith(who)) return [...verdict, ...lines].join(' ');
  return [`${who}:`, ...(lead ? [`${lead}.`] : []), ...lines].join(' ');
}
