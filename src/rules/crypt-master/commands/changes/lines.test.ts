import { expect, test } from 'vitest';
import { resolve } from '../../../dice/resolve';
import { GLANCE } from '../../../results/event-words';
import { allSpells } from '../../book/all-spells';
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
  play,
  receiving,
  sceneOf,
  using,
} from '../../scene.fixture';
import { perform } from '../perform';

const firstLine = (scene, action, given) => play(scene, action, given).report.lines[0];

test('one line tells of a turn’s poison, disease and ended effects; the rolls follow', () => {
  const blessed = after(alone('barbarian'), receiving('minor-bless'), NEXT, NEXT);
  const ailing = after(blessed, { type: 'ailment', ailment: 'poison' }, { type: 'ailment', ailment: 'disease' });
  expect(play(ailing, NEXT, [6, 1]).report.lines).toEqual([
    'Poison does 1 damage. Cured of disease. Minor Bless ends.',
    'To end the poison, CON − 2: rolled 6, needed 5 or less.',
    'To end the disease, CON − 6: rolled 1, needed a 1.',
  ]);
});

test('what came of a roll goes before the roll', () => {
  const poisoned = alone('knight', { ailments: ['poison'], carries: ['herbal-remedy'] });
  const stung = sceneOf({ me: foe('giant-scorpion'), kay: hero('knight') });
  const sleepy = sceneOf({ me: archmage('cleric'), it: foe('orc') });
  expect(firstLine(alone('knight'), { type: 'resist', ailment: 'poison' }, [11])).toBe('Knight is poisoned.');
  expect(firstLine(alone('thief'), { type: 'task', task: 'lock' }, [2])).toMatch(BOOK.tasks.lock.passed);
  expect(firstLine(poisoned, using('herbal-remedy'), [2])).toBe('Knight: cured of poison.');
  expect(firstLine(stung, ATTACK, ['kay', 2, 0, 11])).toMatch(/^Knight is poisoned/);
  expect(firstLine(sleepy, casting('sleep'), ['it', 5, 9, 3])).toMatch(/^Orc 1: asleep for 3 turns/);
});

test('a purchase says what it changed', () => {
  const rich = alone('barbarian', { gold: 1000 });
  expect(firstLine(rich, { type: 'buy', item: 'small-helm' })).toBe('Equipped: DEF 1 → 2.');
  expect(firstLine(rich, { type: 'buy', item: 'antitoxin' })).toBe('Barbarian now carries Antitoxin.');
});

test('ruling 21: a Ranger’s +4 is named wherever a roll against poison is explained', () => {
  const { name } = [...BOOK.abilities.values()].find(({ againstPoison }) => againstPoison);
  expect(play(alone('ranger', { ailments: ['poison'] }), NEXT, [2]).text).toMatch(`CON − 2 + ${name} 4: rolled 2`);
  expect(play(alone('ranger'), { type: 'resist', ailment: 'poison' }, [2]).report.working).toMatch(`+ ${name} 4`);
});

/** Chooses the last option, and rolls 3s. */
const answerer = (request) =>
  request.kind === 'choice' ? { chosen: [request.options.at(-1).id] } : { faces: Array(request.count).fill(3) };

test('the first line of a spell is what to say aloud, if anything is, and is short', () => {
  const long = [...allSpells(BOOK)].flatMap(([spell, { name }]) => {
    const command = { on: 'creature', actor: 'me', ...casting(spell) };
    const me = archmage({ Clerical: 'cleric', Bard: 'bard' }[allSpells(BOOK).get(spell).school] ?? 'wizard');
    const { lines } = resolve(perform(sceneOf({ me }), command), answerer).report;
    expect(
      lines.findIndex((line) => line.startsWith('Tell ')),
      name,
    ).toBeLessThan(1);
    return lines[0].length > GLANCE ? name : [];
  });
  // These have more to say aloud than a glance holds.
  expect(long).toEqual(['Greater Curse', 'Major Blessing', 'Explosion', 'Time Stop']);
});
