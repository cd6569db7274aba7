// Every screen and sheet of both games, for the tests that walk them all.
import { playToTheEnd, readyParty } from './no-gm';
import { expect } from './player';
import { DROWNED_BELL } from './saved';

/** `HERO` gives contact sheets an everyday one instead. */
const LONG_NAME = process.env.HERO ?? 'Wizard of the Very Long Name That Goes On and On and On';
const [FIRST_WORD] = LONG_NAME.split(' ');

// Each screen, with the taps that open each of its dialogs.

const HERO_VIEWS = {
  play: [
    [/, menu$/],
    [/^Change by any amount.*Hit/],
    [/, menu$/, 'Notes'],
    ['Add effect'],
    ['Add effect', 'Custom effect'],
    [/^(Haste|All 2 effects)/],
    ['Search'],
    ['Defend'],
    ['Switch weapon'],
    ['Potions'],
    ['Details'],
    ['STR'],
  ],
  spells: [['Cast Mana Bolt'], ['Cast Bridge'], ['Cast Flame Arrows']],
  gear: [['Gold'], ['Add loot'], ['More for Dagger']],
  shop: [],
  'shop/tavern': [['Pay the bill']],
  shrine: [['Share the cost']],
  sheet: [['Edit STR'], ['Add EXP'], ['Level up'], ['Class, race'], ['Colour'], ['Rename']],
  heroes: [['More for Knight'], ['More for Knight', 'Hand over']],
};

const TABLE_VIEWS = {
  table: [
    ['Add foe'],
    ['Add hero'],
    ['Add hero', 'A player'],
    ['More for the fight'],
    ['More for the fight', 'End fight'],
    ['More for the fight', 'Ask for a check'],
    ['More for the fight', 'Notes'],
    ['More for the fight', 'Grant'],
    ['More for the fight', 'Grant', 'Mana'],
    ['More for the fight', 'Grant', 'Item'],
    ['More for the fight', 'Save encounter'],
    ['The right-hand chest'],
    ['Search the room'],
    ['Map'],
    ['Map', 'Show the players'],
    ['More for the room'],
    ['More for the room', 'The room in full'],
    ['More for the room', 'End the adventure'],
    [new RegExp(`^Attack.*${FIRST_WORD}`)],
    ['Join a table'],
    ['Pair without internet'],
    ['Host a table'],
    ['Live table'],
  ],
  'table/enchanter.1': [['Cast a spell'], ['Edit figures']],
  adventures: [['Make a dungeon']],
  'adventures/bell/vestry': [['Edit Mimic'], ['The right-hand chest'], ['Treasure'], ['Add exit'], ['Fill this room']],
  'adventures/bell/map/vestry': [],
  'adventures/bell/print/booklet': [],
};

const OTHER_VIEWS = {
  lookup: [],
  'lookup/rule/poison': [],
  'lookup/spell/fireball': [],
  'lookup/foe/enchanter': [],
  'lookup/class/paladin': [],
  'lookup/browse/spells': [],
  'lookup/table/foes': [],
  'lookup/foe/lich': [],
  'lookup/table/suggested-levels': [],
  homebrew: [['New foe']],
  'homebrew/edit': [],
  settings: [],
  receive: [],
  join: [],
  screen: [],
  dice: [],
  log: [],
  new: [],
  'new/paper': [],
  nowhere: [],
};

