import { expect, test } from 'vitest';
import { allFoes } from '../book/all-foes';
import { BOOK } from '../scene.fixture';
import { entrantText } from './entrant-text';

test('a foe on paper has its own figures, its notes, its poison, its mana and its spells', () => {
  const kind = {
    ...allFoes(BOOK).get('goblin'),
    text: 'It hates bells.',
    inflicts: { ailment: 'poison', modifier: -1 },
    magic: { school: 'Thaumaturgical', upTo: 1 },
  };
  const text = entrantText(BOOK, { kindId: 'gone', kind, own: { HP: 7, Mana: 9 } });
  for (const part of ['HP 7, Mana 9', 'It hates bells.', 'or is poisoned', 'Mana Bolt (2 mana)'])
    expect(text).toContain(part);
});

test('a boss on paper has the damage at which each stage begins', () => {
  const boss = { kindId: 'orc', kind: allFoes(BOOK).get('orc'), own: { HP: 10 }, stages: ['It roars.', ''] };
  expect(entrantText(BOOK, boss)).toContain('Stage 2 begins at 4 damage: It roars. Stage 3 begins at 7 damage.');
});
