// A spell's `text` says only what its fields cannot: its card writes out the dice, checks and durations from them.
import type { Cost, EffectStep, Modifiers, School, Spell, Step, StepOf, ZoneKind } from '../model';
import { ATTRIBUTES } from '../model';
import { ACID_SLIME } from './summoned-foes';

type Details = Omit<Spell, 'name' | 'school' | 'level' | 'cost' | 'text'>;
type Row = Omit<Spell, 'school'>;

function spell(name: string, level: number, cost: Cost, text: string, details: Details): Row {
  return { name, level, cost, text, ...details };
}
const lasting = (turns: string | undefined, rest: Omit<EffectStep, 'do'>): Step => ({ do: 'effect', turns, ...rest });
const on = (target: Spell['target'], ...steps: Step[]): Details => ({ target, steps });
const noted = (target: Spell['target'], turns: string, note: string): Details => on(target, lasting(turns, { note }));
const summons = (table: StepOf<'summon'>['table']): Details => on('self', { do: 'summon', table });
const gm = (text: string): Details => on('self', { do: 'tell', text });
const raised = (turns: string | undefined, note: string, zone?: ZoneKind): Details => ({
  ...on('self', lasting(turns, { note, apart: true, zone })),
  ...(zone && { area: 'joined' }),
});
const attributes = (by: number): Modifiers => Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, by]));
const everything = (by: number, sameAs?: string): Step =>
  lasting('2', { modifiers: { ...attributes(by), ATT: by, DEF: by }, sameAs });
const greater = (sign: 1 | -1): Step[] => [
  lasting('1d6-1', { part: 'attributes', modifiers: attributes(4 * sign) }),
  lasting('3', { part: 'ATT and DEF', modifiers: { ATT: 2 * sign, DEF: 2 * sign } }),
];
const perSquare = (base: number, each: number): Cost => ({ per: 'square', base, each, least: 1 });
const byWeight = (base: number): Cost => ({ per: 'weight', base, each: 1, least: 0 });

const WIND: Cost = {
  shapes: [
    { label: '1×2', mana: 4, sides: [1, 2] },
    { label: '2×2', mana: 6, sides: [2, 2] },
    { label: '2×3', mana: 10, sides: [2, 3] },
  ],
};
const GUARD = lasting('1', { modifiers: { DEF: 2 }, countsTurnInHand: true });
const SLEEP = lasting('1d4', { condition: 'asleep', sameAs: 'spell/sleep' });
const CHARM = on('foe', lasting(undefined, { condition: 'charmed', sameAs: 'spell/charm' }));
const SPHERE = on('foe', { do: 'damage', amount: '3d8', weakUpTo: 2, undefendable: true, elemental: true });
const UNSEEN = lasting('1d6', {
  note: 'invisible to all but Scry, so foes can only strike out blindly',
  sameAs: 'spell/invisibility',
});

const clerical: Row[] = [
  spell('Protection', 1, 1, 'A brief guard.', on('ally', GUARD)),
  spell('Lesser Curse', 1, 2, 'Saps one enemy.', on('foe', everything(-1))),
  spell('Minor Bless', 1, 2, 'Lifts one ally.', on('ally', everything(1))),
  spell('Poison', 1, 2, 'Venom with no chance to resist.', on('foe', { do: 'afflict', ailment: 'poison' })),
  spell('Sleep', 1, 3, 'Lulls one enemy.', { ...on('foe', SLEEP), resist: { attribute: 'INT', modifier: -3 } }),
  spell('Lesser Heal', 2, 3, 'Mends wounds.', on('ally', { do: 'heal', amount: '1d6' })),
  spell('Turn Undead', 2, { per: 'level', base: 1, each: 1, least: 1, most: 6 }, 'Drives off one undead creature.', {
    ...on('foe', lasting(undefined, { note: 'flees (or goes for the caster, if cornered)' })),
    only: ['Undead'],
    contest: { sides: 10, needs: 4, perLevelOver: 1, perLevelUnder: 2 },
  }),
  spell('Detox', 3, 3, 'Purges the blood.', on('ally', { do: 'cure', ailment: 'poison' })),
  spell('Haste', 3, 2, 'Quickens one ally.', on('ally', lasting('3', { modifiers: { AGI: 2, Move: 3 } }))),
  spell('Righteous Anger', 3, 4, 'Wrath from above.', on('foe', { do: 'damage', amount: '2', undefendable: true })),
  spell('Holy Vision', 4, 4, '', noted('ally', '1', 'sees through walls and objects within 4 squares')),
  spell('Smite Unholy', 4, 5, 'Burns the wicked.', {
    ...on('foe', { do: 'damage', amount: '1d4' }),
    verdict: { is: 'evil', always: 'Undead' },
  }),
  spell('Greater Curse', 5, 6, 'Cripples one enemy.', on('foe', ...greater(-1))),
  spell('Dispel', 5, 6, 'Certain artifacts withstand it.', {
    ...on(
      'self',
      { do: 'dispel', save: { attribute: 'INT', modifier: -5 } },
      lasting('1d6', { note: 'no magic works in a 3×3 area', zone: 'no-magic' }),
    ),
    area: 'burst',
  }),
  spell('Major Blessing', 6, 8, 'Exalts one ally.', on('ally', ...greater(1))),
  spell('Greater Heal', 6, 8, 'Makes one ally whole.', on('ally', { do: 'heal' })),
  spell('Sanctuary', 7, 8, '', {
    ...on(
      'self',
      lasting('1d6', { note: 'nobody in the 3×3 area around the caster can attack, even by magic', zone: 'sanctuary' }),
    ),
    area: 'around',
  }),
  spell('Judgment', 7, 12, 'Fire falls from the sky.', { ...on('foe', { do: 'slay' }), verdict: { is: 'deserving' } }),
];

