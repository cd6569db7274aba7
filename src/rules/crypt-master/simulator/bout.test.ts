import { expect, test } from 'vitest';
import { resolve } from '../../dice/resolve';
import { seededDie } from '../../dice/seeded-dice';
import { span } from '../../parts';
import { IS_FULL } from '../../runs.fixture';
import { allSpells } from '../book/all-spells';
import { ruleOf } from '../commands/no-gm/no-gm.fixture';
import { perform } from '../commands/perform';
import { enemiesStanding, hasFallen } from '../queries/fight-state';
import { changeFight, heroIds } from '../scene/scene';
import { archmage, BOOK, foe, hero, sceneOf, sheet } from '../scene.fixture';
import { heroIntent } from '../tactics/heroes';
import { turnButtonOf } from '../turn/button';
import { nextStep } from '../turn/next-step';
import { canAct } from '../turn/state';
import { partyScene, played, recovered, stage } from './bout';
import { withCache } from './caching-creatures';
import { entrants } from './danger.fixture';
import { sampleParty } from './party';

const boutsOf = (party, foes, count, seed = 1, prepare = undefined) => {
  const fight = stage({ book: BOOK, party, foes }, seededDie(seed), prepare);
  return Array.from({ length: count }, () => fight());
};
const total = (bouts, field) => bouts.reduce((sum, bout) => sum + Number(bout[field]), 0);

// Averages of 8,000 fights in the release of format 3. The margins are three standard errors of 1,000 fights.
test.runIf(IS_FULL).each([
  ['knight thief assassin wizard', 'goblin goblin goblin skeleton skeleton zombie orc orc', [0.416, 0.906, 19.8, 5.41]],
  ['barbarian ranger mage-warrior', 'enchanter ettin mimic zombie', [0.179, 0.949, 18.83, 4.38]],
])('fights go as they did in format 3: %s', (classes, kinds, averages) => {
  const bouts = boutsOf(sampleParty(BOOK, classes.split(' ')), entrants(...kinds.split(' ')), 1000);
  const margins = { won: 0.047, someoneDied: 0.028, damage: 0.55, rounds: 0.2 };
  for (const [at, [field, margin]] of Object.entries(margins).entries())
    expect(Math.abs(total(bouts, field) / 1000 - averages[at]), field).toBeLessThan(margin);
});

test('a simulated fight is the one that the turn button plays, for the same dice', () => {
  const [party, foes] = [sampleParty(BOOK), entrants('goblin', 'goblin', 'kobold', 'enchanter', 'wolf', 'wolf')];
  for (const seed of span(1, 20)) {
    const die = seededDie(seed);
    const tap = (scene, { command, answer }) => {
      const terms = { seed: command.on === 'party' ? `${die(2 ** 30)}/` : '' };
      const answerer = (asked) =>
        asked.kind === 'choice'
          ? { chosen: answer?.(asked) ?? [asked.options[0].id] }
          : { faces: span(1, asked.count).map(() => die(asked.sides ?? 6)) };
      return resolve(ruleOf(scene, command), answerer, terms).state;
    };
    const start = changeFight(partyScene(BOOK, party), { foesByApp: true });
    let scene = tap(start, { command: { on: 'fight', type: 'start-encounter', foes } });
    while (enemiesStanding(scene) > 0 && !hasFallen(scene)) {
      const { kind, id } = nextStep(scene);
      const isHeros = kind === 'hero' && canAct(scene, id);
      scene = tap(scene, isHeros ? heroIntent(scene, id) : turnButtonOf(scene, undefined, { atOnce: true }));
    }
    const [bout] = boutsOf(party, foes, 1, seed);
    const health = ({ damage, mana }) => [damage, mana];
    expect([bout.rounds, bout.party.map(health)]).toEqual([
      scene.fight.round,
      heroIds(scene).map((id) => health(sheet(scene, id))),
    ]);
  }
});

const CASTERS = { Clerical: 'cleric', Thaumaturgical: 'wizard', Bard: 'bard' };
const effect = (key, fields) => ({ key, name: key, origin: 'spell', turns: 2, ...fields });

