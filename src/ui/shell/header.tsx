import { Backpack, Dices, History, Search, Shield, Sparkles, Swords, Undo2 } from 'lucide-preact';
import { useErrorBoundary } from 'preact/hooks';
import { install } from '../../app/browser/install';
import { codeMissing, reload, update } from '../../app/browser/reloading';
import { route } from '../../app/browser/routes';
import { showRefusal } from '../../app/dispatch/refusals';
import { isOutdated } from '../../app/phone';
import { prefer } from '../../app/saving/local-values';
import { Button, IconButton, lazy, opening, Title } from '../kit/controls';
import { kindOf } from '../kit/heroes/summary';
import { recordLook, Token } from '../kit/look';
import { currentHero, head, phone, preferences, scene, storageFault, undo, unread, unreadable } from '../phone';

const ACTIONS_BETWEEN_BACKUPS = 40;
const CALM_SCREENS = ['shop', 'shrine', 'heroes', 'sheet'];

/** A good moment to interrupt: in town, on the roster or as a quest begins, and never in a fight. */
function isCalm(): boolean {
  const hero = currentHero.value;
  const fighting = scene.value.fight.round > 0 || (hero?.game === 'crypt-master' && hero.body.turn > 0);
  return (
    !fighting &&
    (!hero || CALM_SCREENS.includes(route.value.split('/')[0] ?? '') || head.value.last?.did === 'new-quest')
  );
}

function mostPressing(): VNode | undefined {
  if (storageFault.value) {
    return (
      <span role="alert">
        <a class="button warning" href="#/settings">
          Not saved<span class="unseen">. {storageFault.value}</span>
        </a>
      </span>
    );
  }
  const tryReload = (): unknown => reload(phone).then((reason) => reason && showRefusal(phone, reason));
  if (codeMissing.value || (isOutdated(phone) && !update.value))
    return <Button text="Reload" class="lit" onClick={tryReload} />;
  if (update.value) return <Button text="Update app" class="lit" onClick={update.value} />;
  if (!isCalm() || route.value === 'settings') return undefined;
  if (currentHero.value && head.value.counter - preferences.value.exportedCounter >= ACTIONS_BETWEEN_BACKUPS)
    return <Button text="Backup due" class="quiet" to="settings" />;
  if (unreadable.value.length > 0) return <Button text="Check data" class="warning" to="settings" />;
  return install.value && <Button text="Install app" class="quiet" onClick={install.value} />;
}

/** One notice at a time. It takes its room from the hero's name, so no button moves and nothing needs dismissing. */
export const Notice = (): VNode => <div class="notice">{mostPressing()}</div>;

const TABS = [
  ['play', 'Play', Shield],
  ['spells', 'Spells', Sparkles],
  ['gear', 'Gear', Backpack],
  ['table', 'Table', Swords],
  ['lookup', 'Lookup', Search],
] as const;

export const Tabs = (): VNode => (
  <nav class="tabs" aria-label="Screens">
    {TABS.map(([path, name, Icon]) => (
      <a key={path} href={`#/${path}`} aria-current={route.value.split('/')[0] === path ? 'page' : undefined}>
        <Icon size={22} />
        {name}
      </a>
    ))}
  </nav>
);

const HeroMenu = lazy(async () => (await import('./hero-menu')).HeroMenu);

const TableTitle = lazy(async () => (await import('../table/heading')).TableTitle);
const LinkStatus = lazy(async () => (await import('../table/live/link-status')).LinkStatus);

function whyNoHero(): string {
  if (isOutdated(phone)) return 'Out of date';
  if (unread.value) return 'Storage not read yet';
  return unreadable.value.some(({ raw }) => Object(raw).kind === 'hero') ? 'A hero cannot be opened' : 'No hero yet';
}

export function Header(): VNode {
  const hero = isOutdated(phone) ? undefined : currentHero.value;
  const { tableDice } = preferences.value;
  const turn = hero?.game === 'crypt-master' ? hero.body.turn : 0;
  // If the Table's code cannot be fetched, its screen says so, and the header has to stay.
  const [isUnfetched] = useErrorBoundary();
  const last = head.value.undo.at(-1);
  const toggleDice = (): unknown => prefer(phone, 'tableDice', !tableDice);
  return (
    <header>
      <button type="button" class="label who" {...opening(<HeroMenu />)}>
        <Token {...(hero ? recordLook(hero) : { emblem: 'sign/candle', colour: 'gold' })} />
        {route.value.startsWith('table') && !isUnfetched ? (
          <>
            <span class="unseen">{hero?.body.name} </span>
            <TableTitle />
          </>
        ) : (
          <Title text={hero?.body.name ?? 'Crypt Companion'}>
            <span>{hero ? kindOf(hero) : whyNoHero()}</span>
            {hero && <span class={turn > 0 ? 'unseen' : 'level'}> · level {hero.body.level}</span>}
            {turn > 0 && ` · turn ${turn}`}
          </Title>
        )}
        <span class="unseen">, menu</span>
      </button>
      <Notice />
      {phone.liveTable.value && !isUnfetched && <LinkStatus />}
      <IconButton icon={Dices} label="Table dice" aria-pressed={tableDice} onClick={toggleDice} />
      <a class="button icon" href="#/log" aria-label="Log">
        <History />
      </a>
      <IconButton icon={Undo2} label={last ? `Undo ${last.label}` : 'Undo'} aria-disabled={!last} onClick={undo} />
    </header>
  );
}
