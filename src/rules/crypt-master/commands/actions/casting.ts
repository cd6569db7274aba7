import { percent } from '../../../basics';
import { choose, forbid, type Rolling, refuse, roll, skippable } from '../../../dice/rolling';
import { eventsOfType } from '../../../results/events';
import { aside, eventsSoFar, happened, headline, offer, report, say } from '../../../results/telling';
import { sizeOfArea } from '../../board/areas';
import { fieldOf } from '../../board/field';
import { powerReach } from '../../board/reach';
import { allSpells } from '../../book';
import { forecast } from '../../forecasts/power-odds';
import { candidatesFor, isArea } from '../../forecasts/targets';
import type { ActionOf, Casting, Check, CreatureId, Ids, Spell } from '../../model';
import { CASTING_DIE, ELSEWHERE, isHero } from '../../model';
import type { CastingRoll, Size } from '../../queries';
import { castingRoll, knows, leastCost, sizeOf, sizeQuestion, sizesOf } from '../../queries';
import { change, creatureOf, heroOf, knowsEveryone, type Scene, subjectOf, targetOf } from '../../scene';
import { contactText } from '../../wording/power-text';
import { check } from '../changes/checks';
import { requireAble, spendMana } from '../changes/health';
import { stoppedShort, unchanged } from '../changes/in-vain';
import { adjust } from '../changes/sheet';
import { castOnDungeon, requireSomeUse } from '../dungeon/senses';
import { newCasting, withLastSpell } from '../impacts/last-spell';
import { requireNeed } from '../powers/aim';
import type { PowerInUse, Source } from '../powers/power-in-use';
import { aimedBy, usePower } from '../powers/use-power';
import { type Covered, closeIn, cover, openToMagic } from './closing-in';
import { breakPeace } from './combat';

const RECENT_SPELLS = 3;

/** The last casting's targets, if they all still stand and no foe has since come onto this phone. */
function sameTargets(scene: Scene, id: CreatureId, spell: Spell, last: Casting | undefined): string[] | undefined {
  if (!last || spell.target === 'self' || spell.target === 'party') return undefined;
  const candidates = candidatesFor(scene, id, spell);
  const newFoes = spell.target !== 'ally' && candidates.length > 1 && last.targets.includes(ELSEWHERE);
  const stand = last.targets.length > 0 && last.targets.every((target) => candidates.includes(target));
  return stand && !newFoes ? last.targets : undefined;
}

function* chooseSize(scene: Scene, id: CreatureId, spell: Spell, targets: Ids, last?: Casting): Rolling<Size> {
  const { cost } = spell;
  if (typeof cost === 'number') return { id: '', label: '', mana: cost };
  const here = targets.filter((target) => scene.creatures.has(target));
  if ('per' in cost && here[0] && here.length === targets.length) {
    if (cost.per === 'foe') return sizeOf(cost, here.length);
    if (cost.per === 'level') return sizeOf(cost, creatureOf(scene, here[0]).level);
  }
  const fewest = 'per' in cost && cost.per === 'foe' ? sizeOf(cost, targets.length).mana : 0;
  const sizes = sizesOf(cost).filter(({ mana }) => mana >= fewest && mana <= creatureOf(scene, id).mana);
  const options = sizes.map((size) => ({ id: size.id, label: size.label, detail: `${size.mana} mana` }));
  if (options.length === 0) return { id: '', label: '', mana: fewest };
  const again = sizes.find((size) => size.id === last?.size);
  const chosen = again?.id ?? (yield* choose('size', `${spell.name}: ${sizeQuestion(cost)}`, options));
  return sizes.find((size) => size.id === chosen) ?? (yield* refuse('That is not one of the choices.'));
}

function remember(scene: Scene, id: CreatureId, casting: Casting): Scene {
  const hero = creatureOf(scene, id);
  if (!isHero(hero)) return scene;
  const earlier = hero.recent.filter(({ spell }) => spell !== casting.spell);
  return change(scene, id, { recent: [casting, ...earlier].slice(0, RECENT_SPELLS) });
}

