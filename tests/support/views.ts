// Every screen and sheet of both games, for the tests that walk them all.
import { DROWNED_BELL } from '../../src/rules/crypt-master/adventure/drowned-bell';
import { FORMAT } from '../../src/storage/records';
import { fileOf } from '../../src/storage/records.fixture';
import { setServers } from './live';
import { expect } from './player';
import { restoreFrom } from './saves';

/** Each screen, with the taps that open each of its dialogs. */
export const VIEWS = {
  play: [
    [/, menu$/],
    [/^Change by any amount.*Hit/],
    [/, menu$/, 'Notes'],
    ['Add effect'],
    ['Add effect', 'Custom effect'],
    ['Haste'],
    ['Search'],
    ['Defend'],
    ['Switch weapon'],
    ['Potions'],
    ['Experience'],
    ['STR'],
  ],
  spells: [['Cast Mana Bolt'], ['Cast Bridge'], ['Cast Flame Arrows']],
  gear: [['Gold'], ['Add loot'], ['More for Dagger']],
  shop: [],
  'shop/tavern': [['Pay the bill']],
  shrine: [['Share the cost']],
  sheet: [['Edit STR'], ['Level up'], ['Class, race'], ['Colour'], ['Rename']],
  heroes: [['More for Knight'], ['More for Knight', 'Hand over']],
  table: [
    ['Add foe'],
    ['Add hero'],
    ['Add hero', 'A player'],
    ['More for the fight'],
    ['More for the fight', 'End fight'],
    ['More for the fight', 'Ask for a check'],
    ['More for the fight', 'Save encounter'],
    ['The right-hand chest'],
    [/^Attack.*Wizard/],
    ['Join a table'],
    ['Pair without internet'],
    ['Host a table'],
    ['Phones at the table'],
  ],
  'table/enchanter.1': [['Cast a spell'], ['Edit figures']],
  adventures: [],
  'adventures/bell/vestry': [['Edit Mimic'], ['The right-hand chest'], ['Treasure']],
  homebrew: [['New foe']],
  'homebrew/edit': [],
  settings: [],
  receive: [],
  join: [],
  dice: [],
  log: [],
  new: [],
  'new/paper': [],
  nowhere: [],
};

export async function setScene(player) {
  await setServers(player);
  await player.create('Knight');
  await player.act('Change by any amount', 9, 'Hurt');
  await player.create('Wizard', { name: 'Wizard of the Very Long Name That Goes On and On and On' });
  await player.act('Add effect', 'Haste');
  await player.act('Poisoned');
  await player.open('homebrew');
  await player.tap('New spell');
  await player.pick('Sleep');
  // Restored, so that its address is known.
  const bell = {
    id: 'bell',
    format: FORMAT,
    changedAt: 1,
    game: 'crypt-master',
    kind: 'adventure',
    body: DROWNED_BELL,
  };
  await restoreFrom(player, fileOf(bell));
  await player.says('Restored');
  await player.open('adventures/bell');
  await player.act('Open room, The Dry Vestry');
  await player.act('Add foe', 'Enchanter', 'Done');
  await player.act(/^Attack.*Wizard/, 'Enchanter 1');
  await player.tableDice();
}

export async function createRealmz(player, caste, race, fields) {
  await player.open('new/realmz');
  await player.page.getByRole('radio', { name: caste, exact: true }).check();
  await player.page.getByRole('radio', { name: race, exact: true }).check();
  for (const [name, value] of Object.entries(fields)) await player.field(name).fill(String(value));
  await player.tap('Create hero');
  await expect(player.page.getByRole('meter', { name: 'Stamina' })).toBeVisible();
}

export const REALMZ_VIEWS = {
  play: [
    ['Change by any amount'],
    ['To hit'],
    ['Award'],
    ['Pick Lock'],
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
