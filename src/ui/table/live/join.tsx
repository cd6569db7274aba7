import { computed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../app/backups/restores';
import { isIphoneTab } from '../../../app/browser/install';
import { go, pendingJoin, route } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { advisedIn, differenceFrom, moveHere, tablesCopy } from '../../../app/live/moving';
import { serversFromHere } from '../../../app/live/session/chosen-servers';
import { attach, bringHeroes, joinTable, suspendTable } from '../../../app/live/session/session';
import { titleOf } from '../../../app/phone';
import { type Invitation, readTableCode, type TableCode, writeTableCode } from '../../../live/codes';
import { makeSlowAnswer } from '../../../live/direct';
import { idFrom } from '../../../live/keys';
import { accepted, type Reading, rejected } from '../../../rules/basics';
import { Button, dismiss, OptionButton, Sheet, Switch } from '../../kit/controls';
import { Form } from '../../kit/forms';
import { summaryOf } from '../../kit/heroes/summary';
import { Emblem, recordLook, Token } from '../../kit/look';
import { Problem } from '../../kit/sharing/export-buttons';
import { withCamera } from '../../kit/sharing/with-camera';
import { kinshipText, SideBySide } from '../../kit/versions/side-by-side';
import { currentHero, phone, roster } from '../../phone';
import { Contacts } from './contacts';
import { ANSWER_NOT_INVITATION, NO_NETWORK, ScanSheet, WHY_CAMERA } from './pair-sheet';
import { ShowOnScreen } from './screen/finding-a-table';
import { ShownCode } from './shown-code';
import { isLive, membership, tabLock, table, trouble } from './table';

/** It asks nothing if the two copies are the same. */
export function MoveSheet({ id }: { id: string }): VNode | null {
  const [problem, setProblem] = useState('');
  const name = roster.value.find((each) => each.id === id)?.body.name;
  const [backup, conflict] = [tablesCopy(table, id), differenceFrom(table, id)];
  const isKnown = backup.records.length > 0;
  const [asks] = useState(!isKnown || conflict !== undefined);
  async function move(verdict?: Verdict): Promise<void> {
    const moved = await moveHere(table, id, verdict);
    if (!moved.ok) return setProblem(moved.reason);
    bringHeroes(table, [...new Set([...(membership.value?.heroes ?? []), id])]);
    dismiss();
  }
  const option = (verdict: Verdict, text: string): VNode => (
    <Button text={text} class={verdict === advisedIn(conflict) ? 'primary' : ''} onClick={() => move(verdict)} />
  );
  useEffect(() => void (asks || move()), []);
  if (!asks && !problem) return null;
  return (
    <Sheet title={`Move ${name} here?`} closeLabel="Cancel">
      <Problem text={problem} />
      {!isKnown && (
        <p>
          The table has no copy of {name} to compare with this phone’s, so whatever was gained on the other phone would
          stay there. To bring it, hand {name} over from that phone first.
        </p>
      )}
      {conflict && (
        <>
          <p>
            <b>{titleOf(conflict.mine)}</b>: {kinshipText(conflict, 'table')}
          </p>
          <SideBySide conflict={conflict} backup={backup} source="table" />
          <small>
            {conflict.remark} This phone’s notes stay. If its copy is replaced, that is kept under Earlier copies.
          </small>
          {option('theirs', 'Use the table’s')}
        </>
      )}
      {option('mine', 'Keep this phone’s')}
    </Sheet>
  );
}

/** Only Crypt Master has a live table. */
export const playable = computed(() => roster.value.filter(({ game }) => game === 'crypt-master'));

export const HeroChoice = ({ chosen, onChange }: { chosen: string[]; onChange: (ids: string[]) => void }): VNode => (
  <fieldset>
    <legend>Heroes to bring</legend>
    {playable.value.map((hero) => (
      <Switch
        text={hero.body.name}
        key={hero.id}
        token={<Token {...recordLook(hero)} />}
        detail={summaryOf(hero)}
        on={chosen.includes(hero.id)}
        onChange={(on) => onChange(on ? [...chosen, hero.id] : chosen.filter((id) => id !== hero.id))}
      />
    ))}
  </fieldset>
);

function firstChoice({ host }: Invitation): string[] {
  const now = membership.peek();
  const hero = playable.peek().find(({ id }) => id === currentHero.peek()?.id) ?? playable.peek()[0];
  if (now?.host === host && now.heroes.length > 0) return now.heroes;
  return hero ? [hero.id] : [];
}

function createHero(): void {
  pendingJoin.value = route.value;
  go('new');
}

/** The player's half of pairing without internet. */
function Answer({ offer }: { offer: string }): VNode | null {
  const [code, setCode] = useState<Reading<string>>();
  useEffect(() => {
    const making = withCamera(() => makeSlowAnswer(offer, (connection) => attach(table, connection)));
    making
      .then(async ({ description: answer, hasAddress }) =>
        hasAddress ? accepted(await writeTableCode({ answer, to: idFrom(offer) })) : rejected(NO_NETWORK),
      )
      .catch(() => rejected('This browser cannot use that pairing code. Ask the host for a new one.'))
      .then(setCode);
    return () => making.then(({ cancel }) => cancel()).catch(() => undefined);
  }, []);
  if (!code) return <p>{WHY_CAMERA}</p>;
  if (!code.ok) return <Problem text={code.reason} />;
  return (
    <>
      <p>Now show this to the host, who taps Scan their answer.</p>
      <ShownCode label="Answer code" text={code.value} />
    </>
  );
}

/** Asks to come in for as long as it shows, and leads on once the host agrees. */
function Knocking({ to, heroes, screen }: { to: Invitation; heroes: string[]; screen?: true }): VNode {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const asking = tabLock.take().then(() => {
      joinTable(table, to, heroes, screen);
      setAsked(true);
    });
    return () => asking.then(() => membership.peek() || suspendTable(table));
  }, []);
  const isIn = asked && isLive.value;
  useEffect(() => {
    if (!isIn) return;
    const [first] = heroes;
    if (first && !heroes.includes(currentHero.peek()?.id ?? '')) switchHero(phone, first);
    go(screen ? 'screen' : 'play', true);
  }, [isIn]);
  const problem = asked && (table.joinProblem.value || table.dismissal.value || (to.offer ? '' : trouble.value));
  return (
    <>
      <Problem text={problem || ''} />
      {asked &&
        table.running.value &&
        (to.offer ? <Answer offer={to.offer} /> : <p role="status">Looking for the host’s phone…</p>)}
      <Button text="Back to the Table" to="table" class="quiet" />
    </>
  );
}

