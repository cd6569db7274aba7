import './full-sheet.css';
import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { AFFLICTED, RANGES, STATS } from '../../rules/crypt-master/model/vocabulary';
import { COUNTERS, type Counter, levelEarned } from '../../rules/crypt-master/moves/basic/sheet';
import { abilitiesOf, callingOf, classOf, heroOf } from '../../rules/crypt-master/scene/scene';
import { abilityText } from '../../rules/crypt-master/wording/card-text';
import { influenceText, lastingText } from '../../rules/crypt-master/wording/effect-text';
import { capitalized, grouped } from '../../rules/wording';
import { Rulings } from '../cards/rulings';
import { Block } from '../controls/block';
import { FigureRow } from '../controls/figure-row';
import { Notes } from '../controls/notes';
import { AmountSheet } from '../controls/number-pad';
import { present } from '../controls/sheet';
import { addressOf } from '../controls/topic-link';
import { StatRow } from '../creature/stat-row';
import { Purse } from '../gear/purse';
import { RenameSheet } from '../heroes/rename-sheet';
import { CounterSheet, LevelUpSheet, OriginSheet } from './edits';

function Progress({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const next = book.thresholds[hero.level - 1];
  const notes: Record<Counter, string> = {
    level: levelEarned(book, hero.exp) > hero.level ? 'Enough EXP for the next' : 'Raised when the GM says',
    exp: next === undefined ? '' : `Level ${hero.level + 1} at ${grouped(next)}`,
    gold: '',
    turn: 'Of this fight',
  };
  const gain =
    (sign: number) =>
    (amount: number): unknown =>
      act({ on: 'creature', actor: id, type: 'exp', amount: sign * amount });
  const expPad = (
    <AmountSheet
      title="Experience"
      topic="rule/experience"
      range={[1, RANGES.purse[1]]}
      uses={[
        ['Gain', gain(1)],
        ['Lose', gain(-1)],
      ]}
    />
  );
  return (
    <Block title="Progress">
      <div class="tiles no-print" style={{ '--tile': '5.5rem' }}>
        <Purse id={id} />
        <button type="button" onClick={() => present(expPad)}>
          Add EXP
        </button>
        <button type="button" onClick={() => present(<LevelUpSheet id={id} />)}>
          Level up
        </button>
      </div>
      <div class="figures">
        {(Object.keys(COUNTERS) as Counter[]).map((counter) => (
          <FigureRow
            key={counter}
            name={COUNTERS[counter].label}
            value={grouped(hero[counter])}
            working={notes[counter]}
            onEdit={() => present(<CounterSheet id={id} counter={counter} />)}
          />
        ))}
      </div>
    </Block>
  );
}

export function FullSheet({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const heroClass = classOf(book, hero);
  const states = [
    ...hero.ailments.map((ailment) => capitalized(AFFLICTED[ailment])),
    ...hero.effects.map(
      (effect) => `${effect.name}: ${influenceText(book, effect)} ${lastingText(effect.turns, effect.moves)}`,
    ),
  ];
  return (
    <div class="blocks full-sheet">
      <Block title={hero.name}>
        <p class="muted">
          {callingOf(book, hero)}
          {heroClass && ` · gear up to grade ${heroClass.grade} · ${heroClass.alignments}`}
        </p>
        <div class="tiles no-print" style={{ '--tile': '5.5rem' }}>
          <button type="button" class="outline" onClick={() => present(<RenameSheet id={id} name={hero.name} />)}>
            Rename
          </button>
          {!heroClass?.fee && (
            <button type="button" class="outline" onClick={() => present(<OriginSheet id={id} />)}>
              Class, race
            </button>
          )}
          <button type="button" class="outline" onClick={() => print()}>
            Print
          </button>
        </div>
        <div class="figures">
          {STATS.map((stat) => (
            <StatRow key={stat} id={id} stat={stat} />
          ))}
        </div>
        <Rulings topic={`class/${hero.class}`} />
      </Block>
      <Progress id={id} />
      <Block title="Abilities">
        {abilitiesOf(book, hero).map(([key, ability]) => (
          <div key={key} class="card stack tight">
            <p>
              <a href={addressOf(`ability/${key}`)}>
                <b>{ability.name}</b>
              </a>
              . {abilityText(book, key, ability)}
            </p>
            <Rulings topic={`ability/${key}`} />
          </div>
        ))}
      </Block>
      {states.length > 0 && (
        <Block title="Effects">
          <ul class="card">
            {states.map((state) => (
              <li key={state}>{state}</li>
            ))}
          </ul>
        </Block>
      )}
      <Block title="Carried">
        <p class="card">
          {hero.gear
            .map(({ name, count, equipped }) => `${name}${count > 1 ? ` ×${count}` : ''}${equipped ? ' (in use)' : ''}`)
            .join(', ') || 'Nothing'}
        </p>
      </Block>
      <Notes id={id} saved={hero.notes} />
    </div>
  );
}
