import { BookOpen } from 'lucide-preact';

export const addressOf = (topic: string): string => `#/lookup/${topic}`;

export const TopicLink = ({ topic, name }: { topic: string; name: string }): VNode => (
  <a class="button icon muted no-print" href={addressOf(topic)} aria-label={`Read about ${name}`}>
    <BookOpen size={20} />
  </a>
);
