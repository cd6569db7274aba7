import { counted, grouped, listed } from '../../basics';
import type { Tale } from '../model';

export const deedsOf = ({ rooms, foes, gold, exp }: Tale): string =>
  `${counted(rooms, 'room')} · ${counted(foes, 'foe')} · ${grouped(gold)} GP · ${grouped(exp)} EXP`;

export function fateOf({ survivors, dead }: Tale): string {
  if (dead.length === 0) return survivors.length > 0 ? `${listed(survivors)} came home.` : '';
  return `${listed(dead)} fell there. ${listed(survivors) || 'Nobody'} walked out.`;
}

/** What the Tavern says of it afterwards. Nobody mourns those who are `alive` again. */
export function gossipOf({ title, lost, remembered, survivors, dead }: Tale, alive: readonly string[]): string {
  const mourned = dead.filter((name) => !alive.includes(name));
  const plain = lost
    ? `Voices drop when anyone mentions “${title}”.`
    : `They are still telling ${title}, and ${survivors[0] ?? 'the party'} gets taller every time.`;
  const toast = mourned.length > 0 ? ` Someone drinks to ${listed(mourned)}, who fell there.` : '';
  return `${remembered ?? plain}${toast}`;
}
