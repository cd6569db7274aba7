import type { VNode } from 'preact';
import type { EmblemId } from './emblems';
import type { Look } from './hero-look';

import './emblem.css';

/** A whole address, because browsers disagree on what one in a custom property is relative to. */
export const emblemUrl = (id: EmblemId): string => `url("${new URL(`emblems/${id}.svg`, document.baseURI)}")`;

/** A picture in the colour and size of the text around it. It is decoration: words beside it say the same. */
export const Emblem = ({ of }: { of: EmblemId }): VNode => <i class="emblem" style={{ '--emblem': emblemUrl(of) }} />;

/** An emblem on a medallion, `--token` wide: round for a hero, cornered for a foe, and crowned for a boss. */
export const Token = ({ emblem, colour, rank = 'hero' }: Look): VNode => (
  <span class={`token token-${rank}`} data-colour={colour}>
    <Emblem of={emblem} />
    {rank === 'boss' && <Emblem of="mark/boss" />}
  </span>
);
