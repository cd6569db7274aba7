import { isPublic } from '../rules/command-kinds';
import type { Command } from '../rules/commands';
import { sidesOf } from '../rules/dice/requests';
import type { Answerer, Resolution, Terms } from '../rules/dice/resolve';
import { resolve } from '../rules/dice/resolve';
import { descentOf } from '../storage/descent';
import type { Change, Commit, Play, UndoStep } from '../storage/history';
import { actionCommit, applied, changesFrom, correctionCommit } from '../storage/history';
import type { Card } from '../storage/mail';
import type { Records } from '../storage/records';
import { FORMAT, isReadable, overLimit, recordsOf, sameContent, upgrade } from '../storage/records';
import { ruleFor } from './commands';
import { sceneOf } from './crypt-scene';
import { factsOf } from './facts';
import { currentHero, modifierFor, scene, switchHero } from './heroes';
import { linked } from './live/linked';
import { membership } from './live/membership';
import { addressed, creditorsIn, isUnsettled, sentBy, withMail } from './live/post';
import { atTable } from './live/views';
import { head, newEntry, records } from './phone';
import { preferences } from './preferences';
import { ask, stopAsking } from './questions';
import { newId, rollDice } from './random';
import { OUTDATED, showFault, showRefusal } from './refusals';
import { commit, enqueue } from './saving';

// The path of a tap: resolve the rule, ask for whatever it needs, save, show.

/** An action on its way. */
export interface Pending extends Omit<Play, 'terms'> {
  /** Taken from the player's hand when its turn in the queue first comes. */
  terms?: Terms;
  /** The latest step, which it replaces. */
  corrects?: UndoStep;
  /** The player has walked away from its questions, and it finishes without them. */
  abandoned?: boolean;
  /** The letters from other phones that it settles. */
  cards?: Card[];
  /** Nobody tapped for it, so it asks nothing and shows no refusal. */
  unattended?: boolean;
}

/** Only what would open again is ever saved. */
function checked(after: Records): Change[] {
  const before = records.value;
  const excess = after.size > before.size && overLimit(after, recordsOf(before, 'hero').length);
  if (excess) throw new Error(excess);
  return changesFrom(before, after).flatMap((change) => {
    const record = change.after && upgrade({ ...change.after, changedAt: Date.now() });
    if (record && !isReadable(record)) throw new Error(`${record.name} cannot be saved that way: ${record.reason}.`);
    if (sameContent(record, change.before)) return [];
    return {
      ...change,
      after: record && { ...record, ...descentOf(change.before, record, head.value.counter, newId) },
    };
  });
}

/** Reuses the answer to any request that was made before, and rolls the rest unless the player rolls them. */
const answererFor =
  ({ answers, abandoned }: Pending): Answerer =>
  (request, _, key) => {
    const given = answers.find((each) => each.key === key);
    if (given) return given.answer;
    if (request.kind === 'choice') return abandoned ? { chosen: [] } : undefined;
    if (preferences.value.tableDice && !abandoned) return undefined;
    const answer = { faces: rollDice(request.count, sidesOf(request)) };
    answers.push({ key, answer, rolled: true });
    return answer;
  };

/** The records that an action starts from: for a correction, those from before the step that it replaces. */
function startOf({ corrects, cards = [] }: Pending): Records {
  if (!cards.every(isUnsettled)) throw new Error('That has already been dealt with, or taken back.');
  if (!corrects) return records.value;
  if (head.value.undo.at(-1)?.id !== corrects.id) throw new Error('Only the latest action can be corrected.');
  return applied(records.value, corrects.changes);
}

function tableOf(command: Command): string | undefined {
  const member = membership.value;
  return member && isPublic(scene.value, command, atTable(scene.value, member)) ? member.table : undefined;
}

type Done = Extract<Resolution<Records>, { status: 'done' }>;

