// Why phones are not finding each other, and what to try.
import type { Meeting } from '../../../live/relay/meeting';
import type { Refusal } from '../../../live/relay/socket';

const NO_RELAY =
  'No relay is in reach. Check this phone’s network, have the host try other relays in Settings, or use Pair without internet, on the Table.';
const NO_HOST =
  'The host’s phone has not answered. The app must be open and awake there. If the table has a new code, ask for it.';
const UNPAIRED =
  'This table uses no relay, so a broken connection has to be paired again: use Pair without internet, on the Table.';
const WRONG_CLOCK =
  'This phone’s clock is wrong, so the relays refuse it. Have the phone set its date and time automatically.';

function refusalText({ relay, reason, isClock }: Refusal): string {
  if (isClock) return WRONG_CLOCK;
  return `No relay will serve this phone just now: ${new URL(relay).host} said “${reason}”. The app keeps trying, and the host can choose other relays in Settings.`;
}

const [RELAY_PATIENCE, HOST_PATIENCE] = [5000, 10_000];

/** Empty if nothing is known to be wrong after `waited` milliseconds. A table that uses no relay has no meeting. */
export function troubleOf(meeting: Meeting | undefined, isLive: boolean, waited: number): string {
  if (waited < RELAY_PATIENCE) return '';
  if (!meeting) return isLive ? '' : UNPAIRED;
  if (meeting.lacksRelay()) return meeting.refusals().map(refusalText)[0] ?? NO_RELAY;
  return !isLive && waited > HOST_PATIENCE ? NO_HOST : '';
}