/** A page may open no unencrypted relay but that of its own address. */
const elsewhereText = (relay: string): string =>
  `This table runs at another address, http://${new URL(relay).host}, and only the app there can join it. Open the table’s link with the phone’s camera app. To bring a hero, hand it over, and paste its code there.`;

function Invited({ to, asScreen }: { to: Invitation; asScreen: boolean }): VNode {
  const [heroes, setHeroes] = useState(() => firstChoice(to));
  const now = membership.value;
  // A link alone never takes a phone from its table.
  const [joining, setJoining] = useState(asScreen && (!now || now.screen) ? 'screen' : '');
  if (now?.me === to.host) return <Problem text="This is the code of your own table. Show it to the players." />;
  const [relay] = to.servers.relays;
  if (relay && serversFromHere(to.servers).relays.length === 0) return <Problem text={elsewhereText(relay)} />;
  if (joining)
    return joining === 'screen' ? <Knocking to={to} heroes={[]} screen /> : <Knocking to={to} heroes={heroes} />;
  return (
    <>
      <Form submit="Join the table" onSubmit={() => setJoining('player')}>
        {playable.value.length > 0 ? (
          <HeroChoice chosen={heroes} onChange={setHeroes} />
        ) : (
          <div class="card stack tight">
            <p>This phone has no Crypt Master hero yet. Create one, and you will come back here.</p>
            <Button text="Create a hero" class="lit" onClick={createHero} />
          </div>
        )}
        {now && now.host !== to.host && (
          <p class="card">
            Joining {now.role === 'host' ? 'ends the table that you host' : 'leaves the table that you are at'}.
          </p>
        )}
        {isIphoneTab() && (
          <p class="card">If your heroes are in the installed app, open that, and choose Table, then Join a table.</p>
        )}
        <small>The table sees the heroes that you bring, without their notes. They stay on this phone.</small>
        <Contacts doing="Joining" servers={to.servers} />
      </Form>
      <OptionButton
        text="Be the shared screen"
        detail="Shows the board to everyone, and plays no hero"
        onClick={() => setJoining('screen')}
      />
    </>
  );
}

export function Join({ code }: { code: string }): VNode | null {
  const [found, setFound] = useState<Reading<TableCode>>();
  const [packed = '', part] = code.split('/');
  useEffect(() => {
    pendingJoin.value = '';
    readTableCode(packed).then(setFound);
  }, []);
  if (!found) return null;
  if (found.ok && 'host' in found.value) return <Invited to={found.value} asScreen={part === 'screen'} />;
  if (found.ok && 'screen' in found.value) return <ShowOnScreen code={found.value} />;
  return (
    <div class="stack notice-card">
      <Emblem of="town/tavern" />
      {code ? (
        <Problem text={found.ok ? ANSWER_NOT_INVITATION : found.reason} />
      ) : (
        <p>The host’s phone shows a code. Scan it, and your hero joins the table.</p>
      )}
      <Button text="Scan or paste a code" class="primary" opens={<ScanSheet />} />
    </div>
  );
}
