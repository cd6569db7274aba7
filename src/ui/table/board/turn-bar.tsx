// Under the board: what can be done with the turn in hand.

import { Footprints, Hand } from 'lucide-preact';
import type { RenderableProps } from 'preact';
import { capitalized, counted, listed, percent } from '../../../rules/basics';
import { caughtIn, isInSight, rectanglesOf, sizeOfArea, whyMisplaced } from '../../../rules/crypt-master/board/areas';
import { type Field, fieldOf, placeOn, threatenedOn } from '../../../rules/crypt-master/board/field';
import { movesLeft, squaresLeft } from '../../../rules/crypt-master/board/reach';
import { attemptsIn } from '../../../rules/crypt-master/dungeon/attempts';
import { dungeonInPlay } from '../../../rules/crypt-master/dungeon/views';
import { enemiesOf } from '../../../rules/crypt-master/forecasts/targets';
import { isPlaced, MOVE_ROLL, type Spell } from '../../../rules/crypt-master/model';
import { attackPool, enemiesStanding, isDecided, peaceAtStake } from '../../../rules/crypt-master/queries';
import { castingRoll, leastCost, spellsKnown } from '../../../rules/crypt-master/queries/spell-costs';
import { spellsInOrder } from '../../../rules/crypt-master/queries/spell-order';
import { creatureOf, foeAt, isEnemy, isInTheDark, nameOf } from '../../../rules/crypt-master/scene';
import { canAct, hindranceOf, thisTurnOf } from '../../../rules/crypt-master/turn/state';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { moveDiceText } from '../../../rules/crypt-master/wording/ticker-text';
import { aiming } from '../../kit/board/aiming';
import { ActionButton, Button, dismiss, present, Sheet } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { WeaponSheet } from '../../kit/creature/combat-sheets';
import { SpellRow } from '../../kit/creature/spell-row';
import { Emblem, type EmblemId, itemLook, powerEmblem } from '../../kit/look';
import { Rolls } from '../../kit/result/dice';
import { correctorFor } from '../../kit/result/report';
import { WideButton } from '../../kit/turn/turn-button';
import { act, doing, head, scene } from '../../phone';
import { FeatureTiles } from '../dungeon/try-sheet';
import { covered, lying, movesAfter } from './hand';
import { friendsIn, hasTarget, isOnlyRisky, spellAimed, wouldStay } from './offers';

type PromptProps = RenderableProps<{ text: string; hint: string; emblem: EmblemId }>;

/** It leads with the move's die while that is the latest roll. */
export function Prompt({ text, hint, emblem, children }: PromptProps): VNode {
  const { last } = head.value;
  const move =
    (emblem === 'sign/move' && last?.report.rolls.filter(({ key }) => key?.startsWith(MOVE_ROLL)).slice(-1)) || [];
  return (
    <div class="row prompt">
      {last && move.length > 0 ? (
        <Rolls key={last.id} rolls={move} onCorrect={correctorFor(last)} />
      ) : (
        <Emblem of={emblem} />
      )}
      <p class="grow" aria-live="polite">
        <b>{text}</b> <small>{hint}</small>
      </p>
      {children}
    </div>
  );
}

function SpellsSheet({ id }: { id: string }): VNode {
  const now = scene.value;
  const [{ book }, caster] = [now, creatureOf(now, id)];
  return (
    <Sheet title={`Spells · ${caster.mana} mana`} closeLabel="Cancel">
      <ul class="stack tight">
        {(foeAt(now, id) ? spellsKnown(book, caster) : spellsInOrder(now, id)).map(
          ([key, spell]) =>
            castingRoll(book, caster.level, spell.level) && <SpellRow key={key} caster={id} id={key} spell={spell} />,
        )}
      </ul>
    </Sheet>
  );
}

