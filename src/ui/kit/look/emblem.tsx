import type { RenderableProps } from 'preact';
import type { HeroRecord } from '../../../app/phone';
import type { Colour } from '../../../rules/crypt-master/model';
import { isDead } from '../../../rules/crypt-master/queries';
import type { Caste } from '../../../rules/realmz/hero';
import { scene } from '../../phone';
import { EMBLEMS, type EmblemId } from './emblems';
import { pathOf } from './packed-outline';

/** How a creature is drawn. As `data-colour` on any element, its colour sets `--tint` and `--wash` there. */
export interface Look {
  emblem: EmblemId;
  colour: Colour | 'foe' | 'ash';
  rank?: 'hero' | 'foe' | 'boss';
}

export const STRANGER: Look = { emblem: 'sign/stranger', colour: 'steel' };

const CLASS_COLOURS = new Map<string, Colour>([
  ['barbarian', 'ember'],
  ['knight', 'steel'],
  ['paladin', 'gold'],
  ['mage-warrior', 'teal'],
  ['bard', 'rose'],
  ['wizard', 'violet'],
  ['cleric', 'sky'],
  ['ranger', 'moss'],
  ['thief', 'jade'],
  ['assassin', 'crimson'],
  ['galen', 'teal'],
  ['hedda', 'ember'],
]);

/** A Realmz caste borrows the look of the nearest class. */
export const KIN: Record<Caste, string> = {
  Fighter: 'knight',
  Archer: 'ranger',
  Crusader: 'paladin',
  Monk: 'assassin',
  Rogue: 'thief',
  Sorcerer: 'wizard',
  Priest: 'cleric',
  Enchanter: 'galen',
};

export function heroLook(hero: { class: string; colour?: Colour }): Look {
  const usual = CLASS_COLOURS.get(hero.class);
  return {
    emblem: usual ? (`class/${hero.class}` as EmblemId) : STRANGER.emblem,
    colour: hero.colour ?? usual ?? STRANGER.colour,
  };
}

export const GRAVE: Look = { emblem: 'sign/grave', colour: 'ash' };

/** A saved hero of either game. */
export function recordLook(hero: HeroRecord): Look {
  if (hero.game === 'realmz') return heroLook({ class: KIN[hero.body.caste] });
  return scene.value.creatures.has(hero.id) && isDead(scene.value, hero.id) ? GRAVE : heroLook(hero.body);
}

const paths: Partial<Record<EmblemId, string>> = {};

/** An SVG path, 168 units wide. */
export function emblemPath(id: EmblemId): string {
  paths[id] ??= pathOf(EMBLEMS[id]);
  return paths[id];
}

/** A picture in the colour and size of the text around it. It is decoration: words beside it say the same. */
export const Emblem = ({ of }: { of: EmblemId }): VNode => (
  <svg class="emblem" viewBox="0 0 168 168" aria-hidden="true">
    {/* Not a `<use>` of a sprite file, which Chrome fetches and parses again for each new element. */}
    <path d={emblemPath(of)} />
  </svg>
);

/** An emblem on a medallion, `--token` wide: round for a hero, cornered for a foe, and a shield for a boss. */
export const Token = ({ emblem, colour, rank = 'hero' }: Look): VNode => (
  <span class={`token token-${rank}`} data-colour={colour}>
    <Emblem of={emblem} />
  </span>
);

/** A large token and name, over a line of small print. */
export const Nameplate = ({ look, name, children }: RenderableProps<{ look: Look; name: string }>): VNode => (
  <div class="row nameplate">
    <Token {...look} />
    <div>
      <h2>{name}</h2>
      <small>{children}</small>
    </div>
  </div>
);
