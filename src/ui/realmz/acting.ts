import { send } from '../../app/heroes';
import type { Deed } from '../../rules/realmz/actions';
import type { RealmzHero } from '../../rules/realmz/hero';

/** What every part of a Realmz screen is given. */
export interface HeroProps {
  id: string;
  hero: RealmzHero;
}

export const act = (actor: string, deed: Deed): Promise<boolean> =>
  send({ game: 'realmz', action: { ...deed, actor } });
