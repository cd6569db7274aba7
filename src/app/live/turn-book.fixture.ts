// Which turns each hero should have run by the end of one long fight.

import { effect } from '@preact/signals';
import { span } from '../../rules/parts';
import { impactIn, messageKey } from '../../storage/message';
import { isTurn } from './messages/inbox';
import { heardOfEnd } from './session/session';

export const newTurnBook = () => ({
  watched: new Set(),
  outlived: new Set(),
  started: new Map(),
  recalled: new Map(),
  carried: [],
});

/** Notes the turns that a phone holds once it knows that their table has ended, and each start or recall. */
export function watchTurns({ phones, turnBook: { watched, outlived, started, recalled } }) {
  for (const phone of phones.filter((each) => !watched.has(each))) {
    const { membership, messages } = phone.table;
    watched.add(phone);
    effect(() => {
      if (!membership.value && !heardOfEnd(phone.table)) return;
      const { held, started: late = [] } = messages.value;
      for (const turn of [...held.filter(isTurn), ...late])
        if (turn.table !== membership.value?.table) outlived.add(messageKey(turn));
    });
    messages.subscribe(({ held }) => {
      for (const recall of held.filter(({ recalls }) => recalls))
        recalled.set(messageKey(recall), impactIn(recall)?.marks[0].turn?.round);
    });
    phone.head.subscribe(({ last }) => {
      if (last?.did === 'start-turn' && !started.has(last.id))
        started.set(last.id, phone.records.peek().get(last.report.who).body.lastTurn.round);
    });
  }
}

/**
 * The GM's turns for a hero are numbered from 1. Each runs once, unless it outlives its table without having run, or is
 * left on the hero's old phone, whose player is told. A turn that the player starts, or that had run when the hero changed
 * phones, is beyond the GM's Undo: it is the turn of that number, whether or not the GM gets to it.
 */
export function turnsDue({ turnBook: { outlived, started, recalled, carried } }, [gms, ...lists], name) {
  const players = lists.flat();
  const keysIn = (entries) => entries.flatMap(({ took = [] }) => took);
  const landed = keysIn(players.filter(({ did }) => did === 'land'));
  const left = keysIn(players.filter(({ report }) => report.headline === 'Its hero has moved'));
  const isOff = (key) => (outlived.has(key) || left.includes(key)) && !landed.includes(key);
  const passed = gms.filter(({ report }) => report.headline === `${name}’s turn`);
  const own = (command) => players.filter(({ did, report }) => did === command && report.who === name);
  // A started turn moves down one when an earlier turn is taken back from under it.
  const numberOf = (start) =>
    own('reverse')
      .filter(({ id }) => id > start.id)
      .reduce((number, { took }) => number - Number(recalled.get(took[0]) < number), started.get(start.id));
  const moved = carried.flatMap(([hero, last]) => (hero === name && last ? last : []));
  return new Set([
    ...passed.flatMap(({ sent }, at) => (sent.some(isOff) ? [] : at + 1)),
    ...own('start-turn').map(numberOf),
    ...moved.flatMap((last) => span(Math.min(last, passed.length + 1), last)),
  ]).size;
}
