import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEntry } from '../../../../app/phone';
import { isDead } from '../../../../rules/crypt-master/queries';
import { foeAt, nameOf } from '../../../../rules/crypt-master/scene/scene';
import { turnOrder } from '../../../../rules/crypt-master/turn/order';
import { hasTheTurn } from '../../../../rules/crypt-master/turn/state';
import { healthOf } from '../../../../rules/crypt-master/wording/row-text';
import { ConditionEmblems, CreatureToken } from '../../../kit/look';
import { ReportText } from '../../../kit/result/report';
import { asSeenBy, momentOf, ResultPicture } from '../../../kit/result/result-picture';
import { scene } from '../../../phone';
import { table } from '../table';

/** Nobody scrolls it, so one that is too long follows the turn. */
export function Order(): VNode {
  const now = scene.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }));
  const order = turnOrder(now).filter((id) => !(foeAt(now, id) && isDead(now, id)));
  return (
    <ol ref={list} class="screen-order" style={{ '--count': order.length }} aria-label="Turn order">
      {order.map((id) => {
        const health = healthOf(now, id);
        return (
          <li
            key={id}
            class={isDead(now, id) ? 'row dead' : 'row'}
            aria-current={hasTheTurn(now, id) || undefined}
            style={{ '--full': health ? health.left / health.most : 0 }}
          >
            <CreatureToken id={id} />
            <b>{nameOf(now, id)}</b> <ConditionEmblems id={id} />
            {health && (
              <span>
                {health.left}/{health.most}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The heading and the board already show a turn's passing and a move. */
function isRoutine({ did, took, report }: LogEntry): boolean {
  const isTurn = did === 'next-turn' || (took !== undefined && report.topic === 'rule/turns');
  const isMove = report.events?.length && report.events.every(({ type }) => type === 'walked' || type === 'ended-turn');
  return Boolean(isTurn || isMove) && !momentOf(report);
}

export function Latest(): VNode {
  const entry = table.sinceOwnEntry.value.findLast((each) => !isRoutine(each));
  return (
    <div class={`result ${entry?.report.tone ?? 'plain'}`} data-moment={entry && momentOf(entry.report)}>
      <div class="result-body">
        <ResultPicture entry={entry} refused={false} />
        <output aria-label="Result">
          {entry && <ReportText key={entry.id} report={asSeenBy(entry.report, () => false)} />}
        </output>
      </div>
    </div>
  );
}
