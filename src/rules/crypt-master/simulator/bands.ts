import type { Danger } from './danger';

export const BANDS = ['Easy', 'Fair', 'Hard', 'Deadly'] as const;
export type Band = (typeof BANDS)[number];

export function bandOf({ wins, death }: Pick<Danger, 'wins' | 'death'>): Band {
  if (wins < 0.75 || death > 0.6) return 'Deadly';
  if (death > 0.25) return 'Hard';
  return death > 0.08 ? 'Fair' : 'Easy';
}
