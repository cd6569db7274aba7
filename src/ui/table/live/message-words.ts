// What a message is, in a few words.

import { actorOf, impactIn, type Message } from '../../../app/live/messages/outbox';
import { listed } from '../../../rules/basics';
import type { Command } from '../../../rules/commands';
import { giftsIn } from '../../../rules/crypt-master/model';
import { nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { giftText } from '../../../rules/crypt-master/traits/marks';
import { impactWords } from '../../../rules/crypt-master/wording/impact-text';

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
