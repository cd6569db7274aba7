import { clamp, grouped, span } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { happened, offer, say, sayOf } from '../../../results/telling';
import { type CreatureId, ELSEWHERE, type Impact, type Mark, type MarkOf } from '../../model';
import { changesText, gainFrom, isDead, raisingPrice, statOf } from '../../queries';
import { carriedBy, suggestedGains, takeAway } from '../../scene';
import { change, creatureOf, heroOf, isHeroAt, nameOf, queueImpact, type Scene, subjectOf } from '../../scene/scene';
import { giftText } from '../../traits/marks';
import { acquire, changePurse, revive } from '../changes/belongings';
import { award } from '../changes/experience';
import { gainLevel } from '../changes/sheet';

// Marks that only the GM sends.

export function* takeMana(scene: Scene, id: CreatureId, { by }: MarkOf<'mana'>): Rolling<Scene> {
  const most = statOf(scene, id, 'Mana');
  const mana = clamp(creatureOf(scene, id).mana + by, 0, most);
  yield* sayOf(nameOf(scene, id), most > 0 ? `${mana} of ${most} mana` : 'no mana to change');
  return change(scene, id, { mana });
}

export function* takeLevel(start: Scene, id: CreatureId): Rolling<Scene> {
  if (!isHeroAt(start, id)) return yield* refuse('Only a hero can be given that.');
  const hero = heroOf(start, id);
  const level = hero.level + 1;
  const gains = start.book.house.suggestedLevels ? suggestedGains(hero.class, level) : undefined;
  const gained = gains ? changesText(gains) : 'any gains to be edited on the full sheet';
  yield* sayOf(hero.name, `level ${level}, with ${gained}`);
  return yield* gainLevel(start, id, gains ?? {});
}

// Marks that move gold, experience and items.

export function* takeGift(start: Scene, id: CreatureId, gift: MarkOf<'gift'>, giver?: CreatureId): Rolling<Scene> {
  if (!isHeroAt(start, id)) return yield* refuse('Only a hero can be given that.');
  yield* sayOf(nameOf(start, id), giftText(gift), { ofSeveral: `${giftText(gift)} each` });
  const { gold, exp, items } = gift;
  if (!giver) yield* happened({ type: 'gained', who: subjectOf(start, id), gold, exp, items });
  let scene = yield* changePurse(start, id, gold ?? 0);
  if (exp) scene = yield* award(scene, id, exp);
  for (const carried of items ?? []) {
    const { item, name } = carried;
    const isBetter = gainFrom(scene.book, heroOf(scene, id), item) > 0;
    scene = yield* acquire(scene, id, carried);
    if (isBetter && !carriedBy(heroOf(scene, id), item)?.equipped)
      yield* offer(`Equip ${name}`, { on: 'creature', actor: id, type: 'equip', item, worn: true });
  }
  return scene;
}

export function* giveUp(start: Scene, id: CreatureId, mark: MarkOf<'gift'>): Rolling<Scene> {
  const { gold = 0, exp = 0, items = [] } = mark;
  let scene = yield* award(yield* changePurse(start, id, -gold), id, -exp);
  for (const { item, name, count } of items) {
    if ((carriedBy(heroOf(scene, id), item)?.count ?? 0) < count)
      yield* refuse(`${nameOf(scene, id)} no longer has the ${name}.`);
    for (const _ of span(1, count)) scene = takeAway(scene, id, item);
  }
  return scene;
}

/** Sends gold to the asker's purse. A dead hero's pays the Shrine as soon as it can. */
export function* answerPlea(scene: Scene, id: CreatureId, plea: MarkOf<'plea'>, impact: Impact): Rolling<Scene> {
  const [{ gold, item }, { by = ELSEWHERE, name, topic }] = [plea, impact];
  if (!isHeroAt(scene, id)) return yield* refuse('Only a hero has a purse.');
  const paid = yield* changePurse(scene, id, -gold);
  yield* say(`${nameOf(scene, id)} pays ${grouped(gold)} gold.`);
  const marks: Mark[] = [{ do: 'gift', gold }];
  if (!item) marks.push({ do: 'raise' });
  return queueImpact(paid, { to: by, impact: { name, origin: 'table', topic, by: id, marks } });
}

export function* raiseIfPaid(scene: Scene, id: CreatureId): Rolling<Scene> {
  if (!isHeroAt(scene, id) || !isDead(scene, id)) return scene;
  const hero = heroOf(scene, id);
  const short = raisingPrice(scene.book, hero) - hero.gold;
  if (short <= 0) return yield* revive(scene, id);
  yield* say(`The raising needs ${grouped(short)} GP more.`);
  return scene;
}
