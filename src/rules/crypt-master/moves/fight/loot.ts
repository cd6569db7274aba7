import { diceOf } from '../../../dice/notation';
import { type Rolling, refuse, report, roll, say } from '../../../dice/rolling';
import { span, sum } from '../../../parts';
import { counted, grouped, listed } from '../../../wording';
import { isDead } from '../../figures/stats';
import { turnOrder } from '../../figures/turn-order';
import type { FoeKind } from '../../model/content';
import { NO_FIGHT } from '../../model/creature';
import { foeAt, foeIds, guestAt, heroIds, heroOf, nameOf, type Scene, without } from '../../scene/scene';
import { award } from '../basic/sheet';
import { changePurse } from '../deeds/items';
import { leaveFight } from '../deeds/quest';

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
        sign * (yield* roll('gold', count * many, sides, `Gold from ${kind.name}${many > 1 ? ` ×${many}` : ''}`)).total;
    }
    gold += Math.max(0, found);
  }
  return gold;
}

/** Equal shares. What does not divide goes one each from the top of the order, so nothing is lost. */
const shareOf = (total: number, sharers: number, place: number): number =>
  Math.floor(total / sharers) + Number(place < total % sharers);

const USUAL_PARTIES = span(2, 5);

function* share(start: Scene, sharers: readonly string[], gold: number, exp: number): Rolling<Scene> {
  const textFor = (count: number, place: number): string =>
    `${grouped(shareOf(gold, count, place))} GP and ${grouped(shareOf(exp, count, place))} EXP`;
  if (sharers.length === 0)
    for (const count of USUAL_PARTIES) yield* say(`Split ${count} ways: ${textFor(count, count)} each.`);
  let scene = start;
  const shares = new Map<string, string[]>();
  for (const [place, id] of sharers.entries()) {
    const text = textFor(sharers.length, place);
    shares.set(text, [...(shares.get(text) ?? []), nameOf(scene, id)]);
  }
  for (const [text, names] of shares) yield* say(`${listed(names)}: ${text}${names.length > 1 ? ' each' : ''}.`);
  const away = sharers.filter((id) => guestAt(start, id)).map((id) => nameOf(start, id));
  if (away.length > 0) yield* say(`Tell ${listed(away)} to add theirs.`);
  for (const [place, id] of sharers.entries()) {
    if (guestAt(scene, id)) continue;
    scene = yield* changePurse(scene, id, shareOf(gold, sharers.length, place));
    scene = yield* award(scene, id, shareOf(exp, sharers.length, place));
  }
  return scene;
}

/** The slain pay out to everyone in the order, dead or alive, except mercenaries: they have had their fee. */
export function* endTableFight(start: Scene): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/experience' });
  if (start.fight.seats.length + start.fight.numbered.length + start.fight.round === 0)
    yield* refuse('No fight is running.');
  const foes = foeIds(start);
  const slain = [
    ...start.fight.fallen,
    ...foes.flatMap((id) => (isDead(start, id) ? (foeAt(start, id)?.kind ?? []) : [])),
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
    scene = yield* share(
      scene,
      party.filter((id) => guestAt(start, id) || !heroOf(start, id).hiredBy),
      gold,
      exp,
    );
  }
  const standing = foes.filter((id) => !isDead(start, id)).length;
  if (standing > 0) yield* say(`Nothing for the ${counted(standing, 'foe')} still standing.`);
  scene = yield* leaveFight(
    scene,
    party.filter((id) => !guestAt(start, id)),
  );
  return { ...without(scene, foes), fight: { ...NO_FIGHT, guests: start.fight.guests } };
}
