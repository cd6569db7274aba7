import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { records, recordsOf, result } from '../../app/phone';
import { allFoes } from '../../rules/crypt-master/scene/all-foes';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { foeAt, foeIds, lurkerIds } from '../../rules/crypt-master/scene/scene';
import { traitWords } from '../../rules/crypt-master/wording/row-text';
import { counted } from '../../rules/wording';
import { HomebrewTag } from '../cards/homebrew-tag';
import { closing, Sheet } from '../controls/sheet';
import { foeLook } from '../look/creature-look';
import { Token } from '../look/emblem';

/** A sheet that stays open hides the result from a screen reader, so it repeats the news itself. */
export function SheetNews(): VNode {
  const onOpening = useRef(result.value);
  const shown = result.value === onOpening.current ? undefined : result.value;
  return (
    <p class="muted sheet-news" aria-live="polite">
      {shown && (shown.refused ? shown.report.lines : shown.report.headline)}
    </p>
  );
}

function Encounters(): VNode | null {
  const encounters = recordsOf(records.value, 'encounter').filter(({ hidden }) => !hidden);
  if (encounters.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>Saved encounters</h3>
      <ul class="stack tight">
        {encounters.map(({ id, body: { name, foes } }) => (
          <li key={id} class="line">
            <span class="label">
              <b>{name}</b> <small>{counted(foes.length, 'foe')}</small>
            </span>
            <button type="button" class="outline" onClick={() => act({ on: 'phone', type: 'delete', id })}>
              Delete<span class="unseen"> {name}</span>
            </button>
            <button type="button" onClick={closing(() => act({ on: 'fight', type: 'start-encounter', foes }))}>
              Start<span class="unseen"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AddFoeSheet(): VNode {
  const now = scene.value;
  const present = [...foeIds(now), ...lurkerIds(now)].map((id) => foeAt(now, id)?.kindId);
  return (
    <Sheet title="Add foe" topic="browse/foes" closeLabel="Done" actions={<SheetNews />}>
      <div class="tiles foe-kinds">
        {onOffer(allFoes(now.book)).map(([kindId, kind]) => {
          const count = present.filter((each) => each === kindId).length;
          return (
            <button
              key={kindId}
              type="button"
              class={count ? 'lit' : undefined}
              data-counts
              onClick={() => act({ on: 'fight', type: 'add-foe', kindId })}
            >
              <Token {...foeLook(kindId, kind)} />
              <span>
                {kind.name} <HomebrewTag of={kind} />
              </span>{' '}
              <small>
                HP {kind.stats.HP} · ATT {kind.stats.ATT} · DEF {kind.stats.DEF}
              </small>{' '}
              <small>{[`class ${kind.level}`, ...traitWords(kind)].join(' · ')}</small>{' '}
              {count > 0 && (
                <span class="count">
                  {count}
                  <span class="unseen"> in the fight</span>
                </span>
              )}
            </button>
          );
        })}
      </div>
      <Encounters />
    </Sheet>
  );
}
