import type { VNode } from 'preact';
import { isIphoneTab } from '../../../app/browser/install';
import { Field, Fields, Form } from '../../kit/forms/fields';
import { NAMES } from '../../kit/heroes/names';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { heroLook } from '../../kit/look/hero-look';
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
      <div class="tiles other-ways">
        {roster.value.length === 0 && <PlayNow detail="no GM" />}
        <a class="button quiet" href="#/new/paper">
          Copy my sheet
        </a>
        <a class="button quiet" href="#/settings">
          Restore a backup
        </a>
        <a class="button quiet" href="#/table">
          I'm the GM
        </a>
      </div>
      <div class="columns new-hero">
        <div class="stack tight">
          <div class="row wrap naming" data-names={NAMES.join(' ')}>
            <Field of={basics.inputs.name} />
            <a class="button quiet" href="#/lookup/rule/how-to-play">
              How to play
            </a>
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
          <a class="button other-game" href="#/new/realmz">
            Realmz hero, for the other game
          </a>
        </div>
      </div>
    </Form>
  );
}
