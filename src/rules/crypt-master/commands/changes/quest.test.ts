import { describe, expect, test } from 'vitest';
import { finish } from '../../../dice/given-dice.fixture';
import { foes } from '../../data/foes';
import { encounterOf, newRoom } from '../../model/adventure';
import { statOf } from '../../queries/stats';
import { change } from '../../scene/scene';
import {
  ATTACK,
  ability,
  after,
  casting,
  hero,
  NEXT,
  play,
  receiving,
  sceneOf,
  sheet,
  tryTo,
} from '../../scene.fixture';
import { afterTable, EVERYONE, orderOf } from '../fight/fight.fixture';
import { ruleOf } from '../no-gm/no-gm.fixture';

const QUEST = { type: 'new-quest' };
const HIRE = { type: 'hire', class: 'galen', id: 'galen' };
const STAND_IN = { type: 'stand-in', id: 'wren', name: 'Wren', origin: { class: 'knight', race: 'human' } };
const CAVE = { name: 'Cave', rooms: [newRoom('r1', 'Mouth'), newRoom('r2', 'Depths')] };
const open = (adventure, id = 'r1') => ({ type: 'open-room', room: { adventure, id } });
const ENDING = { type: 'end-adventure' };
const town = (heroes) => ({ ...sceneOf(heroes), adventures: new Map(['a', 'b'].map((key) => [key, CAVE])) });
const rich = () => town({ me: hero('knight', { gold: 1000 }) });
const party = (scene) => [...scene.creatures.keys()];

describe('ruling 63', () => {
  const worn = after(town({ me: hero('barbarian'), wiz: hero('wizard', { mana: 1 }) }), ability('battle-rage'), {
    ...receiving('minor-bless'),
    actor: 'wiz',
  });
  const fresh = { me: { spent: [], effects: [] }, wiz: { mana: statOf(worn, 'wiz', 'Mana'), effects: [] } };
  const sheets = (scene) => ({ me: sheet(scene), wiz: sheet(scene, 'wiz') });

  test('starting an adventure, with a GM or without, begins a new quest for everyone, and so does New quest', () => {
    const alone = finish(ruleOf(worn, { on: 'party', type: 'play-adventure', id: 'a' })).state;
    for (const scene of [afterTable(worn, open('a')), alone, after(worn, QUEST)])
      expect(sheets(scene)).toMatchObject(fresh);
  });

  test('only the living are told that they are ready', () => {
    const { text } = play(change(worn, 'wiz', { damage: statOf(worn, 'wiz', 'HP') }), QUEST);
    expect(text).toContain(`${sheet(worn).name}: full mana`);
    expect(text).not.toContain(sheet(worn, 'wiz').name);
  });

  test('the next room, and resuming, begin none', () => {
    const spent = after(afterTable(worn, open('a')), { type: 'mana', actor: 'wiz', by: -3 });
    const resumed = afterTable(spent, open('a', 'r2'), { type: 'put-away' }, open('a', 'r2'));
    expect(sheet(resumed, 'wiz').mana).toBe(fresh.wiz.mana - 3);
  });

  test('a hero who joins late begins the quest once, however often they are added', () => {
    const begun = afterTable(change(worn, 'wiz', { benched: true }), open('a'));
    const joined = afterTable(change(begun, 'wiz', { benched: false }), EVERYONE);
    expect(sheets(joined)).toMatchObject(fresh);
    const again = afterTable(
      after(joined, { type: 'mana', actor: 'wiz', by: -3 }),
      { type: 'remove', id: 'wiz' },
      EVERYONE,
    );
    expect(sheet(again, 'wiz').mana).toBe(fresh.wiz.mana - 3);
  });

  test('a hero who is made at the Table is on the quest from the start', () => {
    const plan = { name: 'Kay', class: 'wizard', race: 'human', level: 1, gold: 0 };
    const made = after(afterTable(town({}), open('a')), [{ type: 'create', plan, joinsFight: true }, 4]);
    const spent = after(made, { type: 'mana', by: -2 });
    expect(sheet(afterTable(spent, { type: 'remove', id: 'me' }, EVERYONE)).mana).toBe(sheet(made).mana - 2);
  });

  test('in mid-fight, New quest and another adventure are refused', () => {
    const fighting = afterTable(worn, open('a'), { type: 'add-foe', kindId: 'goblin' });
    expect(tryTo(fighting, QUEST).reason).toMatch('A foe is still standing');
    expect(() => afterTable(fighting, open('b'))).toThrow('A fight is running in Cave');
  });

  test('a stand-in who is called outside an adventure comes on the one that starts next', () => {
    const dead = after(worn, { type: 'hurt', amount: 99 });
    for (const scene of [dead, afterTable(dead, open('a'), ENDING)]) {
      const next = afterTable(after(scene, STAND_IN), open('b'));
      expect([orderOf(next).includes('Wren'), party(afterTable(next, ENDING))]).toEqual([true, ['me', 'wiz']]);
    }
  });

  test('the dead share only in the quest on which they died', () => {
    const died = after(afterTable(worn, open('a')), { type: 'hurt', amount: 99 });
    const golds = (scene) =>
      Object.values(sheets(afterTable(scene, { type: 'end-fight', gold: 10 }))).map(({ gold }) => gold);
    expect(golds(died)).toEqual([5, 5]);
    const next = afterTable(died, ENDING, open('b'));
    for (const scene of [next, afterTable(next, EVERYONE), after(died, QUEST)]) expect(golds(scene)).toEqual([0, 10]);
    expect(golds(after(afterTable(next, EVERYONE), { type: 'heal', amount: 1 }, { type: 'hurt', amount: 1 }))).toEqual([
      5, 5,
    ]);
  });

  test('a stand-in leaves with its quest, and its starting gear is only lent', () => {
    const called = after(afterTable(worn, open('a')), { type: 'hurt', amount: 99 }, STAND_IN);
    const [sell, give] = [
      { type: 'sell', item: 'leather-armor' },
      { type: 'give', to: 'wiz', gift: { item: 'leather-armor' } },
    ];
    for (const action of [sell, give]) expect(tryTo(called, { ...action, actor: 'wren' }).reason).toMatch('only lent');
    const found = after(
      called,
      { type: 'loot', actor: 'wren', found: { item: 'leather-armor' } },
      { ...sell, actor: 'wren' },
    );
    expect(tryTo(found, { ...sell, actor: 'wren' }).reason).toMatch('only lent');
    for (const step of [ENDING, open('b')]) expect(party(afterTable(called, step))).toEqual(['me', 'wiz']);
  });

  test('one who is called between quests serves in the next, and wins a share for the hero', () => {
    const over = afterTable(after(afterTable(worn, open('a')), { type: 'hurt', amount: 99 }), ENDING);
    const called = after(over, STAND_IN);
    const next = afterTable(called, open('b'), { type: 'end-fight', gold: 10 }, ENDING);
    expect([party(next), sheet(next).gold, sheet(next, 'wiz').gold]).toEqual([['me', 'wiz'], 5, 5]);
    expect(party(afterTable(after(called, { type: 'heal', amount: 1 }), open('b')))).toEqual(['me', 'wiz']);
  });
});

