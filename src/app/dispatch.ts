// The path of a tap: resolve the rule, ask for whatever it needs, save, show.
import { type Report, reportOf } from '../rules/dice/report';
import { type Answer, keyOf, type Request, sidesOf } from '../rules/dice/requests';
import { type Answerer, resolve } from '../rules/dice/resolve';
import { accepted, type Reading, rejected } from '../rules/typed-input';
import { descentOf } from '../storage/descent';
import { actionCommit, type Change, changesFrom } from '../storage/history';
import { FORMAT, isReadable, overLimit, type Records, sameContent, upgrade } from '../storage/records';
import { type Command, loadRule } from './commands';
import type { Shown } from './phone';
import { commit, enqueue, head, newEntry, records, recordsOf, refusal } from './phone';
import { preferences } from './preferences';
import { ask, stopAsking } from './questions';
import { newId, rollDice } from './random';

export const OUTDATED = 'A newer version of the app has saved since this page opened. Reload to go on.';

export function showRefusal(reason: string, about: Partial<Report> = {}, more: Partial<Shown> = {}): void {
  const { who = '', what = '', topic } = about;
  const report = reportOf({ who, what, topic, headline: 'Not done', lines: [reason] });
  refusal.value = { ...newEntry(report), refused: true, ...more };
}

export const showFault = (error: unknown): void => showRefusal(error instanceof Error ? error.message : String(error));

/** Only what would open again is ever saved. */
function changesBetween(before: Records, after: Records): Reading<Change[]> {
  const changes: Change[] = [];
  for (const change of changesFrom(before, after)) {
    const checked = change.after && upgrade({ ...change.after, changedAt: Date.now() });
    if (checked && !isReadable(checked))
      return rejected(`${checked.name} cannot be saved that way: ${checked.reason}.`);
    if (sameContent(checked, change.before)) continue;
    const descent = checked && descentOf(change.before, checked, head.value.counter, newId);
    changes.push({ ...change, after: checked && { ...checked, ...descent } });
  }
  const excess = after.size > before.size && overLimit(after, recordsOf(before, 'hero').length);
  return excess ? rejected(excess) : accepted(changes);
}

interface Given {
  key: string;
  answer: Answer;
  byHand: boolean;
}

/** Reuses an answer only where its request is the same, and rolls the rest unless the player rolls them. */
const answererFor =
  (given: Given[]): Answerer =>
  (request, index) => {
    const key = keyOf(request);
    if (given[index]?.key === key) return given[index].answer;
    given.length = Math.min(given.length, index);
    if (request.kind === 'choice' || preferences.value.tableDice) return undefined;
    const answer = { faces: rollDice(request.count, sidesOf(request)) };
    given.push({ key, answer, byHand: false });
    return answer;
  };

async function attempt(
  command: Command,
  given: Given[],
  overruled: boolean,
): Promise<boolean | { request: Request; index: number }> {
  const rule = await loadRule(command);
  for (;;) {
    if (head.value.format > FORMAT) throw new Error(OUTDATED);
    const outcome = resolve(rule(records.value), answererFor(given), overruled);
    if (outcome.status === 'needs') return outcome;
    if (outcome.status === 'refused') {
      const overrule = outcome.overrulable ? () => dispatch(command, true) : undefined;
      showRefusal(outcome.reason, outcome.report, { overrule, field: outcome.field });
      return false;
    }
    const changes = changesBetween(records.value, outcome.state);
    if (!changes.ok) throw new Error(changes.reason);
    if (await commit(actionCommit(head.value, newEntry(outcome.report, command.game), changes.value))) return true;
  }
}

/** Gives whether the action was done. Waiting for the player never holds the queue. */
export async function dispatch(command: Command, overruled = false): Promise<boolean> {
  const given: Given[] = [];
  try {
    for (;;) {
      const outcome = await enqueue(() => attempt(command, given, overruled));
      if (typeof outcome === 'boolean') return outcome;
      given.length = outcome.index;
      const lastByHand = given.findLastIndex(({ byHand }) => byHand);
      const reply = await ask(given, outcome.request, lastByHand >= 0);
      if (reply === 'cancel') return false;
      if (reply === 'back') given.length = Math.max(0, lastByHand);
      else given.push({ key: keyOf(outcome.request), answer: reply, byHand: true });
    }
  } catch (error) {
    showFault(error);
    return false;
  } finally {
    stopAsking(given);
  }
}
