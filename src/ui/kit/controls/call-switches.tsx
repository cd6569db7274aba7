import type { VNode } from 'preact';
import { prefer } from '../../../app/saving/local-values';
import { phone, preferences } from '../../phone';
import { Switch } from './choices';

export function CallSwitches(): VNode {
  const { silent, autoDefend } = preferences.value;
  return (
    <div class="stack tight">
      <Switch on={!silent} detail="for a turn, a blow or a request" onChange={(on) => prefer(phone, 'silent', !on)}>
        Sound
      </Switch>
      <Switch on={autoDefend} detail="with the app’s dice" onChange={(on) => prefer(phone, 'autoDefend', on)}>
        Roll my defence automatically
      </Switch>
    </div>
  );
}
