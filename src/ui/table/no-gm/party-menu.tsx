import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { FOE_TACTICS } from '../../../rules/crypt-master/tactics/foes';
import { closing, OptionButton, PreferenceSwitches, Sheet } from '../../kit/controls';
import { forParty } from '../../kit/rooms/party-commands';
import { act, scene } from '../../phone';
import { BoardChoice, OrderLink } from '../board/board-choice';
import { PassTurn, PutAway, Story } from '../dungeon/room-parts';
import { AddAllySheet } from '../fight/add-ally';
import { LiveTable } from '../live/live-table';
import { ExitTile } from './room-tiles';

/** With the room's GM notes, once the party has looked at them. */
export function PartyStory({ view, hasBegun }: { view: DungeonView; hasBegun: boolean }): VNode {
  const notes = view.withoutGm?.notes;
  return (
    <Story view={view} hasBegun={hasBegun}>
      {notes?.text && (
        <p class="prose muted">
          <b>GM notes:</b> {notes.text}
        </p>
      )}
      {notes?.needed && notes.text === undefined && (
        <p class="muted">Something here is left to a GM. You can look at the GM notes.</p>
      )}
    </Story>
  );
}

/** The ways to overrule the app, and to leave. */
export function PartyMenu(): VNode {
  const now = scene.value;
  const view = dungeonInPlay(now);
  const { notes, adventureNotes, isWon } = view?.withoutGm ?? {};
  const isFighting = enemiesStanding(now) > 0;
  const ways = (isFighting && roomHere(view)?.exits.filter(({ to, locked }) => to && !locked)) || [];
  const conclude = closing(forParty({ type: 'conclude' }));
  const readNotes = forParty({ type: 'read-notes' });
  const readAllNotes = forParty({ type: 'read-notes', whole: true });
  const handBack = closing(() => act({ on: 'party', type: 'hand-back' }));
  return (
    <Sheet title={view?.name ?? 'The adventure'}>
      <p class="prose">{adventureNotes?.text}</p>
      <div class="stack tight">
        {view && isFighting && <PartyStory view={view} hasBegun />}
        <OrderLink />
        {view && ways.length > 0 && <h3>Run away</h3>}
        {view && ways.map((exit) => <ExitTile key={exit.id} view={view} exit={exit} />)}
        {ways.length > 0 && <h3>The adventure</h3>}
        {notes && notes.text === undefined && (
          <OptionButton
            text="Look at this room’s GM notes"
            detail="every phone is shown them"
            onClick={isFighting ? readNotes : closing(readNotes)}
          />
        )}
        {adventureNotes && adventureNotes.text === undefined && (
          <OptionButton text="Look at the adventure’s notes" detail="they may spoil the story" onClick={readAllNotes} />
        )}
        <OptionButton text={isWon ? 'Go home' : 'Turn back'} detail="ends the adventure" onClick={conclude} />
        {!now.host && (
          <>
            <BoardChoice />
            <OptionButton text="Add hero" opens={<AddAllySheet />} />
            {!isFighting && <PassTurn />}
            {!isFighting && <PutAway />}
            <OptionButton text="Hand over to a GM" detail="this phone then shows the secrets" onClick={handBack} />
          </>
        )}
        <LiveTable />
        <PreferenceSwitches of={['autoDefend']} />
        <details>
          <summary>How the app plays the foes</summary>
          <p class="muted">
            {FOE_TACTICS}
            {!now.host && ' Tap anyone in the order to change what the app has done.'}
          </p>
        </details>
      </div>
    </Sheet>
  );
}
