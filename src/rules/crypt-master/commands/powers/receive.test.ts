import { expect, test } from 'vitest';
import { alone, BOOK, foe, hero, play, sceneOf, sheet } from '../../scene.fixture';
import { likelyNow } from './likely';
import { receivables } from './use-power';

const under = (condition, turns) => ({ effects: [{ condition, turns }] });
const OPEN_ENDED = { turns: [undefined] };
const BLESSED = { STR: 9, ATT: 4, DEF: 2, turns: [2] };

// Received by a Barbarian with 5 damage and a disease. A string is the amount that was rolled on the other phone.
const RECEIVED = [
  ['spell/protection', [], { DEF: 3, turns: [1] }],
  ['spell/lesser-curse', [], { STR: 7, ATT: 2, DEF: 0, turns: [2] }],
  ['spell/minor-bless', [], BLESSED],
  ['spell/poison', [], { ailments: ['poison', 'disease'] }],
  ['spell/sleep', ['4'], under('asleep', 4)],
  ['spell/lesser-heal', ['4'], { damage: 1 }],
  ['spell/lesser-heal', ['roll', 6], { damage: 0 }],
  ['spell/turn-undead', [], OPEN_ENDED],
  ['spell/righteous-anger', [], { damage: 7 }],
  ['spell/smite-unholy', [], { damage: 5 }],
  ['spell/judgment', ['Yes'], { dead: true }],
  ['spell/mana-bolt', ['2', 1], { damage: 6 }],
  ['spell/flame-arrows', ['2', '1', 1, '2', 0], { damage: 7 }],
  ['spell/fireball', ['2'], { damage: 7 }],
  ['spell/ice-sphere', ['roll', [1, 1, 2]], { damage: 6 }],
  ['spell/explosion', ['3', 1], { damage: 7 }],
  ['spell/lightning', ['1', 1], { damage: 5 }],
  ['spell/flame-wind', ['2', 0], { damage: 7 }],
  ['spell/desoul', [], { dead: true }],
  ['item/fire-ash', [], { damage: 6 }],
  ['ability/pacify', [], OPEN_ENDED],
  ['spell/detox', [], { ailments: ['disease'] }],
  ['spell/haste', [], { AGI: 7, Move: 3, turns: [3] }],
  ['spell/holy-vision', [], { turns: [1] }],
  ['spell/greater-curse', ['5'], { STR: 4, ATT: 1, turns: [5, 3] }],
  ['spell/major-blessing', ['0'], { STR: 8, ATT: 5, turns: [3] }],
  ['spell/greater-heal', [], { damage: 0 }],
  ['spell/fear', [], OPEN_ENDED],
  ['spell/wall-of-fire', [], { damage: 7 }],
  ['spell/wall-of-sleep', ['2'], under('asleep', 2)],
  ['spell/invisibility', ['6'], { turns: [6] }],
  ['spell/pass-through-objects', [], { turns: [2] }],
  ['spell/silence-magic', ['6'], under('silenced', 6)],
  ['spell/confuse', ['6'], under('confused', 6)],
  ['spell/web', ['4'], { DEF: 0, turns: [4] }],
  ['spell/poison-wind', [], { ailments: ['poison', 'disease'] }],
  ['spell/charm', [], under('charmed')],
  ['spell/tremor', [], under('prone', 1)],
  ['spell/mass-invisibility', ['1'], { turns: [1] }],
  ['spell/slime', [], OPEN_ENDED],
  ['spell/time-stop', ['4'], { DEF: 0, turns: [4] }],
  ['spell/mass-charm', [], under('charmed')],
  ['spell/battle-hymn', [], { ATT: 4, turns: [1] }],
  ['spell/haunting-melody', ['4'], under('paralyzed', 4)],
  ['spell/courageous-ballad', [], BLESSED],
  ['spell/piercing-sonnet', [], { DEF: 0, turns: [2] }],
  ['spell/soothing-harmony', [], { damage: 3 }],
  ['spell/rousing-march', ['4'], { DEF: 3, turns: [4] }],
  ['spell/feverish-beat', [], under('hurried', 1)],
  ['item/healing-potion', [], { damage: 2 }],
  ['item/potion-of-restoration', [], { damage: 0 }],
  ['item/herbal-remedy', [10], { ailments: ['disease'] }],
  ['item/antitoxin', [7], { ailments: [] }],
  ['item/antitoxin', [8], { ailments: ['disease'] }],
  ['item/elixir-of-beastspeak', [], OPEN_ENDED],
  ['item/elixir-of-speed', [], { Move: 4, effects: [{ moves: 3 }] }],
];
const patient = alone('barbarian', { damage: 5, ailments: ['disease'] });

test.each(RECEIVED)('%s arrives with %j', (topic, given, expected) => {
  expect(sheet(play(patient, { type: 'receive', topic }, given, true).state)).toMatchObject(expected);
});

test('that is all that Add effect offers', () => {
  expect(new Set(receivables(BOOK).map(({ topic }) => topic))).toEqual(new Set(RECEIVED.map(([topic]) => topic)));
});

test.each([
  ['spell/sleep', [1], 0],
  ['spell/sleep', [2, '1'], 1],
  ['spell/fear', [2], 0],
  ['spell/fear', [3], 1],
  ['spell/wall-of-sleep', [3], 0],
  ['spell/wall-of-sleep', [4, '1'], 1],
  ['item/antitoxin', [8], 0],
])('INT 4 and CON 7 resist %s with %j, leaving %i effects', (topic, given, count) => {
  expect(sheet(play(patient, { type: 'receive', topic, resisting: true }, given).state).effects).toHaveLength(count);
});

test('what is likely now follows wounds, ailments and the foes in the fight', () => {
  const likely = (scene) => likelyNow(scene, 'me', receivables(BOOK)).map(({ name }) => name);
  expect(likely(alone('knight'))).toContain('Minor Bless');
  expect(likely(alone('knight'))).not.toContain('Lesser Heal');
  expect(likely(alone('knight', { damage: 2 }))[0]).toBe('Lesser Heal');
  expect(likely(sceneOf({ me: hero('knight'), it: foe('enchanter') }))).toContain('Fireball');
});
