import { expect, test } from 'vitest';
import { attempt, finish } from '../../../dice/given-dice.fixture';
import { FIRST_DUNGEON } from '../../adventure/first-dungeon';
import { readyParty } from '../../adventure/ready-party';
import { dungeonInPlay } from '../../dungeon/views';
import { rumorsAfter } from '../../generator/rumors';
import { storyOf } from '../../generator/themes';
import { dealtOut } from '../../queries/spoils';
import { bestInPack, bestPurchase } from '../../queries/wares';
import { BOOK, hero, sceneOf, sheet } from '../../scene.fixture';
import { gossipOf } from '../../wording/tale-text';
import { asked, ruleOf } from './no-gm.fixture';

const run = (scene, command, ...dice) => finish(ruleOf(scene, command), dice, { seed: `s${scene.fight.serial}-` });
const after = (start, ...commands) => commands.reduce((scene, command) => run(scene, command).state, start);
const refusal = (scene, command) => attempt(ruleOf(scene, command), []).reason;
const by = (actor, type, fields) => ({ on: 'creature', actor, type, ...fields });
const PLAY = { on: 'party', type: 'play-adventure', id: 'a', body: FIRST_DUNGEON };
const END = { on: 'fight', type: 'end-adventure', ending: 'feast' };
const purses = (scene) => ['kay', 'ann', 'cy'].map((id) => sheet(scene, id).gold);

/** Kay is hurt and ill, Ann has cast a spell, and Cy is dead. */
function ended() {
  const start = sceneOf({
    kay: hero('barbarian', { name: 'Kay', gold: 40, damage: 3, ailments: ['disease'] }),
    ann: hero('wizard', { name: 'Ann', gold: 200 }),
    cy: hero('thief', { name: 'Cy', gold: 70 }),
  });
  return after(start, PLAY, by('ann', 'mana', { by: -5 }), by('cy', 'hurt', { amount: 9 }), END);
}
const inTown = (scene = ended()) => after(scene, asked(scene, 'to-town'));

test('a ready party has its best weapons in hand, and stands in the first room after one action', () => {
  const recruits = Object.fromEntries(readyParty([], ['A', 'B', 'C', 'D']).map((plan) => [plan.class, plan]));
  const { state } = run(sceneOf({}), { ...PLAY, recruits }, 1, [8, 8]);
  expect(sheet(state, 'ranger')).toMatchObject({ ATT: 2, items: ['dagger', 'shortbow', 'healing-potion'] });
  expect(sheet(state, 'wizard').mana).toBe(16);
  expect(state.fight.seats).toEqual(expect.arrayContaining(['knight', 'ranger', 'cleric', 'wizard']));
  expect(readyParty([hero('ranger'), hero('thief')], []).map((plan) => plan.class)).toEqual(['knight', 'cleric']);
});

test('a new party takes the place of one that has all died', () => {
  const recruits = { kay: readyParty([], ['Kay'])[0] };
  const scene = after(sceneOf({ old: hero('thief', { damage: 6 }) }), { ...PLAY, recruits });
  expect([sheet(scene, 'old').benched, sheet(scene, 'kay').benched]).toEqual([true, undefined]);
});

test('town rests, heals and cures the living, once, and only after an ending', () => {
  const scene = inTown();
  expect(sheet(scene, 'kay')).toMatchObject({ damage: 0, ailments: [] });
  expect([sheet(scene, 'ann').mana, sheet(scene, 'cy').dead]).toEqual([12, true]);
  expect(refusal(scene, asked(scene, 'to-town'))).toBe('That has already been done.');
  const next = after(scene, { ...PLAY, id: 'b' });
  expect(refusal(next, asked(next, 'to-town'))).toBe('That has already been done.');
  expect(after(next, END).fight.inTown).toBeUndefined();
});

test('pooled gold comes from the living, and none is made or lost', () => {
  const buying = (item) => by('kay', 'buy', { item, pooled: true });
  const bought = after(inTown(), buying('hand-axe'));
  expect(purses(bought)).toEqual([0, 40, 70]);
  expect(sheet(bought, 'kay').items).toContain('hand-axe');
  expect(refusal(inTown(), buying('broadsword'))).toBe('That takes 300 GP, and the party has 240.');
  expect(refusal(inTown(), by('kay', 'buy', { item: 'hand-axe' }))).toBe('That takes 200 GP, and Kay has 40.');
});

