import { headline, type Rolling, refuse, report, roll, say, send } from '../../dice/rolling';
import { listed } from '../../wording';
import { aside } from '../commands/creature/lines';
import { beginFoesTurn } from '../commands/fight/foe-turns';
import { deliver } from '../commands/impacts/deliver';
import { NO_FIGHT } from '../model/creature';
import type { Impact, Mark } from '../model/impact';
import { AFFLICTED } from '../model/vocabulary';
import { givenName } from '../queries/foe-names';
import { enemiesStanding } from '../queries/spoils';
import { changeFight, foeAt, foeIds, guestAt, nameOf, type Scene } from '../scene/scene';
import { turnIn } from './linked';
import { decidersOf, nextUp, tiedGroups, turnId } from './order';
import { groupLedBy, turnHolderName } from './state';

const ROLL_OFF_DIE = 20;
/** After this many equal rolls in a row, whoever joined first goes first. */
const MOST_ROLL_OFFS = 8;

/** One die serves a whole kind of foe, which is named unless it has only one member. */
function rollerName(scene: Scene, id: string): string {
  const foe = foeAt(scene, id);
  if (!foe) return nameOf(scene, id);
  const isAlone = foeIds(scene).every((other) => other === id || foeAt(scene, other)?.kindId !== foe.kindId);
  return (isAlone && givenName(foe)) || foe.kind.name;
}

export function* rollOff(start: Scene): Rolling<Scene> {
  let scene = start;
  for (let pass = 0; pass < MOST_ROLL_OFFS && tiedGroups(scene).size > 0; pass++) {
    const accounts: string[] = [];
    for (const [group, id] of tiedGroups(scene)) {
      const name = rollerName(scene, id);
      const { total } = yield* roll(`roll-off/${group}`, 1, ROLL_OFF_DIE, `Roll-off for ${name}`, {
        hint: 'The highest goes first',
      });
      const { rollOffs } = scene.fight;
      const rolls = [...(rollOffs.find((each) => each.group === group)?.rolls ?? []), total];
      scene = changeFight(scene, { rollOffs: [...rollOffs.filter((each) => each.group !== group), { group, rolls }] });
      accounts.push(`${name} ${total}`);
    }
    yield* aside(`Roll-off: ${listed(accounts)}.`);
  }
  return scene;
}

/** Turns that the party took with no foe there are no part of the next fight, so no foe comes too late for them. */
export function withoutRounds(scene: Scene): Scene {
  const { round, serial = 0 } = scene.fight;
  if (round === 0 || enemiesStanding(scene) > 0) return scene;
  // A new serial keeps the names of the turns to come apart from those gone by.
  const unbegun = { round: 0, acted: [], current: undefined, acting: undefined, late: undefined, reached: undefined };
  return changeFight(scene, { ...unbegun, serial: serial + 1 });
}

/**
 * The next combatant's turn begins, or that of `first`, with every roll that is due. For a hero on this phone, this is
 * its Next turn.
 */
export function* passTurn(start: Scene, { first, singly }: { first?: string; singly?: boolean } = {}): Rolling<Scene> {
  // Ties are settled as a round opens, so that a round's order holds while it is played.
  const ordered = nextUp(start)?.newRound ? yield* rollOff(start) : start;
  const next = nextUp(ordered) ?? (yield* refuse('Nobody in the fight can take a turn.'));
  const { id, newRound } = { ...next, id: first ?? next.id };
  const round = ordered.fight.round + Number(newRound);
  const { acted, late } = newRound ? NO_FIGHT : ordered.fight;
  const reached = decidersOf(ordered, next.id);
  const group = singly || first ? [id] : groupLedBy(ordered, id, acted);
  const scene = changeFight(ordered, {
    round,
    current: id,
    acting: undefined,
    acted: [...acted, ...group],
    late,
    reached,
  });
  yield* headline(`${nameOf(scene, id)}’s turn`);
  if (newRound) yield* aside(`Round ${round} begins.`);
  if (!singly && foeAt(scene, id)) return yield* beginFoesTurn(scene, group);
  const ailing = guestAt(scene, id)?.ailments?.map((ailment) => AFFLICTED[ailment]) ?? [];
  if (ailing.length > 0) yield* say(`${nameOf(scene, id)} is ${listed(ailing)}.`);
  const marks: Mark[] = [{ do: 'turn', ...(scene.remote.has(id) && { turn: turnIn(scene) }) }];
  const impact: Impact = { name: 'Next turn', origin: 'table', topic: 'rule/turns', marks };
  return (yield* deliver(scene, { to: id, impact })).scene;
}

/** Ends the turn named by `ends`. Only the host passes the turn, so a player's phone asks it to. */
export function* nextTableTurn(start: Scene, ends = turnId(start), singly = false): Rolling<Scene> {
  yield* report({ what: 'Next turn', topic: 'rule/initiative' });
  if (ends !== turnId(start)) yield* refuse('That turn has already been passed.');
  if (start.host) {
    yield* report({ what: 'End turn', headline: 'Turn ended' });
    yield* send({ command: { on: 'fight', type: 'next-turn', ends }, words: 'Tell the GM: next turn.' });
    return start;
  }
  const scene = yield* passTurn(start, { singly });
  yield* report({ who: turnHolderName(scene) });
  return scene;
}