describe('ruling 49', () => {
  test.each([
    ['nothing', []],
    ['a spell in town', [[{ ...casting('dark-vision'), actor: 'galen' }, 1, 4]]],
    ['the end of an old fight', [{ type: 'end-fight', actor: 'galen' }]],
    ['turns of his own', [{ ...NEXT, actor: 'galen' }]],
  ])('after %s, Galen comes on the next quest, and leaves when it ends', (_, actions) => {
    const out = after(rich(), HIRE, ...actions, QUEST);
    expect(party(out)).toEqual(['me', 'galen']);
    expect(tryTo(out, QUEST).reason).toMatch('Galen Fyrspan has not fought yet');
    expect(party(play(out, QUEST, [], true).state)).toEqual(['me']);
    expect(party(after(out, [{ ...ATTACK, actor: 'galen', dice: 1 }, 1], QUEST))).toEqual(['me']);
    expect(party(after(out, { type: 'hurt', actor: 'galen', amount: 99 }, QUEST))).toEqual(['me']);
  });

  test('he can be hired for the quest under way', () => {
    const { state, report } = play(afterTable(rich(), open('a')), HIRE);
    for (const step of [open('a', 'r2'), EVERYONE]) expect(orderOf(afterTable(state, step))).toEqual(['Knight']);
    const serving = after(state, report.offers[0].action);
    expect(orderOf(serving)).toContain('Galen Fyrspan');
    expect([party(afterTable(state, ENDING)), party(afterTable(serving, ENDING))]).toEqual([['me', 'galen'], ['me']]);
  });

  test('New quest and then an adventure are one quest, unless a fight came between', () => {
    const out = after(rich(), HIRE, QUEST);
    for (const scene of [out, after(out, NEXT)]) expect(party(afterTable(scene, open('a')))).toEqual(['me', 'galen']);
    expect(party(afterTable(out, open('a'), open('b')))).toEqual(['me']);
    expect(party(afterTable(after(out, { type: 'end-fight' }), open('a')))).toEqual(['me']);
  });

  test('a hero who is added after an ending joins no quest, so her hireling still has his', () => {
    const plan = { name: 'Kay', class: 'knight', race: 'human', level: 1, gold: 900 };
    const home = after(afterTable(town({ wiz: hero('wizard') }), open('a'), ENDING), { type: 'create', plan }, HIRE);
    expect(orderOf(afterTable(home, EVERYONE, open('b')))).toContain('Galen Fyrspan');
  });

  test('a saved encounter begins no quest, whatever it is renamed to', () => {
    const scene = afterTable(after(rich(), HIRE), open('a'));
    const ambush = { ...encounterOf('Ambush', [{ kindId: 'goblin', kind: foes.goblin }]), name: 'On the road' };
    const adventures = new Map(scene.adventures).set('e', ambush);
    expect(party(afterTable({ ...scene, adventures }, open('e', 'room')))).toContain('galen');
  });

  test('after an ending he can be hired again for the next adventure', () => {
    const home = afterTable(after(rich(), HIRE), open('a'), ENDING);
    expect(orderOf(afterTable(after(home, HIRE), open('b')))).toContain('Galen Fyrspan');
  });
});

test('a spell ends with the adventure, so that the shops show a hero’s own figures', () => {
  const bless = { key: 'spell/minor-bless', name: 'Minor Bless', origin: 'spell', modifiers: { ATT: 1 }, turns: 2 };
  const blessed = change(afterTable(rich(), open('a')), 'me', { effects: [bless] });
  expect(sheet(afterTable(blessed, ENDING), 'me').effects).toEqual([]);
});
