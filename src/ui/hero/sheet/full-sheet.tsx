import { useState } from 'preact/hooks';
import { capitalized, grouped } from '../../../rules/basics';
import { COUNTERS, type Counter } from '../../../rules/crypt-master/commands/changes/sheet';
import { AFFLICTED, COLOURS, type Hero, type HeroOrigin, RANGES, STATS } from '../../../rules/crypt-master/model';
import { influenceText, lastingText, levelEarned, spellsKnown } from '../../../rules/crypt-master/queries';
import { abilitiesOf, alignmentOf, callingOf, classOf, heroOf } from '../../../rules/crypt-master/scene';
import { abilityText, spellFacts, spellText } from '../../../rules/crypt-master/wording/card-text';
import { addressOf, Block, Button, closing, FigureTile, Notes, present, Sheet } from '../../kit/controls';
import { RenameSheet, StatTile } from '../../kit/creature/stat-tile';
import { AmountSheet, FormSheet, numberField } from '../../kit/forms';
import { LevelsOffer, LevelUpSheet } from '../../kit/heroes/level-up';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { heroLook, Nameplate, Token } from '../../kit/look';
import { Rulings } from '../../kit/rulings/rulings';
import { act, doing, scene } from '../../phone';
import { Purse } from '../gear/purse';

function ColourSheet({ id }: { id: string }): VNode {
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

function CounterSheet({ id, counter }: { id: string; counter: Counter }): VNode {
  const { label, range } = COUNTERS[counter];
  return (
    <FormSheet
      title={`Edit ${label}`}
      submit="Save"
      fields={{ value: numberField(label, range) }}
      start={{ value: heroOf(scene.value, id)[counter] }}
      onSubmit={({ value }) => act({ on: 'creature', actor: id, type: 'edit-counter', counter, value })}
    />
  );
}

export function OriginSheet({ id }: { id: string }): VNode {
  const hero = heroOf(scene.value, id);
  const [origin, setOrigin] = useState<HeroOrigin>({ class: hero.class, race: hero.race, alignment: hero.alignment });
  return (
    <FormSheet title="Edit class and race" submit="Save" onSubmit={doing(id, { type: 'edit-origin', origin })}>
      <small>Gear, gold and edits stay. A new class starts from its printed mana.</small>
      <OriginRadios value={origin} onChange={setOrigin} />
      <AlignmentRadios value={origin} onChange={setOrigin} />
    </FormSheet>
  );
}

export function ExpSheet({ id }: { id: string }): VNode {
  const gain = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'exp', amount });
  return (
    <AmountSheet
      title="Experience"
      topic="rule/experience"
      range={[1, RANGES.purse[1]]}
      uses={[
        ['Gain', gain],
        ['Lose', (amount) => gain(-amount)],
      ]}
    />
  );
}

function Progress({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const next = book.thresholds[hero.level - 1];
  const raised = next ? 'Raised by EXP' : 'Raised when the GM says';
  const notes: Record<Counter, string> = {
    level: levelEarned(book, hero.exp) > hero.level ? 'Enough EXP for the next' : raised,
    exp: next === undefined ? '' : `Level ${hero.level + 1} at ${grouped(next)}`,
    gold: '',
    turn: 'Of this fight',
  };
  return (
    <Block title="Progress">
      <div class="tiles no-print" style={{ '--tile': '5.5rem' }}>
        <Purse id={id} />
        <Button text="Add EXP" opens={<ExpSheet id={id} />} />
        <Button text="Level up" opens={<LevelUpSheet id={id} />} />
      </div>
      <div class="figures counters">
        {(Object.keys(COUNTERS) as Counter[]).map((counter) => (
          <FigureTile
            key={counter}
            name={COUNTERS[counter].label}
            value={grouped(hero[counter])}
            working={notes[counter]}
            onEdit={() => present(<CounterSheet id={id} counter={counter} />)}
          />
        ))}
      </div>
      <LevelsOffer />
    </Block>
  );
}

function PinnedSpells({ hero }: { hero: Hero }): VNode | null {
  const { book } = scene.value;
  const pinned = spellsKnown(book, hero).filter(([key]) => hero.pinned.includes(key));
  if (pinned.length === 0) return null;
  return (
    <Block title="Pinned spells">
      {pinned.map(([key, spell]) => (
        <p key={key} class="card">
          <b>{spell.name}</b>. {spellText(book, spell)}{' '}
          <small>{[`Level ${spell.level}`, ...spellFacts(spell)].join(' · ')}</small>
        </p>
      ))}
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
      <section class="stack tight">
        <Nameplate look={heroLook(hero)} name={hero.name}>
          {callingOf(book, hero)}
          {heroClass && ` · ${alignmentOf(book, hero)} · gear up to grade\u00a0${heroClass.grade}`}
        </Nameplate>
        <div class="tiles no-print small">
          <Button text="Rename" class="faint" opens={<RenameSheet id={id} name={hero.name} />} />
          {!heroClass?.fee && <Button text="Class, race" class="faint" opens={<OriginSheet id={id} />} />}
          <Button text="Colour" class="faint" opens={<ColourSheet id={id} />} />
          <Button text="Print" class="faint" onClick={() => print()} />
        </div>
        <div class="figures stats">
          {STATS.map((stat) => (
            <StatTile key={stat} id={id} stat={stat} />
          ))}
        </div>
        <Rulings topic={`class/${hero.class}`} />
      </section>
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
      <PinnedSpells hero={hero} />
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
