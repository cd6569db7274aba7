import type { Option } from '../../../dice/requests';
import { chooseSome, type Rolling } from '../../../dice/rolling';
import { hitPointsLeft, living, statOf } from '../../figures/stats';
import type { Power } from '../../model/content';
import { type CreatureId, isHero } from '../../model/creature';
import { MOST_COMBATANTS } from '../../model/vocabulary';
import {
  abilitiesOf,
  creatureOf,
  foeAt,
  foeIds,
  guestAt,
  heroIds,
  isSeated,
  nameOf,
  partyOf,
  type Scene,
} from '../../scene/scene';

/** Stands for any creature that is not kept on this phone. A guest's id also does, with a name. */
export const ELSEWHERE = 'elsewhere';

export const isHere = (scene: Scene, target: string): boolean => scene.creatures.has(target);

/** Who must be told about a creature that is kept elsewhere. */
export function listenerOf(scene: Scene, actor: CreatureId, targets: readonly string[], friendly: boolean): string {
  const [only, ...more] = targets.filter((target) => !isHere(scene, target));
  const guest = only && more.length === 0 ? guestAt(scene, only) : undefined;
  return guest?.name ?? (friendly || foeAt(scene, actor) ? 'them' : 'the GM');
}

function alliesOf(scene: Scene, actor: CreatureId): CreatureId[] {
  const side = foeAt(scene, actor) ? foeIds(scene) : heroIds(scene);
  return living(scene, [actor, ...side.filter((id) => id !== actor)]);
}

/** The other side first; then, for a foe that is charmed or confused, its own. */
function enemiesOf(scene: Scene, actor: CreatureId): string[] {
  const foe = foeAt(scene, actor);
  if (!foe) return living(scene, foeIds(scene));
  const seated = scene.fight.seats.filter((id) => !foeAt(scene, id) && nameOf(scene, id));
  const turncoat = foe.effects.some(({ condition }) => condition === 'charmed' || condition === 'confused');
  return living(scene, [...seated, ...(turncoat ? alliesOf(scene, actor).slice(1) : [])]);
}

/** Everyone whom an area could catch, the user's own side last. */
function bystandersOf(scene: Scene, actor: CreatureId): string[] {
  const enemies = enemiesOf(scene, actor);
  const friends = alliesOf(scene, actor).filter((id) => id !== actor && isSeated(scene, id) && !enemies.includes(id));
  return enemies.length > 0 ? [...enemies, ...friends] : [];
}

export type Aim = Pick<Power, 'target' | 'mostTargets' | 'only'>;

export function candidatesFor(scene: Scene, actor: CreatureId, { target, only }: Aim): string[] {
  if (target === 'ally') return [...alliesOf(scene, actor), ELSEWHERE];
  const pool = target === 'foes' ? bystandersOf(scene, actor) : enemiesOf(scene, actor);
  return [...pool.filter((id) => !only || only.some((type) => type === foeAt(scene, id)?.kind.type)), ELSEWHERE];
}

function optionFor(scene: Scene, actor: CreatureId, id: string, odds?: (id: CreatureId) => string): Option {
  if (!isHere(scene, id)) return { id, label: nameOf(scene, id) || 'Someone else', detail: 'not on this phone' };
  const creature = creatureOf(scene, id);
  const aura = abilitiesOf(scene.book, creature).find(
    ([abilityId, { peaceful }]) =>
      peaceful && foeAt(scene, actor) && isHero(creature) && !creature.spent.includes(abilityId),
  );
  const detail = [`HP ${hitPointsLeft(scene, id)}/${statOf(scene, id, 'HP')}`, odds?.(id), aura?.[1].name];
  return { id, label: id === actor ? 'Me' : creature.name, detail: detail.filter(Boolean).join(' · ') };
}

/** Settles whom something is aimed at, and asks only when there is a choice to make. */
export function* takeAim(
  scene: Scene,
  actor: CreatureId,
  aim: Aim,
  what: string,
  odds?: (id: CreatureId) => string,
): Rolling<readonly string[]> {
  if (aim.target === 'self') return [actor];
  if (aim.target === 'party') {
    return foeAt(scene, actor) ? alliesOf(scene, actor) : [...living(scene, partyOf(scene, actor)), ELSEWHERE];
  }
  const candidates = candidatesFor(scene, actor, aim);
  if (candidates.length === 1) return candidates;
  const options = candidates.map((id) => optionFor(scene, actor, id, odds));
  const most = aim.target === 'foes' ? Math.min(aim.mostTargets ?? MOST_COMBATANTS, options.length) : 1;
  return yield* chooseSome('targets', `${what}: choose ${most > 1 ? 'the targets' : 'a target'}`, options, most);
}
