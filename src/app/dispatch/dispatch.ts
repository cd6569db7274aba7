// The path of a tap: resolve the rule, ask for whatever it needs, save, show.

import type { Command } from '../../rules/commands';
import { sidesOf } from '../../rules/dice/requests';
import { type Answerer, type Resolution, resolve, type Terms } from '../../rules/dice/resolve';
import { actionCommit, type Commit, correctionCommit } from '../../storage/commits';
import { type ActionInput, applied, type Change, changesFrom, type SavedAction, sentBy } from '../../storage/history';
import { isReadable, overLimit, type Records, recordsOf, sameContent, upgrade } from '../../storage/records';
import { versionOf } from '../../storage/versions';
import { modifierFor, switchHero } from '../hero-in-hand';
import type { Exchange } from '../live-table-interface';
import { isOutdated, newEntry, type Phone } from '../phone';
import { newId } from '../random';
import { commit, enqueue } from '../saving/saving';
import { areUnsettled, withMessages } from './live-table-calls';
import { ask, stopAsking } from './questions';
import { OUTDATED, showFault, showRefusal } from './refusals';
import { ruleFor } from './rule-for';

/** An action on its way. */
export interface Pending extends Omit<ActionInput, 'terms'> {
  /** The modifier and the seed, fixed when it first reaches the front of the queue. */
  terms?: Terms;
  /** The latest action, which it replaces. */
  corrects?: SavedAction;
  /** The player has walked away from its questions, and it finishes without them. */
  abandoned?: boolean;
  /** What it does to messages, apart from those that its rule sends. */
  exchange?: Exchange;
  /** The app rolls for it, even with Table dice on. */
  appRolls?: boolean;
  /** Nobody tapped for it, so it asks nothing and shows no refusal. */
  unattended?: boolean;
}

/** Only what would open again is ever saved. */
function checked(phone: Phone, after: Records): Change[] {
  const before = phone.records.value;
  const excess = after.size > before.size && overLimit(after, recordsOf(before, 'hero').length);
  if (excess) throw new Error(excess);
  return changesFrom(before, after).flatMap((change) => {
    const record = change.after && upgrade({ ...change.after, changedAt: phone.clock() });
    if (record && !isReadable(record)) throw new Error(`${record.name} cannot be saved that way: ${record.reason}.`);
    if (sameContent(record, change.before)) return [];
    const version = record && versionOf(change.before, record, phone.head.value.counter, newId);
    return { ...change, after: record && { ...record, ...version } };
  });
}

/** Reuses the answer to any request that was made before, and rolls the rest unless the player rolls them. */
const answererFor =
  (phone: Phone, { answers, abandoned, appRolls }: Pending): Answerer =>
  (request, _, key) => {
    const given = answers.find((each) => each.key === key);
    if (given) return given.answer;
    if (request.kind === 'choice') return abandoned ? { chosen: [] } : undefined;
    const isApps = appRolls || request.byApp;
    if (phone.preferences.value.tableDice && !abandoned && !isApps) return request.unasked ? 'skipped' : undefined;
    const answer = { faces: Array.from({ length: request.count }, () => phone.dice(sidesOf(request))) };
    answers.push({ key, answer, rolled: true });
    return answer;
  };

/** The records that an action starts from: for a correction, those from before the one that it replaces. */
function startOf(phone: Phone, { corrects, exchange }: Pending): Records {
  if (!areUnsettled(phone, exchange?.take)) throw new Error('That has already been dealt with, or taken back.');
  if (!corrects) return phone.records.value;
  if (phone.head.value.undo.at(-1)?.id !== corrects.id) throw new Error('Only the latest action can be corrected.');
  return applied(phone.records.value, corrects.changes);
}

type Done = Extract<Resolution<Records>, { status: 'done' }>;
type Needs = Extract<Resolution<Records>, { status: 'needs' }>;

