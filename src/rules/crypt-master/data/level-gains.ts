// Ruling 56: the book never prints its level table, so these are ours. docs/campaign.md says how they were balanced.
import type { Modifiable } from '../model';

export interface ClassGains {
  /** Gained at every level. */
  HP: number;
  Mana?: number;
  /** The figure that rises by 1 at level 2, then at level 3, and so on. */
  raised: readonly Modifiable[];
}

export const levelGains: Record<string, ClassGains> = {
  barbarian: { HP: 2, raised: ['STR', 'ATT', 'CON', 'DEF', 'ATT', 'AGI', 'ATT'] },
  knight: { HP: 2, raised: ['CON', 'ATT', 'DEF', 'STR', 'ATT', 'CHA', 'DEF'] },
  paladin: { HP: 2, Mana: 1, raised: ['CON', 'ATT', 'STR', 'DEF', 'ATT', 'CHA', 'DEF'] },
  'mage-warrior': { HP: 1, Mana: 2, raised: ['ATT', 'AGI', 'DEF', 'INT', 'ATT', 'CON', 'ATT'] },
  bard: { HP: 1, Mana: 2, raised: ['ATT', 'CHA', 'DEF', 'AGI', 'ATT', 'DEX', 'ATT'] },
  wizard: { HP: 1, Mana: 2, raised: ['INT', 'DEF', 'CON', 'AGI', 'DEF', 'INT', 'CON'] },
  cleric: { HP: 1, Mana: 3, raised: ['DEF', 'CON', 'ATT', 'INT', 'DEF', 'CHA', 'ATT'] },
  ranger: { HP: 1, raised: ['ATT', 'DEF', 'ATT', 'DEX', 'ATT', 'DEF', 'ATT'] },
  thief: { HP: 1, raised: ['ATT', 'DEF', 'DEX', 'ATT', 'DEF', 'ATT', 'AGI'] },
  assassin: { HP: 1, raised: ['ATT', 'AGI', 'ATT', 'DEF', 'ATT', 'DEX', 'ATT'] },
};

/** What a fair dungeon of five rooms pays each hero, at level 1, then level 2, and so on. The first is a whole level. */
export const DUNGEON_EXP: readonly number[] = [300, 180, 270, 360, 480, 640, 800, 1000];
