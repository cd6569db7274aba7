import { figure } from '../../../rules/basics';
import { rangeOfStat, type Stat } from '../../../rules/crypt-master/model';
import { hitPointsLeft, ownStat, statOf, workingOf } from '../../../rules/crypt-master/queries';
import { creatureOf, type Scene } from '../../../rules/crypt-master/scene';
import { moveDiceText } from '../../../rules/crypt-master/wording/ticker-text';
import { act, scene } from '../../phone';
import { FigureTile, present } from '../controls';
import { FormSheet, nameField, numberField } from '../forms';

export const RenameSheet = ({ id, name, foe }: { id: string; name: string; foe?: boolean }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    fields={{ text: nameField }}
    start={{ text: name }}
    onSubmit={({ text }) =>
      act(foe ? { on: 'fight', type: 'rename', id, name: text } : { on: 'phone', type: 'rename', id, text })
    }
  />
);

function StatSheet({ id, stat }: { id: string; stat: Stat }): VNode {
  const own = ownStat(scene.value.book, creatureOf(scene.value, id), stat);
  return (
    <FormSheet
      title={`Edit ${stat}`}
      topic={`term/${stat.toLowerCase()}`}
      submit="Save"
      fields={{ value: numberField(`Own ${stat}`, rangeOfStat(stat)) }}
      start={{ value: own }}
      onSubmit={({ value }) => act({ on: 'creature', actor: id, type: 'edit-stats', own: { [stat]: value } })}
    >
      <p>{workingOf(scene.value, id, stat)}</p>
      <small>This is the figure without gear or effects, which still add to it.</small>
    </FormSheet>
  );
}

/** As the book's sheet writes it: ATT and DEF show the creature's own figure left of a slash. */
function valueText(now: Scene, id: string, stat: Stat): string {
  const creature = creatureOf(now, id);
  const value = figure(statOf(now, id, stat));
  if (stat === 'HP') return `${hitPointsLeft(now, id)} of ${value}`;
  if (stat === 'Move') return moveDiceText(now, id);
  if (stat === 'Mana') return `${creature.mana} of ${value}`;
  return stat === 'ATT' || stat === 'DEF' ? `${figure(ownStat(now.book, creature, stat))}/${value}` : value;
}

export const StatTile = ({ id, stat }: { id: string; stat: Stat }): VNode => (
  <FigureTile
    name={stat}
    value={valueText(scene.value, id, stat)}
    working={workingOf(scene.value, id, stat)}
    onEdit={() => present(<StatSheet id={id} stat={stat} />)}
  />
);
