import { percent } from '../../wording';
import type { CreatureId } from '../model/creature';
import { groupName } from '../queries/foe-names';
import { isDead } from '../queries/stats';
import { chanceOfDying, chanceToRecover, rollsDue } from '../queries/ticker-odds';
import type { Scene } from '../scene/scene';
import { creatureOf, foeAt, guestAt, isHere, nameOf } from '../scene/scene';
import { nextUp, tiedGroups } from './order';
import { actingFoes, groupLedBy, turnHolderName } from './state';

// What Next turn says that it will do.

/** What this creature's next turn will roll, and how that is likely to go. */
function forecastText(scene: Scene, id: CreatureId): string {
  const due = rollsDue(scene, id);
  if (due.length === 0) return 'nothing to roll';
  const recovery = creatureOf(scene, id).ailments.map((ailment) => percent(chanceToRecover(scene, id, ailment)));
  const odds =
    recovery.length > 0
      ? `\n${recovery.join(' / ')} to recover · ${percent(chanceOfDying(scene, id))} to die untreated`
      : '';
  return `rolls ${due.join(' / ')}${odds}`;
}

export const ownTurnText = (scene: Scene, id: CreatureId): string =>
  isDead(scene, id) ? 'The dead take no turns' : `As your turn starts · ${forecastText(scene, id)}`;

export const endTurnText = (scene: Scene): string =>
  `Move, and take one action · Your turn, round ${scene.fight.round}`;

export const startTurnText = (scene: Scene, id: CreatureId, due: boolean): string =>
  `${due ? 'Your turn has come' : 'When the GM calls it'} · ${forecastText(scene, id)}`;

/** On the screen of the hero `me`, it also says whose turn it is. */
export function tableTurnText(scene: Scene, me?: CreatureId): string {
  const next = nextUp(scene);
  if (!next) return 'Nobody can take one';
  const { current, round } = scene.fight;
  const holder = turnHolderName(scene);
  const turn = current === me ? 'Your turn' : actingFoes(scene).length > 1 ? `Turn of ${holder}` : `${holder}’s turn`;
  const now = me && current ? `${turn}, round ${round} · ` : '';
  if (next.newRound && tiedGroups(scene).size > 0) return `${now}A roll-off, then round ${round + 1}`;
  const group = groupLedBy(scene, next.id, next.newRound ? [] : scene.fight.acted);
  if (foeAt(scene, next.id)) {
    const due = new Set(group.flatMap((id) => (isHere(scene, id) ? rollsDue(scene, id) : [])));
    if (group.length > 1 || due.size === 0)
      return `${now}${groupName(scene, group)} ${group.length > 1 ? 'are' : 'is'} next${due.size > 0 ? ` · rolls ${[...due].join(' / ')}` : ''}`;
  }
  const rolls = isHere(scene, next.id)
    ? ` · ${forecastText(scene, next.id)}`
    : guestAt(scene, next.id)
      ? ' · on their own phone'
      : '';
  return `${now}${nameOf(scene, next.id)} is next${rolls}`;
}
