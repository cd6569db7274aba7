import { actorOf, giverOf, impactIn, type Message, type Received } from '../../../app/live/messages/outbox';
import { capitalized, listed } from '../../../rules/basics';
import type { Command } from '../../../rules/commands';
import { giftsIn, type Mark } from '../../../rules/crypt-master/model';
import { isHere, nameOf, type Scene } from '../../../rules/crypt-master/scene';
import { giftText } from '../../../rules/crypt-master/traits/marks';
import { type Asked, askedBy, impactText, impactWords } from '../../../rules/crypt-master/wording/impact-text';
import type { Line } from '../../kit/result/story';

// What a message is, in a few words.

const REQUESTS: Partial<Record<Command['type'], string>> = {
  'next-turn': 'next turn',
  tried: 'what an attempt brings',
  sense: 'what a spell finds',
  'close-eye': 'the end of Wizard Eye',
  summon: 'a summoning',
  unsummon: 'the end of a summoning',
};

/** `defend against 2`, `add 30 GP` */
export function contentOf(scene: Scene, message: Message): string {
  const impact = impactIn(message);
  if (!impact) return REQUESTS[message.command.type] ?? 'the party’s next step';
  const gifts = listed(giftsIn(impact).map(giftText));
  if (message.recalls) return `take back ${gifts || impact.name}`;
  return (
    gifts ||
    (impact.gates && impact.marks.length === 0 ? impact.name : impactWords(scene.book, impact)[0].replace(/\.$/, ''))
  );
}

export const addresseeOf = (scene: Scene, message: Message): string =>
  nameOf(scene, actorOf(message)) || message.name || (actorOf(message) ? 'a hero who has left' : 'the host');

/** `For Ann: 30 GP` */
export const messageText = (scene: Scene, message: Message): string =>
  `For ${addresseeOf(scene, message)}: ${contentOf(scene, message)}`;

// What a waiting card says. It speaks to the one who holds the phone, and never repeats its own button.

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
    const verb = card.recalls ? 'Take it back' : 'Apply';
    return { title: sender, verb, detail: `${capitalized(contentOf(now, card))}.` };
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

/** What a phone made of a message, from the line of its log that took it. Its deaths are told apart. */
export function outcomeOf(message: Message, { entry: { report }, did, struck }: Line, phone: string): string {
  const { who, headline, total, lines } = report;
  if (struck) return `${phone} undid it.`;
  const { marks, gates } = impactIn(message) ?? {};
  // The rest of what the host did is for other phones.
  if (!marks) return `${headline}.`;
  const has = (kind: Mark['do']): boolean => marks.some((mark) => mark.do === kind);
  const hasVerdict =
    did === 'dismiss' || gates || has('attempt') || marks.some((mark) => mark.do === 'story' && mark.tried);
  // Any other mark's lines name its creature.
  if (!hasVerdict && !has('turn') && !has('story') && lines.length > 0) return lines.join(' ');
  const lead = [hasVerdict && headline, total].filter(Boolean).join(', ');
  // The sender's own result already tells the story.
  const words = [...(lead ? [`${lead}.`] : []), ...(has('story') ? [] : lines)].join(' ');
  if (!words) return `Delivered to ${phone}.`;
  return words.startsWith(`${who}’`) ? words : `${who}: ${words}`;
}
