import { EMBLEMS, type EmblemId } from './emblems';
import type { Look } from './hero-look';
import { pathOf } from './packed-outline';

const paths: Partial<Record<EmblemId, string>> = {};

/** An SVG path, 256 units wide. */
export function emblemPath(id: EmblemId): string {
  paths[id] ??= pathOf(EMBLEMS[id]);
  return paths[id];
}

/** A picture in the colour and size of the text around it. It is decoration: words beside it say the same. */
export const Emblem = ({ of }: { of: EmblemId }): VNode => (
  <svg class="emblem" viewBox="0 0 256 256" aria-hidden="true">
    {/* Not a `<use>` of a sprite file, which Chrome fetches and parses again for each new element. */}
    <path d={emblemPath(of)} />
  </svg>
);

/** An emblem on a medallion, `--token` wide: round for a hero, cornered for a foe, and crowned for a boss. */
export const Token = ({ emblem, colour, rank = 'hero' }: Look): VNode => (
  <span class={`token token-${rank}`} data-colour={colour}>
    <Emblem of={emblem} />
    {rank === 'boss' && <Emblem of="sign/boss" />}
  </span>
);
