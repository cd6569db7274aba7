import { describe, expect, test } from 'vitest';
import { finish } from '../../../dice/given-dice.fixture';
import { bookOf } from '../../book/rulebook';
import { foes } from '../../data/foes';
import { opening, withAdventure } from '../../dungeon/dungeon.fixture';
import { candidatesFor } from '../../forecasts/targets';
import { ELSEWHERE } from '../../model/vocabulary';
import { entrantsOf } from '../../queries/entrants';
import { endsTableFight } from '../../queries/fight-state';
import { spoilsOf } from '../../queries/spoils';
import { statOf } from '../../queries/stats';
import { changeFight, foeAt } from '../../scene/scene';
import { after, hero, receiving, sceneOf, sheet, tryTo } from '../../scene.fixture';
import { hasOwnClock } from '../../turn/state';
import { heroesToAdd } from './combatants';
import { add, afterTable, EVERYONE, guest, orderOf, PASS, run, tryToRun, whoseTurn } from './fight.fixture';

const EMPTY = sceneOf({});
const END = { type: 'end-fight' };
const kill = (scene, actor) => after(scene, { type: 'hurt', amount: 99, actor });
const targets = (scene, id, target = 'foe') =>
  candidatesFor(scene, id, { target }).filter((each) => each !== ELSEWHERE);
const start = (scene, entrants) => afterTable(scene, { type: 'start-encounter', foes: entrants });

describe('a line-up', () => {
  test('keeps names and edited figures, and no wounds', () => {
    const named = afterTable(EMPTY, add('ettin'), add('orc'), { type: 'rename', id: 'ettin.1', name: 'Grum' });
    const edited = after(
      named,
      { type: 'edit-stats', own: { HP: 12, Mana: 4 }, actor: 'ettin.1' },
      { type: 'hurt', amount: 2, actor: 'ettin.1' },
    );
    const entrants = entrantsOf([...edited.creatures.values()]);
    const again = start(EMPTY, entrants);
    expect(orderOf(again)).toEqual(['Grum', 'Orc 1']);
    expect([statOf(again, 'ettin.1', 'HP'), foeAt(again, 'ettin.1')]).toMatchObject([12, { damage: 0, mana: 4 }]);
    expect(orderOf(start(again, entrants))).toEqual(['Grum', 'Grum 2', 'Orc 1', 'Orc 2']);
  });

  test('takes a kind from the book, or else from its own copy', () => {
    const saved = [{ kindId: 'mine', kind: foes.orc }];
    const entry = { ...foes.orc, stats: { ...foes.orc.stats, HP: 9 } };
    const book = bookOf({}, [{ id: 'mine', body: { shelf: 'foe', entry } }]);
    expect(statOf(start({ ...EMPTY, book }, saved), 'mine.1', 'HP')).toBe(9);
    expect(statOf(start(EMPTY, saved), 'mine.1', 'HP')).toBe(2);
  });

  test('two kinds of one name are numbered together', () => {
    const scene = start(afterTable(EMPTY, add('goblin')), [{ kindId: 'mine', kind: foes.goblin }]);
    expect(orderOf(scene)).toEqual(['Goblin 1', 'Goblin 2']);
  });

  test('no two in a fight share a name', () => {
    const scene = afterTable(
      EMPTY,
      add('orc'),
      add('wolf'),
      { type: 'rename', id: 'wolf.1', name: 'Orc 2' },
      add('orc'),
    );
    expect(orderOf(scene)).toEqual(['Orc 2', 'Orc 1', 'Orc 3']);
    expect(tryToRun(scene, { type: 'rename', id: 'wolf.1', name: 'Orc 1' }).reason).toContain('already called');
  });
});

