import * as v from 'valibot';
import { expect, test } from 'vitest';
import { commandSchema } from '../../rules/commands';
import { allFoes } from '../../rules/crypt-master/book/all-foes';
import { NO_FIGHT } from '../../rules/crypt-master/model/fight';
import { BOOK, foe, hero } from '../../rules/crypt-master/scene.fixture';
import { reportOf } from '../../rules/results/report';
import { readHead } from '../history';
import { upgrade } from '../records';

const old = (kind, body) => upgrade({ id: 'a', format: 1, changedAt: 5, game: 'crypt-master', kind, body });

test('format 1’s adjustments get ids', () => {
  const adjustments = ['Edited', 'Paper sheet', 'Level 2', 'Desoul'].map((label) => ({ label, changes: { CON: 1 } }));
  const { body } = old('hero', hero('knight', { adjustments }));
  expect(body.adjustments.map(({ id }) => id)).toEqual(['edited', 'paper', 'level/2', 'spell/desoul']);
});

test('a format 1 boomerang keeps all three of its traits, and a foe its weapon', () => {
  const { hitsOnWhite, ownDiceOnly, ...entry } = BOOK.items.get('shinraken');
  expect(old('homebrew', { shelf: 'item', entry }).body.entry).toMatchObject({
    returnDie: 8,
    hitsOnWhite: true,
    ownDiceOnly: true,
  });
  const { wields, ...kind } = allFoes(BOOK).get('zombie');
  const fight = { ...NO_FIGHT, foes: [{ id: 'zombie.1', foe: foe('zombie', { kind }) }] };
  expect(old('fight', fight).body.foes[0].foe.kind.wields).toBe('hand-axe');
});

test('an offer that format 1 left on screen is a command', () => {
  const offers = [{ label: 'Equip it', action: { type: 'equip', actor: 'a', item: 'mace', on: true } }];
  const { last } = readHead({ last: { id: 'x', at: 1, report: reportOf({ offers }) } });
  expect(v.parse(commandSchema, last.report.offers[0].action)).toMatchObject({ on: 'creature', worn: true });
});
