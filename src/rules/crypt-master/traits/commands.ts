// All that is known of each type of command, apart from its shape and its rule.

import type { Action, FightCommand, PartyCommand } from '../model';

/** Who may send it to another phone. */
export type Sender = 'nobody' | 'player' | 'host' | 'anyone';

/**
 * Where the log files it. `any` stays in the chapter that is open, and `road` ends a visit to town. A `lead-in` also
 * happens outside fights, and is moved into a fight that follows it at once.
 */
export type LogChapter = 'fight' | 'town' | 'road' | 'any' | 'lead-in' | 'road or lead-in';

export interface CommandKind {
  sender: Sender;
  /** Whether the other phones' logs show it. `unless veiled` is for a result whose headline gives a creature's figures. */
  public: boolean | 'unless veiled';
  chapter: LogChapter;
}

interface ActionKind extends CommandKind {
  /** A foe has no purse, pack, class or quest. */
  actor: 'hero' | 'any';
}

/** Commands of one chapter. Unless `more` says otherwise, the logs show them and nobody may send them. */
const kindsOf =
  <Actor>(actor: Actor) =>
  <Type extends string>(
    chapter: LogChapter,
    types: Type[],
    more?: Partial<CommandKind>,
  ): Record<Type, CommandKind & Actor> => {
    const kind = { ...actor, sender: 'nobody', public: true, chapter, ...more };
    return Object.fromEntries(types.map((type) => [type, kind])) as Record<Type, CommandKind & Actor>;
  };
const ofAnyone = kindsOf({ actor: 'any' } as const);
const ofHeroes = kindsOf({ actor: 'hero' } as const);
const ofTable = kindsOf({});

export const ACTION_KINDS: Record<Action['type'], ActionKind> = {
  ...ofAnyone('lead-in', ['land'], { sender: 'anyone' }),
  ...ofAnyone('any', ['heal', 'roll-out', 'edit-stats', 'level-up'], { public: 'unless veiled' }),
  ...ofAnyone('lead-in', ['mana'], { public: 'unless veiled' }),
  ...ofAnyone('any', ['create', 'check', 'healed', 'ailment', 'suffer', 'resist', 'reverse', 'walk', 'steal']),
  ...ofAnyone('any', ['add-effect', 'end-effect', 'retime-effect']),
  ...ofAnyone('fight', ['attack', 'defend']),
  ...ofAnyone('lead-in', ['hurt', 'cast', 'receive']),
  ...ofAnyone('road or lead-in', ['next-turn']),
  ...ofAnyone('road', ['task', 'move']),
  ...ofHeroes('any', ['exp', 'gold', 'face', 'serve-now', 'decline', 'give-back', 'reclaim', 'wounded', 'pin', 'loot']),
  ...ofHeroes('any', ['recount', 'equip', 'drop', 'give', 'stand-in', 'edit-counter', 'edit-origin', 'colour']),
  ...ofHeroes('any', ['bench']),
  ...ofHeroes('any', ['halted'], { sender: 'host' }),
  ...ofHeroes('fight', ['end-fight']),
  ...ofHeroes('lead-in', ['answer', 'start-turn', 'ability', 'use']),
  ...ofHeroes('road', ['try', 'new-quest']),
  ...ofHeroes('town', ['buy', 'sell', 'shrine', 'raise', 'hire']),
};

const PLACED: Action['type'][] = ['walk', 'attack', 'cast', 'ability', 'use', 'try', 'task'];

/** On the board, these can depend on where their actor stands. */
export const FROM_A_SQUARE: ReadonlySet<string> = new Set(PLACED);

/** Those that are not public could give away what the GM has prepared. */
export const FIGHT_COMMAND_KINDS: Record<FightCommand['type'], CommandKind> = {
  ...ofTable('any', ['unlock', 'reset', 'put-away', 'save-guest', 'shift', 'boss', 'rename'], { public: false }),
  ...ofTable('any', ['sort', 'gm-notes', 'veil'], { public: false }),
  ...ofTable('fight', ['add-foe', 'start-encounter'], { public: false }),
  ...ofTable('any', ['show', 'remove', 'left', 'mark-guest', 'hurt-guest', 'heal-guest', 'grant', 'choose-board']),
  ...ofTable('any', ['place', 'ask']),
  ...ofTable('fight', ['flee', 'yield', 'roll-off', 'end-fight']),
  ...ofTable('lead-in', ['open-room', 'go', 'add-allies', 'reveal']),
  ...ofTable('road', ['put-to', 'spring', 'pass-time', 'end-adventure']),
  ...ofTable('any', ['sense', 'close-eye', 'walked', 'chopped', 'summon', 'unsummon'], { sender: 'player' }),
  ...ofTable('road or lead-in', ['next-turn'], { sender: 'player' }),
  ...ofTable('road', ['tried'], { sender: 'player' }),
};

export const PARTY_COMMAND_KINDS: Record<PartyCommand['type'], CommandKind> = {
  ...ofTable('any', ['hand-back', 'hand-foes']),
  ...ofTable('lead-in', ['play-adventure']),
  ...ofTable('any', ['read-notes'], { sender: 'player' }),
  ...ofTable('fight', ['play-foes', 'take-loot'], { sender: 'player' }),
  ...ofTable('lead-in', ['move-on', 'bring-in'], { sender: 'player' }),
  ...ofTable('road', ['conclude'], { sender: 'player' }),
  ...ofTable('town', ['to-town'], { sender: 'player' }),
};
