import { canDieNextTurn, isDead } from '../../../rules/crypt-master/queries';
import { foeIds, heroOf } from '../../../rules/crypt-master/scene/scene';
import { curesOf } from '../../../rules/crypt-master/wording/ticker-text';
import { Button, PlayControls } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { Attributes, CheckRow, CombatRow } from '../../kit/creature/combat-row';
import { EffectRow } from '../../kit/creature/effect-row';
import { Vitals } from '../../kit/creature/gauges';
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
  const fighting = foeIds(scene.value).length > 0 || hero.turn > 0;

  const [cure] = dead ? [] : curesOf(scene.value, id);
  const isUrgent = cure !== undefined && canDieNextTurn(scene.value, id);
  return (
    <div class="stack tight play">
      <div class="stack tight play-state">
        <Vitals id={id} />
        <EffectRow id={id} />
        <Result hero={id} lead={<Recap />}>
          {dead ? (
            <Button text="Shrine" class="primary" to="shrine" />
          ) : (
            unconfirmedHit && followUp('It wounded', doing(id, { type: 'wounded' }))
          )}
          {cure && (
            <Button
              text={cure.label}
              class={isUrgent ? 'primary' : 'lit'}
              onClick={doing(id, { type: 'use', item: cure.item })}
            />
          )}
          <LevelUpButton />
        </Result>
      </div>
      <PlayControls>
        <div class="fortune row wrap">
          <Fortune id={id} fighting={fighting} />
        </div>
        <CheckRow id={id} />
        <Attributes id={id} />
        <CombatRow id={id} />
        <AbilityRow id={id} />
      </PlayControls>
      <TurnButton hero={id} unlit={isUrgent} />
    </div>
  );
}
