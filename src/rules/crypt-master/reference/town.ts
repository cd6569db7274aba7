import { type Book, onOffer } from '../book';
import { idsOf, type Page, page, rule } from './page';

const PLACES = 'town/tavern town/armory town/mage-guild town/shrine';

export const townPages = (book: Book): Page[] => [
  page('town/overview', 'The town', 'Town', {
    text: 'Between quests, visit the Tavern for news, the Armory for gear, the Mage Guild for magic and the Shrine for healing.',
    aliases: 'town, village, city',
    see: PLACES,
  }),
  page('town/tavern', 'Tavern', 'Town', {
    text: 'The place for rumors, food, wine and mercenaries, kept by Thuran Blackthorn, a very old dwarf. The book gives no prices, so the GM does.',
    aliases: 'inn, pub, bar',
    keywords: 'hire information gossip drink ale owner',
    see: 'class/galen class/hedda town/overview',
  }),
  page('town/armory', 'Armory', 'Town', {
    text: 'Sells weapons, armor and other ordinary gear, but nothing magical. It buys your items for half their price.',
    aliases: 'shop, store, blacksmith, merchant, sell, buy',
    keywords: 'resale back loot',
    see: 'table/weapons table/armor table/supplies ability/champion-of-the-king town/overview',
  }),
  page('town/mage-guild', 'Mage Guild', 'Town', {
    text: 'Buys and sells potions and magic items, identifies finds, teaches spells and hires out mercenary wizards.',
    aliases: 'guild, magic shop, wizard guild, identify, learn spells',
    see: `class/galen ${idsOf('item', onOffer(book.items), ({ shop, slot }) => shop === 'Mage Guild' && slot !== 'amulet')} item/amulet town/overview`,
  }),
  page('town/shrine', 'Shrine', 'Town', {
    text: `Heals wounds and cures poison and disease for free. Raising the dead costs ${book.raisingPrice} GP for each of the hero’s levels.`,
    aliases: 'revive, resurrect, resurrection, raise dead, rez, temple, church, bring back to life',
    keywords: 'healer',
    see: 'rule/death rule/healing rule/stand-in town/overview',
  }),
  rule('gold', 'Gold (GP)', {
    text: 'Prices are in gold pieces. Heroes get them from fallen foes, from treasure, and by selling gear at half price.',
    aliases: 'money, currency, loot, treasure',
    keywords: 'earn drop reward',
    see: 'missing/starting-gold table/foes town/armory action/search',
  }),
];
