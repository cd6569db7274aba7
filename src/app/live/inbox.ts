import { computed, effect, signal } from '@preact/signals';
import { turnId } from '../../rules/crypt-master/figures/turn-order';
import { markKind } from '../../rules/crypt-master/kinds/marks';
import { isHeroAt } from '../../rules/crypt-master/scene/scene';
import type { Card } from '../../storage/mail';
import { cardKey, impactIn } from '../../storage/mail';
import { dispatch } from '../dispatch';
import { scene } from '../heroes';
import { enqueue } from '../saving';
import { membership } from './membership';
import { isUnsettled, mail, spend, unsettled } from './post';
import type { Settling } from './recalls';
import { answerRecall, dismissal, givingBack } from './recalls';
import { atTable } from './views';

// Letters that have come: most land by themselves, and the rest wait as cards for a tap.

/** Keys of letters that were tried, and need dice, a choice or the player's word. */
const tried = signal<readonly string[]>([]);

/** Players roll their own defence and their own checks, and decide what they pay. */
function isThePlayers(card: Card): boolean {
  const { gates, marks = [] } = impactIn(card) ?? {};
  const atHero = 'actor' in card.command && isHeroAt(scene.value, card.command.actor);
  const rolls = gates?.resist ?? gates?.check ?? gates?.task;
  return atHero && (rolls !== undefined || marks.some((mark) => markKind(mark).needsTap));
}

const isStale = ({ command, recalls }: Card): boolean =>
  !recalls && command.on === 'fight' && command.type === 'next-turn' && command.ends !== turnId(scene.value);

/** A hero who was not brought to the table takes nothing from it unasked. */
const isForTheTable = ({ command }: Card): boolean =>
  !('actor' in command) ||
  (membership.value !== undefined && atTable(scene.value, membership.value).includes(command.actor));

const actorOf = ({ command }: Card): string | undefined => ('actor' in command ? command.actor : undefined);

/** A corrected blow must not land until the blow that it replaces has been taken back. */
const followsRecall = (card: Card): boolean =>
  unsettled.value.some(
    (each) => each.recalls && each.from === card.from && each.seq < card.seq && actorOf(each) === actorOf(card),
  );

function landsByItself(card: Card): boolean {
  const key = cardKey(card);
  if (tried.value.includes(key) || mail.value.held.some((each) => cardKey(each) === key)) return false;
  if (card.recalls) return true;
  if (followsRecall(card)) return false;
  // A request to pass the turn names that turn, so it is safe however late it comes.
  return (!card.aloud || card.command.type === 'next-turn') && !isThePlayers(card) && isForTheTable(card);
}

/** Oldest first. */
export const waitingCards = computed(() => unsettled.value.filter((card) => !landsByItself(card) && !isStale(card)));

/** The card that starts a hero's turn, while it waits for real dice. */
export const turnCardOf = (id: string): Card | undefined =>
  waitingCards.value.find(
    (card) =>
      !card.aloud &&
      !card.recalls &&
      'actor' in card.command &&
      card.command.actor === id &&
      impactIn(card)?.marks.some((mark) => mark.do === 'turn'),
  );

const settlingOf = async (card: Card): Promise<Settling | undefined> =>
  card.recalls
    ? enqueue(async () => (isUnsettled(card) ? answerRecall(card) : undefined))
    : { command: card.command, cards: [card], atOnce: true };

const carryOut = ({ command, cards }: Settling, unattended = false): Promise<boolean> =>
  dispatch({ command, cards, unattended, answers: [] });

export async function applyCard(card: Card): Promise<boolean> {
  const settling = await settlingOf(card);
  return !isUnsettled(card) || carryOut(settling ?? dismissal([card], 'Nothing is left to take back'));
}

export const dismissCards = (cards: Card[], what: string): Promise<boolean> => carryOut(dismissal(cards, what));

export const sendBack = (card: Card): Promise<boolean> => carryOut(givingBack(card, [card], false));

async function tryToLand(card: Card): Promise<void> {
  const settling = isStale(card) ? undefined : await settlingOf(card);
  if (!settling) spend(card);
  else if (!settling.atOnce || !(await carryOut(settling, true))) {
    const waiting = unsettled.value.map(cardKey);
    tried.value = [...tried.value.filter((key) => waiting.includes(key)), cardKey(card)];
  }
}

let working: Promise<void> | undefined;

/** Settles once all that can land by itself has. */
export const inboxAtRest = async (): Promise<void> => working;

/** Gives the function that stops it. */
export function watchInbox(): () => void {
  let stopped = false;
  const next = (): Card | undefined => {
    const held = mail.value.held.map(cardKey);
    const due = unsettled.value.filter(
      (card) => landsByItself(card) || (isStale(card) && !held.includes(cardKey(card))),
    );
    // A recall goes ahead of the gift that it recalls, which then never has to land.
    return stopped ? undefined : (due.find(({ recalls }) => recalls) ?? due[0]);
  };
  async function work(): Promise<void> {
    for (let card = next(); card; card = next()) {
      const key = cardKey(card);
      await tryToLand(card).catch(() => (tried.value = [...tried.value, key]));
    }
    working = undefined;
  }
  const stop = effect(() => {
    if (next()) working ??= Promise.resolve().then(work);
  });
  return () => {
    stopped = true;
    stop();
  };
}
