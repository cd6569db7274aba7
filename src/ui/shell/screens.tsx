import type { FunctionComponent, VNode } from 'preact';
import { update } from '../../app/browser/reloading';
import { isOutdated } from '../../app/phone';
import { isInTown } from '../../rules/crypt-master/queries';
import { NewHero } from '../hero/new-hero/new-hero';
import { Play } from '../hero/play/play';
import { Button, lazy } from '../kit/controls';
import { Emblem } from '../kit/look';
import { currentHero, phone, scene, unread } from '../phone';

const Spells = lazy(async () => (await import('../hero/spells/spells')).Spells);
const Gear = lazy(async () => (await import('../hero/gear/gear')).Gear);
const FullSheet = lazy(async () => (await import('../hero/sheet/full-sheet')).FullSheet);
const Shop = lazy(async () => (await import('../hero/town/shop')).Shop);
const Rumors = lazy(async () => (await import('../editors/maker/rumors')).Rumors);
const Town = ({ id }: { id: string }): VNode => <Shop id={id} rumors={<Rumors />} />;

const PartyTown = lazy(async () => (await import('../hero/town/shop')).PartyTown);
const LiveTable = lazy(async () => (await import('../table/live/live-table')).LiveTable);
const CopySheet = lazy(async () => (await import('../hero/new-hero/copy-sheet')).CopySheet);
const Heroes = lazy(async () => (await import('../manage/roster/heroes')).Heroes);
const Log = lazy(async () => (await import('../hero/log/log')).Log);
const Tray = lazy(async () => (await import('../hero/tray/tray')).Tray);

const Settings = lazy(async () => (await import('../manage/settings/settings')).Settings);
const Receive = lazy(async () => (await import('../manage/receive/receive')).Receive);
const Table = lazy(async () => (await import('../table/table')).Table);
const GmTown = lazy(async () => (await import('../hero/town/gm-town')).GmTown);
const Join = lazy(async () => (await import('../table/live/join')).Join);
const SharedScreen = lazy(async () => (await import('../table/live/screen/shared-screen')).SharedScreen);
const Adventures = lazy(async () => (await import('../editors/adventures/adventures')).Adventures);
const Homebrew = lazy(async () => (await import('../editors/homebrew/homebrew')).Homebrew);
const Lookup = lazy(async () => (await import('../lookup/lookup')).Lookup);
const RealmzScreen = lazy(async () => (await import('../realmz/screens')).RealmzScreen);
const NewRealmzHero = lazy(async () => (await import('../realmz/screens')).NewRealmzHero);

export interface Screen {
  title: string;
  body: VNode;
  /** Whether the title shows, or is left to the tab. */
  titled?: boolean;
  /** Whether it has a place for the last result. Under any other screen, only a new one shows. */
  hasResult?: boolean;
}

const page = (title: string, body: VNode): Screen => ({ title, body, titled: true });

const notice = (title: string, text: string, link: string, to = 'play'): Screen =>
  page(
    title,
    <div class="card stack notice-card">
      <Emblem of="sign/candle" />
      <p>{text}</p>
      <Button text={link} to={to} class="primary" />
    </div>,
  );

const HERO_SCREENS = {
  play: ['Play', Play],
  spells: ['Spells', Spells],
  gear: ['Gear', Gear],
  sheet: ['Full sheet', FullSheet],
  shop: ['Town', Town],
  shrine: ['Shrine', Town],
} satisfies Record<string, [string, FunctionComponent<{ id: string }>]>;

const outdatedScreen = (): Screen =>
  page(
    'This page is out of date',
    <p class="card">
      A newer version of the app has saved your heroes, and they are safe. Tap {update.value ? 'Update app' : 'Reload'},
      above, to go on.
    </p>,
  );

function heroScreen(name: keyof typeof HERO_SCREENS): Screen {
  if (isOutdated(phone)) return outdatedScreen();
  const hero = currentHero.value;
  const [title, Body] = HERO_SCREENS[name];
  if (!hero && unread.value) {
    const text = 'This browser’s storage does not answer, so your heroes cannot be read yet. The app keeps trying.';
    return notice('Opening your heroes', text, 'Play with a new hero meanwhile', 'new');
  }
  if (!hero && Body === Town) return { title, body: <GmTown /> };
  if (!hero)
    return name === 'play'
      ? page('New hero', <NewHero />)
      : notice(title, 'This screen needs a hero.', 'Create a hero');
  const hasResult = name === 'play';
  if (hero.game === 'crypt-master') return { title, hasResult, body: <Body key={hero.id} id={hero.id} /> };
  return name === 'shop' || name === 'shrine'
    ? notice(title, 'The town belongs to Crypt Master, and this is a Realmz hero.', 'Back to the game')
    : { title, hasResult, body: <RealmzScreen key={hero.id} name={name} id={hero.id} /> };
}

export function screenAt(path: string): Screen {
  const [name = '', ...rest] = path.split('/');
  const tail = rest.join('/');
  if (Object.hasOwn(HERO_SCREENS, name)) return heroScreen(name as keyof typeof HERO_SCREENS);
  switch (name) {
    case 'lookup':
      return { title: 'Lookup', body: <Lookup address={tail} /> };
    case 'new':
      if (tail === 'realmz') return page('New Realmz hero', <NewRealmzHero />);
      return tail === 'paper' ? page('Copy my sheet', <CopySheet />) : page('New hero', <NewHero />);
    case 'heroes':
      return page('Heroes', <Heroes />);
    case 'table':
      if (isInTown(scene.value))
        return { title: 'Town', body: <PartyTown rumors={<Rumors />} liveTable={<LiveTable />} /> };
      return { title: 'Table', body: <Table selected={tail} />, hasResult: true };
    case 'adventures':
      return { title: 'Adventures', body: <Adventures address={tail} /> };
    case 'join':
      return page('Join a table', <Join key={tail} code={tail} />);
    case 'screen':
      return { title: 'Shared screen', body: <SharedScreen />, hasResult: true };
    case 'settings':
      return page('Settings', <Settings />);
    case 'receive':
      return page('Receive', <Receive code={tail} />);
    case 'homebrew':
      return page('Homebrew', <Homebrew editing={tail === 'edit'} />);
    case 'log':
      return page('Log', <Log />);
    case 'dice':
      return { ...page('Dice tray', <Tray />), hasResult: true };
    default:
      return notice('Nothing here', 'No screen has this address.', 'Back to the game');
  }
}
