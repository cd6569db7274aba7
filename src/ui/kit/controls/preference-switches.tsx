import { prefer } from '../../../app/saving/local-values';
import { phone, preferences } from '../../phone';
import { Switch } from './choices';

/** Every preference starts false, so one that `turnsOff` what its switch names is shown the other way round. */
const SWITCHES = {
  letScreenSleep: { name: 'Keep the screen awake', detail: '', turnsOff: true },
  silentBoard: { name: 'Board sounds', detail: 'for steps, blows and spells', turnsOff: true },
  readAloud: { name: 'Read to me', detail: 'each room, in this device’s own voice', turnsOff: false },
  silent: { name: 'Sound', detail: 'for a turn, a blow or a request', turnsOff: true },
  autoDefend: { name: 'Roll my defence automatically', detail: 'with the app’s dice', turnsOff: false },
};

export const PreferenceSwitches = ({ of }: { of: (keyof typeof SWITCHES)[] }): VNode => (
  <div class="stack tight">
    {of.map((key) => {
      const { name, detail, turnsOff } = SWITCHES[key];
      const isSet = preferences.value[key];
      return (
        <Switch
          text={name}
          key={key}
          on={isSet !== turnsOff}
          detail={detail}
          onChange={() => prefer(phone, key, !isSet)}
        />
      );
    })}
  </div>
);
