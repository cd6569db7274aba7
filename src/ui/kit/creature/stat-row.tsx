import { figure } from '../../../rules/basics';
import type { Stat } from '../../../rules/crypt-master/model';
import { hitPointsLeft, ownStat, statOf, workingOf } from '../../../rules/crypt-master/queries';
import { creatureOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { scene } from '../../phone';
import { FigureRow, present } from '../controls';
import { StatSheet } from './stat-sheet';

/** As the book's sheet writes it: ATT and DEF show the creature's own figure left of a slash. */
function valueText(now: Scene, id: string, stat: Stat): string {
  const creature = creatureOf(now, id);
  const value = figure(statOf(now, id, stat));
  if (stat === 'HP') return `${hitPointsLeft(now, id)} of ${value}`;
  if (stat === 'Mana') return `${creature.mana} of ${value}`;
  return stat === 'ATT' || stat === 'DEF' ? `${figure(ownStat(now.book, creature, stat))}/${value}` : value;
}

export const StatRow = ({ id, stat }: { id: string; stat: Stat }): VNode => (
  <FigureRow
    name={stat}
    value={valueText(scene.value, id, stat)}
    working={workingOf(scene.value, id, stat)}
    onEdit={() => present(<StatSheet id={id} stat={stat} />)}
  />
);