test('a Mimic has no turn, target, attack or loot until it is revealed', () => {
  const scene = afterTable(sceneOf({ a: hero('knight') }), EVERYONE, add('mimic'));
  expect([orderOf(scene), targets(scene, 'a')]).toEqual([['Knight'], []]);
  expect(tryTo(scene, { type: 'attack', actor: 'mimic.1' }).reason).toContain('hidden');
  const ended = afterTable(kill(scene, 'mimic.1'), END);
  expect([[...ended.creatures.keys()], sheet(ended, 'a').exp]).toEqual([['a'], 0]);
  const revealed = afterTable(scene, { type: 'reveal', id: 'mimic.1' });
  expect([orderOf(revealed), targets(revealed, 'a')]).toEqual([['Knight', 'Mimic 1'], ['mimic.1']]);
});

describe('a latecomer', () => {
  const ettinsTurn = afterTable(EMPTY, add('ettin'), add('orc'), PASS);

  test('is told that it waits, and takes its turn if moved under the marker', () => {
    const { state, text } = run(ettinsTurn, add('wolf'));
    expect(text).toContain('too late for this round');
    expect(whoseTurn(afterTable(state, PASS))).toBe('Orc 1');
    expect(whoseTurn(afterTable(state, { type: 'shift', id: 'wolf.1', by: 1 }, PASS))).toBe('Wolf 1');
  });

  test('is judged by where the turn came up, even if the one acting has slowed since', () => {
    let scene = afterTable(
      after(sceneOf({ a: hero('cleric') }), { ...receiving('haste'), actor: 'a' }),
      EVERYONE,
      add('zombie'),
      PASS,
    );
    while (scene.creatures.get('a').effects.length > 0) scene = afterTable(scene, PASS);
    const next = afterTable(scene, add('kobold'), PASS);
    expect([whoseTurn(next), next.fight.round]).toEqual(['Kobold 1', scene.fight.round]);
  });
});

describe('who is in the fight', () => {
  const three = sceneOf({ kay: hero('knight'), b: hero('thief'), c: hero('ranger') });
  const expOf = (scene) => ['kay', 'b', 'c'].map((id) => sheet(scene, id).exp);

  test('once a hero has been added, those outside the fight are never paid', () => {
    const won = kill(afterTable(three, { type: 'add-allies', ids: ['kay'] }, add('wolf')), 'wolf.1');
    const left = afterTable(won, { type: 'remove', id: 'kay' });
    expect([expOf(afterTable(left, END)), endsTableFight(left, 'b')]).toEqual([[0, 0, 0], false]);
    expect(expOf(afterTable(kill(afterTable(three, add('wolf')), 'wolf.1'), END))).toEqual([4, 4, 4]);
  });

  test('a hero who sits out has no place, is no target and is not paid', () => {
    const scene = after(afterTable(three, EVERYONE, add('wolf')), { type: 'bench', benched: true, actor: 'kay' });
    expect([orderOf(scene), targets(scene, 'wolf.1')]).toEqual([
      ['Wolf 1', 'Thief', 'Ranger'],
      ['b', 'c'],
    ]);
    expect(expOf(afterTable(kill(scene, 'wolf.1'), END))).toEqual([0, 6, 6]);
  });

  test('a room does not bring back a player who was removed', () => {
    const scene = afterTable(EMPTY, guest('Pat', 9, 0, 5), guest('Sam', 1, 0, 5), { type: 'remove', id: 'Pat' });
    const { adventures } = withAdventure();
    expect(orderOf(afterTable({ ...scene, adventures }, opening('nave')))).toEqual(['Sam']);
  });

  test('between fights, a seated hero keeps its own clock', () => {
    const fighting = afterTable(three, EVERYONE, add('wolf'), PASS);
    const between = afterTable(fighting, END);
    expect([hasOwnClock(fighting, 'kay'), hasOwnClock(between, 'kay'), endsTableFight(between, 'kay')]).toEqual([
      false,
      true,
      false,
    ]);
    const ticked = after(between, { type: 'next-turn', actor: 'kay' });
    expect([sheet(ticked, 'kay').turn, ticked.fight.round]).toEqual([1, 0]);
  });

  test('a player who is down is skipped and is no target, until healed', () => {
    const pat = { ...guest('Pat', 9, 0, 5).guest, HP: 2 };
    const scene = afterTable(EMPTY, { type: 'save-guest', guest: pat }, add('orc'), {
      type: 'mark-guest',
      id: 'Pat',
      mark: 'poison',
    });
    for (const fall of [
      { type: 'hurt-guest', amount: 5 },
      { type: 'mark-guest', mark: 'down' },
    ]) {
      const down = afterTable(scene, { ...fall, id: 'Pat' }, { type: 'save-guest', guest: pat });
      expect([whoseTurn(afterTable(down, PASS)), targets(down, 'orc.1')]).toEqual(['Orc 1', []]);
      expect(run(afterTable(down, { type: 'heal-guest', id: 'Pat', amount: 1 }), PASS).text).toContain(
        'Pat is poisoned',
      );
    }
  });
});

