// A tablet, laptop or television that shows the table to everyone. It has only what any player's phone is sent.

import { LogOut, Maximize, QrCode } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { go } from '../../../../app/browser/routes';
import { invitation, leaveTable } from '../../../../app/live/session/session';
import type { LogEntry } from '../../../../app/phone';
import { roomHere } from '../../../../rules/crypt-master/dungeon/views';
import { enemiesStanding, hasFallen, isDead, isInTown } from '../../../../rules/crypt-master/queries';
import { foeAt, foeIds, nameOf } from '../../../../rules/crypt-master/scene';
import { turnOrder } from '../../../../rules/crypt-master/turn/order';
import { hasTheTurn, turnHolderName } from '../../../../rules/crypt-master/turn/state';
import { healthOf } from '../../../../rules/crypt-master/wording/row-text';
import { fateOf } from '../../../../rules/crypt-master/wording/tale-text';
import { Button, IconButton } from '../../../kit/controls';
import { TaleCard } from '../../../kit/heroes/tale';
import { ConditionEmblems, CreatureToken } from '../../../kit/look';
import { DungeonMap } from '../../../kit/map/dungeon-map';
import { ReportText } from '../../../kit/result/report';
import { asSeenBy, momentOf, ResultPicture } from '../../../kit/result/result-picture';
import { isChangeOfTurn } from '../../../kit/result/story';
import { scene } from '../../../phone';
import { RoomBoard } from '../../board/room-board';
import { askBeforeParting } from '../phone-list';
import { useLink } from '../shown-code';
import { isLive, membership, phones, tabLock, table, trouble } from '../table';
import { AwaitingTable, CodeToScan } from './finding-a-table';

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
            {health && <span>{`${health.left}/${health.most}`}</span>}
          </li>
        );
      })}
    </ol>
  );
}

/** The heading and the board already show a turn's passing and a move. */
function isRoutine(entry: LogEntry): boolean {
  const { report } = entry;
  const isMove = report.events?.length && report.events.every(({ type }) => type === 'walked' || type === 'ended-turn');
  return Boolean(isChangeOfTurn(entry) || isMove) && !momentOf(report);
}

function Latest(): VNode {
  const latest = table.sinceOwnEntry.value.findLast((each) => !isRoutine(each));
  // The stage has the ending.
  const entry = latest?.report.headline === scene.value.fight.dungeon?.ending?.name ? undefined : latest;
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

const leave = (): void =>
  askBeforeParting({
    title: 'Leave the table?',
    text: 'This stops being its shared screen. The game goes on.',
    verb: 'Leave the table',
    act: () => leaveTable(table).then(() => go('table', true)),
  });

/** The board or, with miniatures, the players' map. */
function stage(): VNode | undefined {
  const { board, dungeon } = scene.value.fight;
  if (dungeon?.ending)
    return (
      <TaleCard tale={dungeon.ending.tale}>
        <p class="prose read-aloud">{dungeon.ending.text}</p>
        <p>{fateOf(dungeon.ending.tale)}</p>
      </TaleCard>
    );
  if (board && (dungeon || foeIds(scene.value).length > 0)) return <RoomBoard watched />;
  return dungeon && <DungeonMap title={dungeon.name} rooms={dungeon.rooms} here={dungeon.here?.number} />;
}

const toggleFullScreen = (): unknown =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

function whyStill(): string {
  if (tabLock.elsewhere.value) return 'Another tab shows the table.';
  return isLive.value ? '' : table.joinProblem.value || `${phones.value[0]?.label ?? 'The host'} is out of reach.`;
}

function Showing(): VNode {
  const now = scene.value;
  const { round, dungeon } = now.fight;
  const [drawn, link] = [now.host && stage(), useLink(invitation(table))];
  const isFighting = Boolean(now.host) && round > 0 && enemiesStanding(now) > 0 && !hasFallen(now);
  const hasBegun = Boolean(drawn) || round > 0;
  // The code shows by itself until play starts, and whenever it is asked for.
  const [asked, setAsked] = useState<{ shown: boolean; hasBegun: boolean }>();
  const showsCode = asked?.hasBegun === hasBegun ? asked.shown : !hasBegun;
  const room = dungeon?.ending ? 'The end' : hasFallen(now) ? 'The party has fallen' : roomHere(dungeon)?.name;
  const place = isInTown(now) ? 'In town' : (room ?? dungeon?.name);
  const toggleCode = (): unknown => setAsked({ shown: !showsCode, hasBegun });
  return (
    <div class={`shared-screen ${showsCode || drawn ? '' : 'bare'}`} data-stuck={table.joinProblem.value || undefined}>
      <hgroup>
        <h2>{showsCode ? 'Scan to join' : isFighting ? `${turnHolderName(now)}’s turn` : (place ?? 'The table')}</h2>
        <p>
          {isFighting ? [`Round ${round}`, place].filter(Boolean).join(' · ') : (dungeon?.name ?? 'Crypt Companion')}
        </p>
        <p class="warning" role="status">
          {whyStill()} {!now.host && trouble.value}
        </p>
      </hgroup>
      {showsCode ? <CodeToScan link={link} /> : drawn && <div class="stage">{drawn}</div>}
      {now.host && <Order />}
      {hasBegun && <Latest />}
      <div class="row screen-tools">
        {!('wakeLock' in navigator) && showsCode && (
          <small>Set this device not to sleep: its browser cannot ask.</small>
        )}
        <IconButton icon={QrCode} label="The code to join by" aria-pressed={showsCode} onClick={toggleCode} />
        {document.fullscreenEnabled && <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />}
        <IconButton icon={LogOut} label="Leave the table" onClick={leave} />
      </div>
    </div>
  );
}

export function SharedScreen(): VNode {
  if (membership.value?.screen) return <Showing />;
  if (membership.value)
    return (
      <p class="card">
        This device plays at a table, so it cannot be a shared screen. Use another, or leave the table first.
      </p>
    );
  // A screen that is left on all night contacts nobody.
  if (!table.dismissal.value) return <AwaitingTable />;
  return (
    <div class="card stack">
      <p>{table.dismissal.value}</p>
      <Button text="Show another table" class="primary" onClick={() => (table.dismissal.value = '')} />
    </div>
  );
}