const thaumaturgical: Row[] = [
  spell(
    'Detect Magic',
    1,
    2,
    'Scans one yard and whatever is joined to it.',
    gm('The GM says whether it is magical, and may say more.'),
  ),
  spell('Detect Traps', 1, 2, 'Surer than a search.', gm('The GM reveals the area’s non-magical traps.')),
  spell('Mana Bolt', 1, 2, 'A dart of raw magic.', { ...on('foe', { do: 'damage', amount: '2d8' }), missDie: 8 }),
  spell('Light', 1, 3, '', noted('self', '1d8', 'light fills 20×20 feet')),
  spell('Fear', 1, 3, 'Terrifies one creature.', {
    ...on('foe', lasting(undefined, { note: 'flees the room' })),
    resist: { attribute: 'INT', modifier: -2 },
  }),
  spell('Dark Vision', 2, 2, '', noted('self', '1d8', 'sees in total darkness with no penalty')),
  spell('Re-appear', 2, 3, '', gm('An invisible object that has been detected becomes visible.')),
  spell('Flame Arrows', 2, 4, 'Share them among your foes.', {
    ...on('foes', { do: 'volley', shots: '1d6', dice: '2d4', elemental: true }),
    fiery: true,
  }),
  spell('Apportation', 2, byWeight(2), '', noted('self', '1d6', 'one object moves at the caster’s thought')),
  spell('Untrap', 2, 4, '', gm('One known, unsprung trap is gone from its object.')),
  spell('Vanish', 2, byWeight(3), '', raised(undefined, 'one object is invisible')),
  spell('Fireball', 3, 5, 'A sphere of flame.', { ...SPHERE, fiery: true }),
  spell('Ice Sphere', 3, 5, 'For foes that shrug off fire.', SPHERE),
  spell('Great Light', 3, 5, '', noted('self', '1d10', 'everyone sees as if by daylight')),
  spell('Scry', 3, 6, 'Name a creature, or a kind to find the nearest.', {
    ...gm('The GM puts it on the board, where it waits until the heroes come into view.'),
    rebate: { when: 'Not on this map', cost: 3 },
  }),
  spell('Bridge', 3, perSquare(0, 1), '', raised(undefined, 'a stone span joins two points', 'bridge')),
  spell('Wall of Fire', 4, perSquare(1, 2), '', {
    ...raised('1d6', 'a wall of flame burns', 'wall'),
    contact: on('self', { do: 'damage', amount: '2', undefendable: true, elemental: true }),
  }),
  spell(
    'Wall of Ice',
    4,
    perSquare(1, 2),
    'A frozen barrier. Fire magic harms it twice as much, and other magic not at all.',
    raised(undefined, 'a wall of ice (5 HP a square, no defence) blocks the way', 'ice'),
  ),
  spell('Minor Summoning', 4, 8, 'Calls a helper for as long as the GM allows.', summons('minor-summoning')),
  spell('Wall of Sleep', 4, perSquare(0, 2), '', {
    ...raised(undefined, 'a curtain of drowsy motes hangs in the air', 'wall'),
    contact: { ...on('self', SLEEP), resist: { attribute: 'CON', modifier: -4 } },
  }),
  spell('Invisibility', 4, 7, '', on('ally', UNSEEN)),
  spell(
    'Pass Through Objects',
    4,
    8,
    'A risky shortcut: still inside stone at the end, the target drops to 1 HP, and dies a turn later unless magic frees it.',
    on('ally', lasting('2', { note: 'walks through walls and objects', passesThrough: true })),
  ),
  spell('Explosion', 5, 10, 'Bursts on one square.', {
    ...on('foes', { do: 'blast', dice: 8, splash: 5, elemental: true }),
    area: 'burst',
    fiery: true,
  }),
  spell('Lightning', 5, 10, 'Strikes all in a line, up to the first wall.', {
    ...on('foes', { do: 'blast', dice: 5 }),
    area: 'line',
  }),
  spell('Pickpocket', 5, 8, 'With a GM, it can take even a held weapon.', { ...on('foe', { do: 'theft' }), range: 5 }),
  spell('Silence Magic', 5, 9, '', on('foe', lasting('1d6', { condition: 'silenced' }))),
  spell('Confuse', 5, 8, '', { ...on('foes', lasting('1d6', { condition: 'confused' })), mostTargets: 3 }),
  spell('Mage Sight', 5, 8, '', noted('self', '1', 'sees through every barrier within 5 squares')),
  spell('Web', 5, perSquare(0, 4), 'Sticky strands.', {
    ...on('foes', lasting('1d4', { condition: 'webbed' })),
    area: 'joined',
  }),
  spell('Poison Wind', 5, WIND, 'A toxic gale, lying either way.', {
    ...on('foes', { do: 'afflict', ailment: 'poison' }),
    area: 'rectangle',
    resist: { attribute: 'CON', modifier: -4, against: 'poison' },
  }),
  spell('Charm', 6, 11, 'The victim will take any risk for you, short of harming itself.', CHARM),
  spell('Flame Wind', 6, WIND, 'A burning gale, lying either way.', {
    ...on('foes', { do: 'blast', dice: 5, elemental: true }),
    area: 'rectangle',
    fiery: true,
  }),
  spell('Desoul', 6, 12, 'Tears out a life.', {
    ...on('foe', { do: 'slay' }),
    resist: { attribute: 'CON', modifier: -5 },
    backlash: { attribute: 'CON', modifier: 2 },
  }),
  spell('Tremor', 6, 12, 'Shakes every enemy on the ground.', {
    ...on('foes', lasting('1', { condition: 'prone' })),
    area: 'ground',
  }),
  spell('Mass Invisibility', 6, 14, '', on('party', UNSEEN)),
  spell('Slime', 6, { per: 'foe', base: 0, each: 5, least: 1 }, '', {
    ...on('foes', lasting(undefined, { note: 'turned into an Acid Slime', figures: ACID_SLIME.stats })),
    resist: { attribute: 'CON' },
  }),
  spell('Time Stop', 6, 12, '', on('self', lasting('1d4', { aura: 'stilled' }))),
  spell('Wizard Eye', 6, 13, '', gm('You alone see the GM’s map, without its notes, for 3 seconds.')),
  spell('Mass Charm', 7, 20, 'As Charm.', { ...CHARM, target: 'foes', mostTargets: 3 }),
  spell('Major Summoning', 7, 20, 'Calls a mighty helper for as long as the GM allows.', summons('major-summoning')),
  spell(
    'Foretell Future',
    7,
    { per: 'mana', base: 0, each: 1, least: 10, most: 25 },
    '',
    gm('The GM reveals something soon to happen: the more mana, the more it matters.'),
  ),
];

