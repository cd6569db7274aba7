import { expect, test } from 'vitest';
import { allSpells } from '../book/all-spells';
import { after, alone, BOOK, foe, hero, sceneOf } from '../scene.fixture';
import { landingOf } from './landing-odds';

const landing = (scene, spell) => landingOf(scene, 'me', allSpells(BOOK).get(spell), 0.95);

// A Goblin has INT 4 and CON 5. A 1 always saves.
test.each([
  ['fear', '79%'],
  ['sleep', '87%'],
  ['desoul', '87%'],
  ['slime', '55%'],
  ['poison-wind', '87%'],
  ['wall-of-sleep', '87%'],
  ['dispel', '87%'],
])('%s counts the save of the Goblin on the Table: %s', (spell, odds) => {
  expect(landing(sceneOf({ me: hero('wizard'), it: foe('goblin') }), spell)).toEqual({ odds, against: 'Goblin 1' });
});

test('with no foe on the phone, the odds span the bestiary (INT 0 to 7), or are for the kind that is faced', () => {
  expect(landing(alone('wizard'), 'fear').odds).toBe('55–87%');
  expect(landing(alone('cleric'), 'sleep').odds).toBe('63–87%');
  expect(landing(after(alone('wizard'), { type: 'face', kindId: 'goblin' }), 'fear').odds).toBe('79%');
});

test('a foe’s spell counts the heroes’ saves, and a spell with no save counts none', () => {
  expect(landing(sceneOf({ me: foe('enchanter'), it: hero('wizard', { race: 'elf' }) }), 'fear').odds).toBe('32%');
  expect(landing(alone('wizard'), 'light')).toEqual({ odds: '95%' });
});

test('a foe’s hidden figures are not given away', () => {
  const scene = sceneOf({ me: hero('wizard'), it: foe('goblin') });
  const veiled = { ...scene, remote: new Set(['it']), fight: { ...scene.fight, veiled: true } };
  expect(landing(veiled, 'fear').odds).toBe('55–87%');
});
