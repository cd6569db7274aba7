import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { LogEntry } from '../../app/phone';
import type { TurnButtonProps } from './turn/turn-button';

/** What the live table adds to other screens, once its code has loaded. */
interface LiveExtras {
  /** The card above a result. */
  Card: ComponentType<{ hero?: string }>;
  hasCard: () => boolean;
  /** Where the latest action's messages have got to. */
  Delivery: ComponentType<{ unsettledOnly?: boolean }>;
  /** The follow-up for those that have not arrived. */
  TellInstead: ComponentType;
  /** What has happened on another phone since this one's own result, and takes its place. */
  latestElsewhere: () => LogEntry | undefined;
  /** Set while a hero's button starts or ends its turn. */
  turnButton: (hero: string) => TurnButtonProps | undefined;
  /** What a linked hero's player has not yet answered. */
  unanswered: (hero: string) => string;
  /** Other phones are at the table, and it is up. */
  isShared: () => boolean;
}

export const liveExtras = signal<LiveExtras | undefined>(undefined);
