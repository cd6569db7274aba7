import { isIphoneTab } from '../../../app/browser/install';
import { Button } from '../../kit/controls';
import { Field, Fields, Form } from '../../kit/forms/fields';
import { NAMES } from '../../kit/heroes/names';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { heroLook } from '../../kit/look';
import { PlayNow } from '../../kit/rooms/play-now-button';
import { roster } from '../../phone';
import { basics, create, origin, useKeptBasics } from './draft';
import { Preview } from './preview';

export function NewHero(): VNode {
  useKeptBasics();
  return (
    <Form submit="Create hero" onSubmit={create}>
      {isIphoneTab() && roster.value.length === 0 && (
        <p class="card" data-iphone-tab>
          <b>Install first:</b> tap Share, then Add to Home Screen. Safari erases what a site has stored after a week
          without a visit, so <a href="#/settings">back up</a> as well.
        </p>
      )}
      <div class="tiles small">
        {roster.value.length === 0 && <PlayNow detail="no GM" />}
        <Button text="Copy my sheet" class="quiet" to="new/paper" />
        <Button text="Restore a backup" class="quiet" to="settings" />
        <Button text="I'm the GM" class="quiet" to="table" />
      </div>
      <div class="tiles new-hero">
        <div class="stack tight">
          <div class="row wrap naming" data-names={NAMES.join(' ')}>
            <Field of={basics.inputs.name} />
            <Button text="How to play" class="quiet" to="lookup/rule/how-to-play" />
          </div>
          <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
        </div>
        <div class="stack tight">
          <section
            class="card tinted stack tight preview"
            aria-label="Preview"
            data-colour={heroLook(origin.value).colour}
          >
            <Preview origin={origin.value} />
          </section>
          <AlignmentRadios value={origin.value} onChange={(value) => (origin.value = value)} />
          <Fields of={{ level: basics.inputs.level, gold: basics.inputs.gold }} />
          <Button text="Realmz hero, for the other game" class="lesser" to="new/realmz" />
        </div>
      </div>
    </Form>
  );
}
