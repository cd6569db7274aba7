import { expect, test } from 'vitest';
import { resolve } from '../../dice/resolve';
import { span, sum } from '../../parts';
import { percent } from '../../wording';
import { allSpells } from '../book/all-spells';
import { perform } from '../commands/perform';
import { averageDamage, chanceToLand, forecast } from '../forecasts/power-odds';
import {
  ATTACK,
  after,
  alone,
  archmage,
  BOOK,
  casting,
  foe,
  hero,
  NEXT,
  receiving,
  sceneOf,
  sheet,
} from '../scene.fixture';
import { prospectOf } from './check-odds';
import { attackThreat, threatText } from './combat-odds';
import { castingRoll } from './spell-costs';
import { chanceOfDying, recoveryOf } from './ticker-odds';

const throws = (count, sides) =>
  count === 0 ? [[]] : throws(count - 1, sides).flatMap((faces) => span(1, sides).map((face) => [...faces, face]));

/** Every answer to a roll with its chance. Throws that the rule cannot tell apart count as one. */
function answersTo({ kind, count, sides, scoring, eachFace, good }) {
  const SCORING = { skull: 3, white: 2, black: 1 };
  const scoringSides = sum(scoring?.map((symbol) => SCORING[symbol]) ?? []);
  const all = throws(count, kind === 'combat' ? 6 : sides);
  const alike = new Map();
  for (const faces of all) {
    const total = kind === 'combat' ? faces.filter((face) => face <= scoringSides).length : sum(faces);
    const key = eachFace ? faces.join() : sides === 20 ? total <= good[1] : total;
    const [answer, chance] = alike.get(key) ?? [eachFace ? { faces } : { total }, 0];
    alike.set(key, [answer, chance + 1 / all.length]);
  }
  return [...alike.values()];
}

/** Every way that an action can end. A choice takes `it`, or else its first option. */
function endings(scene, action, given = [], chance = 1) {
  const outcome = resolve(perform(scene, { on: 'creature', actor: 'me', ...action }), (_, index) => given[index], {
    modifier: action.hand,
  });
  if (outcome.status === 'refused') throw new Error(outcome.reason);
  if (outcome.status === 'done') return [{ ...outcome, chance }];
  const { request } = outcome;
  const option = request.options?.find(({ id }) => id === 'it') ?? request.options?.[0];
  const answers = option ? [[{ chosen: [option.id] }, 1]] : answersTo(request);
  return answers.flatMap(([answer, share]) => endings(scene, action, [...given, answer], chance * share));
}

const mean = (all, worth) => sum(all.map((ending) => ending.chance * Number(worth(ending))));
const threat = (all) => ({
  wound: mean(all, ({ state }) => sheet(state, 'it').damage > 0),
  kill: mean(all, ({ state }) => sheet(state, 'it').dead),
});
const near = (value) => expect.closeTo(value, 9);

test.each(span(-10, 6))('the odds of DEX 8 at %i', (modifier) => {
  const check = { attribute: 'DEX', modifier };
  const passes = mean(
    endings(alone('thief'), { type: 'check', attribute: 'DEX', hand: modifier }),
    ({ report }) => report.tone === 'good',
  );
  expect(prospectOf(alone('thief'), 'me', check).chance).toEqual(near(passes));
});

test.each([
  ['wizard', 1, 'mana-bolt', /\d damage/, '83%'],
  ['wizard', 3, 'lightning', /\d damage/, '65%'],
  ['wizard', 1, 'minor-summoning', /You summon/, '41%'],
  ['cleric', 1, 'turn-undead', /Flees/, '56%'],
  ['cleric', 3, 'turn-undead', /Flees/, '86%'],
])('a %s of level %i lands %s', (classId, level, id, landed, shown) => {
  const spell = allSpells(BOOK).get(id);
  const chance = castingRoll(BOOK, level, spell.level).chance * chanceToLand(BOOK, spell, level);
  const all = endings(alone(classId, { level }), casting(id));
  expect([chance, percent(chance)]).toEqual([near(mean(all, ({ report }) => landed.test(report.lines.join()))), shown]);
});

const casterOf = (id) => archmage(allSpells(BOOK).get(id).school === 'Clerical' ? 'cleric' : 'wizard');

test.each([
  ['mana-bolt', 9],
  ['fireball', 12.75],
  ['smite-unholy', 2.5],
  ['righteous-anger', 2],
  ['lightning', 2.5],
])('%s averages %d when it lands', (id, average) => {
  const damage = ({ report }) => Number.parseInt(report.total, 10);
  const landed = endings(sceneOf({ me: casterOf(id) }), casting(id)).filter((ending) => damage(ending) >= 0);
  const enumerated = mean(landed, damage) / mean(landed, () => 1);
  expect([averageDamage(allSpells(BOOK).get(id)), enumerated]).toEqual([near(average), near(average)]);
});

test('Flame Arrows average 3.5 arrows of 5 dice, and Explosion 8 dice at its centre', () => {
  expect(['flame-arrows', 'explosion'].map((id) => averageDamage(allSpells(BOOK).get(id)))).toEqual([
    near(8.75),
    near(4),
  ]);
});