const bard: Row[] = [
  spell('Battle Hymn', 1, 1, 'Steels the party.', on('party', lasting('1', { modifiers: { ATT: 1 } }))),
  spell('Haunting Melody', 1, 2, 'Roots one enemy.', on('foe', lasting('1d4', { condition: 'paralyzed' }))),
  spell('Courageous Ballad', 1, 2, 'Minor Bless, in song.', on('ally', everything(1, 'spell/minor-bless'))),
  spell('Piercing Sonnet', 1, 2, 'Finds the gaps in armor.', on('foe', lasting('2', { modifiers: { DEF: -3 } }))),
  spell('Soothing Harmony', 1, 3, 'Eases one ally’s pain.', on('ally', { do: 'heal', amount: '2' })),
  spell('Rousing March', 1, 3, 'Closes the party’s ranks.', on('party', lasting('1d4', { modifiers: { DEF: 2 } }))),
  spell('Feverish Beat', 1, 2, 'Sets the party running.', on('party', lasting('1', { condition: 'hurried' }))),
];

/** A spell's id is its name in kebab case. Ids are saved with heroes, so a printed spell is never renamed. */
const shelve = (school: School, rows: Row[]): [string, Spell][] =>
  rows.map((row) => [row.name.toLowerCase().replaceAll(' ', '-'), { ...row, school }]);

export const spells: Record<string, Spell> = Object.fromEntries([
  ...shelve('Clerical', clerical),
  ...shelve('Thaumaturgical', thaumaturgical),
  ...shelve('Bard', bard),
]);
