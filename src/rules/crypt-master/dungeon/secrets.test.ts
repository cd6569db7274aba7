import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { isPublic, maySend } from '../../command-kinds';
import { commandSchema } from '../../commands';
import { resolve } from '../../dice/resolve';
import { randomAnswerer } from '../any-action.fixture';
import { perform } from '../commands/perform';
import { adventureSchema } from '../model/adventure';
import { dungeonViewSchema } from '../model/dungeon-view';
import { foeView } from '../queries/views';
import { placeNow } from '../scene/runs';
import { foeIds, lurkerIds } from '../scene/scene';
import { archmage, hero } from '../scene.fixture';
import { attemptsIn } from './attempts';
import { adventureOf, anyAdventure, inRoom } from './dungeon.fixture';
import { dungeonInPlay, playersView, roomHere } from './views';

/** What a player or the GM might do next, short of the GM's giving a secret away on purpose. */
function movesIn(scene) {
  const view = dungeonInPlay(scene);
  const { room } = placeNow(scene);
  const order = (command) => ({ on: 'fight', ...command });
  return [
    ...roomHere(view).exits.flatMap(({ id }) => Array(2).fill(order({ type: 'go', exit: id }))),
    ...attemptsIn(view).flatMap(({ feature }) => [
      order({ type: 'put-to', id: 'far', feature }),
      { on: 'creature', actor: 'me', ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) },
      ...['passed', 'failed', 'fumbled'].map((verdict) =>
        order({ type: 'tried', id: 'far', attempt: { room: room.id, feature }, verdict }),
      ),
    ]),
    ...['detect-traps', 'untrap'].map((spell) => ({ on: 'creature', actor: 'me', type: 'cast', spell })),
    ...[...foeIds(scene), ...lurkerIds(scene)].map((actor) => ({ on: 'creature', actor, type: 'hurt', amount: 9 })),
    ...foeIds(scene).map((id) => order({ type: 'flee', id })),
    ...lurkerIds(scene).map((id) => order({ type: 'boss', id })),
    ...['next-turn', 'end-fight'].map((type) => order({ type })),
  ];
}

/** Worked out from the run alone, apart from the code that makes the view. */
function secretsOf({ rooms, run }) {
  const is = (list, id) => run[list]?.includes(id);
  return [
    '<notes',
    ' end>',
    ...rooms.flatMap(({ id, foes, features }) => [
      ...(is('opened', id) ? [] : [`${id}>`, ` ${id}m`]),
      // A trap on a door can spring from the far side.
      ...features.flatMap((each) => (is('opened', id) || is('failed', each.id) ? [] : each.id)),
      ...foes.flatMap((foe) => ((foe.lurking ?? foe.kind.lurks) && !is('found', foe.id) ? foe.id : [])),
      ...features.flatMap((each) => [
        ...(each.hidden && !is('found', each.id) ? [each.id] : []),
        ...(is('done', each.id) ? [] : [`<success ${each.id}>`, `<loot ${each.id}>`]),
        ...(is('failed', each.id) || is('missed', each.id) ? [] : [`<failure ${each.id}>`]),
      ]),
    ]),
  ];
}

/** The adventure as it would be if what is still hidden had never been written. */
function withoutHidden(adventure) {
  const isFound = ({ id }) => adventure.run.found?.includes(id);
  const emptied = (room) => ({ ...room, name: '', readAloud: '', foes: [], features: [], dark: undefined });
  const stripped = (room) => ({
    ...room,
    foes: room.foes.filter((foe) => !(foe.lurking ?? foe.kind.lurks) || isFound(foe)),
    features: room.features.filter((feature) => !feature.hidden || isFound(feature)),
  });
  const rooms = adventure.rooms.map((room) => (adventure.run.opened.includes(room.id) ? stripped : emptied)(room));
  return { ...adventure, rooms };
}

test('nothing hidden is in the players’ view, a public result or a message, however a dungeon is played', () => {
  const met = new Set();
  fc.assert(
    fc.property(anyAdventure, fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (adventure, picks) => {
      const party = { me: archmage('wizard', { changes: { HP: 90, Mana: 50 } }), far: hero('thief') };
      let scene = {
        ...inRoom('r0', party, { ...adventure, run: { withoutGm: picks[0] % 2 === 0 } }),
        remote: new Set(['far']),
      };
      for (const pick of picks) {
        const moves = movesIn(scene);
        const command = moves[pick % moves.length];
        const outcome = resolve(perform(scene, command), randomAnswerer(pick), { seed: `s${pick}` });
        if (outcome.status !== 'done') continue;
        const { sent = [], offers: _, ...report } = outcome.report;
        const heard = isPublic(scene, command, ['me', ...foeIds(scene)]) && report;
        scene = outcome.state;
        const [now, view] = [adventureOf(scene), dungeonInPlay(scene)];
        const foes = foeIds(scene).map((id) => foeView(scene, id, scene.creatures.get(id)));
        const told = JSON.stringify([view, foes, sent, heard]);
        expect(secretsOf(now).filter((secret) => told.includes(secret))).toEqual([]);
        const shown = view.rooms.flatMap(({ exits }) => exits.map(({ id }) => id));
        const secretExits = now.exits.filter(({ id, secret }) => secret && !now.run.found?.includes(id));
        expect(secretExits.filter(({ id }) => shown.includes(id))).toEqual([]);
        // With no GM, it says on purpose whether something is left to one.
        expect({ ...playersView(scene, 'a', withoutHidden(now)), withoutGm: view.withoutGm }).toEqual(view);
        expect([v.is(dungeonViewSchema, view), v.is(adventureSchema, now)]).toEqual([true, true]);
        for (const each of sent) expect(v.is(commandSchema, each.command) && maySend(each.command, 'host')).toBe(true);
        for (const list of Object.keys(now.run)) if (now.run[list]?.length > 1) met.add(list);
      }
    }),
    { numRuns: 60, seed: 23 },
  );
  expect([...met]).toEqual(expect.arrayContaining(['opened', 'searched', 'found', 'done', 'missed', 'failed', 'gone']));
});
