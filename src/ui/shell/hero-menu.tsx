import { install } from '../../app/browser/install';
import { switchHero } from '../../app/hero-in-hand';
import { endsTableFight } from '../../rules/crypt-master/queries';
import { RewardSheet } from '../hero/gear/reward-sheet';
import { Button, closing, lazy, menuEntry, Notes, OptionButton, present, Sheet } from '../kit/controls';
import { summaryOf } from '../kit/heroes/summary';
import { recordLook, Token } from '../kit/look';
import { currentHero, doing, phone, roster, scene } from '../phone';

/** The rest are under All heroes. */
const MOST_LISTED = 8;

const EndFightSheet = lazy(async () => (await import('../table/fight/end-fight-sheet')).EndFightSheet);

const GmNotesSheet = lazy(async () => (await import('../table/fight/fight-menu')).GmNotesSheet);

const endFight = (id: string): void =>
  present(endsTableFight(scene.value, id) ? <EndFightSheet /> : <RewardSheet id={id} />);

function NotesSheet(): VNode {
  const hero = currentHero.value;
  return <Sheet title={hero?.body.name}>{hero && <Notes id={hero.id} saved={hero.body.notes} />}</Sheet>;
}

export function HeroMenu(): VNode {
  const [hero, { host }] = [currentHero.value, scene.value];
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
        {menuEntry('All heroes', 'type/Humanoid', 'heroes')}
        {menuEntry('New hero', 'sign/stranger', 'new')}
        {!host && menuEntry('Adventures', 'sign/candle', 'adventures')}
        {menuEntry('Dice tray', 'menu/dice', 'dice')}
        {menuEntry('Settings', 'menu/settings', 'settings')}
        {hero && menuEntry('Full sheet', 'menu/sheet', 'sheet')}
        {(hero || !host) && menuEntry('Notes', 'menu/notes', () => present(hero ? <NotesSheet /> : <GmNotesSheet />))}
        {hero?.game !== 'realmz' && menuEntry('Town', 'town/tavern', 'shop')}
        {hero?.game === 'crypt-master' && [
          menuEntry('End fight', 'sign/gold', () => endFight(hero.id)),
          menuEntry('New quest', 'sign/move', closing(doing(hero.id, { type: 'new-quest' }))),
        ]}
        {install.value && <Button text="Install the app" class="lit" onClick={closing(install.value)} />}
      </div>
    </Sheet>
  );
}
