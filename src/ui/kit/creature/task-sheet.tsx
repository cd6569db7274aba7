import { attemptsFor } from '../../../rules/crypt-master/dungeon/attempts';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import { TASKS } from '../../../rules/crypt-master/model';
import { checkName, modified, prospectOf, prospectText, taskCheck } from '../../../rules/crypt-master/queries';
import { doing, modifier, scene } from '../../phone';
import { closing, Sheet } from '../controls';

export function TaskSheet({ id }: { id: string }): VNode {
  const dungeon = dungeonInPlay(scene.value);
  return (
    <Sheet tight title="Search, locks and traps" topic="rule/actions">
      {TASKS.map((task) => {
        const { name, time } = scene.value.book.tasks[task];
        const [only, another] = attemptsFor(dungeon, task);
        const attempt = another ? undefined : only;
        const check = modified(taskCheck(scene.value, id, task), modifier.value + (attempt?.task?.modifier ?? 0));
        return (
          <button key={task} type="button" class="option" onClick={closing(doing(id, { type: 'task', task }))}>
            <span class="label">
              {name} <small>{attempt?.feature ? `${attempt.name} · ${time}` : time}</small>
            </span>{' '}
            <small>
              {checkName(check)}
              <br />
              {prospectText(prospectOf(scene.value, id, check))}
            </small>
          </button>
        );
      })}
    </Sheet>
  );
}
