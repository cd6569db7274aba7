import { accepted, plainSigns, type Reading, readNumber, signed, sum } from '../basics';
import { writeDice } from './notation';

export const COMBAT_SYMBOLS = ['skull', 'white', 'black'] as const;
export type CombatSymbol = (typeof COMBAT_SYMBOLS)[number];

/** A combat die's sides, in the order of a d6's numbers. */
export const COMBAT_DIE: readonly CombatSymbol[] = ['skull', 'skull', 'skull', 'white', 'white', 'black'];

export const SYMBOL_NAMES: Record<CombatSymbol, string> = {
  skull: 'skull',
  white: 'white shield',
  black: 'black shield',
};

interface Asking {
  /** What is being asked, whatever its wording: `cast`, or `defend/` and a creature's id. */
  id: string;
  purpose: string;
  hint?: string;
  /** The answer changes nothing on this phone, so the player may leave it to the table. */
  skippable?: boolean;
  /** Only the app's dice answer it. With real dice it is skipped, and nobody is asked. */
  unasked?: boolean;
  /** It would be a GM's roll, and the app has that part, so the app rolls it even with real dice. */
  byApp?: boolean;
}

export interface DiceRequest extends Asking {
  kind: 'dice';
  count: number;
  sides: number;
  /** The lowest and highest face that the roller hopes for. */
  good?: readonly [number, number];
  /** What the rule adds to these dice. An answer's `total` never includes it. */
  bonus?: number;
  /** The rule reads each die, so a total will not do. */
  eachFace?: boolean;
}

interface CombatRequest extends Asking {
  kind: 'combat';
  count: number;
  scoring: readonly CombatSymbol[];
  /** The face of one die is wanted, not a count. */
  eachFace?: boolean;
}

export interface Option {
  id: string;
  label: string;
  detail?: string;
  /** Among several that can be chosen, it is the whole answer. */
  alone?: boolean;
}

export interface ChoiceRequest extends Asking {
  kind: 'choice';
  options: readonly Option[];
  most: number;
  /** It is for whoever the action befalls, and not for whoever takes it. */
  forTarget?: boolean;
}

export type RollRequest = DiceRequest | CombatRequest;
export type Request = RollRequest | ChoiceRequest;

/** For combat dice, `total` is how many of them score. A choice that the player walked away from has nothing `chosen`. */
export type Answer = { faces: readonly number[] } | { total: number } | { chosen: readonly string[] } | 'skipped';

/**
 * Two requests with one key ask the same thing, so an answer to one serves the other if it `fits`. A choice stands
 * even when other options have come or gone. `nth` counts the requests of one id.
 */
export const keyOf = (request: Request, nth: number): string =>
  `${request.id} ${nth} ${request.kind === 'choice' ? 'choice' : `${request.count}d${sidesOf(request)}`}`;

export const sidesOf = (request: RollRequest): number => (request.kind === 'dice' ? request.sides : COMBAT_DIE.length);

export const symbolsOf = (faces: readonly number[]): CombatSymbol[] =>
  faces.flatMap((face) => COMBAT_DIE[face - 1] ?? []);

export function scoreOf(request: RollRequest, faces: readonly number[]): number {
  return request.kind === 'dice'
    ? sum(faces)
    : faces.filter((face) => request.scoring.includes(COMBAT_DIE[face - 1] as CombatSymbol)).length;
}

const within = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function fits(request: Request, answer: Answer): boolean {
  if (answer === 'skipped') return request.skippable === true;
  if (request.kind === 'choice')
    return (
      'chosen' in answer &&
      within(new Set(answer.chosen).size, answer.chosen.length, request.most) &&
      answer.chosen.every((id) => request.options.some((option) => option.id === id))
    );
  if ('chosen' in answer) return false;
  if ('faces' in answer)
    return answer.faces.length === request.count && answer.faces.every((face) => within(face, 1, sidesOf(request)));
  return request.kind === 'combat'
    ? within(answer.total, 0, request.count)
    : !request.eachFace && within(answer.total, request.count, request.count * request.sides);
}

// Reads the numbers that a player types for real dice.

/** A typed total is that of the whole roll, bonus and all, unless it could be negative: the pad has no minus key. */
const bonusInTotal = ({ count, bonus = 0 }: DiceRequest): number => (count + bonus < 0 ? 0 : bonus);

export function totalPrompt(request: DiceRequest): string {
  const { count, sides } = request;
  const bonus = bonusInTotal(request);
  const dice = writeDice({ terms: [{ count, sides, sign: 1 }], bonus });
  return bonus ? `What is ${dice} in all, counting the ${signed(bonus)}?` : `Add up the ${dice} alone, with no bonus.`;
}

/** What the dice alone came to, from the total that `totalPrompt` asks for. */
export function readTotal(request: DiceRequest, typed: string): Reading<number> {
  const { count, sides } = request;
  const bonus = bonusInTotal(request);
  const reading = readNumber('Total', typed, [count + bonus, count * sides + bonus]);
  return reading.ok ? accepted(reading.value - bonus) : reading;
}

/** Percentile dice show 100 as 00, or as 00 and 0. */
export const readFace = (sides: number, typed: string): Reading<number> =>
  sides === 100 && /^0{2,3}$/.test(plainSigns(typed).replaceAll(' ', ''))
    ? accepted(sides)
    : readNumber('Roll', typed, [1, sides]);
