import { expect, test } from 'vitest';
import { seededDie } from '../../dice/seeded-dice';
import { span } from '../../parts';
import { runs } from '../../runs.fixture';
import { SHIPPED } from '../adventure/shipped';
import { attemptsIn } from '../dungeon/attempts';
import { adventureOf, opening, slay } from '../dungeon/dungeon.fixture';
import { dungeonInPlay, roomHere } from '../dungeon/views';
import { living } from '../queries/stats';
import { foeAt, foeIds } from '../scene/scene';
import { partyScene, played } from '../simulator/bout';
import { seasonedParty } from '../simulator/danger.fixture';
import { draft } from './draft';
import { book } from './generator.fixture';
import { LENGTHS } from './plans';

const party = seasonedParty(book, 8);

/** Tries all that the players are offered, wins each fight, and takes any open exit. Gives the run. */
function wander(adventure, die) {
  let scene = { ...partyScene(book, party), adventures: new Map([['a', { ...adventure, run: { withoutGm: true } }]]) };
  const order = (command) => {
    scene = played(scene, { on: 'fight', ...command }, die);
    expect(scene, JSON.stringify(command)).toBeDefined();
  };
  const offered = () => attemptsIn(dungeonInPlay(scene));
  const tryAll = () => {
    for (const { feature } of offered())
      if (offered().some((each) => each.feature === feature))
        order({ type: 'put-to', feature, id: living(scene, ['hero/0', 'hero/1', 'hero/2', 'hero/3'])[0] });
  };
  order(opening(adventure.rooms[0].id));
  for (let moves = 0; moves < 500; moves++) {
    const shown = () => living(scene, foeIds(scene)).filter((id) => !foeAt(scene, id).lurking);
    // Each search is noise that brings more foes, so they fall in two goes: all but the first, and then that one.
    tryAll();
    for (let goes = 0; shown().length > 0; goes++) {
      expect(goes, adventure.name).toBeLessThan(50);
      scene = slay(scene, shown().length > 1 ? shown().slice(1) : shown());
      tryAll();
    }
    if (adventureOf(scene).run.ending) break;
    const exits = roomHere(dungeonInPlay(scene)).exits.filter(({ locked }) => !locked);
    order({ type: 'go', exit: (exits.find(({ to }) => !to) ?? exits[die(exits.length) - 1]).id });
  }
  return adventureOf(scene).run;
}

test('made and shipped adventures are won by what their players are offered', { timeout: 120_000 }, () => {
  const made = span(1, runs(36)).map((seed) =>
    draft({ book, party, length: LENGTHS[seed % 3], difficulty: 'Fair', seed: String(seed) }, 0.5),
  );
  for (const adventure of [...made, ...SHIPPED]) {
    const { ending, gold, exp } = wander(adventure, seededDie(1));
    expect(ending, adventure.name).toBeDefined();
    expect(ending.lost).toBeUndefined();
    expect(Math.min(gold, exp)).toBeGreaterThan(0);
  }
});
