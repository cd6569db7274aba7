import { go } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { capitalized, clamp, grouped } from '../../../rules/basics';
import { fittingText } from '../../../rules/crypt-master/commands/actions/town';
import type { Hero } from '../../../rules/crypt-master/model';
import { dueALevel, fundsOf, isDead, isOfferedLevels, SUGGESTED_LEVELS } from '../../../rules/crypt-master/queries';
import { partyShares, pooling, standInFor, totalOfShares } from '../../../rules/crypt-master/queries/spoils';
import {
  bestInPack,
  bestPurchase,
  discountText,
  priceFor,
  raisingPrice,
} from '../../../rules/crypt-master/queries/wares';
import { classOf, heroOf, isHere, nameOf, type Scene } from '../../../rules/crypt-master/scene';
import { Button, present } from '../../kit/controls';
import { LevelUpSheet } from '../../kit/heroes/level-up';
import { offerStandIn } from '../../kit/heroes/stand-in';
import { CreatureToken } from '../../kit/look';
import { doing, phone, scene } from '../../phone';

// One hero in town, with the one thing that is most worth doing for them.

interface Errand {
  /** Why, in the hero's row. */
  reason: string;
  verb: string;
  /** What a screen reader gets between the verb and the hero's name. */
  about?: string;
  price?: number;
  look?: 'primary' | 'lit';
  run: () => unknown;
}

function forTheDead(now: Scene, id: string): Errand {
  const hero = heroOf(now, id);
  const price = raisingPrice(now.book, hero);
  const party = Math.max(0, price - hero.gold);
  const short = party - totalOfShares(partyShares(now, id, party));
  const run = doing(id, { type: 'raise', shares: [], party });
  if (short <= 0) return { reason: 'dead', verb: 'Raise', price, look: 'primary', run };
  const reason = `dead, and ${grouped(short)} GP short of a raising`;
  return standInFor(now, id) || hero.hiredBy
    ? { reason, verb: 'Shrine', run: visiting(id, 'shrine') }
    : { reason, verb: 'Stand-in', about: 'for', look: 'lit', run: () => offerStandIn(id) };
}

const visiting = (id: string, path: string) => async (): Promise<void> => {
  await switchHero(phone, id);
  go(path);
};

function errandOf(now: Scene, id: string): Errand {
  const [{ book }, hero] = [now, heroOf(now, id)];
  if (isDead(now, id)) return forTheDead(now, id);
  const levelUp = (): void => present(<LevelUpSheet id={id} />);
  if (dueALevel(now).includes(id))
    return { reason: `ready for level ${hero.level + 1}`, verb: 'Level up', look: 'primary', run: levelUp };
  const browse = { verb: 'Shop', about: 'for', run: visiting(id, 'shop') };
  if (hero.hiredBy) return { ...browse, reason: `with ${nameOf(now, hero.hiredBy)}, for one quest` };
  const carried = bestInPack(book, hero);
  const ware = carried ?? bestPurchase(book, hero, fundsOf(now, id));
  if (!ware) {
    const [, next] = bestPurchase(book, hero, Infinity) ?? [];
    const goal = next && `saving for ${next.name}, at ${grouped(priceFor(book, hero, next))} GP`;
    return { ...browse, reason: goal ?? 'well equipped' };
  }
  const [item, thing] = ware;
  const offer = { reason: `${thing.name}: ${fittingText(now, id, item, thing)}`, about: `${thing.name} for` };
  if (carried) return { ...offer, verb: 'Equip', look: 'lit', run: doing(id, { type: 'equip', item, worn: true }) };
  const price = priceFor(book, hero, thing);
  const verb = pooling(now, id, price).asked.length > 0 ? 'Pool' : 'Buy';
  const reason = [offer.reason, discountText(book, hero, thing)].filter(Boolean).join(' · ');
  return { ...offer, reason, verb, price, run: doing(id, { type: 'buy', item, pooled: true }) };
}

/** How far the hero has come from this level to the next, if the table has levels or is still offered them. */
function progressOf(now: Scene, { level, exp }: Hero): number | undefined {
  const { thresholds } = isOfferedLevels(now) ? SUGGESTED_LEVELS : now.book;
  const [from = 0, to] = [thresholds[level - 2], thresholds[level - 1]];
  return to && clamp((exp - from) / (to - from), 0, 1);
}

export function PartyRow({ id }: { id: string }): VNode {
  const now = scene.value;
  const hero = heroOf(now, id);
  const errand = isHere(now, id) ? errandOf(now, id) : undefined;
  const progress = hero.hiredBy ? undefined : progressOf(now, hero);
  return (
    <li class="line party-row">
      <CreatureToken id={id} />
      <p class="label">
        <span>
          <b>{hero.name}</b> <small>{`${classOf(now.book, hero)?.name} ${hero.level}`}</small>
        </span>
        <small>
          {capitalized(errand?.reason ?? (isDead(now, id) ? 'dead' : `${grouped(hero.gold)} GP, on another phone`))}
        </small>
        {progress !== undefined && (
          <span
            class="bar"
            role="progressbar"
            aria-label={`${hero.name}’s EXP toward the next level`}
            aria-valuenow={Math.round(100 * progress)}
            style={{ '--full': progress }}
          />
        )}
      </p>
      {errand && (
        <Button
          key={errand.verb}
          text={errand.verb}
          about={[errand.about, hero.name].filter(Boolean).join(' ')}
          detail={errand.price && `${grouped(errand.price)} GP`}
          class={`verb ${errand.look ?? ''}`}
          onClick={errand.run}
        />
      )}
    </li>
  );
}
