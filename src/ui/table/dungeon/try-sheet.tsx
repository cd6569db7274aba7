import { useState } from 'preact/hooks';
import { searchOf } from '../../../rules/crypt-master/dungeon/attempts';
import { isFound, isLive, stateOf, trapOn } from '../../../rules/crypt-master/dungeon/features';
import { type Adventure, ELSEWHERE, type Feature, type Trial, type Verdict } from '../../../rules/crypt-master/model';
import { living, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries';
import type { Place } from '../../../rules/crypt-master/scene/runs';
import { nameOf } from '../../../rules/crypt-master/scene/scene';
import { fightersOf } from '../../../rules/crypt-master/turn/order';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { Button, closing, OptionButton, Sheet } from '../../kit/controls';
import { CreatureToken } from '../../kit/look';
import { FeatureText } from '../../kit/rooms/feature-text';
import { managing, scene } from '../../phone';

/** Who does it. Each rolls here, on a linked phone, or when told. */
function Who({
  trial,
  onPick,
  several,
}: {
  trial: Trial;
  onPick: (ids: string[]) => () => void;
  several?: boolean;
}): VNode {
  const now = scene.value;
  const party = living(now, fightersOf(now));
  const oddsFor = (id: string): string => {
    if (!now.creatures.has(id)) return 'told aloud';
    const check = trialCheck(now, id, trial);
    return check ? prospectText(prospectOf(now, id, check)) : '';
  };
  return (
    <div class="stack tight">
      {party.map((id) => (
        <OptionButton
          text={nameOf(now, id)}
          key={id}
          token={<CreatureToken id={id} />}
          detail={oddsFor(id)}
          onClick={onPick([id])}
        />
      ))}
      {several && party.length > 1 && <OptionButton text="Everyone" onClick={onPick(party)} />}
      <OptionButton text="Someone else" detail="told aloud" onClick={onPick([ELSEWHERE])} />
    </div>
  );
}

export function SearchSheet({ place: { room } }: { place: Place }): VNode {
  const found = closing(managing({ type: 'tried', attempt: { room: room.id }, verdict: 'passed' }));
  return (
    <Sheet title="Search the room: who?" topic="action/search" closeLabel="Cancel">
      <Who trial={searchOf(room.id, room.search)} onPick={([id = '']) => closing(managing({ type: 'put-to', id }))} />
      <Button text="They find it all, with no roll" class="quiet" onClick={found} />
    </Sheet>
  );
}

/** Whether it matters who does it. */
const needsSomeone = (adventure: Adventure, { id, task, check, success = {} }: Feature): boolean =>
  Boolean(
    task ??
      check ??
      (success.first === 'hero' ||
        (success.steps?.length && !success.everyone) ||
        success.treasure?.items.length ||
        [id, ...(success.opens ?? [])].some((each) => trapOn(adventure, each))),
  );

/** What a feature does, who tries it, and the GM's say over it. */
export function FeatureSheet({ place: { adventure, room }, feature }: { place: Place; feature: Feature }): VNode {
  const { id, name, kind, task, check, save } = feature;
  const state = stateOf(adventure, feature);
  const hasRoll = Boolean(task ?? check);
  const [springing, setSpringing] = useState(kind === 'trap' && !hasRoll);
  const decide = (verdict: Verdict): (() => void) =>
    closing(managing({ type: 'tried', attempt: { room: room.id, feature: id }, verdict }));
  const put = ([who = ELSEWHERE]: string[]): (() => void) =>
    closing(managing({ type: 'put-to', id: who, feature: id }));
  const byHand = (label: string, onClick: () => void): VNode => <Button text={label} class="quiet" onClick={onClick} />;
  const isAsked = springing || needsSomeone(adventure, feature);
  const question = springing ? 'who is caught?' : isAsked ? 'who?' : '';
  const title = [name, isLive(state) ? question : stateText(kind, state).toLowerCase()].filter(Boolean).join(': ');
  const doIt = isLive(state) && !isAsked && <Button text="Do it" class="primary" onClick={put([])} />;
  return (
    <Sheet title={title} closeLabel="Cancel" actions={doIt} focusKey={springing}>
      <FeatureText adventure={adventure} feature={feature} />
      {isLive(state) && springing && (
        <Who
          several
          trial={{ check: save }}
          onPick={(ids) => closing(managing({ type: 'spring', feature: id, ids }))}
        />
      )}
      {isLive(state) && isAsked && !springing && <Who trial={feature} onPick={put} />}
      <div class="tiles" style={{ '--tile': '6rem' }}>
        {!isFound(adventure, feature) && byHand('Reveal', closing(managing({ type: 'show', id })))}
        {isLive(state) && kind === 'trap' && !springing && byHand('Spring it', () => setSpringing(true))}
        {isLive(state) &&
          (hasRoll || kind === 'trap') &&
          byHand(kind === 'trap' ? 'Disarmed' : 'It works', decide('passed'))}
        {isLive(state) && hasRoll && kind !== 'trap' && byHand('It fails', decide('failed'))}
        {state !== 'untouched' && byHand('Reset', closing(managing({ type: 'reset', id })))}
      </div>
    </Sheet>
  );
}
