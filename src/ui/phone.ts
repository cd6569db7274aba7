// The phone that this page plays on, and what screens use of it most.

import { computed } from '@preact/signals';
import * as commands from '../app/dispatch/act';
import { createPhone } from '../app/phone';
import { rollDie } from '../app/random';
import type { Untagged } from '../rules/basics';
import type { Command } from '../rules/commands';
import type { Action, FightCommand } from '../rules/crypt-master/model';
import type { Action as RealmzAction } from '../rules/realmz/commands';

export const phone = createPhone({ storage: {}, clock: Date.now, dice: rollDie });

export const { records, head, unreadable, unsaved, storageFault, refusal, question, result, preferences } = phone;
export const { roster, currentHero, scene, book, modifier, realmzModifier } = phone;

export const act = (command: Command): Promise<boolean> => commands.act(phone, command);
export const actAs = (actor: string, action: RealmzAction): Promise<boolean> => act({ on: 'realmz', actor, ...action });
/** Click handlers, for a creature's command and for the GM's. */
export const doing = (actor: string, action: Action) => (): Promise<boolean> =>
  act({ on: 'creature', actor, ...action });
export const managing = (command: Untagged<FightCommand>) => (): Promise<boolean> => act({ on: 'fight', ...command });
export const undo = (): Promise<boolean> => commands.undo(phone);
export const redo = (): Promise<boolean> => commands.redo(phone);

/** There may be heroes on disk that this tab has not been able to read, so it must not pass for an empty app. */
export const unread = computed(() => !phone.everRead.value && globalThis.indexedDB !== undefined);
