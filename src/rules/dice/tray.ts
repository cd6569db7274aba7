import { counted, figure, listed } from '../basics';
import { headline, report, say } from '../results/telling';
import { readCombatDice, readDice, writeDice } from './notation';
import { COMBAT_SYMBOLS, SYMBOL_NAMES, symbolsOf } from './requests';
import { insist, type Rolling, refuse, rollAmount, rollCombat } from './rolling';

function* rollCombatDice(count: number): Rolling<void> {
  const what = counted(count, 'combat die', 'combat dice');
  const { total, faces } = yield* rollCombat('tray', count, ['skull'], what);
  yield* report({ what, headline: counted(total, 'skull') });
  if (faces.length === 0) return;
  const shields = COMBAT_SYMBOLS.slice(1).map((shield) =>
    counted(symbolsOf(faces).filter((symbol) => symbol === shield).length, SYMBOL_NAMES[shield]),
  );
  yield* say(`${listed(shields)}.`);
}

/** Rolls whatever the player typed into the dice tray. */
export function* rollTray(typed: string): Rolling<void> {
  yield* report({ who: 'Dice tray', topic: 'rule/dice' });
  const combatDice = readCombatDice(typed);
  if (combatDice) return yield* rollCombatDice(yield* insist(combatDice));
  const dice = yield* insist(readDice(typed));
  if (dice.terms.length === 0) yield* refuse('There are no dice in that. Write dice like 3d6+2.');
  const what = writeDice(dice);
  yield* report({ what });
  yield* headline(figure((yield* rollAmount('tray', typed, what)).total));
}
