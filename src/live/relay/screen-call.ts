// A shared screen has no camera and no keyboard, so it shows a code, and the phone that reads it sends the table's invitation.
import type { Invitation, ScreenCode } from '../codes';
import { onWaking } from '../waking';
import { type Listener, newRelays, type Relays } from './relays';

/** Gives the function that ends the call. */
function call(code: ScreenCode, isScreen: boolean, part: (relays: Relays) => Partial<Listener>): () => void {
  const relays: Relays = newRelays(code.screen, isScreen, () => part(relays));
  relays.use(code.servers.relays);
  const stop = onWaking(relays.replaceSockets);
  return () => {
    stop();
    relays.use([]);
  };
}

/** The screen says when it reaches a relay, in case an invitation has gone unheard. */
export const awaitInvitation = (code: ScreenCode, onInvitation: (to: Invitation) => void): (() => void) =>
  call(code, true, (relays) => ({
    onUsable: (relay) => relays.publish(relay, relays.itemOf({ type: 'here', call: code.screen })),
    onSignal: (signal) => signal.type === 'invitation' && onInvitation(signal.to),
  }));

export const inviteScreen = (code: ScreenCode, to: Invitation): (() => void) =>
  call(code, false, (relays) => {
    const invite = (relay: string): unknown => relays.publish(relay, relays.itemOf({ type: 'invitation', to }));
    return { onUsable: invite, onSignal: (_, relay) => invite(relay) };
  });
