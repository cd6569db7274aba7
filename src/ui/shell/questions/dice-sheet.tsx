import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Question } from '../../../app/dispatch/questions';
import { counted, listed, type Range, type Reading, span } from '../../../rules/basics';
import type { DiceRequest, RollRequest } from '../../../rules/dice/requests';
import {
  COMBAT_DIE,
  COMBAT_SYMBOLS,
  readFace,
  readTotal,
  SYMBOL_NAMES,
  sidesOf,
  totalPrompt,
} from '../../../rules/dice/requests';
import { Button, Sheet } from '../../kit/controls';
import { field, NumberPad, useForm } from '../../kit/forms';
import { CombatDie, NumberDie } from '../../kit/result/dice';
import { phone } from '../../phone';

const LARGEST_TAPPED = 20;

interface KeysProps {
  range: Range;
  good?: DiceRequest['good'];
  /** Names the roll, so that two quick taps count as two of its dice but never answer the next roll. */
  serial: string;
  onPick: (value: number) => void;
}

function Keys({ range, good, serial, onPick }: KeysProps): VNode {
  const values = span(...range);
  const across =
    values.length % 5 === 0 || values.length > 16 ? 5 : values.length % 4 && values.length % 3 === 0 ? 3 : 4;
  return (
    <div class="keys" style={{ '--across': Math.min(across, values.length) }}>
      {values.map((value) => (
        <Button
          key={value}
          text={value}
          class={good && value >= good[0] && value <= good[1] ? 'hoped' : ''}
          data-counts={serial}
          onClick={() => onPick(value)}
        />
      ))}
    </div>
  );
}

const faceOf = (symbol: (typeof COMBAT_DIE)[number]): number => COMBAT_DIE.indexOf(symbol) + 1;

const SymbolKeys = ({ onPick }: { onPick: (face: number) => void }): VNode => (
  <div class="keys" style={{ '--across': COMBAT_SYMBOLS.length }}>
    {COMBAT_SYMBOLS.map((symbol) => (
      <button key={symbol} type="button" aria-label={SYMBOL_NAMES[symbol]} onClick={() => onPick(faceOf(symbol))}>
        <CombatDie symbol={symbol} />
      </button>
    ))}
  </div>
);

interface TypedProps {
  label: string;
  read: (text: string) => Reading<number>;
  onPick: (value: number) => void;
}

function TypedValue({ label, read, onPick }: TypedProps): VNode {
  const form = useForm({ value: field(label, read) });
  const enter = (): void => {
    const values = form.read();
    if (values) onPick(values.value);
  };
  return (
    <>
      <NumberPad of={form.inputs} onEnter={enter} />
      <Button text="Enter" class="primary" onClick={enter} />
    </>
  );
}

function instruction(request: RollRequest, entered: number, asTotal: boolean): string {
  if (request.kind === 'combat') {
    if (request.eachFace) return 'What does the die show?';
    const symbols = listed(request.scoring.map((symbol) => `${SYMBOL_NAMES[symbol]}s`));
    return `Roll ${counted(request.count, 'combat die', 'combat dice')}. How many ${symbols}?`;
  }
  if (asTotal) return totalPrompt(request);
  const dice =
    request.count > 1
      ? `${request.count}d${request.sides}: die ${entered + 1} of ${request.count}`
      : `a d${request.sides}`;
  return `Roll ${dice}.${request.hint ? ` ${request.hint}.` : ''}`;
}

/** Real dice, tapped in. It moves on by itself after the last. */
export function DiceSheet({ question, request }: { question: Question; request: RollRequest }): VNode {
  const { reply, serial, canGoBack } = question;
  const { entered, asTotal } = useMemo(() => ({ entered: signal<number[]>([]), asTotal: signal(false) }), [serial]);
  const faces = entered.value;
  const { count } = request;
  const sides = sidesOf(request);
  const enterFace = (face: number): void => {
    if (entered.value.length + 1 < count) entered.value = [...entered.value, face];
    else reply({ faces: [...entered.value, face] });
  };
  const back = (): void => {
    if (asTotal.value) asTotal.value = false;
    else if (faces.length > 0) entered.value = faces.slice(0, -1);
    else reply('back');
  };
  const rollRest = (): unknown =>
    reply({ faces: [...faces, ...span(faces.length + 1, count).map(() => phone.dice(sides))] });
  const actions = (
    <>
      <Button text="Back" class="quiet" disabled={!canGoBack && !asTotal.value && faces.length === 0} onClick={back} />
      <Button text="Roll for me" class="lit" onClick={rollRest} />
    </>
  );
  const keys = (): VNode => {
    const total = (value: number): void => reply({ total: value });
    if (request.kind === 'combat' && request.eachFace) return <SymbolKeys onPick={enterFace} />;
    if (request.kind === 'combat') return <Keys serial={serial} range={[0, count]} onPick={total} />;
    if (asTotal.value)
      return (
        <TypedValue key={`total ${serial}`} label="Total" read={(text) => readTotal(request, text)} onPick={total} />
      );
    if (sides <= LARGEST_TAPPED)
      return <Keys serial={serial} range={[1, sides]} good={request.good} onPick={enterFace} />;
    const key = `${serial} ${faces.length}`;
    return <TypedValue key={key} label="Roll" read={(text) => readFace(sides, text)} onPick={enterFace} />;
  };
  const title = (
    <>
      <small>Enter dice </small>
      {request.purpose}
    </>
  );
  const toggleTotal = (): unknown => (asTotal.value = !asTotal.value);
  return (
    <Sheet title={title} closeLabel="Cancel" actions={actions} focusKey={serial} onClose={() => reply('cancel')}>
      <div class="row wrap">
        <p class="grow" aria-live="polite">
          {instruction(request, faces.length, asTotal.value)}
        </p>
        {request.kind === 'combat'
          ? request.scoring.map((symbol) => <CombatDie key={symbol} symbol={symbol} />)
          : span(1, Math.min(count, 4)).map((die) => (
              <NumberDie key={die} sides={sides} face={faces.slice(-4)[die - 1] ?? ''} />
            ))}
      </div>
      <div class="row wrap">
        {request.skippable && <Button text="Skip the rest" class="quiet grow" onClick={() => reply('skipped')} />}
        {request.kind === 'dice' && count > 1 && !request.eachFace && (
          <Button text="Enter the total" class="quiet grow" aria-pressed={asTotal.value} onClick={toggleTotal} />
        )}
      </div>
      {keys()}
    </Sheet>
  );
}
