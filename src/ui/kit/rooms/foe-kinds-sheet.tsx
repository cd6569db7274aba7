import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { type FoeSource, foesFrom, sourceOf } from '../../../rules/crypt-master/book';
import type { FoeKind } from '../../../rules/crypt-master/model';
import { traitWords } from '../../../rules/crypt-master/wording/row-text';
import { refusal, result, scene } from '../../phone';
import { Sheet } from '../controls';
import { foeLook, Token } from '../look';
import { HomebrewTag } from '../rulings/rulings';

/** An open sheet hides the result from a screen reader, so this repeats its headline in the sheet. */
export function SheetNews(): VNode {
  const onOpening = useRef(result.value);
  const shown = result.value === onOpening.current ? undefined : result.value;
  return (
    <p class="muted sheet-news" aria-live="polite">
      {shown && (refusal.value ? shown.report.lines : shown.report.headline)}
    </p>
  );
}

interface Props {
  /** The kind of each foe that is already in the fight or room. */
  present?: readonly (string | undefined)[];
  place?: 'fight' | 'room';
  onAdd: (kindId: string, kind: FoeKind) => void;
  children?: ComponentChildren;
}

export function FoeKinds({ present = [], place, onAdd, children }: Props): VNode {
  const tiles = (...sources: FoeSource[]): VNode => (
    <div class="tiles foe-kinds">
      {foesFrom(scene.value.book, ...sources).map(([kindId, kind]) => {
        const count = present.filter((each) => each === kindId).length;
        return (
          <button
            key={kindId}
            type="button"
            class={count ? 'lit' : undefined}
            data-counts
            onClick={() => onAdd(kindId, kind)}
          >
            <Token {...foeLook(kindId, kind)} />
            <span class="row wrap">
              <b>
                {kind.name} <HomebrewTag of={kind} />
              </b>{' '}
              <small>
                HP {kind.stats.HP} · ATT {kind.stats.ATT} · DEF {kind.stats.DEF}
              </small>
            </span>{' '}
            <small>
              {[`class ${kind.level}${sourceOf(kindId) === 'boss' ? ' boss' : ''}`, ...traitWords(kind)].join(' · ')}
            </small>{' '}
            {count > 0 && (
              <span class="count">
                {count}
                <span class="unseen"> in the {place}</span>
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
  return (
    <>
      {tiles('book', 'homebrew')}
      {children}
      <h3>Not in the book</h3>
      {tiles('added', 'boss')}
      <details class="rulings">
        <summary>Summoned creatures</summary>
        {tiles('summoned')}
      </details>
    </>
  );
}

export const FoeKindsSheet = (props: Props): VNode => (
  <Sheet title="Add foe" topic="browse/foes" closeLabel="Done" actions={<SheetNews />}>
    <FoeKinds {...props} />
  </Sheet>
);