export async function setScene(player) {
  await player.startFrom(async (game) => {
    for (const servers of ['relays', 'ice']) await game.prefer(servers, '');
    const knight = await game.create('Knight');
    await game.create('Wizard', { name: LONG_NAME });
    await game.act({ on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
    await game.fight('open-room', { room: { adventure: 'bell', id: 'vestry' } });
    await game.hero('hurt', { actor: knight, amount: 9 });
    await game.hero('receive', { topic: 'spell/haste' });
    await game.hero('ailment', { ailment: 'poison' });
    await game.fight('add-foe', { kindId: 'enchanter' });
    await game.hero('attack', {}, 'enchanter.1');
    await game.tableDice();
  }, 'homebrew');
  // A draft is made by its screen, and by no command.
  await player.tap('New spell');
  await player.pick('Sleep');
  await player.open('table');
}

export async function createRealmz(player, caste, race, fields) {
  await player.open('new/realmz');
  await player.page.getByRole('radio', { name: caste, exact: true }).check();
  await player.page.getByRole('radio', { name: race, exact: true }).check();
  for (const [name, value] of Object.entries(fields)) await player.field(name).fill(String(value));
  await player.tap('Create hero');
  await expect(player.page.getByRole('meter', { name: 'Stamina' })).toBeVisible();
}

export const VIEWS = { ...HERO_VIEWS, ...TABLE_VIEWS, ...OTHER_VIEWS };

export const REALMZ_VIEWS = {
  play: [
    ['Change by any amount'],
    ['To hit'],
    ['Award'],
    ['Sneak'],
    ['Sneak', 'Pick Lock'],
    ['Heat'],
    ['Modifier'],
    ['Switch weapon'],
    ['Turn undead'],
  ],
  spells: [['Learn a spell']],
  gear: [['Add loot']],
  sheet: [['Caste, race'], ['Edit To hit'], ['Edit Charm']],
  'new/realmz': [],
};

const from = (play, path) => (player) => player.startFrom(play, path);

async function aloneAndAiling(game) {
  await game.tableDice();
  await game.create('Paladin', { race: 'Dwarf', name: LONG_NAME, gold: 900, mana: [1] });
  for (const ailment of ['poison', 'disease']) await game.hero('ailment', { ailment });
}

/** A refusal is never saved, so this one is tapped. */
async function deadAndRefused(player) {
  await player.startFrom(aloneAndAiling);
  await player.act('Defend', '9 skulls', 0);
  await player.act('STR');
}

async function checked(game) {
  await game.create('Wizard', { race: 'Elf', name: LONG_NAME });
  await game.hero('receive', { topic: 'spell/minor-bless' });
  await game.hero('check', { attribute: 'INT' });
}

async function inDanger(game) {
  await game.create('Barbarian', { name: LONG_NAME, gold: 100 });
  await game.hero('buy', { item: 'herbal-remedy' });
  await game.hero('ailment', { ailment: 'poison' });
  await game.hero('hurt', { amount: 7 });
}

async function foesTurn(game) {
  for (const name of [LONG_NAME, 'Kay']) await game.create('Cleric', { name });
  await game.fight('add-allies');
  for (const kindId of ['kobold', 'kobold']) await game.fight('add-foe', { kindId });
  await game.fight('next-turn');
}

/** Four heroes have opened a room of three goblins. */
export async function gmsFight(game) {
  for (const heroClass of ['Knight', 'Barbarian', 'Paladin', 'Bard']) await game.create(heroClass);
  await game.act({ on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
  await game.fight('open-room', { room: { adventure: 'bell', id: DROWNED_BELL.rooms[0].id } });
}

async function goblinsTurn(game) {
  await gmsFight(game);
  await game.fight('next-turn');
}

const partyOn = (onScreen) => async (game) => {
  await game.create('Knight');
  await game.create('Barbarian');
  await game.create('Wizard', { name: LONG_NAME, level: 5 });
  await game.fight('choose-board', { onScreen });
  await game.act({ on: 'party', type: 'play-adventure', id: 'bell', body: DROWNED_BELL });
};

const withoutGm = from(partyOn(false), 'table');

/** A Wizard's turn, beside an Orc. */
async function onBoard(game) {
  const wizard = await game.create('Wizard', { name: LONG_NAME, level: 5 });
  await game.hero('edit-stats', { own: { AGI: 12 } });
  await game.hero('ailment', { ailment: 'disease' });
  await game.fight('choose-board', { onScreen: true });
  await game.fight('add-allies');
  for (const kindId of ['orc', 'wolf']) await game.fight('add-foe', { kindId });
  await game.fight('place', { id: wizard, at: [4, 3] });
  await game.fight('place', { id: 'orc.1', at: [4, 2] });
  await game.fight('next-turn');
}

/** The heroes pass until the boss shows its blow, and the Wizard then aims a spell. */
async function facingABoss(player) {
  await player.startFrom(async (game) => {
    for (const heroClass of ['Knight', 'Wizard']) {
      await game.create(heroClass, { level: 5 });
      await game.hero('edit-stats', { own: { HP: 12, DEF: 9 } });
    }
    await game.fight('choose-board', { onScreen: true });
    await game.act({ on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
    await game.fight('open-room', { room: { adventure: 'bell', id: DROWNED_BELL.rooms.at(-1).id } });
    await game.act({ on: 'party', type: 'hand-foes' });
  }, 'table');
  const spell = player.page.locator('.board-fight:has(.threatened)').getByRole('button', { name: 'Cast Mana Bolt' });
  await expect(async () => {
    if (!(await spell.isVisible())) await player.page.locator('.next-turn').click({ timeout: 1500 });
    await spell.click({ timeout: 1200 });
    await expect(spell).toHaveAttribute('aria-pressed', 'true', { timeout: 1200 });
  }).toPass({ timeout: 90_000 });
  await expect(player.page.locator('.next-turn')).toBeEnabled();
  await expect(spell).toHaveAttribute('aria-pressed', 'true');
}

async function aimingLightning(player) {
  await player.startFrom(async (game) => {
    await onBoard(game);
    await game.fight('place', { id: game.phone.currentHero.value.id, at: [4, 6] });
  }, 'table');
  await player.tap('Spells');
  await player.pick('Cast Lightning');
  await player.find('gridcell', 'E2').click();
}

async function readyToStrike(game) {
  await readyParty(game);
  await game.fight('next-turn');
}

async function cellarCleared(game) {
  await readyToStrike(game);
  for (const [actor, { kind }] of game.phone.scene.value.creatures)
    if (kind) await game.hero('hurt', { actor, amount: 9 });
  await game.fight('end-fight');
}

const withoutGmUntil = (region) => async (player) => {
  await withoutGm(player);
  const shown = player.page.getByRole('region', { name: region });
  await playToTheEnd([player], () => shown.isVisible());
};

async function levelEarned(game) {
  await game.create('Wizard', { name: LONG_NAME });
  await game.hero('exp', { amount: 300 });
}

const endedWith = (dead) => async (game) => {
  await readyParty(game, 120, ['Kay', LONG_NAME, 'Cy']);
  await game.hero('exp', { actor: 'Kay', amount: 300 });
  for (const actor of dead) await game.hero('hurt', { actor, amount: 9 });
  await game.fight('end-adventure');
};

async function inTown(player) {
  await player.startFrom(endedWith(['Cy']), 'table');
  await player.tap('To town');
  await player.find('list', 'The party').waitFor();
}

/** Each sets a phone up, and lists the views to see on it. */
export const TOURS = {
  'first launch': [
    (player) => player.open(),
    { play: [[/, menu$/], ['Play now']], table: [], spells: [], shop: [], shrine: [] },
  ],
  'a check': [from(checked), { play: [] }],
  'a hero in danger': [from(inDanger), { play: [], gear: [] }],
  'a hero alone': [from(aloneAndAiling), { play: [['Defend'], ['Switch weapon']], shop: [] }],
  'a refusal over a death': [deadAndRefused, { play: [['Details']], shrine: [['Play on with a stand-in']] }],
  'a level earned': [from(levelEarned), { play: [['Level up']], sheet: [] }],
  'a hero in a fight': [setScene, HERO_VIEWS],
  'the foes’ turn': [from(foesTurn, 'table'), { table: [] }],
  'a GM’s goblins': [from(goblinsTurn, 'table'), { table: [] }],
  'the Table': [setScene, TABLE_VIEWS],
  'the other screens': [setScene, OTHER_VIEWS],
  'a room with no GM': [withoutGm, { table: [['More for the adventure']], play: [], adventures: [] }],
  'the foes’ turn with no GM': [withoutGmUntil('Turn of Goblin'), { table: [] }],
  'a hero’s turn with no GM': [withoutGmUntil(new RegExp(`^Turn of (Knight|Barbarian|${FIRST_WORD})`)), { table: [] }],
  'exploring with no GM': [withoutGmUntil('What do you do?'), { table: [] }],
  'a room on the board': [from(partyOn(true), 'table'), { table: [['More for the adventure']] }],
  'a fight on the board': [from(onBoard, 'table'), { table: [['Spells'], ['Switch weapon']], 'table/order': [] }],
  'a boss’s blow, and a spell aimed': [facingABoss, { table: [] }],
  'lightning aimed': [aimingLightning, { table: [] }],
  'the first room': [from(readyParty, 'table'), { table: [] }],
  'the first fight': [from(readyToStrike, 'table'), { table: [] }],
  'exploring on the board': [from(cellarCleared, 'table'), { table: [] }],
  'an ending': [from(endedWith(['Kay', LONG_NAME, 'Cy']), 'table'), { table: [] }],
  'the party in town': [inTown, { table: [['Chronicle']], 'shop/armory': [] }],
  Realmz: [(player) => createRealmz(player, 'Priest', 'Half Elf', { Name: LONG_NAME, Level: 9 }), REALMZ_VIEWS],
};

/** A GM's room is folded away in a fight. */
export async function unfoldRoom(page) {
  const folds = page.locator('.current-room details:not([open]) summary').filter({ visible: true });
  while (await folds.count()) await folds.first().click();
}

/** Opens each view of a tour in turn, and calls `look` with its name. */
export async function walk(player, [setUp, views], look) {
  const { page } = player;
  await setUp(player);
  for (const [path, dialogs] of Object.entries(views)) {
    await player.open(path);
    await page.locator('main > :not(h1)').first().waitFor();
    await look(path);
    await unfoldRoom(page);
    for (const [opener, ...further] of dialogs) {
      await player.tap(opener);
      await player.pick(...further);
      await player.dialog.waitFor();
      await look([path, opener, ...further].join(' › '));
      await page.keyboard.press('Escape');
      await expect(player.dialog).toBeHidden();
    }
  }
}
