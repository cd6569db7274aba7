// One form for each kind of homebrew. Each starts from an entry: a blank, a printed one, or the one being edited.
import type { FoeKind, Homebrew, Item, PresetEffect, Spell } from '../../rules/crypt-master/model/content';
import {
  AILMENTS,
  FOE_TYPES,
  GRADES,
  RANGES,
  REACHES,
  rangeOfStat,
  SCHOOLS,
  STATS,
} from '../../rules/crypt-master/model/vocabulary';
import { capitalized } from '../../rules/wording';
import { inputsFor, nameInput, numberInput, optionalInput } from '../controls/fields';
import { diceControl, pickControl, proseControl, toggleControl } from './controls';
import { type Draft, group, joined, modifiersDraft } from './draft';
import { powerDraft } from './power-draft';

const NONE = ['', 'None'] as const;

const naming = ({ name, text }: { name: string; text?: string }): Draft<{ name: string; text: string }> =>
  group('', { name: nameInput(name), text: proseControl('Text', text) });

function foeDraft(base: FoeKind): Draft<FoeKind> {
  const stats = group(
    'Figures, with its gear counted in',
    inputsFor(STATS, (stat) => numberInput(stat, base.stats[stat], rangeOfStat(stat))),
  );
  const rest = group('Kind and reward', {
    type: pickControl('Type', base.type ?? '', [NONE, ...FOE_TYPES]),
    level: numberInput('Class', base.level, RANGES.level),
    exp: numberInput('EXP', base.exp, RANGES.purse),
    gold: diceControl('Gold', base.gold, 9999, 'Such as 3d6'),
  });
  const specials = group('Specials', {
    ailment: pickControl('Its wounds cause', base.inflicts?.ailment ?? '', [NONE, ...AILMENTS]),
    modifier: numberInput('CON modifier to avoid it', base.inflicts?.modifier ?? 0, RANGES.stat),
    school: pickControl('Magic', base.magic?.school ?? '', [NONE, ...SCHOOLS]),
    upTo: numberInput('Highest spell level', base.magic?.upTo ?? 1, RANGES.spellLevel),
    orc: toggleControl('An orc', base.orc),
    steals: toggleControl('Steals', base.steals),
    immobile: toggleControl('Never moves', base.immobile),
  });
  return joined(
    [naming(base), stats, rest, specials],
    (named, figures, { type, gold = '0', ...worth }, { ailment, modifier, school, upTo, ...flags }) => ({
      ...base,
      ...named,
      ...worth,
      ...flags,
      gold,
      stats: figures,
      type: type || undefined,
      inflicts: ailment ? { ailment, modifier } : undefined,
      magic: school ? { school, upTo } : undefined,
    }),
  );
}

const trade = (base: Item): Draft<Pick<Item, 'price' | 'shop'>> =>
  joined(
    [
      group('Trade', {
        price: numberInput('Price', base.price, RANGES.purse),
        shop: pickControl('Sold at', base.shop ?? '', [['', 'No shop'], 'Armory', 'Mage Guild']),
      }),
    ],
    ({ price, shop }) => ({ price, shop: shop || undefined }),
  );

function weaponDraft(base: Item): Draft<Item> {
  const handling = group('Handling', {
    grade: pickControl('Grade', base.grade ?? 'A', GRADES),
    edge: pickControl('Edge', base.edge ?? '', [['', 'Neither'], 'blade', 'blunt']),
    twoHanded: toggleControl('Two hands', base.twoHanded),
  });
  const reach = group(
    'Reach',
    inputsFor(REACHES, (each) => toggleControl(capitalized(each), base.reach?.includes(each))),
  );
  return joined(
    [naming(base), modifiersDraft('In hand', base.modifiers), handling, reach, trade(base)],
    (named, modifiers, { edge, ...held }, reaches, sold) => ({
      ...base,
      ...named,
      ...held,
      ...sold,
      modifiers,
      edge: edge || undefined,
      reach: REACHES.filter((each) => reaches[each]),
    }),
  );
}

function armorDraft(base: Item): Draft<Item> {
  const fit = group('Fit', {
    slot: pickControl('Worn as', base.slot ?? 'body', [
      ['body', 'Body armor'],
      ['helm', 'Helm'],
      ['shield', 'Shield'],
      ['amulet', 'Amulet'],
    ]),
    grade: pickControl('Grade', base.grade ?? 'A', GRADES),
  });
  return joined(
    [naming(base), fit, modifiersDraft('While worn', base.modifiers), trade(base)],
    (named, worn, modifiers, sold) => ({ ...base, ...named, ...worn, ...sold, modifiers }),
  );
}

function itemDraft(base: Item): Draft<Item> {
  const kept = group('', { kept: toggleControl('Kept after use', base.kept) });
  return joined(
    [naming(base), powerDraft(base.use ?? { target: 'ally', steps: [] }), kept, trade(base)],
    (named, use, lasting, sold) => ({
      ...base,
      ...named,
      ...lasting,
      ...sold,
      use: use.steps.length > 0 ? use : undefined,
    }),
  );
}

function spellDraft(base: Spell): Draft<Spell> {
  const fixed = typeof base.cost === 'number' ? base.cost : undefined;
  const casting = group('Casting', {
    school: pickControl('School', base.school, SCHOOLS),
    level: numberInput('Level', base.level, RANGES.spellLevel),
    cost:
      fixed === undefined
        ? optionalInput('Mana (blank: varies as printed)', fixed, RANGES.pool)
        : numberInput('Mana', fixed, RANGES.pool),
  });
  return joined([naming(base), casting, powerDraft(base)], (named, { cost, ...learned }, power) => ({
    ...power,
    ...named,
    ...learned,
    cost: cost ?? base.cost,
  }));
}

function effectDraft(base: PresetEffect): Draft<PresetEffect> {
  const lasting = group('', { turns: optionalInput('Turns (blank: until ended)', base.turns, [1, RANGES.turns[1]]) });
  return joined(
    [naming({ name: base.name, text: base.note }), lasting, modifiersDraft('Modifiers', base.modifiers)],
    ({ name, text }, { turns }, modifiers) => ({
      ...base,
      name,
      note: text || undefined,
      turns,
      modifiers,
    }),
  );
}

export function draftOf(start: Homebrew): Draft<Homebrew> {
  switch (start.shelf) {
    case 'foe':
      return joined([foeDraft(start.entry)], (entry) => ({ ...start, entry }));
    case 'spell':
      return joined([spellDraft(start.entry)], (entry) => ({ ...start, entry }));
    case 'effect':
      return joined([effectDraft(start.entry)], (entry) => ({ ...start, entry }));
    case 'item': {
      const { slot } = start.entry;
      return joined([(slot === 'weapon' ? weaponDraft : slot ? armorDraft : itemDraft)(start.entry)], (entry) => ({
        ...start,
        entry,
      }));
    }
  }
}