function commitOf(phone: Phone, pending: Pending, terms: Terms, start: Records, done: Done): Commit {
  const { sent, ...report } = done.report;
  const { command, answers, corrects, exchange } = pending;
  const remote = phone.liveTable.value?.remote.value;
  const changes = checked(phone, done.state);
  const after = applied(phone.records.value, changes);
  const involved = ['actor' in command ? command.actor : '', ...changes.map(({ id }) => id)];
  const entry = {
    ...newEntry(phone, corrects ? { ...report, what: `${report.what} (corrected)` } : report),
    did: command.type,
    about: [...new Set(involved)].filter((id) => (after.get(id) ?? start.get(id))?.kind === 'hero'),
    undoes: corrects?.id,
    table: phone.liveTable.value?.audience(command),
  };
  const reached = [...(remote?.creatures ?? [])].filter(([id]) => sent?.some(({ to }) => to === id));
  const { turn, turnsSent, board } = remote?.host?.fight ?? {};
  const onBoard = pending.onBoard ?? (board && sent?.length ? { turn, turnsSent, board } : undefined);
  const play = { command, terms, answers, aimedAt: pending.aimedAt ?? reached, onBoard };
  if (corrects) {
    const action = { play, screen: corrects.screen, changes: changesFrom(start, after) };
    const made = correctionCommit(phone.head.value, entry, changes, action);
    const recall = sentBy(corrects, phone.head.value.undo.at(-1));
    return withMessages(phone, made, { send: sent, take: corrects.took, recall });
  }
  const hero = phone.currentHero.value?.id;
  const screen = {
    offers: phone.head.value.last?.report.offers,
    hero: report.focus && hero,
    modifier: done.tookModifier ? { hero, by: terms.modifier ?? 0 } : undefined,
  };
  const made = actionCommit(phone.head.value, entry, changes, { play, screen });
  return withMessages(phone, made, { ...exchange, send: [...(sent ?? []), ...(exchange?.send ?? [])] });
}

/** What a purge takes off the phone is kept as an earlier copy. `arrival` has Undo and Redo keep such copies too. */
async function keepingPurged(phone: Phone, command: Command, made: Commit): Promise<Commit> {
  if (command.type !== 'purge') return made;
  const otherWrites = await (await import('../backups/earlier-copies')).keepDisplaced(phone, made.changes, made.entry);
  return { ...made, otherWrites, action: made.action && { ...made.action, arrival: true } };
}

async function attempt(phone: Phone, pending: Pending): Promise<boolean | Needs> {
  const settling = pending.exchange?.take ?? pending.corrects?.took ?? [];
  const rule = await ruleFor(phone, pending, phone.liveTable.value?.creditors(settling));
  const modifier = modifierFor(phone, pending.command);
  pending.terms ??= { modifier: pending.unattended ? undefined : modifier.value, seed: newId() };
  const { terms } = pending;
  for (;;) {
    if (isOutdated(phone)) throw new Error(OUTDATED);
    const start = startOf(phone, pending);
    const outcome = resolve(rule(start), answererFor(phone, pending), terms);
    if (outcome.status !== 'done' && pending.unattended) return false;
    if (outcome.status === 'needs') return outcome;
    if (outcome.status === 'refused') {
      const { reason, report, overrulable, field } = outcome;
      const overrule = (): Promise<boolean> => dispatch(phone, { ...pending, terms: { ...terms, overruled: true } });
      return showRefusal(phone, reason, report, { overrule: overrulable ? overrule : undefined, field });
    }
    const made = commitOf(phone, pending, terms, start, outcome);
    if (await commit(phone, await keepingPurged(phone, pending.command, made))) {
      if (outcome.tookModifier && terms.modifier && !pending.corrects) modifier.value = 0;
      if (outcome.report.focus) await switchHero(phone, outcome.report.focus);
      return true;
    }
  }
}

/** Gives whether the action was done. Waiting for the player never holds the queue. */
export async function dispatch(phone: Phone, pending: Pending): Promise<boolean> {
  const { answers } = pending;
  const given = answers.length;
  try {
    for (;;) {
      const outcome = await enqueue(phone, () => attempt(phone, pending));
      if (typeof outcome === 'boolean') return outcome;
      const { request, key, report } = outcome;
      const lastByHand = answers.findLastIndex(({ rolled }) => !rolled);
      // Dropping an action after seeing the app's dice would be a free second roll.
      const sofar = answers.slice(given).some(({ rolled }) => rolled) ? report : undefined;
      const canGoBack = lastByHand >= given && !sofar;
      const reply = await ask(phone.question, { asker: pending, request, sofar, canGoBack });
      if (reply === 'cancel' && !sofar) return false;
      if (reply === 'cancel') pending.abandoned = true;
      else if (reply === 'back') answers.splice(lastByHand, 1);
      else answers.splice(0, answers.length, ...answers.filter((each) => each.key !== key), { key, answer: reply });
    }
  } catch (error) {
    return !pending.unattended && showFault(phone, error);
  } finally {
    stopAsking(phone.question, pending);
  }
}
