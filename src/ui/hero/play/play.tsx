import type { VNode } from 'preact';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { foeIds, heroIds, heroOf } from '../../../rules/crypt-master/scene/scene';
import { AbilityRow } from '../../kit/creature/ability-row';
import { Attributes, CheckRow } from '../../kit/creature/checks';
import { CombatRow } from '../../kit/creature/combat-row';
import { EffectRow } from '../../kit/creature/effect-row';
import { HitPoints, Mana } from '../../kit/creature/gauges';
import { LevelUpButton } from '../../kit/heroes/level-up-button';
import { followUp, Result } from '../../kit/result/result';
import { TurnButton } from '../../kit/turn/turn-button';
import { doing, scene } from '../../phone';
import { Fortune } from './fortune';
import { Recap } from './recap';

export function Play({ id }: { id: string }): VNode {
  const hero = heroOf(scene.value, id);
  // A linked GM's phone sends word of the wound by itself.
  const unconfirmedHit =
    hero.unconfirmedHit && !(scene.value.host?.inReach && scene.value.remote.has(hero.unconfirmedHit.target ?? ''));
  const dead = isDead(scene.value, id);
  const foes = foeIds(scene.value).length > 0;
  const fighting = foes || hero.turn > 0;
  const isAlone = !foes && heroIds(scene.value).length === 1;
  return (
    <div class={dead ? 'play fallen' : 'play'}>
      <div class="play-state">
        <HitPoints id={id} />
        <Mana id={id} />
        <Result hero={id} lead={<Recap />}>
          {dead ? (
            <a class="button primary" href="#/shrine">
              Shrine
            </a>
          ) : (
            unconfirmedHit && followUp('It wounded', doing(id, { type: 'wounded' }))
          )}
          <LevelUpButton />
        </Result>
      </div>
      <div class="play-hand">
        <div class="play-controls">
          <div class={fighting && isAlone ? 'fortune vacant' : 'fortune row'}>
            <Fortune id={id} fighting={fighting} />
          </div>
          <EffectRow id={id} />
          <AbilityRow id={id} />
          <CheckRow id={id} />
          <Attributes id={id} />
        </div>
        <CombatRow id={id} />
      </div>
      <TurnButton hero={id} />
    </div>
  );
}
