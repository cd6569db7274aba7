import { expect, test } from 'vitest';
import { dueALevel, isOfferedLevels } from '../../queries/levelling';
import { spoilsOf } from '../../queries/spoils';
import { suggestedGains } from '../../scene/class-and-gear';
import { foeIds, isEnemy } from '../../scene/scene';
import { after, alone, archmage, BOOK, casting, foe, hero, play, sceneOf, sheet, tryTo } from '../../scene.fixture';
import { afterTable } from '../fight/fight.fixture';

const ON = { suggestedLevels: true };

test('ruling 56: every class that a player can pick has gains to level 8, and only casters gain mana', () => {
  for (const [id, { fee, magic }] of BOOK.classes) {
    const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) => suggestedGains(id, level));
    expect(levels, id).toEqual(fee ? [] : [2, 3, 4, 5, 6, 7, 8]);
    expect(Boolean(suggestedGains(id, 2)?.Mana), id).toBe(Boolean(magic && !fee));
  }
});

test.each([
  [ON, 299, []],
  [ON, 300, ['me']],
  [{}, 300, ['me']],
  [{ suggestedLevels: false }, 300, []],
  [{ ...ON, ownLevelTable: true, thresholds: [500] }, 300, []],
  [{ ownLevelTable: true, thresholds: [50] }, 50, ['me']],
])('under %j, %i EXP makes a level due for %j', (house, exp, due) => {
  expect(dueALevel(alone('thief', { exp }, house))).toEqual(due);
});

test('no level is offered in a fight, to the dead, past level 8, or against the host’s choice', () => {
  const rich = hero('thief', { exp: 9999 });
  expect(dueALevel(sceneOf({ me: rich, orc: foe('orc') }, ON))).toEqual([]);
  expect(dueALevel(sceneOf({ dead: { ...rich, damage: 6 }, top: { ...rich, level: 8 } }, ON))).toEqual([]);
  const linked = { ...sceneOf({ me: rich }), host: { inReach: true } };
  expect([isOfferedLevels(linked), dueALevel(linked)]).toEqual([false, []]);
});

test('a hero made at level 3 is the hero who earned it', () => {
  const plan = { name: 'Paladin', class: 'paladin', race: 'human', gold: 0 };
  const made = (level, house = ON) => after(sceneOf({}, house), [{ type: 'create', plan: { ...plan, level } }, 1]);
  const ups = [2, 3].map((level) => ({ type: 'level-up', gains: suggestedGains('paladin', level) }));
  expect(sheet(made(3))).toEqual(sheet(after(made(1), { type: 'exp', amount: 750 }, ...ups)));
  expect(sheet(made(3))).toMatchObject({ HP: 10, mana: 8 });
  expect(sheet(made(3, {}))).toMatchObject({ HP: 6, exp: 0 });
});

test.each([
  ['minor-summoning', 1, ['Lesser Pit Fiend 1'], true],
  ['minor-summoning', 5, ['Hellhound 1', 'Hellhound 2'], false],
  ['major-summoning', 1, ['Daemon 1'], true],
  ['major-summoning', 6, ['Elder Mage Artai 1'], false],
])('%s on a %i calls %j; hostile: %s', (spell, face, names, hostile) => {
  const { state, text } = play(sceneOf({ me: archmage('wizard'), orc: foe('orc') }), casting(spell), [1, face]);
  const called = foeIds(state).slice(1);
  expect(called.map((id) => [sheet(state, id).name, isEnemy(state, id)])).toEqual(names.map((name) => [name, hostile]));
  expect(text).toContain('not in the book');
});

test('every row of both tables that brings a fighter has its figures', () => {
  const start = sceneOf({ me: archmage('wizard'), orc: foe('orc') });
  const empty = ['minor-summoning', 'major-summoning'].flatMap((spell) =>
    BOOK.spellTables[spell].rows
      .filter(({ upTo }) => foeIds(tryTo(start, casting(spell), [1, upTo, 1]).state).length === 1)
      .map(({ text }) => text.split(',')[0]),
  );
  expect(empty).toEqual(['a genie', 'nothing']);
});

test('our bosses enter a fight as bosses', () => {
  const scene = after(alone('thief'), ...['lich', 'troll'].map((kindId) => ({ on: 'fight', type: 'add-foe', kindId })));
  expect(foeIds(scene).map((id) => sheet(scene, id).boss)).toEqual([true, undefined]);
});

test('the Tavern’s fighter serves one quest', () => {
  const hired = after(alone('wizard', { gold: 250 }), { type: 'hire', class: 'hedda', id: 'her' });
  expect([sheet(hired).gold, sheet(hired, 'her')]).toMatchObject([50, { HP: 7, ATT: 3, DEF: 2 }]);
  expect([
    ...after(hired, { type: 'new-quest' }, { type: 'end-fight' }, { type: 'new-quest' }).creatures.keys(),
  ]).toEqual(['me']);
});

const STAND_IN = { type: 'stand-in', id: 'wren', name: 'Wren', origin: { class: 'ranger', race: 'human' } };
const DEAD = hero('knight', { level: 3, damage: 7 });

test('a stand-in joins the fight at the dead hero’s level, leaves that hero the loot, and goes with the quest', () => {
  const { state, report } = play(sceneOf({ me: DEAD, orc: foe('orc') }), STAND_IN);
  expect(sheet(state, 'wren')).toMatchObject({ level: 3, HP: 8, items: ['dagger', 'shortbow'] });
  expect([report.focus, state.fight.seats, spoilsOf(state).sharers]).toEqual(['wren', ['me', 'orc', 'wren'], ['me']]);
  const later = after(
    afterTable(state, { type: 'end-fight' }),
    { type: 'gold', actor: 'wren', by: 30 },
    { type: 'new-quest', actor: 'wren' },
  );
  expect([later.creatures.has('wren'), sheet(later).gold]).toEqual([false, 30]);
});

test('a stand-in carries the items of the dead hero’s share, and hands them back', () => {
  const called = after(sceneOf({ me: DEAD, orc: foe('orc') }), STAND_IN);
  const items = [{ item: 'healing-potion', name: 'Healing Potion', count: 1 }];
  const paid = afterTable(called, { type: 'end-fight', gold: 9, items });
  expect([sheet(paid).gold, sheet(paid, 'wren').gold]).toEqual([9, 0]);
  expect(sheet(paid).items).not.toContain('healing-potion');
  expect(sheet(paid, 'wren').items).toContain('healing-potion');
  expect(sheet(after(paid, { type: 'new-quest', actor: 'wren' })).items).toContain('healing-potion');
});

test('only the dead have a stand-in, and one at a time', () => {
  expect(tryTo(alone('knight'), STAND_IN).reason).toBe('Knight is alive.');
  const called = after(sceneOf({ me: DEAD }), STAND_IN);
  const another = { ...STAND_IN, id: 'hale' };
  expect(tryTo(called, another).reason).toBe('Wren already stands in for Knight.');
  expect(tryTo(after(called, { type: 'hurt', actor: 'wren', amount: 9 }), another).status).toBe('done');
  expect(tryTo(sceneOf({ me: DEAD }), { ...STAND_IN, origin: { class: 'galen', race: 'human' } }).status).toBe(
    'refused',
  );
});
