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

export const ACTION_KINDS: Record<Action['type'], ActionKind> = {
  create: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  check: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  task: { actor: 'any', sender: 'nobody', public: true, chapter: 'road' },
  try: { actor: 'hero', sender: 'nobody', public: true, chapter: 'road' },
  hurt: { actor: 'any', sender: 'nobody', public: true, chapter: 'lead-in' },
  heal: { actor: 'any', sender: 'nobody', public: 'unless veiled', chapter: 'any' },
  healed: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  exp: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  mana: { actor: 'any', sender: 'nobody', public: 'unless veiled', chapter: 'lead-in' },
  gold: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  ailment: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  suffer: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  resist: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  attack: { actor: 'any', sender: 'nobody', public: true, chapter: 'fight' },
  defend: { actor: 'any', sender: 'nobody', public: true, chapter: 'fight' },
  face: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  land: { actor: 'any', sender: 'anyone', public: true, chapter: 'lead-in' },
  answer: { actor: 'hero', sender: 'nobody', public: true, chapter: 'lead-in' },
  'serve-now': { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  decline: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'give-back': { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  reclaim: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'start-turn': { actor: 'hero', sender: 'nobody', public: true, chapter: 'lead-in' },
  reverse: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  move: { actor: 'any', sender: 'nobody', public: true, chapter: 'road' },
  walk: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  steal: { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  wounded: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'roll-out': { actor: 'any', sender: 'nobody', public: 'unless veiled', chapter: 'any' },
  'next-turn': { actor: 'any', sender: 'nobody', public: true, chapter: 'road or lead-in' },
  'end-fight': { actor: 'hero', sender: 'nobody', public: true, chapter: 'fight' },
  'new-quest': { actor: 'hero', sender: 'nobody', public: true, chapter: 'road' },
  cast: { actor: 'any', sender: 'nobody', public: true, chapter: 'lead-in' },
  pin: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  ability: { actor: 'hero', sender: 'nobody', public: true, chapter: 'lead-in' },
  receive: { actor: 'any', sender: 'nobody', public: true, chapter: 'lead-in' },
  'add-effect': { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  'end-effect': { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  'retime-effect': { actor: 'any', sender: 'nobody', public: true, chapter: 'any' },
  loot: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  recount: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  equip: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  use: { actor: 'hero', sender: 'nobody', public: true, chapter: 'lead-in' },
  drop: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  buy: { actor: 'hero', sender: 'nobody', public: true, chapter: 'town' },
  sell: { actor: 'hero', sender: 'nobody', public: true, chapter: 'town' },
  give: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  shrine: { actor: 'hero', sender: 'nobody', public: true, chapter: 'town' },
  raise: { actor: 'hero', sender: 'nobody', public: true, chapter: 'town' },
  hire: { actor: 'hero', sender: 'nobody', public: true, chapter: 'town' },
  'stand-in': { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'edit-stats': { actor: 'any', sender: 'nobody', public: 'unless veiled', chapter: 'any' },
  'edit-counter': { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'edit-origin': { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  'level-up': { actor: 'any', sender: 'nobody', public: 'unless veiled', chapter: 'any' },
  colour: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
  bench: { actor: 'hero', sender: 'nobody', public: true, chapter: 'any' },
};

/** Those that are not public could give away what the GM has prepared. */
export const FIGHT_COMMAND_KINDS: Record<FightCommand['type'], CommandKind> = {
  'add-foe': { sender: 'nobody', public: false, chapter: 'fight' },
  'start-encounter': { sender: 'nobody', public: false, chapter: 'fight' },
  'open-room': { sender: 'nobody', public: true, chapter: 'lead-in' },
  go: { sender: 'nobody', public: true, chapter: 'lead-in' },
  'put-to': { sender: 'nobody', public: true, chapter: 'road' },
  tried: { sender: 'player', public: true, chapter: 'road' },
  sense: { sender: 'player', public: true, chapter: 'any' },
  'close-eye': { sender: 'player', public: true, chapter: 'any' },
  spring: { sender: 'nobody', public: true, chapter: 'road' },
  show: { sender: 'nobody', public: true, chapter: 'any' },
  unlock: { sender: 'nobody', public: false, chapter: 'any' },
  reset: { sender: 'nobody', public: false, chapter: 'any' },
  'pass-time': { sender: 'nobody', public: true, chapter: 'road' },
  'end-adventure': { sender: 'nobody', public: true, chapter: 'road' },
  'put-away': { sender: 'nobody', public: false, chapter: 'any' },
  flee: { sender: 'nobody', public: true, chapter: 'fight' },
  yield: { sender: 'nobody', public: true, chapter: 'fight' },
  'add-allies': { sender: 'nobody', public: true, chapter: 'lead-in' },
  'save-guest': { sender: 'nobody', public: false, chapter: 'any' },
  remove: { sender: 'nobody', public: true, chapter: 'any' },
  left: { sender: 'nobody', public: true, chapter: 'any' },
  shift: { sender: 'nobody', public: false, chapter: 'any' },
  boss: { sender: 'nobody', public: false, chapter: 'any' },
  reveal: { sender: 'nobody', public: true, chapter: 'lead-in' },
  rename: { sender: 'nobody', public: false, chapter: 'any' },
  'mark-guest': { sender: 'nobody', public: true, chapter: 'any' },
  'hurt-guest': { sender: 'nobody', public: true, chapter: 'any' },
  'heal-guest': { sender: 'nobody', public: true, chapter: 'any' },
  sort: { sender: 'nobody', public: false, chapter: 'any' },
  'roll-off': { sender: 'nobody', public: true, chapter: 'fight' },
  grant: { sender: 'nobody', public: true, chapter: 'any' },
  'gm-notes': { sender: 'nobody', public: false, chapter: 'any' },
  veil: { sender: 'nobody', public: false, chapter: 'any' },
  'end-fight': { sender: 'nobody', public: true, chapter: 'fight' },
  'next-turn': { sender: 'player', public: true, chapter: 'road or lead-in' },
  'choose-board': { sender: 'nobody', public: true, chapter: 'any' },
  place: { sender: 'nobody', public: true, chapter: 'any' },
  walked: { sender: 'player', public: true, chapter: 'any' },
  chopped: { sender: 'player', public: true, chapter: 'any' },
  summon: { sender: 'player', public: true, chapter: 'any' },
  unsummon: { sender: 'player', public: true, chapter: 'any' },
  ask: { sender: 'nobody', public: true, chapter: 'any' },
};

export const PARTY_COMMAND_KINDS: Record<PartyCommand['type'], CommandKind> = {
  'play-adventure': { sender: 'nobody', public: true, chapter: 'lead-in' },
  'hand-back': { sender: 'nobody', public: true, chapter: 'any' },
  'hand-foes': { sender: 'nobody', public: true, chapter: 'any' },

  'play-foes': { sender: 'player', public: true, chapter: 'fight' },
  'move-on': { sender: 'player', public: true, chapter: 'lead-in' },
  'take-loot': { sender: 'player', public: true, chapter: 'fight' },
  conclude: { sender: 'player', public: true, chapter: 'road' },
  'to-town': { sender: 'player', public: true, chapter: 'town' },
  'read-notes': { sender: 'player', public: true, chapter: 'any' },
  'bring-in': { sender: 'player', public: true, chapter: 'lead-in' },
};
