import { describe, expect, test } from 'vitest';
import { allSpells } from '../../book/all-spells';
import { archmage, BOOK, casting, foe, hero, play, sceneOf, sheet } from '../../scene.fixture';

const CASTERS = { Clerical: 'cleric', Thaumaturgical: 'wizard', Bard: 'bard' };
const casterOf = (id) => archmage(CASTERS[allSpells(BOOK).get(id).school]);
const AWAY = 'elsewhere';

// The answers (any target or size, the d20, then the spell's own dice), the mana, the sides of those dice, the words.
const SAID = [
  ['protection', [AWAY, 19], 1, [], /Tell them: Protection .*for 1 turn\. DEF \+2\./],
  ['lesser-curse', [19], 2, [], /Tell the GM: .*for 2 turns.*All attributes, ATT and DEF −1/],
  ['minor-bless', [AWAY, 19], 2, [], /Tell them: .*for 2 turns.*All attributes, ATT and DEF \+1/],
  ['poison', [19], 2, [], 'Tell the GM: it is poisoned.'],
  ['sleep', [19, 3], 3, [4], /passes INT − 3, .*for 3 turns.*Asleep/],
  ['lesser-heal', [AWAY, 19, 4], 3, [6], 'Tell them: heal 4.'],
  ['turn-undead', ['3', 19, 1], 4, [10], /Tell the GM: .*Flees.*\+4 for levels/],
  ['detox', [AWAY, 19], 3, [], 'Tell them: cured of poison.'],
  ['haste', [AWAY, 19], 2, [], 'for 3 turns. AGI +2, Move +3'],
  ['righteous-anger', [19], 4, [], 'Tell the GM: 2 damage, with no defence.'],
  ['holy-vision', [AWAY, 19], 4, [], /for 1 turn.*within 4 squares/],
  ['smite-unholy', [19, 3], 5, [4], 'if the target is evil, 3 damage, which can be defended'],
  ['greater-curse', [19, 6], 6, [6], /attributes\) for 5 turns.*DEF\) for 3 turns.*attributes −4.*DEF −2/],
  ['dispel', [19, 2], 6, [6], /caster passes INT − 5.*3×3 area, for 2 turns/],
  ['major-blessing', [AWAY, 19, 3], 8, [6], /attributes\) for 2 turns.*DEF\) for 3 turns.*attributes \+4.*DEF \+2/],
  ['greater-heal', [AWAY, 19], 8, [], 'Tell them: heal fully.'],
  ['sanctuary', [19, 5], 8, [6], /3×3 area.*for 5 turns/],
  ['judgment', [19], 12, [], 'if the target is deserving, it dies'],
  ['detect-magic', [19], 2, [], 'GM says whether it is magical'],
  ['detect-traps', [19], 2, [], 'non-magical traps'],
  ['mana-bolt', [19, 7, [3, 8]], 2, [8, 8], 'Tell the GM: 11 damage, which can be defended.'],
  ['light', [19, 8], 3, [8], '20×20 feet, for 8 turns'],
  ['fear', [19], 3, [], /passes INT − 2, .*Flees the room/],
  ['dark-vision', [19, 2], 2, [8], /darkness.*for 2 turns/],
  ['re-appear', [19], 3, [], 'becomes visible'],
  ['flame-arrows', [19, 2, [1, 2], 3, [4, 4], 5], 4, [6, 4, '3c', 4, '8c'], 'Tell the GM: 3 and 5 damage'],
  ['apportation', ['2', 19, 6], 4, [6], 'for 6 turns'],
  ['untrap', [19], 4, [], 'unsprung trap'],
  ['vanish', ['1', 19], 4, [], 'invisible, until ended'],
  ['fireball', [19, [1, 2, 8]], 5, [8], 'Tell the GM: 9 damage, with no defence.'],
  ['ice-sphere', [19, [3, 2, 8]], 5, [8], 'Tell the GM: 12 damage, with no defence.'],
  ['great-light', [19, 10], 5, [10], 'for 10 turns'],
  ['scry', [19], 6, [], 'on the board'],
  ['bridge', ['4', 19], 4, [], /stone.*until ended/],
  ['wall-of-fire', ['3', 19, 4], 7, [6], /for 4 turns.*2 damage, with no defence/],
  ['wall-of-ice', ['2', 19], 5, [], '5 HP a square, no defence'],
  ['minor-summoning', [19, 8, 1], 8, [12, 4], 'You summon 1 skeleton.'],
  ['wall-of-sleep', ['3', 19], 6, [], /Asleep for 1d4 turns.*CON − 4/],
  ['invisibility', [AWAY, 19, 6], 7, [6], /Tell them: .*for 6 turns.*Scry/],
  ['pass-through-objects', [AWAY, 19], 8, [], /for 2 turns.*through walls/],
  ['explosion', [19, 6, 2], 10, ['8c', '5c'], '6 damage on the centre square and 2 damage on each square around'],
  ['lightning', [19, 3], 10, ['5c'], 'Tell the GM: 3 damage to each, which can be defended.'],
  ['pickpocket', [19], 8, [], 'say what is taken'],
  ['silence-magic', [19, 4], 9, [6], 'for 4 turns. Silenced (cannot cast)'],
  ['confuse', [19, 2], 8, [6], /for 2 turns.*Confused \(a d4/],
  ['mage-sight', [19], 8, [], 'within 5 squares, for 1 turn'],
  ['web', ['2', 19, 3], 8, [4], /for 3 turns.*cannot move; half DEF/],
  ['poison-wind', ['2×2', 19], 6, [], 'unless the target passes CON − 4, it is poisoned'],
  ['charm', [19], 11, [], /Tell the GM: .*INT − 5/],
  ['flame-wind', ['2×3', 19, 4], 10, ['5c'], '4 damage to each'],
  ['desoul', [19, 7], 12, [12], /passes CON − 5, it dies.*no toll/],
  ['tremor', [19], 12, [], /Knocked down.*DEX − 2/],
  ['mass-invisibility', [19, 3], 14, [6], /Tell the party: .*for 3 turns/],
  ['slime', ['3', 19], 15, [], /passes CON, .*Acid Slime/],
  ['time-stop', [19, 2], 12, [4], /for 2 turns.*half DEF/],
  ['wizard-eye', [19], 13, [], '3 seconds'],
  ['mass-charm', [19], 20, [], /Tell the GM: .*INT − 5/],
  ['major-summoning', [19, 10], 20, [10], 'Elder Dragon'],
  ['foretell-future', ['17', 19], 17, [], 'The GM reveals'],
  ['battle-hymn', [19], 1, [], /Tell the party: .*ATT \+1 for 1 turn\./],
  ['haunting-melody', [19, 4], 2, [4], /for 4 turns.*Paralyzed.*half DEF/],
  ['courageous-ballad', [AWAY, 19], 2, [], /for 2 turns.*All attributes, ATT and DEF \+1/],
  ['piercing-sonnet', [19], 2, [], 'for 2 turns. DEF −3'],
  ['soothing-harmony', [AWAY, 19], 3, [], 'Tell them: heal 2.'],
  ['rousing-march', [19, 3], 3, [4], /Tell the party: .*DEF \+2 for 3 turns/],
  ['feverish-beat', [19], 2, [], /Tell the party: .*for 1 turn \(2 movement rolls/],
];

describe('with nobody else on this phone', () => {
  test.each(SAID)('%s is paid for, rolled and said aloud', (id, given, cost, dice, words) => {
    const me = casterOf(id);
    const { state, report, text } = play(sceneOf({ me }), casting(id), given);
    expect(text).toMatch(words);
    expect([report.headline, me.mana - sheet(state).mana]).toEqual(['Success', cost]);
    expect(report.rolls.map((roll) => roll.sides ?? `${roll.symbols.length}c`)).toEqual([20, ...dice]);
  });

  test.each(SAID)('%s fails on a 20, at full cost and with no effect', (id, given, cost) => {
    const me = casterOf(id);
    const answers = [...given.slice(0, given.indexOf(19)), 20, ...(id === 'desoul' ? [1] : [])];
    const { state, report, text } = play(sceneOf({ me }), casting(id), answers);
    expect([report.headline, text.includes('Tell')]).toEqual(['Failed', false]);
    expect(sheet(state)).toMatchObject({ mana: me.mana - cost, effects: [] });
  });
});

// The Ettin has HP 3, ATT 4, DEF 3, STR 8, CON 6, INT 4 and DEX 6. The ally is a poisoned Barbarian with 7 damage.
const under = (condition, turns) => ({ effects: [{ condition, turns }] });
const SPARED = { effects: [], ailments: [], damage: 0 };
const APPLIED = [
  ['protection', ['ally', 1], 'ally', { DEF: 3, turns: [1] }],
  ['lesser-curse', ['ettin', 1], 'ettin', { STR: 7, CHA: 2, ATT: 3, DEF: 2, HP: 3, Move: 0, turns: [2] }],
  ['minor-bless', ['ally', 1], 'ally', { STR: 9, CON: 8, DEX: 5, INT: 5, AGI: 6, CHA: 5, ATT: 4, DEF: 2, HP: 8 }],
  ['poison', ['ettin', 1], 'ettin', { ailments: ['poison'] }],
  ['sleep', ['ettin', 1, 2, 4], 'ettin', { ...under('asleep', 4), DEF: 3 }],
  ['sleep', ['ettin', 1, 1], 'ettin', SPARED],
  ['lesser-heal', ['ally', 1, 5], 'ally', { damage: 2 }],
  ['turn-undead', ['zombie', 1, 1], 'zombie', { effects: [{ name: 'Turn Undead' }] }],
  ['pickpocket', ['zombie', 1, 7], 'zombie', { kind: { gold: '0' } }],
  ['detox', ['ally', 1], 'ally', { ailments: [] }],
  ['haste', ['ally', 1], 'ally', { AGI: 7, Move: 3, turns: [3] }],
  ['righteous-anger', ['ettin', 1], 'ettin', { damage: 2 }],
  ['holy-vision', ['ally', 1], 'ally', { turns: [1] }],
  ['smite-unholy', ['zombie', 1, 3, 2], 'zombie', { damage: 1 }],
  ['smite-unholy', ['ettin', 1, 'Yes', 4, 2], 'ettin', { damage: 2 }],
  ['smite-unholy', ['ettin', 1, 'No'], 'ettin', SPARED],
  ['greater-curse', ['ettin', 1, 5], 'ettin', { STR: 4, INT: 0, CHA: -1, ATT: 2, DEF: 1, turns: [4, 3] }],
  ['major-blessing', ['ally', 1, 6], 'ally', { STR: 12, CHA: 8, ATT: 5, DEF: 3, turns: [5, 3] }],
  ['greater-heal', ['ally', 1], 'ally', { damage: 0, ailments: ['poison'] }],
  ['judgment', ['ettin', 1, 'Yes'], 'ettin', { dead: true }],
  ['judgment', ['zombie', 1, 'No'], 'zombie', SPARED],
  ['mana-bolt', ['ettin', 1, 7, [2, 2], 2], 'ettin', { damage: 2 }],
  ['mana-bolt', ['ettin', 1, 8], 'ettin', SPARED],
  ['fear', ['ettin', 1, 3], 'ettin', { effects: [{ name: 'Fear' }] }],
  ['fear', ['ettin', 1, 2], 'ettin', SPARED],
  ['flame-arrows', ['ettin,zombie', 1, 2, 'ettin', 4, 3, 1, 'zombie', 2, 0], 'ettin', { damage: 2 }],
  ['fireball', ['ettin', 1, [1, 1, 2]], 'ettin', { damage: 1 }],
  ['ice-sphere', ['ettin', 1, [8, 8, 8]], 'ettin', { damage: 3, dead: true }],
  ['invisibility', ['ally', 1, 2], 'ally', { turns: [2] }],
  ['pass-through-objects', ['ally', 1], 'ally', { turns: [2] }],
  ['explosion', ['ettin,zombie', 1, 'zombie', 8, 0, 3, 1], 'ettin', { damage: 2 }],
  ['lightning', ['zombie,ettin', 1, 4, 2, 3], 'ettin', { damage: 1 }],
  ['silence-magic', ['ettin', 1, 6], 'ettin', under('silenced', 6)],
  ['confuse', ['zombie,ettin', 1, 5], 'ettin', under('confused', 5)],
  ['web', ['ettin', '1', 1, 2], 'ettin', { DEF: 1, turns: [2] }],
  ['poison-wind', ['ettin', '1×2', 1, 3], 'ettin', { ailments: ['poison'] }],
  ['poison-wind', ['ettin', '1×2', 1, 2], 'ettin', SPARED],
  ['charm', ['ettin', 1], 'ettin', under('charmed')],
  ['flame-wind', ['ettin,ally', '2×2', 1, 2, 2, 1], 'ally', { dead: true }],
  ['desoul', ['ettin', 1, 2, 1], 'ettin', { dead: true }],
  ['desoul', ['ettin', 1, 1, 1], 'ettin', SPARED],
  ['tremor', ['zombie,ettin', 1], 'ettin', under('prone', 1)],
  ['mass-invisibility', [1, 4], 'ally', { turns: [4] }],
  ['slime', ['zombie,ettin', 1, 6, 7], 'ettin', { effects: [{ name: 'Slime' }] }],
  ['slime', ['zombie,ettin', 1, 7, 6], 'me', { mana: 62 - 10 }],
  ['time-stop', [1, 3], 'ettin', { DEF: 1 }],
  ['time-stop', [1, 3], 'me', { DEF: 1, turns: [3] }],
  ['mass-charm', ['zombie,ettin', 1], 'ettin', under('charmed')],
  ['battle-hymn', [1], 'ally', { ATT: 4, turns: [1] }],
  ['haunting-melody', ['ettin', 1, 3], 'ettin', { ...under('paralyzed', 3), DEF: 1 }],
  ['courageous-ballad', ['ally', 1], 'ally', { STR: 9, ATT: 4, DEF: 2, turns: [2] }],
  ['piercing-sonnet', ['ettin', 1], 'ettin', { DEF: 0, turns: [2] }],
  ['soothing-harmony', ['ally', 1], 'ally', { damage: 5 }],
  ['rousing-march', [1, 2], 'me', { DEF: 3, turns: [2] }],
  ['feverish-beat', [1], 'ally', under('hurried', 1)],
];

test.each(APPLIED)('on this phone, %s with %j settles %s', (id, given, target, expected) => {
  const ally = hero('barbarian', { damage: 7, ailments: ['poison'] });
  const scene = sceneOf({ me: casterOf(id), ally, ettin: foe('ettin'), zombie: foe('zombie') });
  expect(sheet(play(scene, casting(id), given).state, target)).toMatchObject(expected);
});

test('the tables cover every spell, and on this phone all that take a target', () => {
  const missing = (rows) => [...allSpells(BOOK)].filter(([id]) => !rows.some(([covered]) => covered === id));
  expect(missing(SAID)).toEqual([]);
  expect(missing(APPLIED).filter(([, spell]) => spell.target !== 'self')).toEqual([]);
});