function* rollToCast(spell: Spell, { needs, chance }: CastingRoll): Rolling<number> {
  const hint = `${needs} or less · ${percent(chance)}`;
  return (yield* roll('cast', 1, CASTING_DIE, `Cast ${spell.name}`, { hint, good: [1, needs] })).total;
}

function* sufferBacklash(scene: Scene, id: CreatureId, { name, topic }: Source, backlash: Check): Rolling<Scene> {
  const { passed, account } = yield* check(scene, id, backlash, `against ${name}’s toll`);
  if (!passed) yield* happened({ type: 'weakened', who: subjectOf(scene, id), attribute: backlash.attribute });
  yield* aside(`${passed ? 'It takes no toll' : 'The toll'} (${account}).`);
  return passed ? scene : adjust(scene, id, { id: topic, label: name }, { [backlash.attribute]: -1 });
}

/** Ruling 45: a spell that is paid for by the square catches one creature a square. */
function* requireRoom({ name, cost }: Spell, size: Size, targets: Ids): Rolling<void> {
  if (typeof cost === 'object' && 'per' in cost && cost.per === 'square' && targets.length > Number(size.id))
    yield* forbid(`${name} catches one creature a square, and ${size.label} cannot hold ${targets.length}.`);
}

/** The spell has been paid for. Rolls to cast it and, if that works, runs its steps. */
function* work(scene: Scene, spell: Spell, casting: CastingRoll, use: PowerInUse, id: CreatureId): Rolling<Scene> {
  const rolling = rollToCast(spell, casting);
  const face = use.targets.some((target) => scene.creatures.has(target)) ? yield* rolling : yield* skippable(rolling);
  if (face === undefined) {
    yield* headline('Paid; rolled at the table');
    return scene;
  }
  const works = face <= casting.needs;
  const working = `Rolled ${face}, needed ${casting.needs} or less`;
  yield* report({ headline: works ? 'Success' : 'Failed', tone: works ? 'good' : 'bad', working });
  const target = targetOf(scene, use.targets[0]);
  yield* happened({ type: 'cast', who: subjectOf(scene, id), spell: spell.name, target, works });
  if (!works) return yield* unchanged(scene, 'The mana is spent all the same.');
  // What a spell finds in a dungeon stands in for the sentence that would send its caster to the GM.
  const sensed = yield* castOnDungeon(scene, id, use.topic, use.paid);
  const steps = sensed ? spell.steps.filter((step) => step.do !== 'tell') : spell.steps;
  const after = yield* usePower(sensed ?? scene, { ...spell, steps }, use);
  const resisters = eventsOfType(yield* eventsSoFar(), 'resisted').map(({ who }) => who.id);
  if (use.targets.every((each) => resisters.includes(each)))
    yield* report({ headline: 'Failed', total: 'resisted', tone: 'bad' });
  const actor = { on: 'creature', actor: id } as const;
  const { paid = 0, topic } = use;
  if (spell.contact && !use.squares) yield* say(contactText(scene.book, spell.contact));
  if (spell.rebate && spell.rebate.cost < paid)
    yield* offer(spell.rebate.when, { ...actor, type: 'mana', by: paid - spell.rebate.cost });
  if (isArea(spell) && !knowsEveryone(scene) && candidatesFor(scene, id, spell).length === 1)
    yield* offer('It caught me', { ...actor, type: 'receive', topic, resisting: true });
  return after;
}

/** Its targets and squares, and the scene once its caster has come in sight of them. */
function* aimSpell(
  scene: Scene,
  id: CreatureId,
  spell: Spell,
  chance: number,
  { target, squares }: ActionOf<'cast'>,
  last?: Casting,
): Rolling<[Scene, Covered]> {
  const field = fieldOf(scene);
  if (field) yield* openToMagic(scene, field, [id]);
  if (field && spell.area) return [scene, yield* cover(scene, field, id, spell, squares)];
  const odds = (each: CreatureId): string => (spell.target === 'ally' ? '' : forecast(scene, id, spell, each, chance));
  // On the board, whoever it was last cast at may have gone out of reach.
  const same = field && (spell.target !== 'ally' || spell.range) ? undefined : sameTargets(scene, id, spell, last);
  const aiming = { aim: spell, reach: powerReach(spell, true), what: spell.name, odds, named: target };
  const [after, targets] = same && !target ? [scene, same] : yield* closeIn(scene, id, aiming);
  return [after, { targets: field ? yield* openToMagic(scene, field, targets) : targets }];
}

