import { isFoe, isHero } from '../../rules/crypt-master/model';
import { nameOf, type Scene } from '../../rules/crypt-master/scene/scene';
import { type Rolling, refuse } from '../../rules/dice/rolling';
import { type Records, recordsOf } from '../../storage/records';
import { homebrewUsedBy } from '../../storage/related-records';
import type { Remote } from '../live-table-interface';
import { newId } from '../random';
import { CRYPT_RECORD, sceneOf } from '../scene';

/**
 * Runs one of Crypt Master's rules on the records. Only what this phone keeps is ever written. `alsoLinked` are heroes
 * whom a message can reach even if they are out of view.
 */
export function* withScene(
  records: Records,
  rule: (scene: Scene) => Rolling<Scene>,
  table?: Remote,
  alsoLinked: readonly string[] = [],
): Rolling<Records> {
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
