import type { VNode } from 'preact';
import { prefer } from '../../app/saving/local-values';
import { Switch } from '../controls/choices';
import { phone, preferences } from '../phone';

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
