import { signal } from '@preact/signals';
import { Pin } from 'lucide-preact';
import { percent, signed } from '../../../rules/basics';
import type { Listed } from '../../../rules/crypt-master/book';
import { landingOf, saveAgainst } from '../../../rules/crypt-master/forecasts/landing-odds';
import { isHero, type Spell } from '../../../rules/crypt-master/model';
import { castingRoll, checkName, leastCost, peaceAtStake } from '../../../rules/crypt-master/queries';
import { creatureOf } from '../../../rules/crypt-master/scene';
import { durationText, spellFacts, spellText } from '../../../rules/crypt-master/wording/card-text';
import { powerText } from '../../../rules/crypt-master/wording/power-text';
import { doing, scene } from '../../phone';
import { doOrAim } from '../board/aiming';
import { AreaSketch } from '../board/area-sketch';
import { Button, closing, TopicLink } from '../controls';
import { Emblem, powerEmblem, SCHOOL_COLOURS } from '../look';
import { HomebrewTag, Rulings } from '../rulings/rulings';

/** Kept here, so that a card is still open after a visit to Lookup. */
const opened = signal<readonly string[]>([]);

interface Props {
  caster: string;
  id: string;
  spell: Listed<Spell>;
}

function oddsText({ caster, spell }: Props): string {
  const { level } = creatureOf(scene.value, caster);
  const roll = castingRoll(scene.value.book, level, spell.level);
  if (!roll) return `Too far above level ${level} to cast.`;
  const penalty = roll.penalty ? ` (${signed(roll.penalty)} for its level)` : '';
  const casting = `Cast on ${roll.needs} or less${penalty} · ${percent(roll.chance)}.`;
  const { odds, against } = landingOf(scene.value, caster, spell, roll.chance);
  if (odds === percent(roll.chance)) return casting;
  const save = saveAgainst(spell);
  const lead = save ? `After the ${checkName(save)} save, it` : 'It really';
  return `${casting} ${lead} lands ${odds} of the time${against ? ` against ${against}` : ''}.`;
}

function Card(props: Props): VNode {
  const { caster, id, spell } = props;
  const creature = creatureOf(scene.value, caster);
  return (
    <div class="spell-card stack tight">
      <p>{spellText(scene.value.book, spell)}</p>
      <small>{oddsText(props)}</small>
      <Rulings topic={`spell/${id}`} />
      <div class="row">
        <AreaSketch area={spell.area} range={spell.range} />
        <div class="row wrap grow">
          {[spell.school, ...spellFacts(spell)].map((fact) => (
            <span key={fact} class="tag">
              {fact}
            </span>
          ))}
        </div>
        <TopicLink topic={`spell/${id}`} name={spell.name} />
        {isHero(creature) && (
          <Button
            icon={Pin}
            text="Pin"
            about={spell.name}
            class="quiet"
            aria-pressed={creature.pinned.includes(id)}
            onClick={doing(caster, { type: 'pin', spell: id })}
          />
        )}
      </div>
    </div>
  );
}

export function SpellRow(props: Props): VNode {
  const { caster, id, spell } = props;
  const { book } = scene.value;
  const creature = creatureOf(scene.value, caster);
  const roll = castingRoll(book, creature.level, spell.level);
  const open = opened.value.includes(id);
  const toggle = (): unknown =>
    (opened.value = open ? opened.value.filter((each) => each !== id) : [...opened.value, id]);
  const [cost, aura] = [leastCost(spell.cost), peaceAtStake(scene.value, caster)?.[1].name];
  const odds = !roll
    ? 'too high'
    : cost > creature.mana
      ? 'low mana'
      : landingOf(scene.value, caster, spell, roll.chance).odds;
  return (
    <li class="line spell" data-colour={SCHOOL_COLOURS[spell.school]}>
      <button type="button" class="spell-name" aria-expanded={open} data-topic={`spell/${id}`} onClick={toggle}>
        <Emblem of={powerEmblem(spell)} />
        <span class="label">
          <b>
            {spell.name} {isHero(creature) && creature.pinned.includes(id) && <Pin size={13} />}{' '}
            <HomebrewTag of={spell} />
          </b>{' '}
          <small>
            <span class="tint">
              {cost}
              {typeof spell.cost === 'number' ? '' : '+'} mana
            </span>{' '}
            · Level {spell.level} · {durationText(spell)} {aura && `· ends ${aura} `}
          </small>
          <small class="gist" aria-hidden="true">
            {powerText(book, spell)}
          </small>
        </span>
      </button>
      <Button
        text="Cast"
        about={spell.name}
        detail={odds}
        class={roll && cost <= creature.mana ? 'cast' : 'cast quiet'}
        onClick={closing(() => doOrAim({ on: 'creature', actor: caster, type: 'cast', spell: id }, spell))}
      />
      {open && <Card {...props} />}
    </li>
  );
}
