import { counted, listed, signed } from '../basics';
import type { Entry, EntryKind } from '../reference/entry';
import { attackRate, BRAWN_LIMIT, BRAWNY, CASTING, QUICKENING, TURNS_FROM } from './data/castes';
import { ARMOR, type Armor, type Item, WEAPONS, type Weapon } from './data/gear';
import { isInferred, raceFigure } from './data/races';
import { RULINGS } from './data/rulings';
import { castesText, damageText } from './gear';
import { CASTES, type Caste, RACES, type Race } from './hero';
import * as tables from './reference-tables';
import { ATTRIBUTES, LABELS, SAVES, SPECIAL_ACTIONS } from './vocabulary';

interface Details extends Pick<Entry, 'text' | 'keywords' | 'tables' | 'aliases' | 'see'> {
  kind?: EntryKind;
  rulings: string[];
}

const entry = (id: string, title: string, label: string, { rulings, see, ...rest }: Details): Entry => ({
  kind: 'rule',
  ...rest,
  id: `realmz/${id}`,
  game: 'realmz',
  title,
  labels: [label],
  rulings: rulings.map((ruling) => ({ text: ruling })),
  see: see?.map((other) => `realmz/${other}`),
});

const slug = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

const rulePages = (): Entry[] => [
  entry('attributes', 'Attributes and stamina', 'Rule', {
    text: 'Brawn affects hitting and damage, Agility the armor rating, and Knowledge or Judgement spell selection. Stamina is hit points.',
    rulings: [
      'You type the six attributes, from 1 to 30, and the most stamina. No table uses Vitality or Luck.',
      'With no stamina left a hero is down, and cannot attack, turn undead or try a special action.',
    ],
    aliases: [...ATTRIBUTES.map((key) => LABELS[key]), 'hit points', 'stamina', 'stats', 'death'],
    keywords: 'hp heal dead wound rest',
    see: ['brawn', 'agility', 'spell-points'],
  }),
  entry('special-actions', 'Special actions', 'Table', {
    text: 'Roll a d100 at or under your base chance plus your race’s figure. Magic that alters an attribute does not move these chances.',
    rulings: [RULINGS.actions, RULINGS.races],
    tables: [tables.raceTable('Special actions by race, in %', SPECIAL_ACTIONS, RACES)],
    aliases: [...SPECIAL_ACTIONS, 'skills', 'checks'],
    keywords: 'search hidden door chest lockpick backstab climb jump',
  }),
  entry('saves', 'Saves and damage reduction', 'Table 3.0', {
    text: 'Roll a d100 at or under 50 plus your race’s figure. A save halves the damage, rounded down, or cancels an effect that does none.',
    rulings: [RULINGS.saves, RULINGS.races],
    tables: [tables.raceTable('Saves by race, in %', SAVES, RACES)],
    aliases: [...SAVES.filter((save) => save !== 'Magic'), 'saves', 'saving throw', 'resistance'],
    keywords: 'resist fire lightning poison acid half fail pass magic',
  }),
  entry('victory-points', 'Victory Points', 'Tables 4.0 to 4.7', {
    text: 'Each caste pays its own price for each level. From 18 on, the price stays the same.',
    rulings: [RULINGS.victory],
    tables: [tables.victoryTable(CASTES)],
    aliases: ['advancement', 'experience', 'skill level', 'VP', 'level up', 'level', 'EXP', 'XP'],
    keywords: 'gain next',
  }),
  entry('spell-points', 'Spell selection points', 'Table 5.0, Figure 5.1', {
    text: 'Each casting level brings the caste’s points, 1 more for each attribute point above 15, and 1 more for each casting level before it.',
    rulings: [RULINGS.spells],
    tables: [tables.spellCostTable(), tables.castingTable()],
    aliases: ['learn spells', 'Knowledge', 'Judgement', 'spells', 'magic', 'casting'],
    keywords: 'new cost mana',
  }),
  entry('brawn', 'Brawn', 'Table 6.0', {
    text: `Brawn adjusts the chance to hit and melee damage. Above ${BRAWN_LIMIT} it helps only the ${listed(BRAWNY)}.`,
    rulings: [RULINGS.brawn],
    tables: [tables.brawnTable()],
    aliases: ['strength'],
    see: ['to-hit'],
  }),
  entry('armor', 'Armor rating', 'Table 7.0', {
    text: 'Add up every piece worn and Agility’s figure. The total comes off an attacker’s chance to hit.',
    rulings: [RULINGS.armor, RULINGS.castes],
    tables: [tables.armorTable()],
    aliases: ['armor', 'armor class', 'AC', 'defending'],
    keywords: 'best wear dodge',
    see: ['agility', 'to-hit'],
  }),
  entry('agility', 'Agility', 'Table 7.1', {
    text: 'Each point of Agility above 14 adds 2 to the armor rating, with no limit. Each point below 6 takes 2 away.',
    rulings: [],
    tables: [tables.agilityTable()],
    aliases: ['dexterity'],
    see: ['armor'],
  }),
  entry('attacks', 'Attacks per round', 'Table 8.0', {
    text: '3/2 is three attacks in two rounds: 1, then 2. Castes that the table leaves out attack once a round.',
    rulings: [RULINGS.attacks],
    tables: [tables.attacksTable()],
    keywords: 'extra twice second multiple',
    see: ['to-hit'],
  }),
  entry('weapons', 'Weapon damage', 'Table 9.0', {
    text: 'A hit rolls one die: 1–7 is a d7. In melee, add Brawn’s figure.',
    rulings: [RULINGS.damage, RULINGS.star, RULINGS.castes],
    tables: [tables.weaponTable(false), tables.weaponTable(true)],
    aliases: ['weapons', 'damage'],
    keywords: 'best ranged',
    see: ['brawn', 'to-hit'],
  }),
  entry('to-hit', 'To hit', 'Rule', {
    text: 'Roll a d100 at or under 50, plus Brawn’s figure and any bonus, minus the target’s armor rating. The chance is at least 5%.',
    rulings: [RULINGS.toHit],
    aliases: ['attack', 'combat'],
    see: ['brawn', 'attacks', 'weapons'],
  }),
  entry('turning', 'Turning', 'Table 10.0', {
    text: 'Roll a d100 for each undead, demon, daemon or devil. The chance is 10%, plus 10% a level, minus 5% a point of toughness. Success destroys it; success by 30 or more brings it to your side. A Crusader starts at level 4, and counts three levels lower than a Priest.',
    rulings: [RULINGS.turning],
    tables: [tables.turningTable()],
    aliases: ['turn undead', 'undead'],
    keywords: 'skeleton zombie banish',
  }),
];

