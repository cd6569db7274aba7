import { BookOpen } from 'lucide-preact';

export const addressOf = (topic: string): string => `#/lookup/${topic}`;

export function TopicLink({ topic, name }: { topic: string; name: string }): VNode {
  return (
    <a class="button icon muted no-print" href={addressOf(topic)} aria-label={`Read about ${name}`}>
      <BookOpen size={20} />
    </a>
  );
}
