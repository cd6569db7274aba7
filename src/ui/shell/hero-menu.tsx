import type { VNode } from 'preact';
import { install } from '../../app/browser/install';
import { switchHero } from '../../app/hero-in-hand';
import { endsTableFight } from '../../rules/crypt-master/queries/fight-state';
import { RewardSheet } from '../hero/gear/reward-sheet';
import { Button } from '../kit/controls/button';
import { OptionButton } from '../kit/controls/choices';
import { lazy } from '../kit/controls/lazy';
import { Notes } from '../kit/controls/notes';
import { closing, dismiss, present, Sheet } from '../kit/controls/sheet';
import { summaryOf } from '../kit/heroes/summary';
import { Token } from '../kit/look/emblem';
import { recordLook } from '../kit/look/hero-look';
import { currentHero, doing, phone, roster, scene } from '../phone';

/** The rest are under All heroes. */
const MOST_LISTED = 8;

const Link = ({ to, children }: { to: string; children: string }): VNode => (
  <a class="button quiet" href={`#/${to}`} onClick={dismiss}>
    {children}
  </a>
);

const EndFightSheet = lazy(async () => (await import('../table/fight/end-fight-sheet')).EndFightSheet);

const GmNotesSheet = lazy(async () => (await import('../table/fight/gm-notes')).GmNotesSheet);

const Endings = ({ id }: { id: string }): VNode => (
  <>
    <Button
      text="End fight"
      onClick={() => present(endsTableFight(scene.value, id) ? <EndFightSheet /> : <RewardSheet id={id} />)}
    />
    <Button text="New quest" onClick={closing(doing(id, { type: 'new-quest' }))} />
  </>
);

function NotesSheet(): VNode {
  const hero = currentHero.value;
  return <Sheet title={hero?.body.name}>{hero && <Notes id={hero.id} saved={hero.body.notes} />}</Sheet>;
}

export function HeroMenu(): VNode {
  const hero = currentHero.value;
  const others = roster.value.filter((other) => other !== hero);
  const lately = others.toSorted((a, b) => b.changedAt - a.changedAt).slice(0, MOST_LISTED);
  return (
    <Sheet title={hero?.body.name ?? 'Crypt Companion'}>
      {lately.length > 0 && (
        <div class="stack tight">
          {others
            .filter((other) => lately.includes(other))
            .map((other) => (
              <OptionButton
                text={other.body.name}
                key={other.id}
                token={<Token {...recordLook(other)} />}
                detail={summaryOf(other)}
                onClick={closing(() => switchHero(phone, other.id))}
              />
            ))}
        </div>
      )}
      <div class="tiles" style={{ '--tile': '8rem' }}>
        <Link to="heroes">All heroes</Link>
        <Link to="new">New hero</Link>
        {!scene.value.host && <Link to="adventures">Adventures</Link>}
        <Link to="dice">Dice tray</Link>
        <Link to="settings">Settings</Link>
        {hero && (
          <>
            <Link to="sheet">Full sheet</Link>
            <Button text="Notes" class="quiet" onClick={() => present(<NotesSheet />)} />
          </>
        )}
        {!hero && <Link to="shop">Town</Link>}
        {!hero && !scene.value.host && <Button text="Notes" class="quiet" onClick={() => present(<GmNotesSheet />)} />}
        {hero?.game === 'crypt-master' && (
          <>
            <Link to="shop">Town</Link>
            <Endings id={hero.id} />
          </>
        )}
        {install.value && <Button text="Install the app" class="lit" onClick={closing(install.value)} />}
      </div>
    </Sheet>
  );
}
