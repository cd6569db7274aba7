import { book, type HeroRecord } from '../../app/heroes';
import { callingOf } from '../../rules/crypt-master/scene/scene';
import { summaryOfRealmz } from '../../rules/realmz/hero';

/** `Elf Wizard · level 1`, and the turn if asked for. */
export function summaryOf(hero: HeroRecord, withTurn = false): string {
  if (hero.game === 'realmz') return summaryOfRealmz(hero.body);
  const turn = withTurn && hero.body.turn > 0 ? ` · turn ${hero.body.turn}` : '';
  return `${callingOf(book.value, hero.body)} · level ${hero.body.level}${turn}`;
}
