import { describe, expect, test } from 'vitest';
import { attempt, finish } from '../../../dice/given-dice.fixture';
import { withAdventure, withMiniatures } from '../../dungeon/dungeon.fixture';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { newRoom } from '../../model/adventure';
import { spoilsOf } from '../../queries/spoils';
import { change, foeIds } from '../../scene/scene';
import { after, alone, archmage, casting, foe, hero, play, sceneOf, sheet, tryTo } from '../../scene.fixture';
import { entrants } from '../../simulator/danger.fixture';
import { nextStep } from '../../turn/next-step';
import { answering, asked, ruleOf } from '../no-gm/no-gm.fixture';
import { perform } from '../perform';
import { add, afterTable, EVERYONE, PASS, run, tryToRun, whoseTurn } from './fight.fixture';

const does = (scene, command, ...given) => finish(ruleOf(scene, { on: 'party', ...command }), given).state;
const END = { type: 'end-fight' };

/** With no GM, in a second room with one orc. The first is empty, and the third is beyond the orc. */
function facingOrc() {
  const rooms = [newRoom('r1', 'Porch'), newRoom('r2', 'Hall', entrants('orc')), newRoom('r3', 'Vault')];
  const exits = [
    { id: 'in', from: 'r1', to: 'r2', kind: 'door' },
    { id: 'on', from: 'r2', to: 'r3', kind: 'door' },
  ];
  const porch = does(
    withMiniatures(withAdventure({ name: 'Keep', rooms, exits }, { me: hero('knight', { changes: { AGI: -4 } }) })),
    {
      type: 'play-adventure',
      id: 'a',
    },
  );
  return does(porch, asked(porch, 'move-on', { exit: 'in' }));
}

test('running away does not cancel a blow that has hit', () => {
  const turn = afterTable(facingOrc(), PASS);
  const hit = does(turn, asked(turn, 'play-foes'), 2);
  const run = asked(hit, 'move-on', { exit: 'in' });
  for (const command of [run, { on: 'fight', ...PASS }])
    expect(attempt(ruleOf(hit, command)).reason).toBe('Knight has 1 blow to answer first.');
  const fled = finish(ruleOf(hit, run), [], { overruled: true }).state;
  expect([dungeonInPlay(fled).here.id, nextStep(fled).kind]).toEqual(['r1', 'answer']);
  expect(sheet(does(fled, answering(fled), 0)).damage).toBe(2);
});

test('with no GM, End fight does not walk past a standing foe, even when it is overruled', () => {
  expect(tryTo(facingOrc(), END).reason).toMatch('A foe is still standing');
  expect(tryToRun(facingOrc(), END).reason).toMatch('A foe is still standing');
  const ended = play(facingOrc(), END, [], true).state;
  expect(attempt(ruleOf(ended, asked(ended, 'move-on', { exit: 'on' }))).reason).toBe('The foes bar the way on.');
});

test('resuming an adventure finds the party where it stood, and not in the room that it ran from', () => {
  const hall = facingOrc();
  const away = afterTable(does(hall, asked(hall, 'move-on', { exit: 'in' })), { type: 'put-away' });
  expect(dungeonInPlay(does(away, { type: 'play-adventure', id: 'a' })).here.id).toBe('r1');
});

test('turns that pass with no foe there are no part of the next fight', () => {
  const { state, text } = run(afterTable(alone('knight'), EVERYONE, PASS), add('goblin'));
  expect(text).not.toMatch('round 2');
  const first = afterTable(state, PASS);
  expect([whoseTurn(first), first.fight.round]).toEqual(['Goblin 1', 1]);
});

test('a wandering foe that is left standing stays in the room, with its wound, until it is slain', () => {
  const OPEN = { type: 'open-room', room: { adventure: 'a', id: 'r' } };
  const room = afterTable(
    withAdventure({ name: 'Cave', rooms: [newRoom('r', 'Mouth')] }, { me: hero('knight') }),
    OPEN,
    add('ettin'),
  );
  const left = afterTable(after(room, { type: 'hurt', actor: 'ettin.1', amount: 1 }), END);
  expect(roomHere(dungeonInPlay(left)).foes).toMatchObject([{ name: 'Ettin 1' }]);
  const again = afterTable(left, END, OPEN);
  const [actor, ...others] = foeIds(again);
  expect([sheet(again, actor).damage, others]).toEqual([1, []]);
  const won = finish(perform(after(again, { type: 'hurt', actor, amount: 99 }), { on: 'fight', ...END }), [10]).state;
  expect(roomHere(dungeonInPlay(won)).foes).toEqual([]);
});

describe.each([
  ['Fear', 'wizard', 'goblin', [casting('fear'), 'it', 1, 12]],
  ['Turn Undead', 'cleric', 'skeleton', [casting('turn-undead'), 'it', 1, 10]],
])('rulings 54 and 61: a foe under %s', (_, caster, kindId, spell) => {
  const scared = after(sceneOf({ me: archmage(caster, { changes: { Mana: 50, AGI: -4 } }), it: foe(kindId) }), spell);
  const { exp } = foe(kindId).kind;

  test('flees on its next turn, and pays its EXP and no gold', () => {
    const { state, text } = run(scared, PASS);
    expect([text, foeIds(state)]).toEqual([expect.stringMatching('flees'), []]);
    expect(sheet(afterTable(state, END))).toMatchObject({ exp, gold: 0 });
  });

  test('pays the same if the fight ends first', () => {
    expect(spoilsOf(scared).exp).toBe(exp);
    expect(sheet(afterTable(scared, END))).toMatchObject({ exp, gold: 0 });
  });

  test('stays while a web holds it', () => {
    const web = { key: 'web', name: 'Web', origin: 'spell', condition: 'webbed' };
    const held = change(scared, 'it', { effects: [...sheet(scared, 'it').effects, web] });
    expect(foeIds(afterTable(held, PASS))).toEqual(['it']);
  });
});
