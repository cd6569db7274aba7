import { impactIn, type Message } from '../../../app/live/messages/outbox';
import type { Mark } from '../../../rules/crypt-master/model';
import type { Line } from '../../kit/result/story';

/** What a phone made of a message, from the line of its log that took it. Its deaths are told apart. */
export function outcomeOf(message: Message, { entry: { report }, did, struck }: Line, phone: string): string {
  const { who, headline, total, lines } = report;
  if (struck) return `${phone} undid it.`;
  const { marks, gates } = impactIn(message) ?? {};
  // The rest of what the host did is for other phones.
  if (!marks) return `${headline}.`;
  const has = (kind: Mark['do']): boolean => marks.some((mark) => mark.do === kind);
  const hasVerdict =
    did === 'dismiss' || gates || has('attempt') || marks.some((mark) => mark.do === 'story' && mark.tried);
  // Any other mark's lines name its creature.
  if (!hasVerdict && !has('turn') && !has('story') && lines.length > 0) return lines.join(' ');
  const lead = [hasVerdict && headline, total].filter(Boolean).join(', ');
  // The sender's own result already tells the story.
  const words = [...(lead ? [`${lead}.`] : []), ...(has('story') ? [] : lines)];
  return words.length > 0 ? `${who}: ${words.join(' ')}` : `Delivered to ${phone}.`;
}
