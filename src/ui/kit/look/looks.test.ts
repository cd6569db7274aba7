import { expect, test } from 'vitest';
import { allFoes } from '../../../rules/crypt-master/book/all-foes';
import { classes } from '../../../rules/crypt-master/data/classes';
import { items } from '../../../rules/crypt-master/data/items';
import { AILMENTS, CONDITIONS, SCHOOLS } from '../../../rules/crypt-master/model/vocabulary';
import { BOOK } from '../../../rules/crypt-master/scene.fixture';
import { foeLook } from './creature-token';
import { heroLook } from './emblem';
import { EMBLEMS } from './emblems';
import { itemLook } from './item-look';

test('every class, foe, condition and school has a picture of its own', () => {
  const pictures = [
    ...Object.keys(classes).map((id) => heroLook({ class: id }).emblem),
    ...[...allFoes(BOOK)].map(([id, kind]) => foeLook(id, kind).emblem),
    ...[...AILMENTS, ...CONDITIONS].map((id) => `condition/${id}`),
    ...SCHOOLS.map((id) => `school/${id}`),
  ].map((id) => !/^(type|sign)/.test(id) && EMBLEMS[id]);
  expect(new Set(pictures.filter(Boolean)).size).toBe(pictures.length);
});

test('no two classes that a player can pick start with the same colour, and a chosen colour wins', () => {
  const open = Object.keys(classes).filter((id) => !classes[id].fee);
  expect(new Set(open.map((id) => heroLook({ class: id }).colour)).size).toBe(open.length);
  expect(heroLook({ class: 'wizard', colour: 'moss' })).toEqual({ emblem: 'class/wizard', colour: 'moss' });
});

test('homebrew foes and unknown classes fall back on an emblem that exists', () => {
  expect(foeLook('x1', { type: 'Undead' }).emblem).toBe('type/Undead');
  expect(foeLook('x1', {}).emblem).toBe('type/other');
  expect(heroLook({ class: 'constructor' }).emblem).toBe('sign/stranger');
});

test('only a sword is drawn as a sword', () => {
  const drawnAs = (picture) => Object.keys(items).filter((id) => EMBLEMS[itemLook(items[id]).emblem] === picture);
  expect(drawnAs('broadsword')).toEqual(['shortsword', 'broadsword', 'longsword']);
  expect(drawnAs('flanged-mace')).toEqual(['mace', 'morningstar']);
  expect(drawnAs('bo')).toEqual(['staff']);
  expect(itemLook({ name: 'Bone Club', slot: 'weapon', edge: 'blunt' }).emblem).toBe('item/mace');
});
