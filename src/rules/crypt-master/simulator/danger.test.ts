import { expect, test } from 'vitest';
import { bookOf } from '../book/rulebook';
import { archmage, BOOK, foe, hero, sceneOf } from '../scene.fixture';
import { repertoireOf } from '../tactics/useful-spells';
import { dangerOf, entrants } from './danger.fixture';
import { questingParty, sampleParty } from './party';

const binomial = (dice, chance) =>
  Array.from({ length: dice }).reduce(
    (odds) => [...odds, 0].map((each, count) => each * (1 - chance) + (odds[count - 1] ?? 0) * chance),
    [1],
  );

/** The chance of each amount of damage. Three sides of a combat die are skulls, and two are white shields. */
function blow(attack, defence) {
  const odds = Array(attack + 1).fill(0);
  for (const [skulls, a] of binomial(attack, 3 / 6).entries())
    for (const [shields, b] of binomial(defence, 2 / 6).entries()) odds[Math.max(0, skulls - shields)] += a * b;
  return odds;
}

/** The exact mean of `worth(hit points of the first, of the second)` at the end of a duel. It uses none of the app. */
function duel(first, second, worth) {
  const [out, back] = [blow(first.ATT, second.DEF), blow(second.ATT, first.DEF)];
  const known = new Map();
  const from = (a, b) => {
    if (a <= 0 || b <= 0) return worth(Math.max(0, a), Math.max(0, b));
    if (!known.has(`${a} ${b}`)) {
      let mean = 0;
      for (const [dealt, p] of out.entries())
        for (const [taken, q] of back.entries())
          if (dealt + taken > 0) mean += p * q * from(dealt >= b ? a : a - taken, b - dealt);
      known.set(`${a} ${b}`, mean / (1 - out[0] * back[0]));
    }
    return known.get(`${a} ${b}`);
  };
  return from(first.HP, second.HP);
}

test.each([
  ['barbarian', { HP: 8, ATT: 3, DEF: 1 }, 'ettin', { HP: 3, ATT: 4, DEF: 3 }, 'foe'],
  ['thief', { HP: 6, ATT: 1, DEF: 1 }, 'orc', { HP: 2, ATT: 3, DEF: 2 }, 'hero'],
  // A knight has an extra die against orcs, which an Ettin is.
  ['knight', { HP: 7, ATT: 4, DEF: 2 }, 'ettin', { HP: 3, ATT: 4, DEF: 3 }, 'foe'],
])('a duel is within 2 points of the exact odds: %s', (heroClass, ours, kindId, theirs, faster) => {
  const mean = (worth) => (faster === 'hero' ? duel(ours, theirs, worth) : duel(theirs, ours, (b, a) => worth(a, b)));
  const wins = mean((left) => Number(left > 0));
  const danger = dangerOf([hero(heroClass)], entrants(kindId));
  expect(danger.settled).toBe(true);
  expect(Math.abs(danger.wins - wins)).toBeLessThan(0.02);
  expect(Math.abs(danger.death - (1 - wins))).toBeLessThan(0.02);
  expect(Math.abs(danger.damage - mean((left) => ours.HP - left))).toBeLessThan(0.15);
});

const BRIEF = { fights: 150 };

test('one seed gives one answer, and another seed another', () => {
  const run = (seed) => dangerOf(sampleParty(BOOK), entrants('orc', 'orc'), { fights: 20, seed });
  expect(run(5)).toEqual(run(5));
  expect(run(5)).not.toEqual(run(6));
});

test('wounds, mana and house rules all count', () => {
  const wins = (creature, book = BOOK) => dangerOf([creature], entrants('ettin'), { ...BRIEF, book }).wins;
  expect(wins(hero('barbarian', { damage: 7 }))).toBeLessThan(wins(hero('barbarian')) - 0.3);
  expect(wins(hero('wizard', { mana: 0 }))).toBeLessThan(wins(hero('wizard')) - 0.3);
  expect(wins(hero('paladin', { mana: 0 }), bookOf({ foesBlockOnBlack: true }))).toBeGreaterThan(
    wins(hero('paladin', { mana: 0 })),
  );
});

test('a foe that casts is played as a caster', () => {
  const [enchanter] = entrants('enchanter');
  const spent = { ...enchanter, own: { Mana: 0 } };
  expect(dangerOf([hero('knight')], [enchanter], BRIEF).death).toBeGreaterThan(0.5);
  expect(dangerOf([hero('knight')], [spent], BRIEF).death).toBeLessThan(0.02);
});

test('only damage spells are cast, best first, and every class can be played at any level', () => {
  const best = (heroClass) => repertoireOf(BOOK, hero(heroClass)).damage.map(([id]) => id);
  expect(best('cleric')).toContain('righteous-anger');
  // Galen knows five spells, and only one of them does damage.
  expect(best('galen')).toEqual(['mana-bolt']);
  expect(best('wizard').indexOf('fireball')).toBeLessThan(best('wizard').indexOf('mana-bolt'));
  expect(best('bard')).toEqual([]);
  for (const id of BOOK.classes.keys())
    expect(
      dangerOf([archmage(id, { changes: { HP: 40, Mana: 50 } })], entrants('zombie', 'goblin'), { fights: 1 }).wins,
    ).toBeGreaterThan(0.4);
});

test('a fight that nobody can finish ends, and is not won', () => {
  const [wolf] = entrants('wolf');
  const harmless = { ...wolf, own: { ATT: 0 } };
  const danger = dangerOf([hero('thief', { changes: { ATT: -9 } })], [harmless], { fights: 2 });
  expect(danger).toMatchObject({ wins: 0, death: 0, damage: 0 });
});

test('the party is the living heroes on the quest, linked ones included', () => {
  const scene = sceneOf({
    here: hero('knight'),
    linked: hero('thief'),
    resting: hero('bard', { benched: true }),
    dead: hero('cleric', { damage: 4 }),
    orc: foe('orc'),
  });
  expect(questingParty({ ...scene, remote: new Set(['linked']) }).map(({ name }) => name)).toEqual(['Knight', 'Thief']);
});