test('the cache changes no fight, even as effects end and potions go', () => {
  const party = [
    hero('knight', {
      carries: ['healing-potion', 'ward'],
      effects: [effect('haste', { modifiers: { AGI: 4, DEF: 1 } })],
    }),
    archmage('cleric', { effects: [effect('stop', { aura: 'stilled', turns: 1 })] }),
    hero('assassin', { ailments: ['poison'], effects: [effect('web', { condition: 'webbed' })] }),
    hero('mage-warrior', { level: 2, hiredBy: 'hero/0' }),
  ];
  const foes = entrants('enchanter', 'kobold', 'wolf', 'wolf', 'giant-scorpion', 'zombie', 'ettin', 'skeleton');
  expect(boutsOf(party, foes, 60)).toEqual(boutsOf(party, foes, 60, 1, (scene) => scene));
});

test('every spell leaves the scene that it leaves at the table, for the same dice', () => {
  for (const [classId, spell] of [...allSpells(BOOK)].map(([id, { school }]) => [CASTERS[school], id])) {
    const start = sceneOf({ me: archmage(classId, { damage: 2 }), orc: foe('orc'), bones: foe('skeleton') });
    const commands = [
      { on: 'creature', actor: 'me', type: 'cast', spell },
      ...Array(5).fill({ on: 'fight', type: 'next-turn' }),
    ];
    const [quickDie, tableDie] = [seededDie(3), seededDie(3)];
    const answer = (asked) =>
      asked.kind === 'choice'
        ? { chosen: [asked.options[0].id] }
        : { faces: Array.from({ length: asked.count }, () => tableDie(asked.sides ?? 6)) };
    const quick = commands.reduce((scene, command) => played(withCache(scene), command, quickDie) ?? scene, start);
    const table = commands.reduce((scene, command) => resolve(perform(scene, command), answer).state ?? scene, start);
    expect([[...quick.creatures], quick.fight], spell).toEqual([[...table.creatures], table.fight]);
  }
});

test('potions and a healer save lives, and what is drunk is gone', () => {
  const foes = entrants('orc', 'orc', 'orc');
  const knight = (carries) => hero('knight', { carries });
  const dry = boutsOf([knight([])], foes, 300);
  const stocked = boutsOf([knight(['potion-of-restoration', 'potion-of-restoration'])], foes, 300);
  expect(total(stocked, 'won')).toBeGreaterThan(total(dry, 'won') + 45);
  expect(stocked.some(({ damage, party }) => damage > 7 && party[0].gear.length === 2)).toBe(true);
  // A Bard has no damage spell, so mana can only help by healing.
  const withBard = (mana) => total(boutsOf([knight([]), hero('bard', { mana })], foes, 300), 'someoneDied');
  expect(withBard(7)).toBeLessThan(withBard(0));
});

test('a staged fight can be played by the party as other fights left it', () => {
  const fight = stage({ book: BOOK, party: [hero('knight'), hero('thief')], foes: entrants('ettin') }, seededDie(1));
  const bout = fight([hero('knight', { damage: 7 }), hero('thief', { damage: 5 })]);
  expect(bout).toMatchObject({ damage: 1, won: false, party: [{ damage: 7 }, { damage: 6 }] });
});

test('between fights the party heals the badly hurt, cures the ailing, and keeps its potions for need', () => {
  const party = [
    hero('knight', { damage: 6, carries: ['potion-of-restoration'] }),
    hero('barbarian', { damage: 1, ailments: ['poison'], carries: ['healing-potion'] }),
  ];
  const [knight, barbarian] = recovered(BOOK, party, () => 1);
  expect([knight.damage, knight.gear.length]).toEqual([0, 2]);
  expect(barbarian).toMatchObject({ damage: 1, ailments: [], gear: [{}, { item: 'healing-potion' }] });
});

test('a fight is won when the last foe flees, and a slain thief gives back what it stole', () => {
  const tough = hero('thief', { changes: { HP: 90 } });
  expect(boutsOf([tough], entrants('wolf', 'wolf'), 20).every(({ won }) => won)).toBe(true);
  expect(boutsOf([tough], entrants('kobold'), 20).map(({ party }) => party[0].gear[0].count)).toEqual(
    Array(20).fill(3),
  );
});
