import { rangeOfStat, type Stat } from '../../../rules/crypt-master/model';
import { ownStat, workingOf } from '../../../rules/crypt-master/queries';
import { creatureOf } from '../../../rules/crypt-master/scene/scene';
import { act, scene } from '../../phone';
import { numberField } from '../forms/editor';
import { FormSheet } from '../forms/form-sheet';

export function StatSheet({ id, stat }: { id: string; stat: Stat }): VNode {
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
