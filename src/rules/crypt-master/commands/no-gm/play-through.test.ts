import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IS_FULL, runs } from '../../../runs.fixture';
import { DROWNED_BELL } from '../../adventure/drowned-bell';
import { adventureOf, anyAdventure, withAdventure } from '../../dungeon/dungeon.fixture';
import { draft } from '../../generator/draft';
import { withMap } from '../../generator/floor-plan';
import { PARTIES } from '../../generator/generator.fixture';
import { dieFor } from '../../generator/themes';
import { foeIds, nameOf } from '../../scene/scene';
import { BOOK } from '../../scene.fixture';
import { sampleParty } from '../../simulator/party';
import { playedThrough } from './no-gm.fixture';

/** Every name and text of an adventure, with whether its run has come to it. It is worked out apart from the view. */
function wordsOf({ name, readAloud, goal, notes, rooms, endings = [], run }) {
  const is = (list, id) => run[list]?.includes(id);
  const outcome = ({ text, treasure } = {}, known) =>
    [text, ...(treasure?.items ?? []).filter(({ item }) => item.startsWith('loot:')).map(({ name }) => name)].map(
      (words) => [words, known],
    );
  return [
    ...[name, readAloud, goal].map((words) => [words, true]),
    [notes, false],
    ...endings.flatMap(({ id, name, text }) => [name, text].map((words) => [words, run.ending?.id === id])),
    ...rooms.flatMap((room) => {
      const isOpen = is('opened', room.id);
      return [
        [room.name, isOpen],
        [room.readAloud, isOpen],
        [room.notes, is('read', room.id)],
        ...room.foes.map((foe) => [
          foe.name,
          isOpen && (!(foe.lurking ?? foe.kind.lurks) || is('found', foe.id) || is('read', room.id)),
        ]),
        ...room.features.flatMap(({ id, name, hidden, success, failure }) => [
          [name, is('failed', id) || (isOpen && (!hidden || is('found', id) || is('read', room.id)))],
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

/** Gives the ending. It throws if a view, a result or the order shows a secret. */
function endingOf(adventure, party, seed) {
  let [last, secrets] = [undefined, []];
  const heroes = Object.fromEntries(party.map((hero, index) => [`hero-${index}`, hero]));
  return playedThrough(withAdventure(adventure, heroes), seed, (scene, view, { who, what, headline, lines }) => {
    const now = adventureOf(scene);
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
  }).ending;
}

test('The Drowned Bell is played to an ending by doing what is offered, and is mostly won', () => {
  const endings = Array.from({ length: 6 }, (_, seed) => endingOf(DROWNED_BELL, sampleParty(BOOK), seed).id);
  expect(endings.filter((id) => id !== 'ringers' && id !== 'silence')).toEqual([]);
  expect(endings.filter((id) => id === 'silence').length).toBeGreaterThan(3);
});

test('so is any dungeon, however it is written', () => {
  const endings = fc
    .sample(anyAdventure, { numRuns: 20, seed: 24 })
    .map((adventure, seed) => endingOf(adventure, sampleParty(BOOK), seed).id);
  expect(endings.filter((id) => id === 'end').length).toBeGreaterThan(15);
});

test('so are made dungeons, of every length and for unlike parties', () => {
  const parties = Object.values(PARTIES);
  const endings = Array.from({ length: runs(200, 20) }, (_, index) => {
    const [seed, party, length] = [`seed ${index}`, parties[index % 3], [3, 3, 3, 5, 3, 5, 8][index % 7]];
    // Balancing only chooses this strength, and takes seconds for each dungeon.
    const strength = { foes: 0.3, boss: 1, fierceness: 1, magic: 1 };
    const { adventure, shapes } = draft({ book: BOOK, party, length, difficulty: 'Easy', seed }, strength);
    return endingOf(withMap(adventure, shapes, dieFor(seed, 'map')), party, index).id;
  });
  // No party has to turn back for want of a way on.
  expect(['ending-0', 'ending-1', 'lost']).toEqual(expect.arrayContaining(endings));
  expect(endings).toContain('ending-0');
  // It takes all 200 to say how often a party is lost.
  if (!IS_FULL) return;
  expect([...new Set(endings)].sort()).toEqual(['ending-0', 'ending-1', 'lost']);
  expect(endings.filter((id) => id === 'lost').length).toBeLessThan(40);
}, 120_000);
