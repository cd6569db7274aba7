import { Flag } from 'lucide-preact';
import { switchHero } from '../../../app/hero-in-hand';
import { clamp, grouped } from '../../../rules/basics';
import { healthText } from '../../../rules/crypt-master/commands/changes/health';
import { endsTableFight, isDead } from '../../../rules/crypt-master/queries';
import { foeIds, heroOf, isHeroAt, nameOf } from '../../../rules/crypt-master/scene';
import { fromTheTurn } from '../../../rules/crypt-master/turn/order';
import { hasTheTurn } from '../../../rules/crypt-master/turn/state';
import { Button, lazy, present } from '../../kit/controls';
import { CreaturePips, CreatureToken, Emblem } from '../../kit/look';
import { phone, scene } from '../../phone';
import { othersThan, Purse } from '../gear/purse';

const RewardSheet = lazy(async () => (await import('../gear/reward-sheet')).RewardSheet);
const ExpSheet = lazy(async () => (await import('../sheet/full-sheet')).ExpSheet);

function Experience({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const { exp, level } = heroOf(scene.value, id);
  const [from = 0, next] = [book.thresholds[level - 2], book.thresholds[level - 1]];
  return (
    <button type="button" class="experience" onClick={() => present(<ExpSheet id={id} />)}>
      <Emblem of="sign/level" />
      <span class="unseen">Experience: </span>
      {grouped(exp)} EXP
      {next !== undefined && (
        <span class="bar" style={{ '--full': clamp((exp - from) / (next - from), 0, 1) }}>
          <span class="unseen"> of {grouped(next)}</span>
        </span>
      )}
    </button>
  );
}

/** More than fit in the row on any screen. */
const MOST_TOKENS = 16;

/** Who still stands, starting with whoever has the turn. A linked ally who has fallen stays in view. */
function LineUp({ hero }: { hero: string }): VNode {
  const now = scene.value;
  const order = fromTheTurn(now);
  const standing = order.filter((id) => !isDead(now, id));
  const allies = order.filter((id) => isHeroAt(now, id) && now.remote.has(id));
  // Linked allies come first, so that a crowd of foes never hides them.
  const shown = new Set([...allies, ...standing.filter((id) => id !== hero || allies.length === 0)]);
  const health = allies.map((id) => `. ${nameOf(now, id)}: ${healthText(now, id)}`).join('');
  return (
    <a class="company line-up" href="#/table" aria-label={`The fight: ${standing.length} standing${health}`}>
      {[...shown].slice(0, MOST_TOKENS).map((id) => (
        <span key={id} class={hasTheTurn(now, id) ? 'acting' : undefined}>
          <CreatureToken id={id} />
          <CreaturePips id={id} />
        </span>
      ))}
    </a>
  );
}

/** The other heroes on this phone, each a tap away. They are `named` when they have the row to themselves. */
function Party({ id, named }: { id: string; named: boolean }): VNode | null {
  const others = othersThan(id);
  if (others.length === 0) return null;
  return (
    <div class="company scroller">
      {others.map((other) => (
        <button
          key={other}
          type="button"
          class={named ? 'named' : 'icon'}
          aria-label={`Switch to ${nameOf(scene.value, other)}`}
          onClick={() => switchHero(phone, other)}
        >
          <CreatureToken id={other} />
          {named && <small>{nameOf(scene.value, other)}</small>}
        </button>
      ))}
    </div>
  );
}

/** The foes are on no phone that this one knows of, so only the player can say that the fight is over. */
const isOnPaper = (id: string): boolean =>
  !scene.value.host && foeIds(scene.value).length === 0 && !endsTableFight(scene.value, id);

/** Who is with the hero and, between fights, what the hero has won. */
export const Fortune = ({ id, fighting }: { id: string; fighting: boolean }): VNode => (
  <>
    {fighting && isOnPaper(id) && (
      <Button icon={Flag} text="End fight" class="end-fight" opens={<RewardSheet id={id} />} />
    )}
    {!fighting && <Purse id={id} />}
    {!fighting && <Experience id={id} />}
    {foeIds(scene.value).length === 0 && <Party id={id} named={fighting} />}
    {foeIds(scene.value).length + scene.value.remote.size > 0 && <LineUp hero={id} />}
  </>
);