/** With `again`, the choices of the last casting stand wherever they still can. */
export function* cast(before: Scene, id: CreatureId, action: ActionOf<'cast'>): Rolling<Scene> {
  const spellId = action.spell;
  const caster = creatureOf(before, id);
  const spell = allSpells(before.book).get(spellId) ?? (yield* refuse('That spell is not in the book.'));
  const topic = `spell/${spellId}`;
  yield* report({ what: `Cast ${spell.name}`, topic });
  const casting =
    castingRoll(before.book, caster.level, spell.level) ??
    (yield* refuse(`${spell.name} is level ${spell.level}: too far above a level ${caster.level} caster.`));
  yield* spendMana(before, id, leastCost(spell.cost));
  if (!knows(before.book, caster, spellId, spell)) yield* forbid(`${caster.name} does not know ${spell.name}.`);
  yield* requireAble(before, id, 'cast');
  yield* requireSomeUse(before, topic, spell);

  const last = action.again && isHero(caster) ? caster.recent.find((each) => each.spell === spellId) : undefined;
  const [start, { targets, squares }] = yield* aimSpell(before, id, spell, casting.chance, action, last);
  if (targets.length === 0) return yield* stoppedShort(start);
  yield* requireNeed(start, spell, targets);
  const size = (squares && sizeOfArea(spell, squares)) ?? (yield* chooseSize(start, id, spell, targets, last));
  yield* requireRoom(spell, size, targets);
  const chosen = spell.target === 'party' || spell.target === 'self' || squares ? [] : [...targets];
  const again = { spell: spellId, name: spell.name, targets: chosen, size: size.id || undefined };
  const paid = remember(yield* spendMana(start, id, size.mana), id, again);
  const what = `Cast ${spell.name}${size.label && `, ${size.label}`}`;
  yield* report({ what });

  const ref = yield* newCasting(start);
  const source = { name: spell.name, origin: 'spell', topic } as const;
  const payment = { casting: ref, squares, paid: size.mana, level: Number(size.id) || 1 };
  const use = Object.assign(aimedBy(start, id, spell, source, targets), payment);
  let scene = yield* work(paid, spell, casting, use, id);
  const reached = [...new Set(scene.undelivered.map(({ to }) => to))];
  if (spell.backlash) scene = yield* sufferBacklash(scene, id, source, spell.backlash);
  yield* report({ what: `${what}, ${caster.mana - creatureOf(scene, id).mana} mana` });
  // The caster records even a spell that did nothing, since it is still the latest for a Dispel Scroll.
  scene = withLastSpell(paid, change(scene, id, {}), ref, spell.name);
  const { lastSpell } = creatureOf(scene, id);
  return yield* breakPeace(change(scene, id, { lastSpell: lastSpell && { reached, ...lastSpell } }), id, before);
}

export function* togglePin(scene: Scene, id: CreatureId, spellId: string): Rolling<Scene> {
  const { pinned } = heroOf(scene, id);
  const name = allSpells(scene.book).get(spellId)?.name ?? 'an unknown spell';
  const off = pinned.includes(spellId);
  if (!off && !allSpells(scene.book).has(spellId)) yield* refuse('That spell is not in the book.');
  yield* report({ what: `${off ? 'Unpin' : 'Pin'} ${name}`, headline: `${name} ${off ? 'unpinned' : 'pinned'}` });
  return change(scene, id, { pinned: off ? pinned.filter((each) => each !== spellId) : [...pinned, spellId] });
}
