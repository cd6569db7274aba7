import type { FunctionComponent, VNode } from 'preact';
import { currentHero } from '../../app/heroes';
import { lazy } from '../controls/lazy';
import { NewHero } from '../new-hero/new-hero';
import { Play } from '../play/play';

const Spells = lazy(async () => (await import('../spells/spells')).Spells);
const Gear = lazy(async () => (await import('../gear/gear')).Gear);
const FullSheet = lazy(async () => (await import('../sheet/full-sheet')).FullSheet);
const Shop = lazy(async () => (await import('../town/shop')).Shop);
const Shrine = lazy(async () => (await import('../town/shrine')).Shrine);
const CopySheet = lazy(async () => (await import('../new-hero/copy-sheet')).CopySheet);
const Heroes = lazy(async () => (await import('../heroes/heroes')).Heroes);
const Log = lazy(async () => (await import('../log/log')).Log);
const Tray = lazy(async () => (await import('../tray/tray')).Tray);

export interface Screen {
  title: string;
  body: VNode;
  /** Whether the title shows, or is left to the tab. */
  titled?: boolean;
  /** Where the last result goes: in the screen itself, always under it, or under it once there is a new one. */
  result: 'own' | 'docked' | 'when-new';
}

const page = (title: string, body: VNode, result: Screen['result'] = 'when-new'): Screen => ({
  title,
  body,
  result,
  titled: true,
});

const notice = (title: string, text: string, link: string): Screen =>
  page(
    title,
    <div class="card stack">
      <p>{text}</p>
      <a class="button primary" href="#/play">
        {link}
      </a>
    </div>,
  );

const HERO_SCREENS = {
  play: ['Play', Play],
  spells: ['Spells', Spells],
  gear: ['Gear', Gear],
  sheet: ['Full sheet', FullSheet],
  shop: ['Town', Shop],
  shrine: ['Shrine', Shrine],
} satisfies Record<string, [string, FunctionComponent<{ id: string }>]>;

function heroScreen(name: keyof typeof HERO_SCREENS): Screen {
  const hero = currentHero.value;
  const [title, Body] = HERO_SCREENS[name];
  if (!hero)
    return name === 'play'
      ? page('New hero', <NewHero />)
      : notice(title, 'This screen needs a hero.', 'Create a hero');
  return { title, body: <Body key={hero.id} id={hero.id} />, result: name === 'play' ? 'own' : 'docked' };
}

export function screenAt(path: string): Screen {
  const [name = '', ...rest] = path.split('/');
  const tail = rest.join('/');
  switch (name) {
    case 'play':
    case 'spells':
    case 'gear':
    case 'sheet':
    case 'shop':
    case 'shrine':
      return heroScreen(name);
    case 'new':
      return tail === 'paper' ? page('Copy my sheet', <CopySheet />) : page('New hero', <NewHero />);
    case 'heroes':
      return page('Heroes', <Heroes />, 'docked');
    case 'log':
      return page('Log', <Log />);
    case 'dice':
      return page('Dice tray', <Tray />, 'own');
    default:
      return notice('Nothing here', 'No screen has this address.', 'Back to the game');
  }
}
