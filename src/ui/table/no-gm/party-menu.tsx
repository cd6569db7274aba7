import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { FOE_TACTICS } from '../../../rules/crypt-master/tactics/foes';
import { Block, closing, menuEntry, PreferenceSwitches, present, Sheet } from '../../kit/controls';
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

function StorySheet(): VNode {
  const view = dungeonInPlay(scene.value);
  return <Sheet title={roomHere(view)?.name}>{view && <PartyStory view={view} hasBegun />}</Sheet>;
}

/** The ways to overrule the app, and to leave. */
export function PartyMenu(): VNode {
  const now = scene.value;
  const view = dungeonInPlay(now);
  const { notes, adventureNotes, isWon } = view?.withoutGm ?? {};
  const isFighting = enemiesStanding(now) > 0;
  const ways = (isFighting && roomHere(view)?.exits.filter(({ to, locked }) => to && !locked)) || [];
  const conclude = closing(forParty({ type: 'conclude' }));
  const readNotes = (): void => {
    forParty({ type: 'read-notes' })();
    present(<StorySheet />);
  };
  const readAllNotes = forParty({ type: 'read-notes', whole: true });
  const handBack = closing(() => act({ on: 'party', type: 'hand-back' }));
  return (
    <Sheet title={view?.name ?? 'The adventure'}>
      {view?.goal && <p class="prose muted">Goal: {view.goal}</p>}
      {adventureNotes?.text && <p class="prose">{adventureNotes.text}</p>}
      {view && ways.length > 0 && (
        <Block title="Run away">
          {ways.map((exit) => (
            <ExitTile key={exit.id} view={view} exit={exit} />
          ))}
        </Block>
      )}
      <div class="stack tight">
        {isFighting && menuEntry('The story so far', 'sign/candle', () => present(<StorySheet />))}
        <OrderLink />
        {notes &&
          notes.text === undefined &&
          menuEntry('Look at this room’s GM notes', 'menu/notes', readNotes, 'every phone sees them')}
        {adventureNotes &&
          adventureNotes.text === undefined &&
          menuEntry('Look at the adventure’s notes', 'menu/sheet', readAllNotes, 'they may spoil the story')}
        {menuEntry(isWon ? 'Go home' : 'Turn back', 'sign/move', conclude, 'ends the adventure')}
        {!now.host && [
          menuEntry('Add hero', 'sign/stranger', () => present(<AddAllySheet />)),
          !isFighting && [<PassTurn key="pass" />, <PutAway key="away" />],
          menuEntry('Hand over to a GM', 'sign/boss', handBack, 'this phone then shows the secrets'),
        ]}
      </div>
      <Block title="How you play">
        {!now.host && <BoardChoice />}
        <PreferenceSwitches of={['autoDefend']} />
        <details>
          <summary>How the app plays the foes</summary>
          <p class="muted">
            {FOE_TACTICS}
            {!now.host && ' Tap anyone in the order to change what the app has done.'}
          </p>
        </details>
      </Block>
      <LiveTable />
    </Sheet>
  );
}
