import { accepted, counted, span } from '../../../rules/basics';
import { Button } from '../../kit/controls';
import { createForm, Field, Form, field } from '../../kit/forms';
import { CombatDie, NumberDie } from '../../kit/result/dice';
import { Result } from '../../kit/result/result';
import { act } from '../../phone';

const SIDES = [4, 6, 8, 10, 12, 20];

const { notation } = createForm({ notation: field('Dice', accepted, { initial: '3d6+2' }) }).inputs;

const roll = (typed: string): unknown => act({ on: 'phone', type: 'tray', notation: typed });

export const Tray = (): VNode => (
  <div class="tray stack">
    <Result />
    <div class="tiles">
      {SIDES.map((sides) => (
        <button key={sides} type="button" aria-label={`d${sides}`} onClick={() => roll(`d${sides}`)}>
          <NumberDie sides={sides} face={sides} />
        </button>
      ))}
    </div>
    <div class="tiles">
      {span(1, SIDES.length).map((count) => (
        <button
          key={count}
          type="button"
          class="two-line"
          aria-label={counted(count, 'combat die', 'combat dice')}
          onClick={() => roll(`${count}c`)}
        >
          <CombatDie symbol="skull" /> {count}
        </button>
      ))}
    </div>
    <Form onSubmit={() => roll(notation.text)}>
      <Field of={notation} hint="Such as 2d6-1, d100, or 8c for eight combat dice. 4c+1 rolls five." />
      <Button text="Roll" type="submit" class="primary" />
    </Form>
  </div>
);
