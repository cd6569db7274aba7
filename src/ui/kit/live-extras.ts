import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import type { LogEntry } from '../../app/phone';
import { isHere } from '../../rules/crypt-master/scene';
import { waitingIn } from '../../rules/crypt-master/turn/state';
import type { Asked } from '../../rules/crypt-master/wording/impact-text';
import { scene } from '../phone';

/** Something that waits for a tap. `by` is the creature that it comes from. */
export interface Card extends Asked {
  id: string;
  by?: string;
  title: string;
  answer: () => unknown;
  otherWays: [label: string, onClick: () => unknown][];
}

/** What the live table adds to other screens, once its code has loaded. */
interface LiveExtras {
  /** Other phones' messages that need a tap, oldest first. */
  cards: (hero?: string) => Card[];
  /** What is shown in their place, if the hero is played on another phone. */
  secondCopy: (hero: string) => VNode | undefined;
  /** Where the latest action's messages have got to. */
  Delivery: ComponentType<{ unsettledOnly?: boolean }>;
  /** The follow-up for those that have not arrived. */
  TellInstead: ComponentType;
  /** What has happened on another phone since this one's own result, and takes its place. */
  latestElsewhere: () => LogEntry | undefined;
  /** What a linked hero's player has not yet answered. */
  unanswered: (hero: string) => string;
  /** Other phones are at the table, and it is up. */
  isShared: () => boolean;
}

export const liveExtras = signal<LiveExtras | undefined>(undefined);

export const hasCard = (): boolean =>
  waitingIn(scene.value).some(({ to }) => isHere(scene.value, to)) || Boolean(liveExtras.value?.cards().length);
