import { capitalized } from '../../../rules/basics';
import { COLOURS } from '../../../rules/crypt-master/model';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { closing, Sheet } from '../../kit/controls';
import { heroLook, Token } from '../../kit/look';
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