describe('treasure', () => {
  const ruby = { item: 'loot:Ruby', name: 'Ruby', count: 1 };
  const party = afterTable(sceneOf({ a: hero('thief') }), EVERYONE, guest('Pat', 1, 0, 1), add('wolf'));
  const won = changeFight(kill(party, 'wolf.1'), { treasure: { gold: '2d6+10', exp: 8, items: [ruby] } });

  test('is paid with the slain and the GM’s additions', () => {
    const { state, text } = run(won, { ...END, gold: 4, exp: 1 }, [7]);
    expect(sheet(state, 'a')).toMatchObject({ gold: 11, exp: 11 });
    expect(state.creatures.get('a').gear).toContainEqual(ruby);
    expect(text).toContain('Pat: add 10 GP and 10 EXP');
    expect(state.fight.treasure).toBeUndefined();
  });

  test('can be left, and an item goes to whoever is named', () => {
    expect(run(won, { ...END, leaveTreasure: true, items: [{ ...ruby, to: 'Pat' }] }).text).toContain(
      'Pat: add 6 EXP and Ruby',
    );
    expect(tryToRun(won, { ...END, items: [{ ...ruby, to: 'gone' }] }).reason).toContain('Ruby');
    expect(tryToRun(won, { ...END, gold: -1 }).status).toBe('refused');
  });
});

describe('the party and its loot', () => {
  const party = sceneOf({ wiz: hero('wizard'), kay: hero('knight'), tam: hero('thief') });
  const takers = (scene, ...items) =>
    spoilsOf(scene, { items: items.map((item) => ({ item, name: item, count: 1 })) }).items.map(({ to }) => to);

  test('an item goes to someone alive who can use it, and otherwise in turn', () => {
    // Plate Mail is grade C, which of these only a Knight may wear.
    expect(takers(party, 'plate-mail', 'healing-potion', 'healing-potion')).toEqual(['kay', 'wiz', 'tam']);
    expect(takers(kill(party, 'wiz'), 'healing-potion', 'lamp', 'lamp')).toEqual(['kay', 'tam', 'kay']);
    expect(takers(kill(party, 'kay'), 'plate-mail')).toEqual(['wiz']);
  });

  test('a renamed foe is listed by its name, in a roll-off and in the loot, even once removed', () => {
    const named = afterTable(EMPTY, add('ettin'), add('dune-lizard'), { type: 'rename', id: 'ettin.1', name: 'Grum' });
    expect(run(named, PASS, [9, 3]).text).toContain('Roll-off for a tie: Grum 9 and Dune Lizard 3');
    const slain = kill(named, 'ettin.1');
    for (const scene of [slain, afterTable(slain, { type: 'remove', id: 'ettin.1' })])
      expect(spoilsOf(scene).hoards.map(({ from }) => from)).toEqual(['Grum']);
  });

  test('a removed hero stays out of later rooms until added by hand, and the GM’s notes last too', () => {
    const notes = { type: 'gm-notes', text: 'The abbot lies.' };
    const later = afterTable(party, EVERYONE, notes, { type: 'remove', id: 'tam' }, END);
    const entering = finish(heroesToAdd(later));
    expect([entering.state, entering.text]).toEqual([[], expect.stringContaining('Still out of the order: Thief')]);
    expect(later.fight.notes).toBe('The abbot lies.');
    expect(afterTable(later, EVERYONE).fight.removed).toEqual([]);
  });
});