function casteEntry(caste: Caste): Entry {
  const usable = (items: readonly Item[]): string =>
    items.flatMap(({ name, castes }) => (castes.includes(caste) ? name : [])).join(', ');
  const casting = CASTING[caste];
  const rates = QUICKENING[caste]?.map((level) => `${attackRate(caste, level)} from level ${level}`);
  const facts = [
    rates ? `Attacks ${listed(rates)}.` : 'Attacks once a round.',
    casting && `Learns spells by ${LABELS[casting.attribute]} from level ${casting.from}.`,
    TURNS_FROM[caste] && `Turns from level ${TURNS_FROM[caste]}.`,
    BRAWNY.includes(caste) && `Gains from Brawn above ${BRAWN_LIMIT}.`,
  ];
  const rows = [
    ['Armor', usable(ARMOR)],
    ['Weapons', usable(WEAPONS)],
  ];
  return entry(`caste/${slug(caste)}`, caste, 'Caste', {
    text: facts.filter(Boolean).join(' '),
    kind: 'class',
    keywords: 'class',
    rulings: [RULINGS.victory, RULINGS.castes],
    tables: [{ caption: 'Permitted gear', columns: ['Kind', 'Pieces'], rows }, tables.victoryTable([caste])],
  });
}

function raceEntry(race: Race): Entry {
  const checks = [...SPECIAL_ACTIONS, ...SAVES];
  const best = Math.max(...checks.map((check) => raceFigure(race, check)));
  const gifts = listed(checks.filter((check) => raceFigure(race, check) === best));
  const text = best
    ? `Largest adjustment: ${signed(best)}% to ${gifts}.`
    : 'No adjustment to any special action or save.';
  return entry(`race/${slug(race)}`, race, 'Race', {
    text,
    kind: 'race',
    rulings: checks.some((check) => isInferred(race, check)) ? [RULINGS.races] : [],
    tables: [
      tables.raceTable('Special actions, in %', SPECIAL_ACTIONS, [race]),
      tables.raceTable('Saves, in %', SAVES, [race]),
    ],
    see: ['special-actions', 'saves'],
  });
}

const weaponEntry = (weapon: Weapon): Entry =>
  entry(`weapon/${slug(weapon.name)}`, weapon.name, weapon.missile ? 'Missile weapon' : 'Melee weapon', {
    text: `Damage ${damageText(weapon)}, ${counted(weapon.hands, 'hand')}. For ${castesText(weapon)}.`,
    kind: 'item',
    rulings: [...(weapon.throws > 1 ? [RULINGS.star] : []), RULINGS.castes],
    aliases: [weapon.id],
    see: ['weapons'],
  });

const armorEntry = (piece: Armor): Entry =>
  entry(`armor/${slug(piece.name)}`, piece.name, 'Armor', {
    text: `Armor rating ${signed(piece.rating)}. For ${tables.wearersText(piece)}.`,
    kind: 'item',
    rulings: [RULINGS.castes],
    aliases: [piece.id],
    see: ['armor'],
  });

export const realmzEntries = (): Entry[] => [
  ...rulePages(),
  ...CASTES.map(casteEntry),
  ...RACES.map(raceEntry),
  ...WEAPONS.map(weaponEntry),
  ...ARMOR.map(armorEntry),
];
