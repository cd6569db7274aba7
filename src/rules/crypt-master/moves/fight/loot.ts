import type { Rolling } from '../../../dice/rolling';
import { insist, refuse, report, roll, say } from '../../../dice/rolling';
import { span } from '../../../parts';
import { checkRange } from '../../../typed-input';
import { counted, grouped } from '../../../wording';
import type { Hoard, Spoils } from '../../figures/spoils';
import { enemiesStanding, shareOf, spoilsOf } from '../../figures/spoils';
import { combatants, fightersOf } from '../../figures/turn-order';
import { giftText } from '../../kinds/marks';
import type { Reward } from '../../model/commands';
import { NO_FIGHT } from '../../model/creature';
import type { MarkOf } from '../../model/impact';
import { FIGHT_OVER } from '../../model/impact';
import { RANGES } from '../../model/vocabulary';
import type { Scene } from '../../scene/scene';
import { foeIds, guestAt, lurkerIds, without } from '../../scene/scene';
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

function* pay(start: Scene, { hoards, exp, items, sharers }: Spoils): Rolling<Scene> {
  const gold = yield* rollGold(hoards);
  if (gold + exp + items.length === 0) return start;
  // Showing many gold dice would leave no room for the shares.
  const [headline = 'Treasure', total] = [gold && `${grouped(gold)} GP`, exp && `${grouped(exp)} EXP`].filter(
    (part) => part !== 0,
  );
  yield* report({ headline, total, tone: 'good', rolls: [] });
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
  let scene = start;
  for (const [place, to] of sharers.entries()) {
    const theirs = items.filter((item) => item.to === to).map(({ item, name, count }) => ({ item, name, count }));
    if (gold + exp + theirs.length === 0) continue;
    const marks = [{ ...share(sharers.length, place), ...(theirs.length > 0 && { items: theirs }) }];
    ({ scene } = yield* deliver(scene, { to, impact: { ...FIGHT_OVER, marks } }));
  }
  return scene;
}

/** Pays the loot and clears the foes. The party stays in the order for the next fight. */
export function* endTableFight(start: Scene, reward: Reward = {}): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/experience' });
  const { seats, numbered, round, treasure, guests, veiled, serial = 0 } = start.fight;
  if (seats.length + numbered.length + round === 0 && !treasure && !start.fight.rooms)
    yield* refuse('No fight is running.');
  yield* insist(checkRange('Gold', reward.gold ?? 0, RANGES.purse));
  yield* insist(checkRange('EXP', reward.exp ?? 0, RANGES.purse));
  const spoils = spoilsOf(start, reward);
  const stray = spoils.items.find(({ to }) => to && !spoils.sharers.includes(to));
  if (stray) yield* refuse(`Choose someone in the fight to take the ${stray.name}.`);
  let scene = yield* pay(start, spoils);
  const foes = foeIds(start);
  const standing = enemiesStanding(start);
  if (standing > 0) yield* say(`Nothing for the ${counted(standing, 'foe')} still standing.`);
  for (const to of fightersOf(start).filter((id) => !guestAt(start, id)))
    ({ scene } = yield* deliver(scene, { to, impact: FIGHT_OVER }));
  const party = combatants(start).filter((id) => !foes.includes(id));
  return {
    ...without(scene, [...foes, ...lurkerIds(start)]),
    fight: { ...NO_FIGHT, seats: party, mustered: party.length > 0 || undefined, guests, veiled, serial: serial + 1 },
  };
}
