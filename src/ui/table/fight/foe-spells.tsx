import type { Foe, Spell } from '../../../rules/crypt-master/model';
import { spellsKnown } from '../../../rules/crypt-master/queries';
import { Sheet } from '../../kit/controls';
import { SpellRow } from '../../kit/creature/spell-row';
import { book } from '../../phone';

const isHostile = ({ target }: Spell): number => Number(target === 'foe' || target === 'foes');

/** A foe casts in a fight, so the spells that it can aim at the heroes come first. */
export const FoeSpells = ({ id, foe }: { id: string; foe: Foe }): VNode => (
  <Sheet title={`${foe.name} casts, with ${foe.mana} mana`}>
    <ul class="stack tight">
      {spellsKnown(book.value, foe)
        .sort(([, a], [, b]) => isHostile(b) - isHostile(a))
        .map(([key, spell]) => (
          <SpellRow key={key} caster={id} id={key} spell={spell} />
        ))}
    </ul>
  </Sheet>
);
