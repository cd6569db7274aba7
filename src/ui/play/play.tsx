import './play.css';
import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { heroOf } from '../../rules/crypt-master/scene/scene';
import { Result } from '../controls/result';
import { AbilityRow } from '../creature/ability-row';
import { Attributes, CheckRow } from '../creature/checks';
import { CombatRow } from '../creature/combat-row';
import { EffectRow } from '../creature/effect-row';
import { HitPoints, Mana } from '../creature/gauges';
import { NextTurn } from '../creature/next-turn';

export function Play({ id }: { id: string }): VNode {
  const { unconfirmedHit } = heroOf(scene.value, id);
  return (
    <div class="play">
      <div class="play-state">
        <HitPoints id={id} />
        <Mana id={id} />
        <Result>
          {unconfirmedHit && (
            <button type="button" class="lit" onClick={() => act({ on: 'creature', actor: id, type: 'wounded' })}>
              It wounded
            </button>
          )}
        </Result>
      </div>
      <div class="play-controls">
        <EffectRow id={id} />
        <AbilityRow id={id} />
        <CheckRow id={id} />
        <Attributes id={id} />
        <CombatRow id={id} />
      </div>
      <NextTurn id={id} />
    </div>
  );
}
