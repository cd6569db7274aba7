import { span } from '../../basics';
import { type Die, seededDie } from '../../dice/seeded-dice';
import type { Story, Theme } from './theme';
import { BARROW } from './themes/barrow';
import { COAST } from './themes/coast';
import { COLLEGE } from './themes/college';
import { DESERT } from './themes/desert';
import { MINE } from './themes/mine';
import { THEATRE } from './themes/theatre';

export const THEMES: readonly Theme[] = [MINE, BARROW, COAST, COLLEGE, DESERT, THEATRE];

/** Any text is a seed. Case and outer spaces do not count, so one can be passed on by voice. */
export const dieFor = (seed: string, purpose: string): Die =>
  seededDie(
    [...`${purpose} ${seed.trim().toLowerCase()}`].reduce(
      (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193),
      0x811c9dc5,
    ),
  );

export const oneOf = <Thing>(things: readonly Thing[], die: Die): Thing => things[die(things.length) - 1] as Thing;

export function shuffled<Thing>(things: readonly Thing[], die: Die): Thing[] {
  const left = [...things];
  return things.flatMap(() => left.splice(die(left.length) - 1, 1));
}

/** The seed alone decides this, so a rumor holds for any party, length and difficulty. */
export function storyOf(seed: string): { theme: Theme; story: Story } {
  const die = dieFor(seed, 'story');
  const theme = oneOf(THEMES, die);
  return { theme, story: oneOf(theme.stories, die) };
}

const SEEDS_TRIED = 100;

/**
 * A seed for each theme, counting up from `first`. `played` has the titles of earlier adventures, oldest first: the
 * themes and stories that were met longest ago, or never, come first.
 */
export function freshSeeds(played: readonly string[], first: number, fits = (_: Story) => true): string[] {
  const lastMet = (stories: Story[]): number => Math.max(...stories.map(({ title }) => played.lastIndexOf(title)));
  return span(first, first + SEEDS_TRIED)
    .map((number) => ({ seed: String(number), ...storyOf(String(number)) }))
    .filter(({ story }) => fits(story))
    .sort((a, b) => lastMet(a.theme.stories) - lastMet(b.theme.stories) || lastMet([a.story]) - lastMet([b.story]))
    .filter(({ theme }, at, all) => all.findIndex((other) => other.theme === theme) === at)
    .map(({ seed }) => seed);
}
