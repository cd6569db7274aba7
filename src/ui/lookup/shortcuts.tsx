import { shortcutsOf } from '../../rules/crypt-master/reference/shortcuts';
import type { Entry } from '../../rules/reference/entry';
import { act, currentHero, modifier, scene } from '../phone';

const DOORS: Record<string, string> = {
  'town/tavern': '#/shop/tavern',
  'town/armory': '#/shop/armory',
  'town/mage-guild': '#/shop/guild',
  'town/shrine': '#/shrine',
};

/** What the current hero can do with an entry. */
export function Shortcuts({ entry }: { entry: Entry }): VNode | null {
  const hero = currentHero.value;
  if (hero?.game !== 'crypt-master' || entry.game !== hero.game) return null;
  const offers = shortcutsOf(scene.value, hero.id, entry.id, modifier.value);
  const door = DOORS[entry.id];
  if (offers.length === 0 && !door) return null;
  return (
    <div class={offers.length > 1 ? 'offers tiles' : 'offers row'}>
      {offers.map(({ label, detail, action }) =>
        action ? (
          <button key={label} type="button" onClick={() => act({ on: 'creature', actor: hero.id, ...action })}>
            {label} <small>{detail}</small>
          </button>
        ) : (
          <p key={label}>{label}</p>
        ),
      )}
      {door && (
        <a class="button" href={door}>
          Visit the {entry.title}
        </a>
      )}
    </div>
  );
}
