import { dangerFault } from '../../../app/adventures/dangers';
import { clamp, grouped, listed, percent } from '../../../rules/basics';
import { type Hero, MOST_COMBATANTS } from '../../../rules/crypt-master/model';
import { prefersScreen } from '../../../rules/crypt-master/scene';
import { bandOf } from '../../../rules/crypt-master/simulator/balance';
import type { Danger } from '../../../rules/crypt-master/simulator/danger';
import { FOE_TACTICS } from '../../../rules/crypt-master/tactics/foes';
import { HERO_TACTICS } from '../../../rules/crypt-master/tactics/heroes';
import { scene } from '../../phone';

/** A sample never proves 0% or 100%, so neither is shown. */
const estimate = (chance: number): string => percent(clamp(chance, 0.001, 0.999));

export function Odds({ danger, full }: { danger?: Danger | null; full?: boolean }): VNode {
  const classes = full ? 'odds full' : 'odds';
  if (!danger) {
    const waiting = dangerFault.value
      ? 'The odds could not be worked out. Reload to try again.'
      : 'Playing this fight out…';
    const crowded = `Too many for one fight, which holds ${MOST_COMBATANTS}, so some will wait for the next.`;
    return (
      <div class={classes}>
        <small>{danger === null ? crowded : waiting}</small>
      </div>
    );
  }
  const { wins, death, damage, rounds, fights, margin } = danger;
  const band = bandOf(danger);
  return (
    <div class={classes} data-band={band} style={{ '--wins': wins, '--unharmed': Math.min(wins, 1 - death) }}>
      <p class="row">
        <b class="grow">Party wins {percent(wins)}</b> <span class="tag">{band}</span>
      </p>
      <span class="odds-bar" />
      <small>
        Someone dies {estimate(death)} · {damage.toFixed(1)} damage to the party
      </small>
      {full && (
        <small>
          {rounds.toFixed(1)} rounds · ±{Math.ceil(margin * 100)} points after {grouped(fights)} fights
        </small>
      )}
    </div>
  );
}

export function Assumptions({ party, sample }: { party: readonly Hero[]; sample: boolean }): VNode {
  const names = listed(party.map(({ name }) => name));
  const { guests } = scene.value.fight;
  return (
    <small>
      <b>The odds</b> come from playing each fight many times with{' '}
      {sample
        ? `a sample party of new heroes (${names}), as no living hero is on this phone or linked to it`
        : `${names}, with the hit points and mana that they have now`}
      . {guests.length > 0 && `Not counted, having no sheet here: ${listed(guests.map(({ name }) => name))}. `}
      {HERO_TACTICS} {FOE_TACTICS}{' '}
      {!prefersScreen(scene.value) && 'Everyone is in sight and in reach, and an area spell catches one. '}Traps are not
      counted.
    </small>
  );
}
