import { computed, effect, signal } from '@preact/signals';
import { enemiesStanding, hasFight } from '../../../rules/crypt-master/queries';
import type { Scene } from '../../../rules/crypt-master/scene';
import { ACTION_KINDS } from '../../../rules/crypt-master/traits/commands';
import { head, scene } from '../../phone';

const fightInHand = computed(() => [scene.value.fight.serial, scene.value.fight.rooms?.at(-1)?.id].join());
/** The last fight in which a creature rolled. Many a GM starts with a blow, and not with Next turn. */
const rolledIn = signal('');

effect(() => {
  const { did = '', report } = head.value.last ?? {};
  if (did in ACTION_KINDS && report?.rolls.length && enemiesStanding(scene.value) > 0)
    rolledIn.value = fightInHand.value;
});

/** From a fight's first roll until no foe stands, the order matters more than the room. */
export const isUnderWay = computed(
  () => enemiesStanding(scene.value) > 0 && (scene.value.fight.round > 0 || rolledIn.value === fightInHand.value),
);

export const isFoughtOnBoard = (now: Scene): boolean =>
  now.fight.board !== undefined &&
  now.fight.round > 0 &&
  (hasFight(now) || now.fight.dungeon?.withoutGm?.hasFight === true);
