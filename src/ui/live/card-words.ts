import type { Received } from '../../app/live/outbox';
import { giverOf, impactIn } from '../../app/live/outbox';
import {
  checkName,
  modified,
  prospectOf,
  prospectText,
  taskCheck,
  trialCheck,
} from '../../rules/crypt-master/figures/check-odds';
import { afterDefence, threatOf } from '../../rules/crypt-master/figures/combat-odds';
import { giftText } from '../../rules/crypt-master/kinds/marks';
import type { Impact } from '../../rules/crypt-master/model/impact';
import { isHere, nameOf, type Scene } from '../../rules/crypt-master/scene/scene';
import { impactText } from '../../rules/crypt-master/wording/impact-text';
import { certain } from '../../rules/dice/odds';
import { capitalized, grouped, listed, percent } from '../../rules/wording';
import { addresseeOf, contentOf } from './message-words';

// What a waiting card says. It speaks to the one who holds the phone, and never repeats its own button.

interface Asked {
  /** What a tap on the card will do. */
  verb: string;
  detail: string;
}

function askedBy(now: Scene, id: string, impact: Impact, modifier: number): Asked {
  const { gates, marks, name, origin } = impact;
  const whole = capitalized(impactText(now.book, impact));
  const asked = marks.find((mark) => mark.do === 'attempt')?.attempt;
  const trial = asked && trialCheck(now, id, asked);
  if (trial) {
    const verb = asked.task ? now.book.tasks[asked.task.id].name : `Roll ${checkName(trial)}`;
    const odds = prospectText(prospectOf(now, id, modified(trial, modifier)));
    return { verb, detail: `${asked.name}${asked.saving ? ' is sprung' : ''}. Needs ${odds}` };
  }
  const { task, resist, check: needed } = gates ?? {};
  const check = task ? modified(taskCheck(now, id, task.id), task.modifier) : (resist ?? needed);
  if (check) {
    const odds = `Needs ${prospectText(prospectOf(now, id, modified(check, modifier)))}`;
    const verb = task ? now.book.tasks[task.id].name : `Roll ${checkName(check)}`;
    return { verb, detail: marks.length > 0 ? `${whole} ${odds}` : odds };
  }
  const blows = marks.filter((mark) => mark.do === 'blow');
  const [blow] = blows;
  if (blow) {
    const damage = listed(blows.map((each) => String(each.damage)));
    if (blows.every((each) => each.undefendable)) return { verb: `Take ${damage} from ${name}`, detail: whole };
    const { wound, kill } = threatOf(now, id, afterDefence(now, id, certain(blow.damage), false, blow.guard));
    const risks = [
      `${percent(wound)} to wound`,
      kill > 0 && `${percent(kill)} fatal`,
      blow.inflicts && `carries ${blow.inflicts.ailment}`,
    ];
    const isPlain = origin === 'attack' && marks.length === 1 && !blow.elemental;
    return { verb: `Defend against ${damage}`, detail: isPlain ? risks.filter(Boolean).join(' · ') : whole };
  }
  const [mark] = marks;
  if (mark?.do === 'turn') return { verb: 'Start the turn', detail: `${nameOf(now, id)}’s turn.` };
  return { verb: mark?.do === 'plea' ? `Pay ${grouped(mark.gold)} GP` : 'Apply', detail: whole };
}

export interface Holder {
  /** The hero on screen, who needs no naming. */
  hero?: string;
  modifier: number;
  /** The name of the phone that sent the card. */
  phone: string;
}

export function cardWords(now: Scene, card: Received, { hero, modifier, phone }: Holder): Asked & { title: string } {
  const impact = impactIn(card);
  const sender = nameOf(now, impact?.by ?? '') || phone;
  if (!impact || !('actor' in card.command)) {
    const endsTurn = card.command.type === 'next-turn' && !card.recalls;
    if (endsTurn) return { title: sender, verb: 'Pass the turn', detail: 'Their turn is over.' };
    return {
      title: sender,
      verb: card.recalls ? 'Take it back' : 'Apply',
      detail: `${capitalized(contentOf(now, card))}.`,
    };
  }
  const id = card.command.actor;
  const to = id === hero ? '' : ` to ${addresseeOf(now, card)}`;
  if (card.recalls) {
    const gift = impact.marks.find((mark) => mark.do === 'gift');
    return {
      title: `${sender} ${card.withdrawn ? 'settled by hand' : 'undid'}`,
      verb: 'Take it back',
      detail: `${card.owed ? 'Still owed: ' : ''}${gift ? giftText(gift) : impact.name}${to}.`,
    };
  }
  if (!isHere(now, id)) {
    const detail = `${capitalized(contentOf(now, card))}, but they are no longer on this phone.`;
    return { title: sender + to, verb: giverOf(card) ? 'Send back' : 'Dismiss', detail };
  }
  const asked = askedBy(now, id, impact, modifier);
  if (!card.aloud) return { title: sender + to, ...asked };
  // It may have been said aloud, so it shows the same words.
  return { title: `Late from ${sender}${to}`, verb: 'Apply', detail: capitalized(impactText(now.book, impact)) };
}
