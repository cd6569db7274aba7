import { type FoeKind, isHero } from '../../../rules/crypt-master/model';
import { isDead } from '../../../rules/crypt-master/queries';
import { guestAt, type Scene } from '../../../rules/crypt-master/scene/scene';
import { isEmblem } from './emblems';
import { GRAVE, heroLook, type Look, STRANGER } from './hero-look';

/** A foe with no emblem of its own borrows one, or else takes its type's. */
export function foeLook(kindId: string, { type, picture }: Pick<FoeKind, 'type' | 'picture'>, boss = false): Look {
  const own = [`foe/${picture ?? kindId}`, `class/${picture}`].find(isEmblem);
  return { emblem: own ?? `type/${type ?? 'other'}`, colour: 'foe', rank: boss ? 'boss' : 'foe' };
}

/** Whoever has this id: a hero, a foe or a player on another phone. */
export function lookAt(now: Scene, id: string): Look | undefined {
  const creature = now.creatures.get(id);
  if (!creature) return guestAt(now, id) && STRANGER;
  const dead = isDead(now, id);
  if (isHero(creature)) return dead ? GRAVE : heroLook(creature);
  const look = foeLook(creature.kindId, creature.kind, creature.boss);
  return dead ? { ...look, colour: 'ash' } : look;
}
