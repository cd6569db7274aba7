import { useEffect, useState } from 'preact/hooks';
import { amend, type Placed } from '../../../app/adventures/adventures';
import { findFoes } from '../../../app/adventures/dangers';
import { newId, rollDie } from '../../../app/random';
import { listed } from '../../../rules/basics';
import type { Hero } from '../../../rules/crypt-master/model';
import type { Difficulty } from '../../../rules/crypt-master/simulator/balance';
import type { Filled } from '../../../rules/crypt-master/simulator/fill';
import { foesText } from '../../../rules/crypt-master/wording/room-text';
import { dismiss, OptionButton, Sheet } from '../../kit/controls';
import { book, phone } from '../../phone';

const RISKS: Record<Difficulty, string> = {
  Easy: 'a death is unlikely',
  Fair: 'someone dies in about 1 fight in 6',
  Hard: 'someone dies in about 2 fights in 5',
};

export function FillSheet({ party, ...placed }: Placed & { party: readonly Hero[] }): VNode {
  const { foes, dark } = placed.room;
  const [band, setBand] = useState<Difficulty>();
  const [problem, setProblem] = useState('');
  useEffect(() => {
    if (!band) return undefined;
    const done = (filled?: Filled): void => {
      if (!filled?.added.length) {
        setBand(undefined);
        setProblem(
          filled
            ? `It is ${filled.band} already, so nothing was added.`
            : 'That could not be worked out. Reload to try again.',
        );
        return;
      }
      dismiss();
      const how = filled.band === band ? band : `${filled.band}, the nearest to ${band}`;
      const added = filled.added.map((foe) => ({ ...foe, id: newId() }));
      amend(phone, placed, `Add ${foesText(added)}: ${how}`, { foes: [...foes, ...added] });
    };
    return findFoes({ matchup: { book: book.value, party, foes, dark }, band, seed: rollDie(1e6) }, done);
  }, [band]);
  return (
    <Sheet title="Fill this room" closeLabel="Cancel">
      <p class="muted">
        Adds foes until playing the fight shows that it is this hard for {listed(party.map(({ name }) => name))}.
      </p>
      <div class="stack tight">
        {(Object.keys(RISKS) as Difficulty[]).map((each) => (
          <OptionButton
            text={each}
            key={each}
            detail={RISKS[each]}
            pressed={each === band}
            onClick={() => setBand(each)}
          />
        ))}
      </div>
      <p class="part-preview" aria-live="polite">
        {band ? 'Playing fights out…' : problem}
      </p>
    </Sheet>
  );
}
