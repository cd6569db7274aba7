import type { RealmzHero } from '../../rules/realmz/hero';

/** What every part of a Realmz screen is given. */
export interface HeroProps {
  id: string;
  hero: RealmzHero;
}