test.each(['mana-bolt', 'fireball', 'lightning', 'smite-unholy', 'desoul', 'sleep', 'turn-undead'])(
  'the forecast of %s on a Zombie',
  (id) => {
    const scene = sceneOf({ me: casterOf(id), it: foe('zombie') });
    const all = endings(scene, casting(id));
    const lands = mean(all, ({ state }) => sheet(state, 'it').effects.length);
    const expected = lands ? `${percent(lands)} to land` : threatText(threat(all));
    expect(forecast(scene, 'me', allSpells(BOOK).get(id), 'it', 19 / 20)).toBe(expected);
  },
);

test('3 attack dice against 2 wound 5 times in 8, and deal 2 or more 5 times in 18', () => {
  const scene = sceneOf({ me: hero('barbarian'), it: foe('orc') });
  expect(attackThreat(scene, 'me', {}, 'it')).toEqual({ wound: near(5 / 8), kill: near(5 / 18) });
});

test.each([
  ['a Knight on an Ettin', hero('knight'), foe('ettin'), {}],
  ['a Paladin on a Skeleton', hero('paladin'), foe('skeleton'), { foesBlockOnBlack: true }],
  ['All Out Attack', hero('barbarian'), foe('ettin', { damage: 1 }), {}, 'all-out-attack'],
  ['a Shinraken', hero('mage-warrior'), foe('goblin'), {}, 'shinraken'],
  ['an Assassin', hero('assassin'), foe('orc'), {}],
  ['an Assassin on a boss', hero('assassin'), foe('orc', { boss: true }), {}],
  ['an Ettin on a Wizard', foe('ettin'), hero('wizard'), { foesBlockOnBlack: true }],
])('the threat of %s', (_, me, it, house, ability) => {
  const scene = sceneOf({ me, it }, house);
  const all = endings(scene, ability ? { type: 'ability', ability } : ATTACK);
  const wound = mean(all, ({ state }) => sheet(state, 'it').damage > it.damage);
  expect(attackThreat(scene, 'me', { ability }, 'it')).toEqual({ wound: near(wound), kill: near(threat(all).kill) });
});

/** Presses Next turn on every branch until all but a sliver have died or recovered. */
function enumeratedDeath(start) {
  const known = new Map();
  const keyOf = (scene) => JSON.stringify({ ...scene.creatures.get('me'), turn: 0 });
  let branches = [{ state: start, chance: 1 }];
  let deaths = 0;
  while (sum(branches.map(({ chance }) => chance)) > 1e-11) {
    const next = new Map();
    for (const { state, chance } of branches) {
      if (!known.has(keyOf(state))) {
        const ends = endings(state, NEXT).map((end) => ({ ...end, key: keyOf(end.state), shown: sheet(end.state) }));
        known.set(keyOf(state), ends);
      }
      for (const { key, shown, ...end } of known.get(keyOf(state))) {
        const share = chance * end.chance;
        if (shown.dead) deaths += share;
        else if (shown.ailments.length + shown.effects.length > 0) {
          next.set(key, { state: end.state, chance: share + (next.get(key)?.chance ?? 0) });
        }
      }
    }
    branches = [...next.values()];
  }
  return deaths;
}

const ill = (classId, ailments, ...moves) => after(alone(classId, { ailments, damage: 2 }), ...moves);

test.each([
  ['poison', ill('barbarian', ['poison'])],
  ['disease', ill('barbarian', ['disease'])],
  ['both', ill('wizard', ['poison', 'disease'])],
  ['a Ranger’s poison', ill('ranger', ['poison'])],
  ['poison under a blessing that ends', ill('thief', ['poison'], [receiving('major-blessing'), '2'])],
  ['disease under a curse that ends', ill('wizard', ['disease'], receiving('lesser-curse'))],
  ['poison and Confuse', ill('wizard', ['poison'], [receiving('confuse'), '3'])],
  ['nothing', ill('wizard', [])],
])('the chance of dying of %s', (_, scene) => {
  expect(chanceOfDying(scene, 'me')).toEqual(near(enumeratedDeath(scene)));
});

test('an unhurt, poisoned Elf Wizard dies 77% of the time', () => {
  expect(chanceOfDying(alone('wizard', { race: 'elf', ailments: ['poison'] }), 'me')).toEqual(near((11 / 12) ** 3));
});

test.each([
  ['poison', 1, 6],
  ['poison', 0, 5],
  ['disease', 1, 2],
  ['disease', 0, 1],
])('%s ends, with %i turns of Minor Bless left, %i times in 12', (ailment, left, twelfths) => {
  const retime = { type: 'retime-effect', key: 'spell/minor-bless', left };
  const scene = ill('barbarian', [ailment], receiving('minor-bless'), retime);
  const cured = mean(endings(scene, NEXT), ({ state }) => sheet(state).ailments.length === 0);
  expect([recoveryOf(scene, 'me', ailment).chance, cured]).toEqual([near(twelfths / 12), near(twelfths / 12)]);
});
