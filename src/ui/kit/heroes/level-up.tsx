import { useState } from 'preact/hooks';
import { newId } from '../../../app/random';
import { changesIn, RANGES, STATS, type StatChanges } from '../../../rules/crypt-master/model';
import { dueALevel, isOfferedLevels, ownStat } from '../../../rules/crypt-master/queries';
import { classOf, heroOf, suggestedGains } from '../../../rules/crypt-master/scene';
import { act, scene } from '../../phone';
import { addressOf, Button, dismiss } from '../controls';
import { FormSheet, fieldsFor, numberField } from '../forms';
import { NotInTheBook, Rulings } from '../rulings/rulings';

const LEVELS_PITCH = 'The book prints no level table. Ours gives each class a level every two or three dungeons.';

function chooseLevels(suggestedLevels: boolean): Promise<boolean> {
  const what = `${suggestedLevels ? 'On' : 'Off'}: Suggested levels`;
  return act({ on: 'phone', type: 'house-rules', id: newId(), what, rules: { suggestedLevels } });
}

/** Asks a table once. Settings can change the answer. */
export function LevelsOffer(): VNode | null {
  if (!isOfferedLevels(scene.value)) return null;
  return (
    <section class="card stack tight no-print" aria-label="Suggested levels">
      <p>
        <a href={addressOf('table/suggested-levels')}>
          <b>Suggested levels</b>
        </a>{' '}
        <NotInTheBook />
      </p>
      <small>{LEVELS_PITCH}</small>
      <div class="tiles" style={{ '--tile': '7rem' }}>
        <Button text="Use them" class="quiet" onClick={() => chooseLevels(true)} />
        <Button text="No thanks" class="quiet" onClick={() => chooseLevels(false)} />
      </div>
    </section>
  );
}

interface Props {
  id: string;
  level: number;
  gains: StatChanges;
  gain: (gains: StatChanges) => Promise<boolean>;
}

const TypedGains = ({ level, gains, gain }: Props): VNode => (
  <FormSheet
    title={`Gains for level ${level}`}
    submit="Gain the level"
    fields={fieldsFor(STATS, (stat) => numberField(stat, RANGES.stat))}
    start={gains}
    onSubmit={gain}
  >
    <Rulings topic="rule/experience" />
  </FormSheet>
);

/** At a table that has yet to choose, taking these gains also takes up the suggested levels. */
function SuggestedGains({ id, level, gains, gain, onEdit }: Props & { onEdit: () => void }): VNode {
  const { book } = scene.value;
  const [hero] = useState(heroOf(scene.value, id));
  const [offered] = useState(isOfferedLevels(scene.value));
  const decline = async (): Promise<unknown> => (await chooseLevels(false)) && dismiss();
  return (
    <FormSheet
      title={`Level ${level} for ${hero.name}`}
      topic="table/suggested-levels"
      submit="Gain the level"
      onSubmit={async () => (!offered || (await chooseLevels(true))) && gain(gains)}
    >
      <dl class="level-gains">
        {changesIn(gains).map(([stat, by]) => (
          <div key={stat} class="card tinted">
            <dt>{stat}</dt>
            <dd>
              {ownStat(book, hero, stat)} → <b>{ownStat(book, hero, stat) + by}</b>
            </dd>
          </div>
        ))}
      </dl>
      {classOf(book, hero)?.magic && classOf(book, hero)?.magic?.school !== 'Bard' && level < RANGES.spellLevel[1] && (
        <p>Level {level} spells are now cast with no penalty.</p>
      )}
      <small>
        <NotInTheBook />{' '}
        {offered ? `${LEVELS_PITCH} Gain this level to play by our table.` : 'These are the suggested gains.'}
      </small>
      <Button
        text={offered ? 'No thanks, we set our own' : 'Choose other gains'}
        class="quiet"
        onClick={offered ? decline : onEdit}
      />
    </FormSheet>
  );
}

export function LevelUpSheet({ id }: { id: string }): VNode {
  const [{ level, suggested }] = useState(() => {
    const now = scene.value;
    const hero = heroOf(now, id);
    const suggests = now.book.house.suggestedLevels || (isOfferedLevels(now) && dueALevel(now).includes(id));
    return { level: hero.level + 1, suggested: suggests ? suggestedGains(hero.class, hero.level + 1) : undefined };
  });
  const [typing, setTyping] = useState(false);
  const gain: Props['gain'] = (gains) => act({ on: 'creature', actor: id, type: 'level-up', gains });
  const props = { id, level, gains: suggested ?? {}, gain };
  if (!suggested || typing) return <TypedGains {...props} />;
  return <SuggestedGains {...props} onEdit={() => setTyping(true)} />;
}
