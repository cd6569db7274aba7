// What an entry lets one hero do, with that hero's own odds.

import { counted, grouped, signed } from '../../basics';
import { allFoes, allSpells } from '../book';
import { landingOf } from '../forecasts/landing-odds';
import type { Action, Ailment, Check, CreatureId, TaskId } from '../model';
import { AILMENTS, ATTRIBUTES, MOVE_DIE, TASKS } from '../model';
import { attackPool, castingRoll, knows, leastCost, priceFor, statOf, unfitText } from '../queries';
import { checkName, modified, prospectOf, prospectText, taskCheck } from '../queries/check-odds';
import { abilitiesOf, atHand, carriedBy, heroOf, type Scene } from '../scene';
import { abilityFace } from '../wording/ability-face';

export interface Shortcut {
  label: string;
  detail?: string;
  /** Without one, the label is only a remark on how the entry bears on this hero. */
  action?: Action;
}

export function shortcutsOf(scene: Scene, id: CreatureId, topic: string, byHand = 0): Shortcut[] {
  const { book } = scene;
  const hero = heroOf(scene, id);
  const [shelf, key = ''] = topic.split(/\/(.*)/);
  const odds = (check: Check): string => `needs ${prospectText(prospectOf(scene, id, check))}`;

  const tried = (label: string, check: Check, action: Action): Shortcut => ({
    label,
    detail: `${byHand ? `at ${signed(byHand)}: ` : ''}${odds(modified(check, byHand))}`,
    action,
  });
  const task = (each: TaskId): Shortcut =>
    tried(book.tasks[each].name, taskCheck(scene, id, each), { type: 'task', task: each });
  const attack = (label: string, action: Action, ability?: string): Shortcut => ({
    label,
    detail: counted(attackPool(scene, id, { ability }).dice, 'die', 'dice'),
    action,
  });

  /** The ailing roll to recover, and the healthy to stay so. Either roll counts. */
  function ailmentShortcut(ailment: Ailment): Shortcut {
    if (!hero.ailments.includes(ailment))
      return tried(`Resist ${ailment}`, { attribute: 'CON', against: ailment }, { type: 'resist', ailment });
    const { recover } = book.ailments[ailment];
    const gift = prospectOf(scene, id, recover).target - statOf(scene, id, recover.attribute) - (recover.modifier ?? 0);
    const detail = `${gift ? `with your ${signed(gift)}: ` : ''}${odds(recover)}`;
    return { label: `Roll ${checkName(recover)}`, detail, action: { type: 'suffer', ailment } };
  }

  function spellShortcuts(): Shortcut[] {
    const spell = allSpells(book).get(key);
    if (!spell || spell.hidden || !knows(book, hero, key, spell)) return [];
    const roll = castingRoll(book, hero.level, spell.level);
    if (!roll) return [{ label: `Too far above level ${hero.level} for ${hero.name} to cast.` }];
    const chance = landingOf(scene, id, spell, roll.chance).odds;
    const detail = leastCost(spell.cost) > hero.mana ? `only ${hero.mana} mana left` : `${chance} to land`;
    return [{ label: `Cast ${spell.name}`, detail, action: { type: 'cast', spell: key } }];
  }

  function itemShortcuts(): Shortcut[] {
    const item = book.items.get(key);
    if (!item) return [];
    const carried = carriedBy(hero, key);
    const label = `Use ${item.name}`;
    if (carried && item.use && atHand(carried) > 0) {
      const check = item.disarms ? taskCheck(scene, id, 'trap') : item.use.check;
      const action = { type: 'use', item: key } as const;
      return [check ? tried(label, check, action) : { label, detail: `${carried.count} carried`, action }];
    }
    if (carried?.equipped && item.slot === 'weapon') return [attack('Attack', { type: 'attack' })];
    const unfit = unfitText(book, hero, item);
    if (unfit) return [{ label: unfit }];
    const price = priceFor(book, hero, item);
    return price < item.price ? [{ label: `${hero.name} pays ${grouped(price)} GP.` }] : [];
  }

  function abilityShortcuts(): Shortcut[] {
    const ability = abilitiesOf(book, hero).find(([each]) => each === key)?.[1];
    if (!ability) return [];
    const label = `Use ${ability.name}`;
    const action = { type: 'ability', ability: key } as const;
    const face = abilityFace(scene, id, key);
    if (!face || face.pressed !== undefined) return [];
    return [face.check ? tried(label, face.check, action) : { label, detail: face.detail, action }];
  }

  function foeShortcuts(): Shortcut[] {
    const inflicts = allFoes(book).get(key)?.inflicts;
    if (!inflicts) return [];
    const check = { attribute: 'CON', modifier: inflicts.modifier, against: inflicts.ailment } as const;
    return [tried(`Resist ${inflicts.ailment}`, check, { type: 'resist', ...inflicts })];
  }

  if (shelf === 'spell') return spellShortcuts();
  if (shelf === 'item') return itemShortcuts();
  if (shelf === 'ability') return abilityShortcuts();
  if (shelf === 'foe') return foeShortcuts();
  if (key === 'attacking' || key === 'attack' || key === 'att') return [attack('Attack', { type: 'attack' })];
  if (key === 'movement' || key === 'move') {
    const bonus = statOf(scene, id, 'Move');
    return [{ label: 'Move', detail: `d${MOVE_DIE}${bonus ? signed(bonus) : ''} squares`, action: { type: 'move' } }];
  }
  return [
    ...ATTRIBUTES.filter((each) => key === 'checks' || key === each.toLowerCase()).map((attribute) =>
      tried(`Roll ${attribute}`, { attribute }, { type: 'check', attribute }),
    ),
    ...TASKS.filter((each) => key === 'actions' || key === each).map(task),
    ...AILMENTS.filter((each) => key === each).map(ailmentShortcut),
  ];
}
