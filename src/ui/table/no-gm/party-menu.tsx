import type { VNode } from 'preact';
import { prefer } from '../../../app/saving/local-values';
import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { FOE_TACTICS } from '../../../rules/crypt-master/tactics/foes';
import { OptionButton, Switch } from '../../kit/controls/choices';
import { closing, present, Sheet } from '../../kit/controls/sheet';
import { forParty } from '../../kit/rooms/party-commands';
import { act, phone, preferences, scene } from '../../phone';
import { ordering } from '../dungeon/try-sheet';
import { AddAllySheet } from '../fight/add-ally';
import { ExitTile } from './room-tiles';

/** The ways to overrule the app, and to leave. */
export function PartyMenu(): VNode {
  const now = scene.value;
  const view = dungeonInPlay(now);
  const { notes, adventureNotes, isWon } = view?.withoutGm ?? {};
  const isFighting = enemiesStanding(now) > 0;
  const ways = (isFighting && roomHere(view)?.exits.filter(({ to, locked }) => to && !locked)) || [];
  return (
    <Sheet title={view?.name ?? 'The adventure'}>
      <p class="muted">
        {!now.host && 'Tap anyone in the order to change what the app has done. '}
        {FOE_TACTICS}
      </p>
      <p class="prose">{adventureNotes?.text}</p>
      <div class="stack tight">
        {view && ways.length > 0 && <h3>Run away</h3>}
        {view && ways.map((exit) => <ExitTile key={exit.id} view={view} exit={exit} />)}
        {notes && notes.text === undefined && (
          <OptionButton detail="every phone is shown them" onClick={closing(forParty({ type: 'read-notes' }))}>
            Look at this room’s GM notes
          </OptionButton>
        )}
        {adventureNotes && adventureNotes.text === undefined && (
          <OptionButton detail="they may spoil the story" onClick={forParty({ type: 'read-notes', whole: true })}>
            Look at the adventure’s notes
          </OptionButton>
        )}
        <OptionButton detail="ends the adventure" onClick={closing(forParty({ type: 'conclude' }))}>
          {isWon ? 'Go home' : 'Turn back'}
        </OptionButton>
        {!now.host && (
          <>
            <OptionButton onClick={() => present(<AddAllySheet />)}>Add hero</OptionButton>
            {!isFighting && (
              <OptionButton detail="for the whole party" onClick={ordering({ type: 'pass-time', turns: 1 })}>
                Pass a turn
              </OptionButton>
            )}
            {!isFighting && (
              <OptionButton detail="it keeps what has happened" onClick={ordering({ type: 'put-away' })}>
                Put the adventure away
              </OptionButton>
            )}
            <OptionButton
              detail="this phone then shows the secrets"
              onClick={closing(() => act({ on: 'party', type: 'hand-back' }))}
            >
              Hand over to a GM
            </OptionButton>
          </>
        )}
        <Switch
          on={preferences.value.autoDefend}
          detail="with the app’s dice"
          onChange={(on) => prefer(phone, 'autoDefend', on)}
        >
          Roll my defence automatically
        </Switch>
      </div>
    </Sheet>
  );
}
