import type { VNode } from 'preact';
import { install } from '../../app/browser/install';
import { codeMissing, reload, update } from '../../app/browser/reloading';
import { route } from '../../app/browser/routes';
import { showRefusal } from '../../app/dispatch/refusals';
import { isOutdated } from '../../app/phone';
import { Button } from '../kit/controls/button';
import { currentHero, head, phone, preferences, scene, storageFault, unreadable } from '../phone';

const ACTIONS_BETWEEN_BACKUPS = 40;
const CALM_SCREENS = ['shop', 'shrine', 'heroes', 'sheet'];

/** A good moment to interrupt: in town, on the roster or as a quest begins, and never in a fight. */
function isCalm(): boolean {
  const hero = currentHero.value;
  const fighting = scene.value.fight.round > 0 || (hero?.game === 'crypt-master' && hero.body.turn > 0);
  return (
    !fighting &&
    (!hero || CALM_SCREENS.includes(route.value.split('/')[0] ?? '') || head.value.last?.did === 'new-quest')
  );
}

function mostPressing(): VNode | undefined {
  if (storageFault.value) {
    return (
      <span role="alert">
        <a class="button warning" href="#/settings">
          Not saved<span class="unseen">. {storageFault.value}</span>
        </a>
      </span>
    );
  }
  if (codeMissing.value || (isOutdated(phone) && !update.value))
    return (
      <Button
        text="Reload"
        class="lit"
        onClick={() => reload(phone).then((reason) => reason && showRefusal(phone, reason))}
      />
    );
  if (update.value) return <Button text="Update app" class="lit" onClick={update.value} />;
  if (!isCalm() || route.value === 'settings') return undefined;
  if (currentHero.value && head.value.counter - preferences.value.exportedCounter >= ACTIONS_BETWEEN_BACKUPS) {
    return <Button text="Backup due" class="quiet" to="settings" />;
  }
  if (unreadable.value.length > 0) return <Button text="Check data" class="warning" to="settings" />;
  return install.value && <Button text="Install app" class="quiet" onClick={install.value} />;
}

/** One notice at a time. It takes its room from the hero's name, so no button moves and nothing needs dismissing. */
export const Notice = (): VNode => <div class="notice">{mostPressing()}</div>;
