// The GM gives heroes something outright. It is an impact, so it reaches each of them wherever they are played.

import { capitalized, checkRange, clamp, counted, listed } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { AILMENTS, type Ailment, ELSEWHERE, type Grant, type Guest, type Mark, RANGES } from '../../model';
import { granteesOf, isDead } from '../../queries';
import { guestAt, heroOf, isHeroAt, nameOf, type Scene } from '../../scene';
import { giftText, markKind } from '../../traits/marks';
import { deliver } from '../impacts/deliver';
import { withGuest } from './combatants';

interface Given {
  name: string;
  topic: string;
  marks: Mark[];
}

const one = (name: string, topic: string, mark: Mark): Given => ({ name, topic: `rule/${topic}`, marks: [mark] });

const CURES = AILMENTS.map((ailment): Mark => ({ do: 'cure', ailment }));

const GIVEN: { [Type in Grant['type']]: (grant: Grant & { type: Type }) => Given } = {
  heal: ({ amount }) => one('Healing', 'healing', { do: 'heal', amount }),
  hurt: ({ amount }) => one('Damage', 'death', { do: 'hurt', amount }),
  restore: ({ amount }) => one('Mana restored', 'casting', { do: 'mana', by: amount }),
  drain: ({ amount }) => one('Mana drained', 'casting', { do: 'mana', by: -amount }),
  gold: ({ amount: gold }) => one(giftText({ gold }), 'gold', { do: 'gift', gold }),
  exp: ({ amount: exp }) => one(giftText({ exp }), 'experience', { do: 'gift', exp }),
  item: ({ item }) => one(giftText({ items: [item] }), 'gold', { do: 'gift', items: [item] }),
  afflict: ({ ailment }) => one(capitalized(ailment), ailment, { do: 'afflict', ailment }),
  cure: ({ ailment }) => one(`Cure for ${ailment}`, ailment, { do: 'cure', ailment }),
  rest: () => one('Full rest', 'healing', { do: 'rest' }),
  level: () => one('A level', 'experience', { do: 'level' }),
  'new-quest': () => one('A new quest', 'turns', { do: 'new-quest' }),
  shrine: () => ({ name: 'Healed and cured', topic: 'town/shrine', marks: [{ do: 'heal' }, ...CURES] }),
};

/** Keeps the GM's notes on a player who is not linked in step with what that player is told. */
function noted(guest: Guest, mark: Mark): Guest {
  const { HP, damage: before = 0, ailments = [] } = guest;
  const hurt = (by: number): Guest => {
    const damage = HP && clamp(before + by, 0, HP);
    return HP ? { ...guest, damage, down: damage === HP } : guest;
  };
  if (mark.do === 'hurt') return hurt(mark.amount);
  if (mark.do === 'heal') return hurt(-(mark.amount ?? before));
  if (mark.do === 'rest') return hurt(-before);
  if (mark.do !== 'afflict' && mark.do !== 'cure') return guest;
  const has = (each: Ailment): boolean => (each === mark.ailment ? mark.do === 'afflict' : ailments.includes(each));
  return { ...guest, ailments: AILMENTS.filter(has) };
}

/** Among several, hirelings get no gold, EXP or level, as they have had their fee. Their quest is their employer's. */
function isPassedOver(scene: Scene, id: string, ids: readonly string[], { type }: Grant): boolean {
  const hiredBy = isHeroAt(scene, id) && heroOf(scene, id).hiredBy;
  return Boolean(hiredBy && ids.includes(hiredBy)) && ['gold', 'exp', 'level', 'new-quest'].includes(type);
}

const namesOf = (scene: Scene, ids: readonly string[]): string =>
  ids.length > 4 ? counted(ids.length, 'hero', 'heroes') : listed(ids.map((id) => nameOf(scene, id) || 'the party'));

/** With `ELSEWHERE` for its only id, it is read out for a party that this phone knows nothing of. */
export function* grantTo(start: Scene, chosen: readonly string[], grant: Grant): Rolling<Scene> {
  const { name, topic, marks } = (GIVEN[grant.type] as (grant: Grant) => Given)(grant);
  yield* report({ what: `Grant: ${name}`, topic });
  if ('amount' in grant) {
    const most = grant.type === 'gold' || grant.type === 'exp' ? RANGES.purse[1] : RANGES.amount[1];
    yield* insist(checkRange('The amount', grant.amount, [1, most]));
  }
  const known = [...granteesOf(start), ELSEWHERE];
  if (chosen.some((id) => !known.includes(id))) yield* refuse('One of those chosen is no longer here.');
  const ids = known.filter((id) => chosen.includes(id) && !isPassedOver(start, id, chosen, grant));
  if (ids.length === 0) yield* refuse('Choose who gets it.');
  const dead = marks.some((mark) => markKind(mark).reachesDead) ? [] : ids.filter((id) => isDead(start, id));
  const takers = ids.filter((id) => !dead.includes(id));
  const deadText = `${namesOf(start, dead)} ${dead.length > 1 ? 'are' : 'is'} dead, and the Shrine must raise them first.`;
  if (takers.length === 0) yield* refuse(deadText);

  let scene = start;
  for (const to of takers) {
    const guest = guestAt(scene, to);
    if (guest) scene = withGuest(scene, marks.reduce(noted, guest));
    scene = yield* deliver(scene, { to, impact: { name, origin: 'table', topic, marks } });
  }
  if (dead.length > 0) yield* say(deadText);
  const isGift = marks.some((mark) => mark.do === 'gift');
  const sized = 'amount' in grant ? `${name}: ${grant.amount}` : name;
  const headline = isGift ? `${name}${takers.length > 1 ? ' each' : ''}` : sized;
  const tone = ['hurt', 'drain', 'afflict'].includes(grant.type) ? 'bad' : 'good';
  yield* report({ who: capitalized(namesOf(start, takers)), what: `Grant: ${name}`, headline, tone, topic });
  return scene;
}
