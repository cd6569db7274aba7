// What heroes' and foes' tactics share.

import type { ChoiceRequest } from '../../dice/requests';
import { type Creature, type CreatureCommand, type CreatureId, type Ids, isFoe, type Spell } from '../model';
import { leastCost } from '../queries';
import { conditionsOn, creatureOf, type Scene } from '../scene';
import { stepKind } from '../traits/steps';
import { type KnownSpell, repertoireOf } from './useful-spells';

/** What one creature means to do with its turn. */
export interface Intent {
  /** Without one, it lets the turn go by. */
  command?: CreatureCommand;
  /** On the board, the squares that it first walks along, from its own. */
  path?: number[];
  flees?: boolean;
  /** It takes no time, so there is more to do. */
  goesOn?: boolean;
  target?: CreatureId;
  /** Why it does not simply attack, to follow its name: `is asleep`. */
  reason?: string;
  /** Answers each choice that the command asks for. */
  answer?: (request: ChoiceRequest) => string[];
}

/** No GM is there to give a verdict, so a spell that needs one is kept for those that it always harms. */
export function harms({ only, verdict }: Spell, target?: Creature): boolean {
  const type = target && isFoe(target) ? target.kind.type : undefined;
  return (!only || only.some((each) => each === type)) && (!verdict || (type !== undefined && verdict.always === type));
}

/** Chooses one of some targets, of whom there is at least one. */
export type Picker = (among: Ids) => CreatureId;

/** The damage spells that a creature can pay for and cast now, best first. On the board, a hero saves mana for later fights. */
export function spellsReady(scene: Scene, actor: CreatureId): KnownSpell[] {
  const caster = creatureOf(scene, actor);
  if (caster.mana === 0 || conditionsOn(scene, actor).some(({ bars }) => bars?.includes('cast'))) return [];
  const { damage, thrifty } = repertoireOf(scene.book, caster);
  const spells = scene.fight.board && !isFoe(caster) ? thrifty : damage;
  return spells.filter(([, { cost }]) => leastCost(cost) <= caster.mana);
}

export const bestSpell = (scene: Scene, actor: CreatureId, target: CreatureId): KnownSpell | undefined =>
  spellsReady(scene, actor).find(([, spell]) => harms(spell, scene.creatures.get(target)));

/** A spell or, with none, an attack on `target`. Shots that can be shared go to any of `targets`, as `pick` chooses. */
export function assault(actor: CreatureId, target: CreatureId, targets: Ids, pick: Picker, spell?: KnownSpell): Intent {
  return {
    command: spell
      ? { on: 'creature', actor, type: 'cast', spell: spell[0] }
      : { on: 'creature', actor, type: 'attack', target },
    target,
    answer({ options, most }): string[] {
      const isShared = most > 1 && spell?.[1].steps.some((step) => stepKind(step).spread === 'shots');
      if (!isShared && options.some(({ id }) => id === target)) return [target];
      const open = options.map(({ id }) => id).filter((id) => targets.includes(id));
      if (isShared) return open.slice(0, most);
      // What is not a choice of enemy takes its first answer: the smallest size of a spell, or Yes to a ward.
      return [open.length > 0 ? pick(open) : (options[0]?.id ?? '')];
    },
  };
}
