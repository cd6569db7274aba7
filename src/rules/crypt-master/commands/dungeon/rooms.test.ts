import { describe, expect, test } from 'vitest';
import { DROWNED_BELL } from '../../adventure/drowned-bell';
import { attemptsIn } from '../../dungeon/attempts';
import { adventureOf, inRoom, opening, slay, withAdventure } from '../../dungeon/dungeon.fixture';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { newRoom } from '../../model/adventure';
import { taskCheck } from '../../queries/check-odds';
import { attackPool } from '../../queries/combat-odds';
import { changeRun, isCleared } from '../../scene/runs';
import { change, foeIds, lurkerIds } from '../../scene/scene';
import { after, archmage, BOOK, casting, foe, hero, play, sceneOf, sheet, tryTo, using } from '../../scene.fixture';
import { turnId } from '../../turn/state';
import { add, afterTable, orderOf, PASS, run, tryToRun, whoseTurn } from '../fight/fight.fixture';

const END = { type: 'end-fight' };
const put = (feature, id = 'me') => ({ type: 'put-to', id, feature });
const task = (id) => ({ type: 'task', task: id });
const seen = (scene) => Object.fromEntries(roomHere(dungeonInPlay(scene)).features.map(({ id, state }) => [id, state]));
const cleared = (scene) =>
  adventureOf(scene).rooms.flatMap((room) => (isCleared(BOOK, adventureOf(scene), room) ? room.id : []));

// A knight has DEX 5, INT 5 and AGI 5.
describe('the nave', () => {
  const nave = inRoom('nave');
  const searched = after(nave, [task('search'), 3]);

  test('a hero’s own search takes the room’s modifier, and finds the trap', () => {
    expect(seen(after(nave, [task('search'), 5]))).not.toHaveProperty('rope');
    expect(play(nave, task('search'), [4]).text).toContain('Success | Found: The third rope.');
    expect(seen(searched).rope).toBe('untouched');
  });

  test.each([
    [[2], 'done', 0],
    [[11], 'missed', 0],
    [[12, 3, 0], 'failed', 3],
  ])('disarming it on %j leaves it %s, for %i damage', (dice, state, damage) => {
    const tried = after(searched, [task('trap'), ...dice]);
    expect([seen(tried).rope, sheet(tried).damage]).toEqual([state, damage]);
  });

  test('left alone, it springs once at whoever reaches the gate, and its damage is rolled only after the save', () => {
    expect(sheet(after(nave, [task('lock'), 9, 6])).damage).toBe(0);
    const hit = after(nave, [task('lock'), 9, 7, 2, 0]);
    expect([seen(hit).rope, sheet(hit).damage]).toEqual(['failed', 2]);
    expect(sheet(after(hit, [task('lock'), 9])).damage).toBe(2);
  });

  test('once found, and until it is disarmed, it is named on what would spring it', () => {
    const stakes = (scene) => roomHere(dungeonInPlay(scene)).features.find(({ id }) => id === 'gate-lock').stakes;
    expect(stakes(searched)).toContain('Springs a trap: The third rope.');
    expect(roomHere(dungeonInPlay(searched)).exits.find(({ id }) => id === 'gate').hint).toMatch(/^Springs a trap/);
    for (const scene of [nave, after(searched, [task('trap'), 1])]) expect(stakes(scene)).not.toContain('trap');
  });

  test('the gate holds until it is picked, and pays once', () => {
    const safe = after(searched, [task('trap'), 1]);
    expect(tryToRun(safe, opening('vestry'))).toMatchObject({ reason: 'The door is locked.', overrulable: true });
    const picked = after(safe, [task('lock'), 3]);
    expect([sheet(picked).exp, seen(picked)['gate-lock']]).toEqual([20, 'done']);
    expect(tryToRun(picked, put('gate-lock')).reason).toBe('The iron gate: already open.');
    const late = { type: 'tried', id: 'me', attempt: { room: 'nave', feature: 'gate-lock' }, verdict: 'passed' };
    expect(sheet(run(picked, late).state).exp).toBe(20);
    expect(run(picked, { type: 'go', exit: 'gate' }).report.headline).toBe('The Dry Vestry');
  });

  test('forcing it brings a fourth skeleton to the loft', () => {
    const forced = afterTable(searched, [put('rope'), 1], [put('gate-force'), 2], opening('vestry'), opening('loft'));
    expect(orderOf(forced)).toContain('Brother Compline');
    expect(orderOf(inRoom('loft'))).not.toContain('Brother Compline');
  });

  test('a player with no sheet here is asked aloud', () => {
    const { state } = run(searched, put('rope', 'elsewhere'), ['passed']);
    expect(seen(state).rope).toBe('done');
  });

  test('a task offers its printed time when someone would feel it', () => {
    const poisoned = change(searched, 'me', { ailments: ['poison'] });
    const [{ action }] = play(poisoned, task('trap'), [1]).report.offers;
    expect(sheet(run(poisoned, action, [12, 12]).state).damage).toBe(2);
    expect(play(poisoned, task('search'), [9]).report.offers[0].label).toBe('Pass the 20 turns it took');
  });
});

