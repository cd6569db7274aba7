import { grouped, span } from '../../../basics';
import { type Rolling, roll } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { type Cause, FIGHT_OVER, type MarkOf } from '../../model';
import { carrierFor, type Hoard, type Spoils, shareOf } from '../../queries';
import { changeRun, placeNow } from '../../scene/runs';
import type { Scene } from '../../scene/scene';
import { giftText } from '../../traits/marks';
import { deliver } from '../impacts/deliver';

function* rollGold(hoards: readonly Hoard[]): Rolling<number> {
  let gold = 0;
  for (const { from, notation, dice } of hoards) {
    let found = dice.bonus;
    for (const { count, sides, sign } of dice.terms)
      found += sign * (yield* roll(`gold/${notation}`, count, sides, `Gold from ${from}`)).total;
    gold += Math.max(0, found);
  }
  return gold;
}

const USUAL_PARTIES = span(2, 5);

/** Adds to what the adventure in play has brought the party. */
function withWinnings(scene: Scene, gold: number, exp: number): Scene {
  const { key = '', adventure } = placeNow(scene) ?? {};
  return changeRun(scene, key, { gold: (adventure?.run?.gold ?? 0) + gold, exp: (adventure?.run?.exp ?? 0) + exp });
}

/** Rolls the gold and hands out the shares. With a `cause` other than the fight's end, the headline is left to that. */
export function* pay(start: Scene, { hoards, exp, items, sharers }: Spoils, cause?: Cause): Rolling<Scene> {
  const gold = yield* rollGold(hoards);
  if (gold + exp + items.length === 0) return start;
  // Showing many gold dice would leave no room for the shares.
  const [headline = 'Treasure', total] = [gold && `${grouped(gold)} GP`, exp && `${grouped(exp)} EXP`].filter(
    (part) => part !== 0,
  );
  yield* report(
    cause
      ? { total: giftText({ gold: gold || undefined, exp: exp || undefined }) || undefined }
      : { headline, total, tone: 'good', rolls: [] },
  );
  const share = (ways: number, place: number): MarkOf<'gift'> => ({
    do: 'gift',
    gold: gold ? shareOf(gold, ways, place) : undefined,
    exp: exp ? shareOf(exp, ways, place) : undefined,
  });
  if (sharers.length === 0) {
    for (const ways of gold + exp > 0 ? USUAL_PARTIES : [])
      yield* say(`Split ${ways} ways: ${giftText(share(ways, ways))} each.`);
    if (items.length > 0) yield* say(`To hand out: ${giftText({ items })}.`);
  }
  // One hero's share would otherwise be the only line in view, and pass for the whole.
  if (sharers.length > 1 && (gold % sharers.length || exp % sharers.length))
    yield* say(`Shared among ${sharers.length}, as evenly as it goes.`);
  let scene = withWinnings(start, gold, exp);
  for (const [place, to] of sharers.entries()) {
    const theirs = items.filter((item) => item.to === to).map(({ item, name, count }) => ({ item, name, count }));
    const gifts = new Map<string, MarkOf<'gift'>>(gold + exp > 0 ? [[to, share(sharers.length, place)]] : []);
    const carrier = carrierFor(scene, to);
    if (theirs.length > 0) gifts.set(carrier, { do: 'gift', ...gifts.get(carrier), items: theirs });
    for (const [taker, gift] of gifts)
      scene = yield* deliver(scene, { to: taker, impact: { ...(cause ?? FIGHT_OVER), marks: [gift] } });
  }
  return scene;
}
