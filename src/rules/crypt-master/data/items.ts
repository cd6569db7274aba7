import { ATTRIBUTES, type Attribute, type Grade, type Item, type Modifiers, type Slot } from '../model';

function weapon(name: string, dice: number, grade: Grade, price: number, traits: Partial<Item>): Item {
  return { name, text: '', price, shop: 'Armory', slot: 'weapon', grade, modifiers: { ATT: dice }, ...traits };
}

function armor(name: string, slot: Slot, grade: Grade, price: number, modifiers: Modifiers): Item {
  return { name, text: '', price, shop: 'Armory', slot, grade, modifiers };
}

function supply(name: string, shop: Item['shop'], price: number, traits: Partial<Item>): Item {
  return { name, text: '', price, shop, ...traits };
}

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  STR: 'Strength',
  CON: 'Constitution',
  DEX: 'Dexterity',
  INT: 'Intelligence',
  AGI: 'Agility',
  CHA: 'Charisma',
};

const amulets = ATTRIBUTES.map((attribute): [string, Item] => [
  `amulet-of-${ATTRIBUTE_NAMES[attribute].toLowerCase()}`,
  supply(`Amulet of ${ATTRIBUTE_NAMES[attribute]}`, 'Mage Guild', 400, {
    slot: 'amulet',
    modifiers: { [attribute]: 1 },
  }),
]);

export const items: Record<string, Item> = {
  dagger: weapon('Dagger', 1, 'A', 30, { reach: ['adjacent', 'ranged'], edge: 'blade' }),
  staff: weapon('Staff', 1, 'A', 80, { reach: ['adjacent', 'diagonal'], edge: 'blunt', twoHanded: true }),
  blowgun: weapon('Blowgun', 1, 'A', 100, { reach: ['ranged'] }),
  mace: weapon('Mace', 2, 'B', 125, { reach: ['adjacent'], edge: 'blunt' }),
  shortsword: weapon('Shortsword', 2, 'B', 150, { reach: ['adjacent'], edge: 'blade' }),
  'hand-axe': weapon('Hand Axe', 2, 'B', 200, { reach: ['adjacent'], edge: 'blade' }),
  shortbow: weapon('Shortbow', 2, 'B', 250, { reach: ['ranged'], twoHanded: true }),
  broadsword: weapon('Broadsword', 3, 'B', 300, { reach: ['adjacent'], edge: 'blade' }),
  longsword: weapon('Longsword', 3, 'B', 350, { reach: ['adjacent', 'diagonal'], edge: 'blade' }),
  morningstar: weapon('Morningstar', 3, 'B', 325, { reach: ['adjacent', 'diagonal'], edge: 'blunt' }),
  longbow: weapon('Longbow', 3, 'B', 400, { reach: ['ranged'], twoHanded: true }),
  battleaxe: weapon('Battleaxe', 4, 'C', 500, { reach: ['adjacent'], edge: 'blade', twoHanded: true }),
  crossbow: weapon('Crossbow', 4, 'B', 600, { reach: ['ranged'], twoHanded: true }),
  halberd: weapon('Halberd', 4, 'C', 600, { reach: ['diagonal'], edge: 'blade', twoHanded: true }),
  shinraken: weapon('Shinraken', 1, 'B', 0, {
    text: 'The Mage Warrior’s bladed boomerang.',
    shop: undefined,
    reach: ['ranged'],
    edge: 'blade',
    returnDie: 8,
    hitsOnWhite: true,
    ownDiceOnly: true,
  }),

  'leather-armor': armor('Leather Armor', 'body', 'A', 200, { DEF: 1 }),
  'chain-mail': armor('Chain Mail', 'body', 'B', 450, { DEF: 2, Move: -1 }),
  'plate-mail': armor('Plate Mail', 'body', 'C', 700, { DEF: 3, Move: -3, DEX: -2 }),
  'small-helm': armor('Small Helm', 'helm', 'B', 150, { DEF: 1 }),
  greathelm: armor('Greathelm', 'helm', 'C', 300, { DEF: 2, INT: -1 }),
  shield: armor('Shield', 'shield', 'B', 150, { DEF: 1 }),

  'fire-ash': supply('Fire Ash', 'Armory', 75, {
    use: { target: 'foe', steps: [{ do: 'damage', amount: '1', undefendable: true, elemental: true }] },
  }),
  lamp: supply('Lamp', 'Armory', 150, {
    text: 'It is sold full, and each later quest uses one Lamp Oil.',
    fuel: 'lamp-oil',
    kept: true,
    use: { target: 'self', steps: [{ do: 'effect', note: 'light for 6 squares' }] },
  }),
  'tool-kit': supply('Tool Kit', 'Armory', 300, {
    kept: true,
    disarms: true,
    use: { target: 'self', check: { attribute: 'DEX' }, steps: [{ do: 'tell', text: 'The trap is disarmed.' }] },
  }),
  'lamp-oil': supply('Lamp Oil', 'Armory', 150, {
    use: { target: 'self', steps: [{ do: 'effect', note: 'a lamp has fuel' }] },
  }),

  'healing-potion': supply('Healing Potion', 'Mage Guild', 200, {
    use: { target: 'ally', steps: [{ do: 'heal', amount: '3' }] },
  }),
  'potion-of-restoration': supply('Potion of Restoration', 'Mage Guild', 500, {
    use: { target: 'ally', steps: [{ do: 'heal', amount: '8' }] },
  }),
  'herbal-remedy': supply('Herbal Remedy', 'Mage Guild', 50, {
    use: {
      target: 'ally',
      check: { attribute: 'CON', modifier: 3, against: 'poison' },
      steps: [{ do: 'cure', ailment: 'poison' }],
    },
  }),
  antitoxin: supply('Antitoxin', 'Mage Guild', 150, {
    use: {
      target: 'ally',
      check: { attribute: 'CON', against: 'disease' },
      steps: [{ do: 'cure', ailment: 'disease' }],
    },
  }),
  'dispel-scroll': supply('Dispel Scroll', 'Mage Guild', 150, { use: { target: 'self', steps: [{ do: 'counter' }] } }),
  ...Object.fromEntries(amulets),
  'elixir-of-beastspeak': supply('Elixir of Beastspeak', 'Mage Guild', 200, {
    use: { target: 'ally', steps: [{ do: 'effect', note: 'can talk with an animal' }] },
  }),
  'elixir-of-speed': supply('Elixir of Speed', 'Mage Guild', 200, {
    use: { target: 'ally', steps: [{ do: 'effect', modifiers: { Move: 4 }, moves: 3 }] },
  }),
  ward: supply('Ward', 'Mage Guild', 200, { wards: true }),
};
