import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { nextUp, tiedGroups } from '../../rules/crypt-master/figures/turn-order';
import { nameOf, type Scene } from '../../rules/crypt-master/scene/scene';
import { forecastText, TurnButton } from '../creature/next-turn';

function whatComes(now: Scene): string {
  const next = nextUp(now);
  if (!next) return 'Nobody can take one';
  if (next.newRound && tiedGroups(now).size > 0) return `A roll-off, then round ${now.fight.round + 1}`;
  const rolls = now.creatures.has(next.id) ? forecastText(now, next.id) : 'on their own phone';
  return `${nameOf(now, next.id)} is next · ${rolls}`;
}

export const TableTurn = (): VNode => (
  <TurnButton detail={whatComes(scene.value)} onPress={() => act({ on: 'fight', type: 'next-turn' })} />
);
