import { type CombatSymbol, SYMBOL_NAMES } from '../../../rules/dice/requests';
import type { ShownRoll } from '../../../rules/results/report';
import { Button } from '../controls';

/** Each die's outline, then the edges of the face that is up. */
const SHAPES: Record<number, [outline: string, facets: string]> = {
  4: ['M24 3 46 42H2z', ''],
  6: ['M11 4h26q7 0 7 7v26q0 7-7 7H11q-7 0-7-7V11q0-7 7-7z', ''],
  8: ['M24 1 46 24 24 47 2 24z', 'M24 1 9 33h30z'],
  10: ['M24 1 46 20v9L24 47 2 29v-9z', 'M24 1 11 32l13 7 13-7zM2 29l9-3M46 29l-9-3M24 39v8'],
  12: [
    'm24 1 14 4 8 12v14l-8 12-14 4-14-4-8-12V17l8-12z',
    'm24 8 15 11-6 18H15L9 19zM24 1v7M46 17l-7 2M38 43l-5-6M10 43l5-6M2 17l7 2',
  ],
  20: [
    'm24 1 20 11v24L24 47 4 36V12z',
    'M24 8 41 35H7zM24 1v7M4 12l20-4M24 8l20 4M44 12l-3 23M41 35 24 47M24 47 7 35M7 35 4 12',
  ],
};
const ROUND: [string, string] = ['M24 2a22 22 0 1 0 0 44 22 22 0 0 0 0-44z', ''];

const SKULL =
  'M24 10c-8 0-13 5-13 12 0 4 2 7 5 9v5q0 2 2 2h2v-4h2.5v4h3v-4H28v4h2q2 0 2-2v-5c3-2 5-5 5-9 0-7-5-12-13-12zm-5.5 9a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zm11 0a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM24 26l-2 4h4z';
const SHIELD = 'M24 10q5 3 11 3v10q0 10-11 15-11-5-11-15V13q6 0 11-3z';

const DASH = 'M15 22h18v4H15z';

export function NumberDie({ sides, face }: { sides: number; face: number | string }): VNode {
  const [outline, facets] = SHAPES[sides] ?? ROUND;
  return (
    <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
      <path class="body" d={outline} />
      {facets && <path class="facets" d={facets} />}
      <text x="24" y={sides === 4 ? 36 : 31} font-size={String(face).length > 2 ? 15 : 20}>
        {face}
      </text>
    </svg>
  );
}

export const CombatDie = ({ symbol, idle }: { symbol: CombatSymbol | 'blank'; idle?: boolean }): VNode => (
  <svg class={idle ? 'die idle' : 'die'} viewBox="0 0 48 48" aria-hidden="true">
    <path class="body" d={SHAPES[6]?.[0]} />
    <path class={symbol} d={symbol === 'skull' ? SKULL : symbol === 'blank' ? DASH : SHIELD} />
  </svg>
);

/** Each die of a roll, with what a screen reader says for it. A roll that was entered as a total is one die. */
function diceIn(roll: ShownRoll): [name: string, picture: VNode][] {
  if ('faces' in roll)
    return roll.faces.map((face) => [`d${roll.sides}: ${face}`, <NumberDie sides={roll.sides} face={face} />]);
  if ('total' in roll)
    return [[`${roll.count}d${roll.sides}: ${roll.total}`, <NumberDie sides={0} face={roll.total} />]];
  return roll.symbols.map((symbol) => [
    `combat die: ${symbol === 'blank' ? 'no score' : SYMBOL_NAMES[symbol]}`,
    <CombatDie symbol={symbol} idle={symbol === 'blank' || !roll.scoring.includes(symbol)} />,
  ]);
}

const MOST_DRAWN = 120;

export interface RollsProps {
  rolls: readonly ShownRoll[];
  /** With more dice than this, the last place says how many are left out. */
  most?: number;
  /** If given, each die is a button that corrects it. */
  onCorrect?: (key: string, die: number) => void;
}

/** The dice of a result as they fell, drawn smaller the more there are. */
export function Rolls({ rolls, most = MOST_DRAWN, onCorrect }: RollsProps): VNode | null {
  const dice = rolls.flatMap((roll) =>
    diceIn(roll).map(([name, picture], die) =>
      onCorrect && roll.key ? (
        <Button text={picture} aria-label={`Correct ${name}`} onClick={onCorrect.bind(null, roll.key, die)} />
      ) : (
        <span role="img" aria-label={name}>
          {picture}
        </span>
      ),
    ),
  );
  if (dice.length === 0) return null;
  const size = dice.length === 1 ? 'one' : dice.length <= 4 ? 'few' : 'many';
  const drawn = dice.length > most ? dice.slice(0, most - 1) : dice;
  return (
    <span class={`rolls ${size}`}>
      {drawn}
      {drawn !== dice && <small>+{dice.length - drawn.length}</small>}
    </span>
  );
}
