import { capitalized, counted, listed, percent } from '../../basics';
import { COMBAT_DIE, COMBAT_SYMBOLS, type CombatSymbol, SYMBOL_NAMES } from '../../dice/requests';
import { allSpells, type Book, foesFrom, onOffer } from '../book';
import { type Ailment, type Power, REACHES } from '../model';
import { checkName } from '../queries';
import { idsOf, type Page, page, rule } from './page';

function faceRow(symbol: CombatSymbol): (string | number)[] {
  const sides = COMBAT_DIE.filter((face) => face === symbol).length;
  return [capitalized(SYMBOL_NAMES[symbol]), sides, percent(sides / COMBAT_DIE.length)];
}

/** The spells and items with a step of some sort. */
function sourcesOf(book: Book, test: (step: Power['steps'][number]) => boolean): string {
  const items = idsOf('item', onOffer(book.items), ({ use }) => use?.steps.some(test));
  return `${items} ${idsOf('spell', onOffer(allSpells(book)), ({ steps }) => steps.some(test))}`;
}

const aroundAilment = (book: Book, ailment: Ailment): string =>
  `${sourcesOf(book, (step) => 'ailment' in step && step.ailment === ailment)} town/shrine ${idsOf('foe', foesFrom(book, 'book', 'added', 'boss', 'homebrew'), ({ inflicts }) => inflicts?.ailment === ailment)}`;

export function combatRules(book: Book): Page[] {
  const { poison, disease } = book.ailments;
  const reaching = (reach: (typeof REACHES)[number]): string =>
    listed(onOffer(book.items).flatMap(([, item]) => (item.reach?.includes(reach) ? [item.name] : [])));
  const blocks = book.foeShield === 'white' ? 'Each white shield' : 'Each white shield (black, for a foe)';
  return [
    rule('combat', 'Combat', {
      text: `The highest AGI acts first. The attacker rolls ATT combat dice, and each skull is 1 damage. The defender rolls DEF dice. ${blocks} cancels a skull.`,
      aliases: 'fight, damage',
      keywords: 'calculate resolve',
      see: 'rule/initiative rule/attacking rule/defending rule/death term/combat-dice',
    }),
    page('term/combat-dice', 'Combat dice', 'Glossary', {
      text: `Six-sided dice for attack and defence. Skulls wound. ${blocks} blocks one.`,
      more: `With ordinary dice, read the faces from 1 up as ${listed(COMBAT_DIE.map((symbol) => SYMBOL_NAMES[symbol]))}.`,
      aliases: 'skull, white shield, black shield, HeroQuest dice',
      keywords: 'symbol side normal regular d6',
      tables: [{ caption: 'One combat die', columns: ['Face', 'Sides', 'Chance'], rows: COMBAT_SYMBOLS.map(faceRow) }],
      see: 'rule/combat rule/attacking rule/defending rule/dice',
    }),
    rule('initiative', 'Initiative', {
      text: 'The highest AGI goes first, and so on down. Ties go to the higher Move, then the higher DEX, then a roll-off.',
      aliases: 'turn order, who goes first',
      keywords: 'combat tie act attack agility',
      see: 'term/agi rule/turns rule/combat',
    }),
    rule('attacking', 'Attacking and reach', {
      text: 'Roll as many combat dice as your ATT: each skull is 1 damage, unless blocked. Most weapons reach the four squares beside you. Long ones reach diagonals, and ranged ones strike from afar.',
      more: `Diagonal: ${reaching('diagonal')}. Ranged: ${reaching('ranged')}. The book sets no limit on range, and counts no arrows.`,
      aliases: 'attack, reach, range, melee, diagonal, adjacent, ranged attack, unarmed',
      keywords: 'hit shoot far ammo punch fists bare hands corner',
      reaches: REACHES.map((reach) => ({ label: capitalized(reach), squares: [reach] })),
      see: 'rule/defending rule/board table/weapons term/att term/combat-dice',
    }),
    rule('defending', 'Defending', {
      text: `Roll as many combat dice as your DEF. ${blocks} stops 1 damage, and the rest comes off your hit points. Undefendable damage allows no roll.`,
      aliases: 'defense, block, dodge, undefendable, undependable, unblockable',
      keywords: 'take damage against spell',
      see: 'rule/attacking table/armor term/def term/combat-dice',
    }),
    rule('death', 'Death', {
      text: `You die when your Damage reaches your HP, leaving 0 hit points. Only the Shrine brings you back, for ${book.raisingPrice} GP a level.`,
      more: 'The app keeps a dead hero’s sheet, with its gear, gold and EXP.',
      aliases: 'dead, dying, die, 0 hp, 0 hit points, unconscious, knocked out',
      keywords: 'negative bleed revive resurrect',
      see: 'town/shrine term/hp rule/healing',
    }),
    rule('healing', 'Healing', {
      text: 'Spells and potions restore hit points, never above your HP, and never to the dead. The Shrine heals for free. The book has no rule for resting.',
      aliases: 'rest, recover hp, get hp back',
      keywords: 'overheal maximum camp hit points',
      see: `${sourcesOf(book, (step) => step.do === 'heal')} town/shrine term/hp`,
    }),
    rule('poison', 'Poison', {
      text: `Each turn, check ${checkName(poison.recover)}. Success ends the poison; failure costs ${counted(poison.damage, 'hit point')}.`,
      more: 'A Herbal Remedy, Detox or the Shrine can cure it.',
      aliases: 'poisoned, cure poison',
      keywords: 'damage last ailment',
      see: `${aroundAilment(book, 'poison')} ability/poison-resistant rule/disease`,
    }),
    rule('disease', 'Disease', {
      text: `Each turn, check ${checkName(disease.recover)} to be rid of it. If that fails, ${disease.resist ? `pass ${checkName(disease.resist)} or ` : ''}lose ${counted(disease.damage, 'hit point')}.`,
      more: 'Antitoxin or the Shrine can cure it. The undead often carry it.',
      aliases: 'diseased, cure disease, plague',
      keywords: 'damage last ailment',
      see: `${aroundAilment(book, 'disease')} rule/poison`,
    }),
  ];
}
