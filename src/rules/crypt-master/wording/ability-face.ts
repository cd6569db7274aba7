import { counted, signed } from '../../basics';
import type { Check, CreatureId } from '../model';
import { attackPool, modified, prospectOf, prospectText, taskCheck, useOf } from '../queries';
import { heroOf, type Scene } from '../scene';

export interface AbilityFace {
  detail: string;
  /** Set for an ability that is switched on and off. */
  pressed?: boolean;
  /** The check that it rolls, before any modifier set by hand. */
  check?: Check;
}

/** How an ability's button reads now; `undefined` for one that needs no tap. */
export function abilityFace(scene: Scene, id: CreatureId, key: string, modifier = 0): AbilityFace | undefined {
  const ability = scene.book.abilities.get(key);
  const use = ability && useOf(ability);
  const { spent, toggled } = heroOf(scene, id);
  const checking = (check: Check): AbilityFace => ({
    check,
    detail: prospectText(prospectOf(scene, id, modified(check, modifier))),
  });
  switch (use?.kind) {
    case undefined:
      return undefined;
    case 'strike':
      return { detail: counted(attackPool(scene, id, { ability: key }).dice, 'die', 'dice') };
    case 'task':
      return checking(taskCheck(scene, id, use.task));
    case 'situation':
      return {
        detail: `${signed(use.bonus.dice)} die ${use.bonus.once ? 'if ' : ''}${use.bonus.when}`,
        pressed: toggled.includes(key),
      };
    case 'peace':
      return { detail: spent.includes(key) ? 'lost' : 'holding', pressed: !spent.includes(key) };
    case 'power':
      return use.power.check ? checking(use.power.check) : { detail: spent.includes(key) ? 'used' : 'once a quest' };
  }
}
