import { type FoeKind, isHero } from '../../../rules/crypt-master/model';
import { hitPointsLeft, isDead, statOf } from '../../../rules/crypt-master/queries';
import { guestAt, isMasked, type Scene } from '../../../rules/crypt-master/scene';
import { scene } from '../../phone';
import { Emblem, GRAVE, heroLook, type Look, STRANGER, Token } from './emblem';
import { isEmblem } from './emblems';

/** The emblems of a creature's ailments and conditions. */
export function ConditionEmblems({ id }: { id: string }): VNode[] {
  const { ailments = [], effects = [] } = scene.value.creatures.get(id) ?? {};
  const conditions = new Set([...ailments, ...effects.flatMap(({ condition }) => condition ?? [])]);
  return [...conditions].map((condition) => <Emblem key={condition} of={`condition/${condition}`} />);
}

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

/** The token of whoever has this id, and nothing for any other id. */
export function CreatureToken({ id }: { id: string }): VNode | null {
  const look = lookAt(scene.value, id);
  return look ? <Token {...look} /> : null;
}

const MOST_PIPS = 12;

/** Hit points at a glance: a segment for each, unless there are too many to count. Give the figure beside it too. */
export const Pips = ({ left, most }: { left: number; most: number }): VNode => (
  <span class="bar pips" style={{ '--full': left / most, '--segments': most > MOST_PIPS ? 1 : most }} />
);

/** None for a foe whose figures the GM hides. */
export const CreaturePips = ({ id }: { id: string }): VNode | null =>
  scene.value.creatures.has(id) && !isMasked(scene.value, id) ? (
    <Pips left={hitPointsLeft(scene.value, id)} most={statOf(scene.value, id, 'HP')} />
  ) : null;