function commitOf(pending: Pending, terms: Terms, start: Records, done: Done): Commit {
  const { sent, ...report } = done.report;
  const { command, answers, corrects, cards } = pending;
  const changes = checked(done.state);
  const after = applied(records.value, changes);
  const involved = ['actor' in command ? command.actor : '', ...changes.map(({ id }) => id)];
  const entry = {
    ...newEntry(corrects ? { ...report, what: `${report.what} (corrected)` } : report),
    did: command.type,
    about: [...new Set(involved)].filter((id) => (after.get(id) ?? start.get(id))?.kind === 'hero'),
    facts: factsOf(command, sceneOf(start, linked.value), sceneOf(after, linked.value)),
    undoes: corrects?.id,
    table: tableOf(command),
  };
  const reached = [...(linked.value?.creatures ?? [])].filter(([id]) => sent?.some(({ to }) => to === id));
  const play = { command, terms, answers, aimedAt: pending.aimedAt ?? reached };
  if (corrects) {
    const made = correctionCommit(head.value, entry, changes, {
      play,
      screen: corrects.screen,
      changes: changesFrom(start, after),
    });
    return withMail(made, {
      send: addressed(sent),
      take: corrects.took,
      recall: sentBy(corrects, head.value.undo.at(-1)),
    });
  }
  const hero = currentHero.value?.id;
  const screen = {
    offers: head.value.last?.report.offers,
    hero: report.focus && hero,
    modifier: done.tookModifier ? { hero, by: terms.modifier ?? 0 } : undefined,
  };
  return withMail(actionCommit(head.value, entry, changes, { play, screen }), {
    send: addressed(sent, cards),
    take: cards,
  });
}

/** What a purge takes off the phone is kept as an earlier copy. */
async function keepingPurged(command: Command, made: Commit): Promise<Commit> {
  if (command.type !== 'purge') return made;
  const besides = await (await import('./earlier-copies')).keepDisplaced(made.changes, made.entry);
  return { ...made, besides, step: made.step && { ...made.step, arrival: true } };
}

async function attempt(pending: Pending): Promise<boolean | Extract<Resolution<Records>, { status: 'needs' }>> {
  const rule = await ruleFor(pending, [...creditorsIn(pending.cards).keys()]);
  const modifier = modifierFor(pending.command);
  pending.terms ??= { modifier: pending.unattended ? undefined : modifier.value, seed: newId() };
  const { terms } = pending;
  for (;;) {
    if (head.value.format > FORMAT) throw new Error(OUTDATED);
    const start = startOf(pending);
    const outcome = resolve(rule(start), answererFor(pending), terms);
    if (outcome.status !== 'done' && pending.unattended) return false;
    if (outcome.status === 'needs') return outcome;
    if (outcome.status === 'refused') {
      const overrule = (): Promise<boolean> => dispatch({ ...pending, terms: { ...terms, overruled: true } });
      showRefusal(outcome.reason, outcome.report, {
        overrule: outcome.overrulable ? overrule : undefined,
        field: outcome.field,
      });
      return false;
    }
    if (await commit(await keepingPurged(pending.command, commitOf(pending, terms, start, outcome)))) {
      if (outcome.tookModifier && terms.modifier && !pending.corrects) modifier.value = 0;
      if (outcome.report.focus) await switchHero(outcome.report.focus);
      return true;
    }
  }
}

/** Gives whether the action was done. Waiting for the player never holds the queue. */
export async function dispatch(pending: Pending): Promise<boolean> {
  const { answers } = pending;
  const settled = answers.length;
  try {
    for (;;) {
      const outcome = await enqueue(() => attempt(pending));
      if (typeof outcome === 'boolean') return outcome;
      const { request, key, report } = outcome;
      const lastByHand = answers.findLastIndex(({ rolled }) => !rolled);
      // Dropping an action after seeing the app's dice would be a free second roll.
      const sofar = answers.slice(settled).some(({ rolled }) => rolled) ? report : undefined;
      const reply = await ask(pending, { request, sofar, canGoBack: lastByHand >= settled && !sofar });
      if (reply === 'cancel' && !sofar) return false;
      if (reply === 'cancel') pending.abandoned = true;
      else if (reply === 'back') answers.splice(lastByHand, 1);
      else answers.splice(0, answers.length, ...answers.filter((each) => each.key !== key), { key, answer: reply });
    }
  } catch (error) {
    return !pending.unattended && showFault(error);
  } finally {
    stopAsking(pending);
  }
}