describe('the vestry', () => {
  const vestry = inRoom('vestry');

  test('End fight pays no chest, and leaves the party in the room with what is hidden', () => {
    const ended = run(vestry, END).state;
    expect([sheet(ended).gold, dungeonInPlay(ended).here.id, lurkerIds(ended).length]).toEqual([0, 'vestry', 1]);
    const opened = run(ended, put('right-chest'), [2, 10]).state;
    expect(sheet(opened)).toMatchObject({ gold: 30, items: expect.arrayContaining(['healing-potion', 'small-helm']) });
  });

  test('the Mimic bites first when touched, and a hero who studies the dust strikes first', () => {
    const party = inRoom('vestry', { me: hero('knight'), tam: hero('thief') });
    expect(whoseTurn(run(party, put('left-chest'), [9]).state)).toBe('Mimic 1');
    const warned = run(party, put('dust')).state;
    expect(whoseTurn(warned)).toBe('Knight');
    expect(whoseTurn(run(warned, PASS).state)).toBe('Thief');
  });

  test('a rest gives 2 hit points and all mana', () => {
    const tired = inRoom('vestry', { me: hero('wizard', { damage: 3, mana: 0 }) });
    const rested = sheet(run(tired, put('rest')).state);
    expect([rested.damage, rested.mana]).toEqual([1, rested.Mana]);
  });

  test('a search finds the secret stair, and a wizard’s does however it falls', () => {
    const ways = (scene) => roomHere(dungeonInPlay(scene)).exits.length;
    const wizard = inRoom('vestry', { me: hero('wizard') });
    const [fail, pass] = [12, 1].map((face) => [task('search'), face]);
    expect([after(vestry, fail), after(vestry, pass), after(wizard, fail)].map(ways)).toEqual([2, 3, 3]);
  });
});

