import type { VNode } from 'preact';
import { version } from '../../../../package.json';
import { update } from '../../../app/browser/reloading';
import { THEMES } from '../../../app/preferences';
import { prefer } from '../../../app/saving/local-values';
import { capitalized } from '../../../rules/wording';
import { Block } from '../../kit/controls/block';
import { Button } from '../../kit/controls/button';
import { PreferenceSwitches } from '../../kit/controls/preference-switches';
import { Radios } from '../../kit/controls/radios';
import { HouseRules } from '../../kit/rulings/house-rules';
import { phone, preferences } from '../../phone';
import { Backups } from '../backups/backups';
import { EarlierCopies } from '../backups/earlier-copies';
import { Installing, Persistence, StorageFault, UnreadableRecords } from '../backups/storage';
import { ServerFields } from './server-fields';

export function Settings(): VNode {
  const { theme } = preferences.value;
  return (
    <div class="blocks">
      <Block title="Backups">
        <StorageFault />
        <Backups />
      </Block>
      <UnreadableRecords />
      <EarlierCopies />
      <Block title="This phone">
        <Persistence />
        <Installing />
      </Block>
      <div class="stack tight">
        <Radios
          legend="Theme"
          width={5}
          choices={THEMES.map((id) => ({ id, label: capitalized(id) }))}
          value={theme}
          onChange={(id) => prefer(phone, 'theme', id)}
        />
        <PreferenceSwitches of={['letScreenSleep', 'silentBoard', 'readAloud']} />
      </div>
      <Block title="House rules">
        <HouseRules />
        <Button text="Homebrew and sharing" to="homebrew" />
      </Block>
      <Block title="Live table">
        <PreferenceSwitches of={['silent', 'autoDefend']} />
        <ServerFields />
      </Block>
      <Block title="About">
        <small>
          Crypt Companion {version}. No account and no server: nothing leaves this phone unless you export it, or host
          or join a table. Crypt Master belongs to its author, and Realmz to Fantasoft.
        </small>
        <small>
          The emblems are by Lorc, Delapouite and the other artists of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, simplified and recoloured.
        </small>
        {update.value && <small>A new version is ready. It waits until you tap Update app.</small>}
      </Block>
    </div>
  );
}
