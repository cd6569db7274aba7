import type { VNode } from 'preact';
import { modified, prospectOf, prospectText, taskCheck } from '../../rules/crypt-master/figures/check-odds';
import { living } from '../../rules/crypt-master/figures/stats';
import { turnOrder } from '../../rules/crypt-master/figures/turn-order';
import type { Obstacle } from '../../rules/crypt-master/model/adventure';
import { ELSEWHERE } from '../../rules/crypt-master/model/vocabulary';
import { foeAt, nameOf } from '../../rules/crypt-master/scene/scene';
import { obstacleText } from '../../rules/crypt-master/wording/room-text';
import { OptionButton } from '../controls/choices';
import { closing, Sheet } from '../controls/sheet';
import { CreatureToken } from '../look/creature-token';
import { act, scene } from '../phone';

/** Who meets a trap or a lock. Each rolls here, on a linked phone, or when told. */
export function WhoSheet({ obstacle }: { obstacle: Obstacle }): VNode {
  const now = scene.value;
  const party = living(now, turnOrder(now)).filter((id) => !foeAt(now, id));
  const ask = (ids: string[]): (() => void) => closing(() => act({ on: 'fight', type: 'ask', ids, ...obstacle }));
  const oddsFor = (id: string): string => {
    if (!now.creatures.has(id)) return 'told aloud';
    const { task, check } = obstacle;
    const test = task ? modified(taskCheck(now, id, task.id), task.modifier) : check;
    return test ? prospectText(prospectOf(now, id, test)) : '';
  };
  return (
    <Sheet title={`${obstacle.name}: who?`} closeLabel="Cancel">
      <p class="muted">{obstacleText(now.book, obstacle)}</p>
      <div class="stack tight">
        {party.map((id) => (
          <OptionButton key={id} token={<CreatureToken id={id} />} detail={oddsFor(id)} onClick={ask([id])}>
            {nameOf(now, id)}
          </OptionButton>
        ))}
        {party.length > 1 && <OptionButton onClick={ask(party)}>Everyone</OptionButton>}
        <OptionButton detail="told aloud" onClick={ask([ELSEWHERE])}>
          Someone else
        </OptionButton>
      </div>
    </Sheet>
  );
}
