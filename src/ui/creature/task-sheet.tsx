import type { VNode } from 'preact';
import { checkName, modified, prospectOf, prospectText, taskCheck } from '../../rules/crypt-master/figures/check-odds';
import { TASKS } from '../../rules/crypt-master/model/vocabulary';
import { closing, Sheet } from '../controls/sheet';
import { act, modifier, scene } from '../phone';

export function TaskSheet({ id }: { id: string }): VNode {
  return (
    <Sheet title="Search, locks and traps" topic="rule/actions">
      <div class="stack tight">
        {TASKS.map((task) => {
          const { name, time } = scene.value.book.tasks[task];
          const check = modified(taskCheck(scene.value, id, task), modifier.value);
          return (
            <button
              key={task}
              type="button"
              class="option"
              onClick={closing(() => act({ on: 'creature', actor: id, type: 'task', task }))}
            >
              <span class="label">
                {name} <small>{time}</small>
              </span>{' '}
              <small>
                {checkName(check)}
                <br />
                {prospectText(prospectOf(scene.value, id, check))}
              </small>
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}