describe('foes', () => {
  const landing = inRoom('landing');

  test('the last goblin gives up, for its EXP but no gold, and warns of the rope', () => {
    expect(tryToRun(landing, put('surrender')).reason).toContain('only when one foe is left');
    const yielded = run(slay(landing, ['goblin.1', 'goblin.2']), put('surrender')).state;
    const { request } = tryToRun(yielded, END);
    expect([request.count, request.sides]).toEqual([6, 6]);
    const ended = afterTable(yielded, [END, 12]);
    expect([sheet(ended).exp, sheet(ended).gold, cleared(ended)]).toEqual([30, 12, ['landing']]);
    expect(seen(run(ended, opening('nave')).state)).toHaveProperty('rope');
  });

  test('“End it first” clears nothing, and the foes left standing are there on the way back', () => {
    const left = afterTable(slay(landing, ['goblin.1']), [opening('nave'), 'end', 9]);
    expect(cleared(left)).toEqual(['nave']);
    expect(orderOf(run(left, opening('landing')).state)).toEqual(['Goblin 1', 'Snaggle', 'Knight']);
  });

  test('turns taken between fights make no foe late', () => {
    const idle = afterTable(inRoom('nave'), PASS);
    const { state, text } = run(idle, opening('landing'));
    expect([state.fight.round, text.includes('too late')]).toEqual([0, false]);
    expect(whoseTurn(run(state, PASS).state)).toBe('Goblin 1, Goblin 2 and Snaggle');
    expect(turnId(state)).not.toBe(turnId(inRoom('nave')));
  });

  test('a party that has fallen wins nothing and clears nothing', () => {
    const treasure = { gold: '50', exp: 5, items: [] };
    const rich = { ...DROWNED_BELL, rooms: DROWNED_BELL.rooms.map((room) => ({ ...room, treasure })) };
    const start = inRoom('landing', undefined, rich);
    const { state, report } = run(slay(start, ['me', 'goblin.1']), END);
    expect([report.headline, sheet(state).gold, sheet(state).exp, cleared(state)]).toEqual([
      'The party has fallen',
      0,
      0,
      [],
    ]);
    expect(run(state, report.offers[0].action).report.headline).toBe('The Sexton has his ringers');
    const won = afterTable(slay(start), [END, 9]);
    expect([sheet(won).gold, seen(won)['landing/treasure']]).toEqual([59, 'done']);
  });

  test('a kind word costs the Sexton one turn, and waking Wren ends the adventure', () => {
    const told = afterTable(inRoom('belfry'), [put('kind-word'), 1]);
    const first = run(told, PASS);
    expect([first.text, sheet(first.state, 'skeleton.1').missesTurn]).toEqual([
      expect.stringContaining('Sexton Marl misses this turn.'),
      true,
    ]);
    expect(sheet(afterTable(first.state, PASS, PASS, PASS), 'skeleton.1').missesTurn).toBeUndefined();
    const { state, report } = run(slay(told), put('wren'), [60, 10]);
    expect(report.headline).toBe('The bell is silent');
    expect(dungeonInPlay(state).ending.tale).toMatchObject({ rooms: 1, foes: 2, gold: 470, exp: 1326 });
  });

  test('a Kobold takes what is not in hand, which comes back if it is slain and not if it flees', () => {
    const start = sceneOf({ me: hero('knight', { carries: ['healing-potion'] }), k: foe('kobold') });
    const robbed = after(start, [{ type: 'steal', actor: 'k' }, 'me', 1]);
    const has = (scene) => sheet(scene).items.includes('healing-potion');
    expect(sheet(robbed).items).toHaveLength(sheet(start).items.length - 1);
    expect(
      [robbed, afterTable(slay(robbed), [END, 5]), afterTable(robbed, { type: 'flee', id: 'k' }, END)].map(has),
    ).toEqual([false, true, false]);
    expect(has(afterTable(robbed, { type: 'yield', id: 'k' }))).toBe(true);
  });
});

test('in the dark a hero has one die fewer and searches at −2, until there is light', () => {
  const loft = inRoom('loft', { me: hero('knight'), tam: hero('thief', { carries: ['lamp'] }) });
  const figures = (scene) => [attackPool(scene, 'me').dice, taskCheck(scene, 'me', 'search').modifier];
  const [dice] = figures(withAdventure());
  expect(figures(loft)).toEqual([dice - 1, -4]);
  expect(figures(after(loft, { ...using('lamp'), actor: 'tam' }))).toEqual([dice, -2]);
  expect(figures(run(loft, put('shutters')).state)).toEqual([dice, -2]);
  expect(attackPool(loft, 'skeleton.1').dice).toBe(2);
});

test('players are offered what they can see and may try now, and the choices only when there is no GM', () => {
  const offered = (scene) => attemptsIn(dungeonInPlay(scene)).map(({ name }) => name);
  const belfry = inRoom('belfry');
  expect([offered(belfry), offered(slay(belfry))]).toEqual([['Search the room'], ['Search the room', 'Wake Wren']]);
  expect(tryTo(belfry, { type: 'try', feature: 'wren' }).reason).toBe(
    'Wake Wren can be tried only once no foe stands.',
  );
  expect(offered(changeRun(belfry, 'a', { withoutGm: true }))).toEqual(['Search the room', 'Tell him it is over']);
});

test('a room’s own treasure is found by a search, and paid once', () => {
  const rooms = [{ ...newRoom('r'), treasure: { gold: '7', exp: 0, items: [] } }];
  const start = inRoom('r', undefined, { name: 'Hoard', rooms });
  expect(seen(start)).toEqual({});
  const taken = after(start, [task('search'), 1], { type: 'try', feature: 'r/treasure' });
  expect(sheet(afterTable(taken, add('wolf'), { type: 'flee', id: 'wolf.1' }, END)).gold).toBe(7);
});

