import type { HeroRecord } from '../../../app/phone';
import { callingOf } from '../../../rules/crypt-master/scene';
import { book } from '../../phone';

/** `Elf Wizard` */
export const kindOf = ({ game, body }: HeroRecord): string =>
  game === 'realmz' ? `${body.race} ${body.caste}` : callingOf(book.value, body);

/** `Elf Wizard · level 1` */
export const summaryOf = (hero: HeroRecord): string => `${kindOf(hero)} · level\u00a0${hero.body.level}`;
