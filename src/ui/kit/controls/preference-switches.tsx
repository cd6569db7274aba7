import { prefer } from '../../../app/saving/local-values';
import { phone, preferences } from '../../phone';
import { Switch } from './choices';

/** Every preference starts false, so one that `turnsOff` what its switch names is shown the other way round. */
const SWITCHES = {
  letScreenSleep: { text: 'Keep the screen awake', detail: '', turnsOff: true },
  silentBoard: { text: 'Board sounds', detail: 'for steps, blows and spells', turnsOff: true },
  readAloud: { text: 'Read to me', detail: 'each room, in this device’s own voice', turnsOff: false },
  silent: { text: 'Sound', detail: 'for a turn, a blow or a request', turnsOff: true },
  autoDefend: { text: 'Roll my defence automatically', detail: 'with the app’s dice', turnsOff: false },
};

export const PreferenceSwitches = ({ of }: { of: (keyof typeof SWITCHES)[] }): VNode => (
  <div class="stack tight">
    {of.map((key) => {
      const [{ turnsOff, ...words }, isSet] = [SWITCHES[key], preferences.value[key]];
      return <Switch key={key} {...words} on={isSet !== turnsOff} onChange={() => prefer(phone, key, !isSet)} />;
    })}
  </div>
);
