import type { VNode } from 'preact';
import { COLOURS } from '../../../rules/crypt-master/model/vocabulary';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { capitalized } from '../../../rules/wording';
import { closing, Sheet } from '../../kit/controls/sheet';
import { Token } from '../../kit/look/emblem';
import { heroLook } from '../../kit/look/hero-look';
import { doing, scene } from '../../phone';

export function ColourSheet({ id }: { id: string }): VNode {
  const look = heroLook(heroOf(scene.value, id));
  return (
    <Sheet title="Colour" closeLabel="Cancel">
      <div class="tiles small">
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            class="two-line quiet"
            aria-pressed={colour === look.colour}
            onClick={closing(doing(id, { type: 'colour', colour }))}
          >
            <Token {...look} colour={colour} />
            {capitalized(colour)}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
