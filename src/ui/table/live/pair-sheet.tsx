import { useEffect, useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { attach } from '../../../app/live/session/session';
import { type Invitation, type TableCode, writeTableCode } from '../../../live/codes';
import { CONNECTING, makeOffer, type Offer } from '../../../live/direct';
import { idFrom } from '../../../live/keys';
import { NO_SERVERS } from '../../../live/servers';
import { accepted, type Reading, rejected } from '../../../rules/basics';
import { isWithoutGm } from '../../../rules/crypt-master/scene';
import { Button, dismiss, OptionButton, Sheet } from '../../kit/controls';
import { Outcome, Problem } from '../../kit/sharing/export-buttons';
import { withCamera } from '../../kit/sharing/with-camera';
import { scene } from '../../phone';
import { CodeReader } from './code-reader';
import { useHosting } from './host-sheet';
import { PhoneList } from './phone-list';
import { ShownCode } from './shown-code';
import { membership, table } from './table';

export const ANSWER_NOT_INVITATION =
  'That is a player’s answer, for the host to scan. Scan the code on the host’s phone.';

async function openInvitation(code: TableCode): Promise<string> {
  if ('answer' in code) return ANSWER_NOT_INVITATION;
  const path = `join/${await writeTableCode(code)}`;
  dismiss();
  go(path);
  return '';
}

const InvitationReader = (): VNode => <CodeReader scanning onCode={openInvitation} />;

export const ScanSheet = (): VNode => (
  <Sheet title="Scan the table’s code">
    <InvitationReader />
  </Sheet>
);

export const NO_NETWORK =
  'This phone shows no network. Put both phones on one Wi-Fi network or hotspot, which needs no internet, and try again. If this phone is the hotspot, allow the camera too.';
export const WHY_CAMERA =
  'Making a code. If the browser asks for the camera, allow it: that also lets the phones find each other.';
const NO_WEBRTC =
  'This browser has WebRTC turned off, and pairing needs it. Join by the table’s link, or try another browser.';
const NOT_THE_ANSWER =
  'That is not the answer to this pairing code. Have the player scan this code, tap Join, and show you theirs.';
const KEPT_APART =
  'The phones could not reach each other. Both must be on one Wi-Fi network or hotspot, and guest Wi-Fi often keeps phones apart. Try again with this new code, or play on by voice.';

/** Each pairing code links only one phone. */
function OfferSteps({ to, onDone }: { to: Invitation; onDone: (outcome: Reading<string>) => void }): VNode {
  const [made, setMade] = useState<{ offer: Offer; code: string }>();
  const [step, setStep] = useState<'show' | 'scan' | 'wait'>('show');
  useEffect(() => {
    const making = withCamera(() => makeOffer((connection) => attach(table, connection)));
    making.then(async (offer) =>
      setMade({ offer, code: await writeTableCode({ ...to, servers: NO_SERVERS, offer: offer.description }) }),
    );
    return () => making.then(({ cancel }) => cancel());
  }, []);
  if (!made) return <p>{WHY_CAMERA}</p>;
  const { offer, code } = made;
  if (!offer.hasAddress) return <Problem text={NO_NETWORK} />;
  if (step === 'wait') return <p class="card">Connecting…</p>;

  const take = async (answer: TableCode): Promise<string> => {
    if (!('answer' in answer) || answer.to !== idFrom(offer.description)) return NOT_THE_ANSWER;
    setStep('wait');
    const late = new Promise((_, reject) => setTimeout(reject, CONNECTING));
    Promise.race([offer.accept(answer.answer).then(() => offer.opened), late]).then(
      () => onDone(accepted('Paired. This new code is for the next phone.')),
      () => onDone(rejected(KEPT_APART)),
    );
    return '';
  };
  return (
    <>
      {step === 'show' && <ShownCode label="Pairing code" text={code} />}
      <small>
        With both phones on one Wi-Fi network or hotspot, the player scans your code and shows an answer. No server is
        contacted.
      </small>
      <Button
        text={step === 'show' ? 'Scan their answer' : 'Show my code again'}
        class="lit"
        onClick={() => setStep(step === 'show' ? 'scan' : 'show')}
      />
      <CodeReader scanning={step === 'scan'} onCode={take} />
    </>
  );
}

function Offers(): VNode {
  const open = useHosting();
  const [outcomes, setOutcomes] = useState<Reading<string>[]>([]);
  const onDone = (outcome: Reading<string>): void => setOutcomes([...outcomes, outcome]);
  return (
    <>
      <Outcome of={outcomes.at(-1)} />
      {open && <OfferSteps key={outcomes.length + open.invite} to={open} onDone={onDone} />}
      <PhoneList />
    </>
  );
}

export function PairSheet(): VNode {
  const [role, setRole] = useState(membership.peek()?.role);
  const host = isWithoutGm(scene.value) ? 'host' : 'GM';
  const choice = (
    <>
      <OptionButton text={`I am the ${host}`} detail="Shows a code" onClick={() => setRole('host')} />
      <OptionButton text="I am a player" detail="Scans the host’s code" onClick={() => setRole('player')} />
    </>
  );
  const steps = role === 'host' ? <Offers /> : role ? <InvitationReader /> : choice;
  return (
    <Sheet title="Pair without internet">{'RTCPeerConnection' in window ? steps : <Problem text={NO_WEBRTC} />}</Sheet>
  );
}
