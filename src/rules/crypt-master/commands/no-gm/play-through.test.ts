import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IS_FULL, runs } from '../../../runs.fixture';
import { DROWNED_BELL } from '../../adventure/drowned-bell';
import { SHIPPED } from '../../adventure/shipped';
import { adventureOf, anyAdventure, withAdventure } from '../../dungeon/dungeon.fixture';
import { draft } from '../../generator/draft';
import { PARTIES } from '../../generator/generator.fixture';
import { living } from '../../queries/stats';
import { changeFight, foeIds, lurkerIds, nameOf } from '../../scene/scene';
import { BOOK } from '../../scene.fixture';
import { seasonedParty } from '../../simulator/danger.fixture';
import { sampleParty } from '../../simulator/party';
import { playedThrough } from './no-gm.fixture';

/** Every name and text of an adventure, with whether its run has come to it. It is worked out apart from the view. */
function wordsOf({ name, readAloud, goal, notes, rooms, exits = [], endings = [], run }) {
  const is = (list, id) => run[list]?.includes(id);
  const outcome = ({ text, treasure } = {}, known) =>
    [text, ...(treasure?.items ?? []).filter(({ item }) => item.startsWith('loot:')).map(({ name }) => name)].map(
      (words) => [words, known],
    );
  return [
    ...[name, readAloud, goal].map((words) => [words, true]),
    [notes, false],
    ...(run.wandering ?? []).map(({ foe }) => [foe.name, true]),
    ...endings.flatMap(({ id, name, text }) => [name, text].map((words) => [words, run.ending?.id === id])),
    ...exits.flatMap(({ id, from, to, secret, hint, hintBack }) =>
      [
        [hint, from],
        [hintBack, to],
      ].map(([words, room]) => [words, is('opened', room) && (!secret || is('found', id))]),
    ),
    ...rooms.flatMap((room) => {
      const isOpen = is('opened', room.id);
      return [
        [room.name, isOpen],
        [room.readAloud, isOpen],
        [room.afterFight, isOpen],
        [room.notes, is('read', room.id)],
        ...room.foes.map((foe) => [
          foe.name,
          isOpen && (!(foe.lurking ?? foe.kind.lurks) || is('found', foe.id) || is('read', room.id)),
        ]),
        ...room.features.flatMap(({ id, name, stakes, hidden, success, failure }) => [
          ...[name, stakes].map((words) => [
            words,
            is('failed', id) || (isOpen && (!hidden || is('found', id) || is('read', room.id))),
          ]),
          ...outcome(success, is('done', id)),
          ...outcome(failure, is('failed', id) || is('missed', id)),
        ]),
      ];
    }),
  ].filter(([words]) => words);
}

/** A name that the story has already told, as a rumour tells of its villain, is no secret. */
function secretsOf(adventure) {
  const all = wordsOf(adventure);
  const known = all.flatMap(([words, isKnown]) => (isKnown ? words : [])).join('\n');
  return all.flatMap(([words, isKnown]) => (isKnown || known.includes(words) ? [] : words));
}

function checkBoard(scene, adventure) {
  const { board } = scene.fight;
  if (!board) return;
  const squares = living(scene, Object.keys(board.at)).map((id) => board.at[id].join());
  if (new Set(squares).size < squares.length) throw new Error(`Two share a square in ${adventure.name}`);
  if (lurkerIds(scene).some((id) => board.at[id])) throw new Error(`A hidden foe has a square in ${adventure.name}`);
  const known = adventure.rooms
    .find(({ id }) => id === board.room)
    .features.filter(({ id, hidden }) => !hidden || adventure.run.found?.includes(id));
  if (board.traps.some((square) => !known.some(({ at }) => at?.join() === square.join())))
    throw new Error(`A hidden trap has a square in ${adventure.name}`);
}

/** Gives the ending. It throws if a view, a result, the order or the board shows a secret. */
function endingOf(adventure, party, seed, onScreen) {
  let [last, secrets] = [undefined, []];
  const heroes = Object.fromEntries(party.map((hero, index) => [`hero-${index}`, hero]));
  return playedThrough(
    changeFight(withAdventure(adventure, heroes), { onScreen }),
    seed,
    (scene, view, { who, what, headline, lines }) => {
      const now = adventureOf(scene);
      checkBoard(scene, now);
      if (!view.ending && onScreen !== Boolean(scene.fight.board)) throw new Error('It is not played as was chosen');
      const isNew = now !== last;
      if (isNew) [last, secrets] = [now, secretsOf(now)];
      const shown = [
        who,
        what,
        headline,
        lines,
        foeIds(scene).map((id) => nameOf(scene, id)),
        isNew && JSON.stringify(view),
      ].join();
      const told = secrets.find((secret) => shown.includes(secret));
      if (told) throw new Error(`Shown early in ${now.name}: ${told}`);
      const ways = view.rooms.flatMap(({ exits }) => exits.filter(({ secret }) => secret));
      if (ways.some(({ id }) => !now.run.found?.includes(id)))
        throw new Error(`A secret exit is shown early in ${now.name}`);
    },
  ).ending;
}

describe.each([
  ['with miniatures', false],
  ['on the board', true],
])('%s', (_, onScreen) => {
  test.each(SHIPPED)('$name is played to an ending', (adventure) => {
    for (const seed of [1, 2, 3])
      expect(adventure.endings.map(({ id }) => id)).toContain(
        endingOf(adventure, seasonedParty(BOOK, 3), seed, onScreen).id,
      );
  });

  test('The Drowned Bell is played to an ending by doing what is offered, and is mostly won', () => {
    const endings = Array.from(
      { length: 6 },
      (_, seed) => endingOf(DROWNED_BELL, sampleParty(BOOK), seed, onScreen).id,
    );
    expect(endings.filter((id) => id !== 'ringers' && id !== 'silence')).toEqual([]);
    expect(endings.filter((id) => id === 'silence').length).toBeGreaterThan(3);
  });

  test('so is any dungeon, however it is written', () => {
    const endings = fc
      .sample(anyAdventure, { numRuns: 20, seed: 24 })
      .map((adventure, seed) => endingOf(adventure, sampleParty(BOOK), seed, onScreen).id);
    expect(endings.filter((id) => id === 'end').length).toBeGreaterThan(15);
  });

  test('so are made dungeons, of every length and for unlike parties', () => {
    const parties = Object.values(PARTIES);
    const endings = Array.from({ length: runs(200, 20) }, (_, index) => {
      const [seed, party, length] = [`seed ${index}`, parties[index % 3], [3, 3, 3, 5, 3, 5, 8][index % 7]];
      // Balancing only chooses this strength, and takes seconds for each dungeon.
      return endingOf(draft({ book: BOOK, party, length, difficulty: 'Easy', seed }, 0.6), party, index, onScreen).id;
    });
    // No party has to turn back for want of a way on.
    expect(['ending-0', 'ending-1', 'ending-late', 'lost']).toEqual(expect.arrayContaining(endings));
    expect(endings).toContain('ending-0');
    // It takes all 200 to say how often a party is lost.
    if (!IS_FULL) return;
    expect([...new Set(endings)].sort()).toEqual(expect.arrayContaining(['ending-0', 'ending-1', 'ending-late']));
    expect(endings.filter((id) => id === 'lost').length).toBeLessThan(40);
  }, 120_000);
});
