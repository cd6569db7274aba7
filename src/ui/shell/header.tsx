import { ChevronDown, Dices, History, Undo2 } from 'lucide-preact';
import { isOutdated } from '../../app/phone';
import { prefer } from '../../app/saving/local-values';
import { IconButton, lazy, present } from '../kit/controls';
import { kindOf } from '../kit/heroes/summary';
import { recordLook, Token } from '../kit/look';
import { currentHero, head, phone, preferences, undo, unread, unreadable } from '../phone';
import { Notice } from './notice';

const HeroMenu = lazy(async () => (await import('./hero-menu')).HeroMenu);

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
  const last = head.value.undo.at(-1);
  return (
    <header>
      <button type="button" class="label who" aria-haspopup="dialog" onClick={() => present(<HeroMenu />)}>
        <Token {...(hero ? recordLook(hero) : { emblem: 'sign/candle', colour: 'gold' })} />
        <span class="row">
          <b class={hero ? undefined : 'app-name'}>{hero?.body.name ?? 'Crypt Companion'}</b> <ChevronDown size={18} />
        </span>{' '}
        <small>
          <span>{hero ? kindOf(hero) : whyNoHero()}</span>
          {hero && <span class={turn > 0 ? 'unseen' : 'level'}> · level {hero.body.level}</span>}
          {turn > 0 && ` · turn ${turn}`}
        </small>
        <span class="unseen">, menu</span>
      </button>
      <Notice />
      {phone.liveTable.value && <LinkStatus />}
      <IconButton
        icon={Dices}
        label="Table dice"
        aria-pressed={tableDice}
        onClick={() => prefer(phone, 'tableDice', !tableDice)}
      />
      <a class="button icon" href="#/log" aria-label="Log">
        <History />
      </a>
      <IconButton icon={Undo2} label={last ? `Undo ${last.label}` : 'Undo'} aria-disabled={!last} onClick={undo} />
    </header>
  );
}
