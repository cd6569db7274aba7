import { diceOf } from '../../../dice/notation';
import { type Rolling, refuse, report, roll, say } from '../../../dice/rolling';
import { span, sum } from '../../../parts';
import { counted, grouped } from '../../../wording';
import { isDead, living } from '../../figures/stats';
import { turnOrder } from '../../figures/turn-order';
import type { FoeKind } from '../../model/content';
import { NO_FIGHT } from '../../model/creature';
import type { MarkOf } from '../../model/impact';
import { FIGHT_OVER } from '../../model/impact';
import { foeAt, foeIds, guestAt, heroIds, heroOf, isEnemy, type Scene, without } from '../../scene/scene';
import { giftText } from '../../wording/impact-text';
import { deliver } from '../impacts/deliver';

/** Foes of one kind roll together, which is one total to enter with real dice. */
function* rollGold(slain: readonly FoeKind[]): Rolling<number> {
  let gold = 0;
  const sameAs =
    (kind: FoeKind) =>
    (other: FoeKind): boolean =>
      other.name === kind.name && other.gold === kind.gold;
  for (const kind of slain.filter((each, index) => slain.findIndex(sameAs(each)) === index)) {
    const many = slain.filter(sameAs(kind)).length;
    const { terms, bonus } = diceOf(kind.gold);
    let found = bonus * many;
    for (const { count, sides, sign } of terms) {
      found +=
        sign *
        (yield* roll(`gold/${kind.gold}`, count * many, sides, `Gold from ${kind.name}${many > 1 ? ` ×${many}` : ''}`))
          .total;
    }
    gold += Math.max(0, found);
  }
  return gold;
}

/** Equal shares. What does not divide goes one each from the top of the order, so nothing is lost. */
const shareOf = (total: number, sharers: number, place: number): number =>
  Math.floor(total / sharers) + Number(place < total % sharers);

const USUAL_PARTIES = span(2, 5);

const lootFor = (gold: number, exp: number, sharers: number, place: number): MarkOf<'gift'> => ({
  do: 'gift',
  gold: shareOf(gold, sharers, place),
  exp: shareOf(exp, sharers, place),
});

/** The slain pay out to everyone in the order, dead or alive, except mercenaries: they have had their fee. */
export function* endTableFight(start: Scene): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/experience' });
  if (start.fight.seats.length + start.fight.numbered.length + start.fight.round === 0)
    yield* refuse('No fight is running.');
  const foes = foeIds(start);
  const slain = [
    ...start.fight.fallen,
    ...foes.flatMap((id) => (isDead(start, id) && !foeAt(start, id)?.summoned ? (foeAt(start, id)?.kind ?? []) : [])),
  ];
  const allies = turnOrder(start).filter((id) => !foes.includes(id));
  // Heroes can strike foes on this phone without a place in the order.
  const party = allies.length > 0 ? allies : heroIds(start);
  let scene = start;
  if (slain.length > 0) {
    const gold = yield* rollGold(slain);
    const exp = sum(slain.map((kind) => kind.exp));
    // A heap of gold dice would crowd out the shares.
    yield* report({ headline: `${grouped(gold)} GP`, total: `${grouped(exp)} EXP`, tone: 'good', rolls: [] });
    const sharers = party.filter((id) => guestAt(start, id) || !heroOf(start, id).hiredBy);
    for (const count of sharers.length === 0 ? USUAL_PARTIES : [])
      yield* say(`Split ${count} ways: ${giftText(lootFor(gold, exp, count, count))} each.`);
    for (const [place, to] of sharers.entries()) {
      const marks = [lootFor(gold, exp, sharers.length, place)];
      ({ scene } = yield* deliver(scene, { to, impact: { ...FIGHT_OVER, marks } }));
    }
  }
  const standing = living(start, foes).filter((id) => isEnemy(start, id)).length;
  if (standing > 0) yield* say(`Nothing for the ${counted(standing, 'foe')} still standing.`);
  for (const to of party.filter((id) => !guestAt(start, id)))
    ({ scene } = yield* deliver(scene, { to, impact: FIGHT_OVER }));
  const { guests, veiled, serial = 0 } = start.fight;
  return { ...without(scene, foes), fight: { ...NO_FIGHT, guests, veiled, serial: serial + 1 } };
}