function TryingSheet(): VNode {
  const view = dungeonInPlay(scene.value);
  return (
    <Sheet title="Try something" closeLabel="Cancel">
      <div class="stack tight" onClickCapture={dismiss}>
        {view && <FeatureTiles view={view} />}
      </div>
    </Sheet>
  );
}

const whyNotThere = (field: Field, id: string, spell: Spell): string =>
  whyMisplaced(scene.value, field, id, spell, covered.value) ||
  (isInSight(scene.value, field, id, spell, covered.value) ? '' : `${nameOf(scene.value, id)} cannot see there.`);

function promptFor(field: Field, id: string): [string, string] {
  const now = scene.value;
  const [aimed, spell, squares] = [aiming.value, spellAimed(now), squaresLeft(now, id)];
  if (spell && isPlaced(spell)) {
    const caught = caughtIn(field, covered.value).map((each) => nameOf(now, each));
    if (covered.value.length === 0)
      return [spell.name, spell.area === 'joined' ? 'Tap each of its squares.' : 'Tap where it goes.'];
    return [spell.name, whyNotThere(field, id, spell) || `It covers ${listed(caught) || 'nobody'}.`];
  }

  const finds = canAct(now, id) && hasTarget(now, field, id);
  if (aimed) {
    const { name = '' } = (aimed.type === 'ability' ? now.book.abilities.get(aimed.ability) : spell) ?? {};
    if (finds) return [name, spell?.target === 'foe' ? 'Tap a ringed foe.' : 'Tap its target.'];
    return [name, canAct(now, id) ? 'No target is in reach.' : 'The action is spent.'];
  }
  const hindrance = hindranceOf(now, id, 'attack');
  const prey = isEnemy(now, id) ? 'hero' : 'foe';
  const aura = peaceAtStake(now, id)?.[1].name;
  const warning = aura
    ? `Tap a ${prey}. That ends ${aura}.`
    : isInTheDark(now, id) && 'In the dark, an attack has one die fewer.';
  const how = warning || `Tap a ${prey} (% to wound).`;
  const strike = finds
    ? how
    : isOnlyRisky(now, field, id)
      ? `Every way to a ${prey} is red.`
      : `The weapon reaches no ${prey}.`;
  const rest =
    hindrance ?? (thisTurnOf(now, id).actions > 0 ? 'there is time for a potion, but no attack' : 'the turn is spent');
  if (squares === 0) return [nameOf(now, id), canAct(now, id) ? strike : `${capitalized(rest)}.`];
  const move = `${foeAt(now, id) ? `${nameOf(now, id)} moves` : 'Move'} up to ${squares}`;
  if (isDecided(now)) return [move, 'The rest have given up the fight.'];
  const red = threatenedOn(now, field);
  if (!foeAt(now, id) && red.includes(placeOn(now, id))) {
    const canLeave = movesLeft(now, field, id).ends.some((end) => !red.includes(end));
    return [move, canLeave ? 'Get off the red squares.' : 'Every square in reach is red.'];
  }
  return [move, canAct(now, id) ? strike : 'Tap a square, or end the turn.'];
}

function Weapon({ id }: { id: string }): VNode {
  const now = scene.value;
  const { dice, weapon } = attackPool(now, id);
  const pools = enemiesOf(now, id).map((foe) => attackPool(now, id, {}, foe).dice);
  const [fewest, most] = pools.length > 0 ? [Math.min(...pools), Math.max(...pools)] : [dice, dice];
  return (
    <ActionButton
      emblem={weapon ? itemLook(weapon).emblem : 'item/weapon'}
      name={weapon?.name ?? 'Unarmed'}
      verb="Switch weapon:"
      detail={fewest < most ? `${fewest}–${most} dice` : counted(most, 'die', 'dice')}
      onClick={() => present(<WeaponSheet id={id} />)}
    />
  );
}