describe('spells', () => {
  const nave = inRoom('nave', { me: archmage('wizard') });

  test('Detect Traps finds the rope, and Untrap takes it away', () => {
    expect(play(nave, casting('untrap'), [1]).text).toContain('No trap is known here.');
    const detected = after(nave, [casting('detect-traps'), 1]);
    expect(seen(after(detected, [casting('untrap'), 1])).rope).toBe('done');
    expect(seen(after(nave, [casting('detect-traps'), 20]))).not.toHaveProperty('rope');
  });

  test('Mage Sight shows the next rooms, and Scry the nearest of a kind', () => {
    const shown = (scene) => dungeonInPlay(scene).rooms.map(({ number, name, foes }) => [number, name, foes.length]);
    expect(shown(after(nave, [casting('mage-sight'), 1]))).toEqual([
      [1, '', 3],
      [2, 'The Hanging Nave', 0],
      [3, '', 0],
    ]);
    const { state, text } = play(nave, casting('scry'), [1, 'skeleton']);
    expect([text.includes('2 rooms away'), shown(state).at(-1)]).toEqual([true, [4, '', 1]]);
  });

  test('Wizard Eye gives one look at the walls, with no names or foes', () => {
    const seeing = after(nave, [casting('wizard-eye'), 1]);
    expect(dungeonInPlay(seeing).eye.rooms).toHaveLength(5);
    expect(JSON.stringify(dungeonInPlay(seeing))).not.toMatch(/Belfry|Marl|Goblin/);
    expect(dungeonInPlay(run(seeing, { type: 'close-eye' }).state).eye).toBeUndefined();
  });
});

test('Pickpocket takes back what a foe stole, and then its gold, which is not paid again', () => {
  const start = sceneOf({
    me: hero('thief'),
    k: foe('kobold', { stolen: [{ item: 'lamp', name: 'Lamp', count: 1, owner: 'me' }] }),
  });
  const pick = [{ type: 'ability', ability: 'pickpocket' }, 'k', 1];
  const once = after(start, pick);
  expect([sheet(once).items.includes('lamp'), sheet(once).gold]).toEqual([true, 0]);
  const twice = after(once, [...pick, [4, 5]]);
  expect(play(twice, pick[0], ['k', 1]).text).toContain('Kobold 1 has nothing to take.');
  expect(sheet(afterTable(slay(twice), END)).gold).toBe(9);
});

test('a foe that is left standing keeps its wounds', () => {
  const left = afterTable(change(inRoom('belfry'), 'skeleton.1', { damage: 4 }), END, opening('belfry'));
  expect(foeIds(left).map((id) => left.creatures.get(id).damage)).toEqual([4, 0]);
});

test('the outcome that a linked hero is told repeats its die', () => {
  const host = { ...changeRun(inRoom('nave'), 'a', { done: ['rope'] }), remote: new Set(['me']) };
  const tried = {
    type: 'tried',
    id: 'me',
    attempt: { room: 'nave', feature: 'gate-force' },
    verdict: 'passed',
    face: 1,
  };
  const { report } = play(withAdventure(), run(host, tried).report.sent[0].command);
  expect(report).toMatchObject({ headline: 'Critical success', rolls: [{ sides: 12, faces: [1] }] });
});

test('the effects of two features add up, and the same one again does not', () => {
  const boon = (id, name) => ({
    id,
    name,
    kind: 'choice',
    success: { steps: [{ do: 'effect', modifiers: { ATT: 1 }, turns: '9' }] },
  });
  const features = [boon('horn', 'Horn'), boon('mead', 'Mead'), boon('more', 'Mead')];
  const start = inRoom('hall', undefined, { name: 'Boons', rooms: [{ ...newRoom('hall'), features }] });
  const scene = features.reduce((sofar, { id }) => run(sofar, put(id)).state, start);
  expect(attackPool(scene, 'me').dice).toBe(attackPool(start, 'me').dice + 2);
});
