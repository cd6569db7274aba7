import { counted, listed, signed } from '../../basics';
import { diceOf, writeDice } from '../../dice/notation';
import type { Book, Condition } from '../book';
import { ATTRIBUTES, changesIn, type Effect, type PresetEffect, type StatChanges } from '../model';
import { checkName } from './check-odds';

/** `all attributes, ATT and DEF +1`, or `AGI +2, Move +3` */
export function changesText(changes: StatChanges | undefined): string {
  const entries = changesIn(changes);
  const amounts = new Set(entries.map(([, amount]) => amount));
  const phrases = [...amounts].map((amount) => {
    const stats: string[] = entries.flatMap(([stat, by]) => (by === amount ? [stat] : []));
    const all = ATTRIBUTES.every((attribute) => stats.includes(attribute));
    const rest = stats.filter((stat) => !ATTRIBUTES.some((attribute) => attribute === stat));
    return `${listed(all ? ['all attributes', ...rest] : stats)} ${signed(amount)}`;
  });
  return phrases.join(', ');
}

function conditionRules(book: Book, { bars, halvesDefence, escape: way, table, moveRolls }: Condition): string {
  const rules = [
    bars && `cannot ${listed(bars, 'or')}`,
    halvesDefence && 'half DEF',
    way && `on its turn it passes ${checkName(way.check)} or ${way.otherwise}`,
    table && `a d${book.spellTables[table].sides} decides what it does each turn`,
    moveRolls && `${moveRolls} movement rolls`,
  ];
  return rules.filter(Boolean).join('; ');
}

type Influence = Omit<PresetEffect, 'name' | 'turns'>;

function describe(book: Book, { modifiers, condition, aura, note }: Influence, lasting: string): string {
  const [own, others] = [condition, aura].map((id) => id && book.conditions[id]);
  const state = [changesText(modifiers), own?.adjective, others && `everyone else is ${others.adjective}`, note];
  const phrase = [state.filter(Boolean).join('; '), lasting].filter(Boolean).join(note ? ', ' : ' ');
  const rules = [own, others].flatMap((each) => (each ? [conditionRules(book, each)] : [])).join('; ');
  return rules ? `${phrase} (${rules})` : phrase;
}

/** What an effect does, as a phrase with no capital or full stop. */
export const influenceText = (book: Book, influence: Influence): string => describe(book, influence, '');

/** The same, with how long: `asleep for 3 turns (cannot attack, move or cast)`. */
export const effectText = (book: Book, influence: Influence, turns: number | string | undefined): string =>
  describe(book, influence, lastingText(turns, influence.moves));

export const amountText = (notation: string): string => writeDice(diceOf(notation));

export function lastingText(turns: number | string | undefined, moves?: number): string {
  if (moves !== undefined) return `for ${counted(moves, 'movement roll')}`;
  if (turns === undefined) return 'until ended';
  const amount = typeof turns === 'string' ? amountText(turns) : String(turns);
  return amount === '0' ? 'until the next turn begins' : `for ${amount} ${amount === '1' ? 'turn' : 'turns'}`;
}

/** The short form on a chip: `2`, `last turn`, `3 moves`. */
export function remainderText({ turns, moves }: Effect): string {
  if (moves !== undefined) return counted(moves, 'move');
  return turns === 0 ? 'last turn' : String(turns ?? '');
}

/** `2 turns left`, for where there is the room. */
export function leftText(effect: Effect): string {
  const { turns, moves } = effect;
  if (moves !== undefined) return `${remainderText(effect)} left`;
  return turns ? `${counted(turns, 'turn')} left` : remainderText(effect);
}

/** One that was typed, or named after what caused it, may have a whole sentence for a name. */
export const endText = ({ name, origin }: Effect): string =>
  origin === 'custom' ? `The effect of “${name}” ends` : `${name} ends`;
