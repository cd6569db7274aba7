// Search words and links that follow from what a spell or item does, so that homebrew has them too.

import type { Power } from '../model';
import { stepKind } from '../traits/steps';

export const wordsOfPower = (power?: Power): string =>
  power?.steps.map((step) => stepKind(step).lookup(step)[0]).join(' ') ?? '';

/** What players ask of a spell or item that its card leaves unsaid. */
export const repliesOfPower = ({ target, steps }: Power): string[] => [
  ...steps.flatMap((step) => [
    ...(typeof stepKind(step).damage === 'function' && !('undefendable' in step && step.undefendable)
      ? ['Its damage can be defended as usual.']
      : []),
    ...(stepKind(step).spread === 'area' ? ['It hits friends in its area too.'] : []),
    ...(step.do === 'effect' && step.modifiers
      ? ['Different effects stack, but the same one twice only restarts.']
      : []),
  ]),
  ...(target === 'foe' ? ['It hits one foe in sight, at any range, and never a friend.'] : []),
];

export const linksOfPower = (power?: Power): string =>
  power
    ? [
        ...power.steps.map((step) => stepKind(step).lookup(step)[1]),
        power.check || power.resist ? 'rule/checks' : '',
      ].join(' ')
    : '';