function Tools({ field, id }: { field: Field; id: string }): VNode {
  const now = scene.value;
  const tries = attemptsIn(dungeonInPlay(now)).flatMap(({ name, feature }) => (feature ? name : []));
  const canStay =
    canAct(now, id) && squaresLeft(now, id) > 0 && enemiesOf(now, id).some((foe) => wouldStay(now, field, id, foe));
  return (
    <>
      {canStay && (
        <Button
          icon={Footprints}
          text="Hit and run"
          class="two-line captioned"
          aria-pressed={movesAfter.value}
          onClick={() => (movesAfter.value = !movesAfter.value)}
        />
      )}
      {tries.length > 0 && !foeAt(now, id) && (
        <Button icon={Hand} text="Try" about={listed(tries, 'or')} class="two-line captioned" opens={<TryingSheet />} />
      )}
    </>
  );
}

const lay = (way: number) => (): void => {
  lying.value = way;
  covered.value = [];
};

const Rectangles = ({ spell }: { spell: Spell }): VNode => (
  <div class="ability-row row">
    {rectanglesOf(spell).map((sides, nth) => (
      <Button key={nth} text={sides.join('×')} class="grow" aria-pressed={lying.value === nth} onClick={lay(nth)} />
    ))}
  </div>
);

export function TurnBar({ field, id }: { field: Field; id: string }): VNode {
  const now = scene.value;
  const [spell, foe] = [spellAimed(now), foeAt(now, id)];
  const [text, hint] = promptFor(field, id);
  const spells = spellsKnown(now.book, creatureOf(now, id)).length > 0 && (
    <Button
      text="Spells"
      detail={`${creatureOf(now, id).mana} mana`}
      class="captioned spell-list"
      opens={<SpellsSheet id={id} />}
    />
  );
  const emblem = aiming.value || squaresLeft(now, id) === 0 ? 'item/weapon' : 'sign/move';
  const mustRoll = !thisTurnOf(now, id).moved && !hindranceOf(now, id, 'move') && enemiesStanding(now) > 0;
  return (
    <>
      <Prompt text={text} emblem={spell ? powerEmblem(spell) : emblem} hint={hint}>
        {mustRoll && !aiming.value && (
          <Button text="Move" detail={moveDiceText(now, id)} class="lit" onClick={doing(id, { type: 'move' })} />
        )}
        {aiming.value ? (
          <Button text="Cancel" onClick={() => (aiming.value = undefined)} />
        ) : (
          <Tools field={field} id={id} />
        )}
      </Prompt>
      {spell?.area === 'rectangle' ? (
        <Rectangles spell={spell} />
      ) : foe ? (
        <div class="row">
          <Weapon id={id} />
          <small class="grow">{foeText(foe.kind)}</small>
          {foe.kind.steals && <Button text="Steal" onClick={doing(id, { type: 'steal' })} />}
          {spells}
        </div>
      ) : (
        <AbilityRow id={id} weapon={<Weapon id={id} />}>
          {spells}
        </AbilityRow>
      )}
    </>
  );
}

/** In the turn button's place, while an area is being chosen. */
export function CastButton({ spell }: { spell: Spell }): VNode | null {
  const [now, aimed, squares] = [scene.value, aiming.value, [...covered.value]];
  const field = fieldOf(now);
  if (aimed?.type !== 'cast' || !field) return null;
  const friends = friendsIn(now, field, aimed.actor, spell, squares).map((id) => nameOf(now, id));
  const chance = castingRoll(now.book, creatureOf(now, aimed.actor).level, spell.level)?.chance ?? 0;
  const mana = (squares.length > 0 && sizeOfArea(spell, squares)?.mana) || leastCost(spell.cost);
  return (
    <WideButton
      name={`Cast ${spell.name}`}
      details={[...(friends.length > 0 ? [`Hits ${listed(friends)} too`] : []), `${mana} mana`, percent(chance)]}
      lit={!whyNotThere(field, aimed.actor, spell) && friends.length === 0}
      topic={`spell/${aimed.spell}`}
      onClick={() => act({ ...aimed, squares: squares.length > 0 ? squares : undefined })}
    />
  );
}
