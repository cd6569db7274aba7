import * as v from 'valibot';
import { commandSchema } from '../../rules/commands';
import { createHero } from '../../rules/crypt-master/commands/changes/sheet';
import type { CreatureCommand, FightCommand } from '../../rules/crypt-master/model';
import type { Scene } from '../../rules/crypt-master/scene/scene';
import type { Rolling } from '../../rules/dice/rolling';
import type { ActionInput } from '../../storage/history';
import { FORMAT, type Records } from '../../storage/records';
import type { Remote } from '../live-table-interface';
import type { Phone } from '../phone';
import { changeRecords } from './record-rules';
import { withScene } from './with-scene';

type Rule = (records: Records) => Rolling<Records>;

let cryptMaster: typeof import('../../rules/crypt-master/commands/perform') | undefined;

/** A first hero does not wait for the rest of the rules to download. */
async function sceneRuleFor(command: CreatureCommand | FightCommand): Promise<(scene: Scene) => Rolling<Scene>> {
  if (command.type === 'create' && !command.joinsFight)
    return (scene) => createHero(scene, command.actor, command.plan, command.paper);
  cryptMaster ??= await import('../../rules/crypt-master/commands/perform');
  const { perform } = cryptMaster;
  return (scene) => perform(scene, command);
}

/** The other phones' creatures, with those that were aimed at as they were before the action reached them. */
function remoteFor({ liveTable }: Phone, { aimedAt = [], onBoard }: Partial<ActionInput> = {}): Remote | undefined {
  const now = liveTable.peek()?.remote.peek();
  if (!now) return undefined;
  const creatures = new Map([...now.creatures, ...aimedAt.filter(([id]) => now.creatures.has(id))]);
  const isSameRoom = onBoard && onBoard.board?.id === now.host?.fight.board?.id;
  return {
    ...now,
    creatures,
    host:
      isSameRoom && now.host ? { ...now.host, ended: undefined, fight: { ...now.host.fight, ...onBoard } } : now.host,
  };
}

/** The rule that carries a command out, on the phone's records. */
export async function ruleFor(
  phone: Phone,
  { command: unchecked, ...then }: Pick<ActionInput, 'command' | 'aimedAt' | 'onBoard'>,
  alsoLinked?: readonly string[],
): Promise<Rule> {
  const parsed = v.safeParse(commandSchema, unchecked, { abortEarly: true });
  if (!parsed.success) throw new Error(`Its “${v.getDotPath(parsed.issues[0])}” is missing or out of range.`);
  const command = parsed.output;
  switch (command.on) {
    case 'creature':
    case 'fight': {
      const rule = await sceneRuleFor(command);
      return (records) => withScene(records, rule, remoteFor(phone, then), alsoLinked);
    }
    case 'party': {
      const { performForParty } = await import('../../rules/crypt-master/commands/no-gm/party-rules');
      return (records) =>
        withScene(records, (scene) => performForParty(scene, command), remoteFor(phone, then), alsoLinked);
    }
    case 'realmz': {
      const rules = await import('../../rules/realmz/actions');
      const { actor: id } = command;
      return function* (records) {
        const record = records.get(id);
        const body = yield* rules.perform(
          record?.game === 'realmz' && !record.hidden ? record.body : undefined,
          command,
        );
        return new Map(records).set(id, { id, game: 'realmz', kind: 'hero', format: FORMAT, changedAt: 0, body });
      };
    }
    case 'phone': {
      if (command.type !== 'edit-adventure') return (records) => changeRecords(records, command);
      const { editAdventure } = await import('../../rules/crypt-master/adventure/editing');
      // The fight that an edit may touch is this phone's own, which is set aside while it is at another's table.
      return (records) => {
        const remote = remoteFor(phone);
        return withScene(
          records,
          (scene) => editAdventure(scene, command.id, command.edit),
          remote?.host ? undefined : remote,
        );
      };
    }
  }
}
