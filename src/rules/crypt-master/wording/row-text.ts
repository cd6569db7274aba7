import { AFFLICTED, type FoeKind } from '../model';
import { enemiesStanding, hitPointsLeft, isDead, isRouted, JOB_TURNS, remainderText, statOf } from '../queries';
import { conditionsOn, foeAt, guestAt, isMasked, type Scene } from '../scene';

// What the Table says of one combatant.

/** Hit points left and in all, where this phone may know them. */
export function healthOf(scene: Scene, id: string): { left: number; most: number } | undefined {
  const guest = guestAt(scene, id);
  if (guest) return guest.HP ? { left: guest.HP - (guest.damage ?? 0), most: guest.HP } : undefined;
  if (isMasked(scene, id)) return undefined;
  return { left: hitPointsLeft(scene, id), most: statOf(scene, id, 'HP') };
}

const JOB_ENDS = { lookout: 'calls for help', looter: 'escapes', sleeper: 'attacks' };

/** What will come of a foe's job, while that can still be stopped or used. */
export function jobText(scene: Scene, id: string): string | undefined {
  const { kind, delayed, turn = 0 } = foeAt(scene, id) ?? {};
  if (!kind?.job || isDead(scene, id) || isRouted(scene, id)) return undefined;
  if (kind.job === 'leader')
    return enemiesStanding(scene) > 1 ? 'if it falls, the rest flee with their gold' : undefined;
  const left = JOB_TURNS - turn + Number(delayed === true && turn < JOB_TURNS);
  if (left === 1 && conditionsOn(scene, id).some(({ bars }) => bars?.includes('attack'))) return undefined;
  return left > 0 ? `${JOB_ENDS[kind.job]} ${left > 1 ? `in ${left} turns` : 'next turn'}` : undefined;
}

/** Every state, ailment and effect, in words. */
export function statesOf(scene: Scene, id: string): string[] {
  const creature = scene.creatures.get(id);
  if (isDead(scene, id)) return [creature ? 'dead' : 'down'];
  const foe = foeAt(scene, id);
  return [
    foe?.boss && 'boss',
    jobText(scene, id),
    foe?.summoned && `summoned for the ${foe.summoned.forHeroes ? 'heroes' : 'foes'}`,
    ...((creature ?? guestAt(scene, id))?.ailments ?? []).map((ailment) => AFFLICTED[ailment]),
    ...(creature?.effects ?? []).map((effect) => `${effect.name} ${remainderText(effect)}`.trim()),
    scene.fight.late?.includes(id) && `waits for round ${scene.fight.round + 1}`,
  ].filter((state) => typeof state === 'string');
}

/** What sets a kind of foe apart, a word or two each. */
export const traitWords = ({ type, inflicts, magic, steals, lurks, immobile }: FoeKind): string[] =>
  [type, inflicts?.ailment, magic && 'casts', steals && 'steals', lurks && 'hides', immobile && 'never moves'].filter(
    (word) => typeof word === 'string',
  );
