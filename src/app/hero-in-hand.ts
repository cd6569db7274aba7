import type { Command } from '../rules/commands';
import type { Modifier } from './dispatch/modifier';
import type { Phone } from './phone';
import { prefer, writeLocal } from './saving/local-values';

export function switchHero(phone: Phone, id: string): Promise<void> {
  if (phone.currentHero.value?.id !== id) for (const each of [phone.modifier, phone.realmzModifier]) each.value = 0;
  return prefer(phone, 'hero', id);
}

/** A phone with a fight or an adventure, and no hero. */
export const isGamesMaster = ({ roster, records }: Phone): boolean =>
  roster.value.length === 0 &&
  [...records.value.values()].some(({ kind, hidden }) => !hidden && (kind === 'fight' || kind === 'adventure'));

/** Records whether the Table or Play was shown last. */
export const noteOnTable = (phone: Phone, on: boolean): Promise<void> => writeLocal(phone, 'onTable', on || undefined);

/** A GM with heroes was on the Table, and foes or a room are still on it. */
export function wasRunningFight({ local, scene }: Phone): boolean {
  const { host, fight } = scene.value;
  return local.value.onTable === true && !host && (fight.numbered.length > 0 || fight.rooms !== undefined);
}

export const modifierFor = (phone: Phone, command?: Command): Modifier =>
  command?.on === 'realmz' ? phone.realmzModifier : phone.modifier;
