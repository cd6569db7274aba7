// Search words and links that follow from what a spell or item does, so that homebrew has them too.

import type { Power } from '../model/content';
import { stepKind } from '../traits/steps';

export const wordsOfPower = (power?: Power): string =>
  power?.steps.map((step) => stepKind(step).lookup(step)[0]).join(' ') ?? '';

export const linksOfPower = (power?: Power): string =>
  power
    ? [
        ...power.steps.map((step) => stepKind(step).lookup(step)[1]),
        power.check || power.resist ? 'rule/checks' : '',
      ].join(' ')
    : '';
