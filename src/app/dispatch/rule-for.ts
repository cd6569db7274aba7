import * as v from 'valibot';
import { type Command, commandSchema } from '../../rules/commands';
import { createHero } from '../../rules/crypt-master/commands/changes/sheet';
import { isFoe, isHero } from '../../rules/crypt-master/model';
import { nameOf, type Scene } from '../../rules/crypt-master/scene';
import { type Rolling, refuse } from '../../rules/dice/rolling';
import type { ActionInput } from '../../storage/history';
import { FORMAT, type Records, recordsOf } from '../../storage/records';
import { homebrewUsedBy } from '../../storage/related-records';
import type { Remote } from '../live-table-interface';
import type { Phone } from '../phone';
import { newId } from '../random';
import { CRYPT_RECORD, sceneOf } from '../scene';
import { changeRecords } from './record-rules';

type Rule = (records: Records) => Rolling<Records>;
type SceneRule = (scene: Scene) => Rolling<Scene>;

/**
 * Runs one of Crypt Master's rules on the records. Only what this phone keeps is ever written. `alsoLinked` are heroes
 * whom a message can reach even if they are out of view.
 */
function* withScene(records: Records, rule: SceneRule, table?: Remote, alsoLinked: string[] = []): Rolling<Records> {
  const seen = sceneOf(records, table);
  const before = { ...seen, remote: new Set([...seen.remote, ...alsoLinked]) };
  const after = yield* rule(before);
  if (after === before) return records;
  const next = new Map(records);
  for (const [id, body] of after.adventures ?? []) {
    if (body !== before.adventures?.get(id)) next.set(id, { ...CRYPT_RECORD, id, kind: 'adventure', body });
  }
  let fightChanged = after.fight !== before.fight;
  for (const id of new Set([...before.creatures.keys(), ...after.creatures.keys()])) {
    const creature = after.creatures.get(id);
    if (creature === before.creatures.get(id)) continue;
    if (before.remote.has(id)) return yield* refuse(`${nameOf(before, id)} is played on another phone.`);
    if (creature && isHero(creature)) {
      const hero = { ...CRYPT_RECORD, id, kind: 'hero', body: creature } as const;
      next.set(id, hero);
      // Homebrew that a hero picks up at the table stays with it afterwards.
      for (const entry of table?.homebrew ?? []) {
        if (!next.has(entry.id) && homebrewUsedBy(hero).includes(entry.id)) next.set(entry.id, entry);
      }
    }
    // The only hero who leaves a scene is a mercenary, having handed back all that he was given.
    else if (!next.delete(id)) fightChanged = true;
  }
  if (!fightChanged) return next;
  if (before.host) return yield* refuse('At a live table, the host’s phone runs the fight.');
  const id = recordsOf(records, 'fight')[0]?.id ?? newId();
  const foes = [...after.creatures].flatMap(([key, foe]) => (isFoe(foe) ? [{ id: key, foe }] : []));
  return next.set(id, { ...CRYPT_RECORD, id, kind: 'fight', body: { ...after.fight, foes } });
}

let cryptMaster: typeof import('../../rules/crypt-master/commands/perform') | undefined;

/** A first hero does not wait for the rest of the rules to download. */
async function sceneRuleFor(command: Exclude<Command, { on: 'phone' | 'realmz' }>): Promise<SceneRule> {
  if (command.on === 'party') {
    const { performForParty } = await import('../../rules/crypt-master/commands/no-gm/party-rules');
    return (scene) => performForParty(scene, command);
  }
  if (command.type === 'create' && !command.joinsFight)
    return (scene) => createHero(scene, command.actor, command.plan, command.paper);
  cryptMaster ??= await import('../../rules/crypt-master/commands/perform');
  const { perform } = cryptMaster;
  return (scene) => perform(scene, command);
}

type Input = Pick<ActionInput, 'command' | 'aimedAt' | 'onBoard'>;

/** The other phones' creatures, with those that were aimed at as they were before the action reached them. */
function remoteFor({ liveTable }: Phone, { aimedAt = [], onBoard }: Partial<Input> = {}): Remote | undefined {
  const now = liveTable.peek()?.remote.peek();
  if (!now) return undefined;
  const creatures = new Map([...now.creatures, ...aimedAt.filter(([id]) => now.creatures.has(id))]);
  if (!onBoard || !now.host || onBoard.board?.id !== now.host.fight.board?.id) return { ...now, creatures };
  return { ...now, creatures, host: { ...now.host, ended: undefined, fight: { ...now.host.fight, ...onBoard } } };
}

/** The rule that carries a command out, on the phone's records. */
export async function ruleFor(phone: Phone, input: Input, alsoLinked?: string[]): Promise<Rule> {
  const parsed = v.safeParse(commandSchema, input.command, { abortEarly: true });
  if (!parsed.success) throw new Error(`Its “${v.getDotPath(parsed.issues[0])}” is missing or out of range.`);
  const command = parsed.output;
  switch (command.on) {
    case 'creature':
    case 'party':
    case 'fight': {
      const rule = await sceneRuleFor(command);
      return (records) => withScene(records, rule, remoteFor(phone, input), alsoLinked);
    }
    case 'realmz': {
      const rules = await import('../../rules/realmz/actions');
      const { actor: id } = command;
      return function* (records) {
        const record = records.get(id);
        const hero = record?.game === 'realmz' && !record.hidden ? record.body : undefined;
        const body = yield* rules.perform(hero, command);
        return new Map(records).set(id, { id, game: 'realmz', kind: 'hero', format: FORMAT, changedAt: 0, body });
      };
    }
    case 'phone': {
      if (command.type !== 'edit-adventure') return (records) => changeRecords(records, command);
      const { editAdventure } = await import('../../rules/crypt-master/adventure/editing');
      // The fight that an edit may touch is this phone's own, which is set aside while it is at another's table.
      return (records) => {
        const remote = remoteFor(phone);
        const own = remote?.host ? undefined : remote;
        return withScene(records, (scene) => editAdventure(scene, command.id, command.edit), own);
      };
    }
  }
}
