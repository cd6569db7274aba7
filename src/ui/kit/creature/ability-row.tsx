import { FlaskRound } from 'lucide-preact';
import { counted } from '../../../rules/basics';
import { isPlaced, type Spell } from '../../../rules/crypt-master/model';
import type { Ware } from '../../../rules/crypt-master/queries';
import { attackPool, bestInPack, isDead, peaceAtStake } from '../../../rules/crypt-master/queries';
import { leastCost, spellsKnown } from '../../../rules/crypt-master/queries/spell-costs';
import { abilitiesOf, heroOf, nameOf, place, withEquipped } from '../../../rules/crypt-master/scene';
import { handySpells } from '../../../rules/crypt-master/tactics/useful-spells';
import { abilityFace } from '../../../rules/crypt-master/wording/ability-face';
import { doing, modifier, scene } from '../../phone';
import { doOrAim, isAiming, isTappedOut } from '../board/aiming';
import { ActionButton, Button, lazy } from '../controls';
import { powerEmblem } from '../look';

const UseSheet = lazy(async () => (await import('./combat-sheets')).UseSheet);

function HandySpell({ caster, id, spell }: { caster: string; id: string; spell: Spell }): VNode {
  const [last] = heroOf(scene.value, caster).recent;
  const again = last?.spell === id;
  const [target = '', ...others] = again ? last.targets : [];
  const whom =
    isTappedOut(caster, spell) || (scene.value.fight.board && spell.target === 'foes')
      ? ''
      : target === caster
        ? 'me'
        : !isDead(scene.value, target) && nameOf(scene.value, target);
  const casting = { on: 'creature', actor: caster, type: 'cast', spell: id, again: again || undefined } as const;
  const cost = `${leastCost(spell.cost)}${typeof spell.cost === 'number' ? '' : '+'} mana`;
  const aura = peaceAtStake(scene.value, caster)?.[1].name;
  const facts = [whom && others.length === 0 && `on ${whom}`, cost, aura && `ends ${aura}`];
  return (
    <ActionButton
      emblem={powerEmblem(spell)}
      colour="sky"
      // Once it is taken up, a spell that is placed has its own button to cast it.
      verb={isAiming(casting) && isPlaced(spell) ? 'Put down' : 'Cast'}
      name={[spell.name, again && <span class="unseen"> again</span>]}
      detail={facts.filter(Boolean).join(' · ')}
      topic={`spell/${id}`}
      pressed={isAiming(casting) || undefined}
      onClick={() => doOrAim(casting, spell)}
    />
  );
}

/** A weapon in the pack that beats the one in hand. */
function BetterWeapon({ id, ware: [item, weapon] }: { id: string; ware: Ware }): VNode {
  const now = scene.value;
  const { dice } = attackPool(place(now, id, withEquipped(now.book, heroOf(now, id), item, true)), id);
  const detail = `${attackPool(now, id).dice} → ${counted(dice, 'die', 'dice')}${heroOf(now, id).actedInFight ? ', instead of attacking' : ''}`;
  return (
    <Button text={`Equip ${weapon.name}`} detail={detail} onClick={doing(id, { type: 'equip', item, worn: true })} />
  );
}

export const PotionsButton = ({ id }: { id: string }): VNode => (
  <Button icon={FlaskRound} text="Potions" about="and items" class="two-line captioned" opens={<UseSheet id={id} />} />
);

/** On the board, the `weapon` leads, and `children` take the place of Potions. */
export function AbilityRow({ id, weapon, children }: { id: string; weapon?: VNode; children?: VNode | false }): VNode {
  const now = scene.value;
  const hero = heroOf(now, id);
  const handy = handySpells(now.book, hero);
  // A spell that is being aimed is always among them.
  const aimed = spellsKnown(now.book, hero).find(([spell]) =>
    isAiming({ on: 'creature', actor: id, type: 'cast', spell }),
  );
  const spells = aimed && !handy.some(([key]) => key === aimed[0]) ? [aimed, ...handy.slice(1)] : handy;
  const abilities = abilitiesOf(now.book, hero).flatMap(([key, ability]) => {
    const face = abilityFace(now, id, key, modifier.value);
    // On the board every foe is known, which settles an aura, and a bonus against one kind. One for coming in is for the first turn.
    const isSettled =
      ability.peaceful ?? ability.bonus?.foe ?? (ability.bonus?.once && hero.turn > 1 && !face?.pressed);
    return face && !(isSettled && now.fight.board) ? { key, ability, face } : [];
  });
  const better = bestInPack(now.book, hero, 'weapon');
  const isCrowded = spells.length + abilities.length + Number(!!weapon && spells.length === 0) > (better ? 1 : 2);
  return (
    <div class="ability-row row">
      <div class={isCrowded ? 'scroller crowded' : 'scroller'}>
        {weapon}
        {better && <BetterWeapon id={id} ware={better} />}
        {spells.map(([key, spell]) => (
          <HandySpell key={key} caster={id} id={key} spell={spell} />
        ))}
        {abilities.map(({ key, ability, face }) => {
          const using = { on: 'creature', actor: id, type: 'ability', ability: key } as const;
          const use = (): unknown => doOrAim(using, ability.strike || ability.steals ? { target: 'foe' } : ability.use);
          return (
            <Button
              text={ability.name}
              detail={isCrowded && face.pressed !== undefined ? <span class="unseen">{face.detail}</span> : face.detail}
              key={key}
              data-topic={`ability/${key}`}
              aria-pressed={isAiming(using) || face.pressed}
              onClick={use}
            />
          );
        })}
        {!weapon && spells.length === 0 && now.book.classes.get(hero.class)?.magic && (
          <small>Too little mana for a spell</small>
        )}
      </div>
      {weapon ? children : <PotionsButton id={id} />}
    </div>
  );
}