test('the chronicle keeps each ending and its dead, through raising and playing again, and the Tavern remembers them', () => {
  const raised = after(inTown(), by('cy', 'raise', { shares: [], party: 30 }));
  const { chronicle } = after(raised, PLAY, { ...END, ending: 'profit' }).fight;
  expect(chronicle).toMatchObject([
    { title: 'The Big Cheese', ending: 'The Fair goes on', dead: ['Cy'] },
    { ending: 'One cheese short', dead: [] },
  ]);
  const rumors = rumorsAfter(chronicle, 'a');
  expect(gossipOf(chronicle[0], ['Kay'])).toMatch(/^Since the Fair.*Someone drinks to Cy/);
  expect(gossipOf(chronicle[0], ['Kay', 'Cy'])).not.toContain('drinks');
  const titlesOf = (all) => all.map(({ seed }) => storyOf(seed).story.title);
  const [followed] = titlesOf(rumors);
  expect(titlesOf(rumorsAfter([...chronicle, { title: followed }], 'a'))).not.toContain(followed);
});

test('an adventure that ended before there was a chronicle still has its tale', () => {
  const { fight, ...scene } = ended();
  const { tale } = dungeonInPlay({ ...scene, fight: { ...fight, chronicle: undefined } }).ending;
  expect(tale).toMatchObject({ ending: 'The Fair goes on', dead: ['Cy'] });
});

test('a GM who ends one quest twice leaves one tale', () => {
  const reopened = after(ended(), { on: 'fight', type: 'open-room', room: { adventure: 'a', id: 'cave' } });
  expect(after(reopened, { ...END, ending: 'profit' }).fight.chronicle).toMatchObject([{ ending: 'One cheese short' }]);
});

test('the best purchase suits its hero and the purse', () => {
  const archer = after(
    sceneOf({ me: hero('ranger', { carries: ['small-helm', 'leather-armor'] }) }),
    by('me', 'equip', { item: 'shortbow', worn: true }),
  );
  const best = (who, gold) => bestPurchase(BOOK, who, gold)?.[0];
  expect([best(sheet(archer), 399), best(sheet(archer), 400)]).toEqual([undefined, 'longbow']);
  expect([best(hero('wizard'), 199), best(hero('wizard'), 999)]).toEqual([undefined, 'leather-armor']);
  expect([bestInPack(BOOK, hero('ranger'))?.[0], bestInPack(BOOK, sheet(archer))]).toEqual(['shortbow', undefined]);
});

test('a find goes to the hero whom it suits, who is offered Equip, and anything else to its finder', () => {
  const scene = sceneOf({
    ann: hero('wizard'),
    bo: hero('knight', { carries: ['longsword'] }),
    kay: hero('barbarian'),
  });
  const lots = ['broadsword', 'healing-potion'].map((item) => ({ item, name: item, count: 1 }));
  expect(dealtOut(scene, lots, ['ann', 'bo', 'kay'], 'bo').map(({ to }) => to)).toEqual(['kay', 'bo']);
  const offersFor = (id) =>
    run(scene, { on: 'fight', type: 'grant', ids: [id], grant: { type: 'item', item: lots[0] } }).report.offers;
  expect(offersFor('kay')).toMatchObject([{ action: { actor: 'kay', type: 'equip', item: 'broadsword' } }]);
  expect([offersFor('ann'), offersFor('bo')]).toEqual([undefined, undefined]);
});

test('a story keeps its difficulty from visit to visit, and no visit tells one twice', () => {
  const [chronicle, difficulties] = [[], new Map()];
  for (let visit = 0; visit < 30; visit++) {
    const heard = rumorsAfter(chronicle, `p${visit}`).map((each) => [storyOf(each.seed).story.title, each.difficulty]);
    for (const [title, difficulty] of heard) {
      expect(difficulties.get(title) ?? difficulty).toBe(difficulty);
      difficulties.set(title, difficulty);
    }
    expect(new Set([chronicle.at(-1)?.title, ...heard.map(([title]) => title)]).size).toBe(4);
    chronicle.push({ title: heard[visit % 3][0] });
  }
});

test('nothing is suggested that adds no die', () => {
  expect(bestPurchase(BOOK, hero('wizard', { carries: ['leather-armor'] }), 9999)).toBeUndefined();
});

test('an upgrade is equipped as it is bought, and a discount gives its reason', () => {
  const scene = sceneOf({ me: hero('knight', { gold: 999 }) });
  const [sword, bow] = ['broadsword', 'crossbow'].map((item) => run(scene, by('me', 'buy', { item })));
  expect(sword.report.lines[0]).toMatch(/^Equipped: ATT/);
  expect(bow.text).toMatch(/its place is taken.*200 GP off for Champion of the King/s);
});

test('the Shrine’s care names only the ailments that it cures', () => {
  const { text } = run(ended(), by('kay', 'shrine', { service: 'everyone' }));
  expect([text.includes('cured of disease'), text.includes('not poisoned')]).toEqual([true, false]);
});
