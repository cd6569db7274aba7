import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import type { Adventure } from '../../../rules/crypt-master/model';
import { isEncounter } from '../../../rules/crypt-master/scene/runs';
import { Button } from '../../kit/controls';
import { playWithoutGm } from '../../kit/rooms/open-room';
import { act, scene } from '../../phone';

/** An adventure that is played with no GM, or was made on a player's phone, hides its rooms, map and notes, which would spoil it. */
export const isKeptSecret = ({ run }: Adventure): boolean => run?.withoutGm === true && !run.ending;

/** With no `id`, the adventure is first copied to this phone. Nothing on a player's phone at a live table. */
export function PlayWithoutGm({ id, adventure }: { id?: string; adventure: Adventure }): VNode | null {
  const now = scene.value;
  if (now.host || adventure.rooms.length === 0 || isEncounter(adventure)) return null;
  return (
    <Button
      text="Play without a GM"
      class="lit"
      aria-label={`Play without a GM, ${adventure.name}`}
      onClick={() => playWithoutGm(id ?? adventure)}
    />
  );
}

/** Asks before showing the pages of an adventure that is being played with no GM. */
export function Spoilers({
  adventure: { id, body },
  children,
}: {
  adventure: AdventureRecord;
  children: ComponentChildren;
}): VNode {
  const [isShown, show] = useState(false);
  if (isShown || !isKeptSecret(body)) return <>{children}</>;
  const isBegun = Boolean(body.run?.opened?.length);
  return (
    <section class="card stack">
      <h2>{body.name}</h2>
      <p>{isBegun && 'You are playing this with no GM. '}Its pages show every room and every secret.</p>
      <PlayWithoutGm id={id} adventure={body} />
      {isBegun ? (
        <Button text="Look anyway" class="quiet" onClick={() => show(true)} />
      ) : (
        <Button
          text="Read it as the GM"
          class="quiet"
          onClick={() => act({ on: 'phone', type: 'adventure', id, body: { ...body, run: undefined } })}
        />
      )}
    </section>
  );
}
