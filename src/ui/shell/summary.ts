import type { HeroRecord } from '../../app/phone';
import { callingOf } from '../../rules/crypt-master/scene/scene';
import { summaryOfRealmz } from '../../rules/realmz/hero';
import { book } from '../phone';

/** `Elf Wizard · level 1` */
export function summaryOf(hero: HeroRecord): string {
  if (hero.game === 'realmz') return summaryOfRealmz(hero.body);
  return `${callingOf(book.value, hero.body)} · level ${hero.body.level}`;
}
